"""A painted town climbing the hills around its harbour, at sunset."""

import math
import random

from tools.jigsaw_pictures import motifs
from tools.jigsaw_pictures.canvas import Canvas
from tools.jigsaw_pictures.colours import (
    BRIGHTS,
    GOLD,
    INK,
    WHITE,
    Colour,
    glaze,
    palette,
    shade,
)
from tools.jigsaw_pictures.shapes import WIDTH, box, petal, placed, scatter, steps, turn

_QUAY = 560
_SKY_AND_SEA = [
    "4a4fb8 9a63c8 f0809a ffb070",
    "c878c0 ff9f80 ffd66e ff9460",
    "ffb080 ffd090 ffe0a0 ff9080",
    "1478a8 18a8b8 30c0b8 2890c0",
    "142f80 1060a8 0c8ca0 2848a0",
]
_TREES = palette("2f8f4e 5aad3c 1d7a62 8fbf3a e8609b")


def paint(canvas: Canvas, rng: random.Random) -> None:
    canvas.wash([palette(row) for row in _SKY_AND_SEA])
    canvas.glow(640 + 150j, 150, GOLD)
    canvas.disc(640 + 150j, 44, shade(GOLD, 0.7))
    for t in steps(28):
        canvas.fill(placed(petal(0.08), 640 + 150j + 48 * turn(t), 42 * turn(t)), shade(GOLD, 0.6))
    motifs.dabs(canvas, rng, -10, 300)
    for at in scatter(rng, 170, -20, 150):
        motifs.cloud(canvas, rng, at, rng.uniform(25, 55), rng.choice(BRIGHTS[-4:]))
    for at in scatter(rng, 75, 0, 220):
        size = rng.uniform(5, 12) * turn(rng.gauss(0, 0.04))
        motifs.bird(canvas, at, size, rng.choice([WHITE, INK]))
    motifs.dabs(canvas, rng, _QUAY, 760)
    _town(canvas, rng)
    _quay(canvas, rng)
    for at in sorted(scatter(rng, 88, _QUAY + 30, 740), key=lambda at: at.imag):
        _boat(canvas, rng, at, rng.uniform(22, 32) * at.imag / 620)


def _skyline(x: float) -> float:
    return 215 - 75 * math.cos((x - 150) / 150)


def _town(canvas: Canvas, rng: random.Random) -> None:
    hill = [complex(t * WIDTH, _skyline(t * WIDTH) - 10) for t in steps(50)]
    canvas.fill([*hill, complex(WIDTH, _QUAY), _QUAY * 1j], (30, 84, 72))
    for depth in steps(8):
        x = rng.uniform(-40, -10)
        while x < WIDTH:
            width = rng.uniform(26, 40) * (1 + 0.5 * depth)
            ground = _skyline(x) + (_QUAY - _skyline(x)) * depth**1.15
            foot = complex(x, ground)
            wall = shade(rng.choice(BRIGHTS), rng.uniform(0.1, 0.6))
            motifs.house(canvas, rng, foot, width, wall)
            if depth == 1:
                _reflection(canvas, rng, foot, width, wall)
            x += width + 1
            if rng.random() < 0.35:
                motifs.tree(canvas, rng, complex(x + 5, ground), width * 0.42, rng.choice(_TREES))
                x += width * 0.4


def _reflection(
    canvas: Canvas, rng: random.Random, foot: complex, width: float, colour: Colour
) -> None:
    for t in steps(26):
        at = foot + complex(rng.gauss(0, 3 + 6 * t), 16 + 120 * t)
        canvas.fill(placed(petal(0.04), at, width), glaze(colour, 0.8 - 0.7 * t))


def _quay(canvas: Canvas, rng: random.Random) -> None:
    canvas.fill(box(_QUAY * 1j, WIDTH, 15), (84, 62, 76))
    for course in range(3):
        for x in range(-6 * course, WIDTH, 12):
            stone = shade((206, 160, 124), rng.uniform(-0.3, 0.4))
            canvas.fill(box(complex(x, _QUAY + 5 * course), 11, 4), stone)


def _boat(canvas: Canvas, rng: random.Random, at: complex, size: float) -> None:
    hull, main, jib = rng.sample(BRIGHTS, 3)
    size_and_roll = size * turn(rng.gauss(0, 0.01))

    def part(outline: list[complex]) -> list[complex]:
        return placed(outline, at, size_and_roll)

    for t in steps(4):
        ripple = placed(petal(0.04), complex(t * 0.4 - 1.1, 0.4 + t / 2), 2.2 - t)
        canvas.fill(part(ripple), glaze(hull if t else WHITE, 0.6 - 0.4 * t))
    canvas.fill(part([-1 + 0j, 1.15 - 0.08j, 0.7 + 0.38j, -0.8 + 0.38j]), hull)
    canvas.stroke(part([-0.95 + 0.1j, 1 + 0.04j]), WHITE, size / 14)
    for band in range(6):
        low, high = band / 6, (band + 1) / 6
        leech = [complex(-0.95 * (1 - t**1.5), -0.15 - 1.8 * t) for t in (low, high)]
        sail = [*leech, leech[1].imag * 1j, leech[0].imag * 1j]
        canvas.fill(part(sail), main if band % 2 else WHITE)
    canvas.fill(part([0.08 - 1.7j, 0.65 - 0.95j, 1 - 0.2j, 0.1 - 0.2j]), shade(jib, 0.3))
    canvas.fill(part([-2.2j, 0.4 - 2.1j, -1.98j]), hull)
    canvas.stroke(part([0j, -2.2j]), INK, size / 22)
