"""Fish, jellyfish and corals in sunlit water."""

import math
import random
from itertools import pairwise

from tools.jigsaw_pictures import motifs
from tools.jigsaw_pictures.canvas import Canvas
from tools.jigsaw_pictures.colours import (
    BRIGHTS,
    INK,
    WHITE,
    Colour,
    glaze,
    palette,
    shade,
)
from tools.jigsaw_pictures.shapes import (
    HEIGHT,
    petal,
    placed,
    scatter,
    star,
    steps,
    turn,
)

_WATER = [
    "30c8d0 a0f0e0 28a8e0",
    "0c88b8 14a8c8 2060c0",
    "123888 0c5898 402c90",
    "101848 142058 281450",
]
_KELP = palette("1c9a78 4cb85c 0f7f80 98c848")


def paint(canvas: Canvas, rng: random.Random) -> None:
    canvas.wash([palette(row) for row in _WATER])
    for t in steps(11):
        ray = [0j, turn(0.09 + 0.32 * t), turn(0.1 + 0.32 * t + rng.uniform(0, 0.008))]
        canvas.fill(placed(ray, 450 - 200j, 1100), glaze(WHITE, 0.1))
    motifs.dabs(canvas, rng, -10, 560)
    for t in steps(26):
        _kelp(canvas, rng, complex(1000 * t, HEIGHT), 230 + 1500 * (t - 0.5) ** 2 * rng.random())
    for at in scatter(rng, 36):
        _bubble(canvas, at, rng.uniform(1.5, 6))
    for at in scatter(rng, 150, 0, 500):
        colour, heading = shade(rng.choice(BRIGHTS), 0.3), turn(rng.gauss(0, 0.05))
        for number in range(14):
            place = at + heading * 16 * number**0.5 * turn(number * 0.382)
            canvas.fill(
                placed([*petal(0.2), -0.3 - 0.2j, -0.3 + 0.2j], place, 13 * heading), colour
            )
    for at in sorted(scatter(rng, 46, 590, 790), key=lambda at: at.imag):
        grow = rng.choice([_branching_coral, _anemone, _brain_coral])
        grow(canvas, rng, at - 40j * math.cos(at.real / 160), rng.choice(BRIGHTS))
    for at in scatter(rng, 130, 640):
        _starfish(canvas, at, rng.uniform(13, 22) * turn(rng.random()), rng.choice(BRIGHTS[:3]))
    for at in scatter(rng, 92, -10, 520):
        swim = _jellyfish if rng.random() < 0.17 else _fish
        swim(canvas, rng, at, rng.uniform(18, 38))
    for at in (250 + 230j, 720 + 150j, 560 + 420j):
        _fish(canvas, rng, at, rng.uniform(62, 78))


def _bubble(canvas: Canvas, at: complex, radius: float) -> None:
    canvas.ring(at, radius, glaze(WHITE, 0.5), 0.6)
    canvas.disc(at - radius * (0.35 + 0.35j), radius / 4, glaze(WHITE, 0.8))


def _kelp(canvas: Canvas, rng: random.Random, root: complex, height: float) -> None:
    colour, sway = rng.choice(_KELP), rng.uniform(0, 6)
    stem = [root + complex(14 * math.sin(y / 50 + sway), -y) for y in range(0, int(height), 10)]
    canvas.stroke(stem, shade(colour, -0.3), 2)
    for number, at in enumerate(stem):
        blade = rng.uniform(24, 38) * turn(-0.25 + (-1) ** number * rng.uniform(0.08, 0.16))
        canvas.fill(placed(petal(0.15), at, blade), shade(colour, rng.uniform(-0.3, 0.2)))


def _branching_coral(canvas: Canvas, rng: random.Random, root: complex, colour: Colour) -> None:
    shoots = [(root, -rng.uniform(16, 26) * 1j)]
    for age in range(5):
        tint, width = shade(colour, 0.17 * age - 0.25), 7 * 0.78**age
        for start, shoot in shoots:
            canvas.stroke([start, start + shoot], tint, width)
            canvas.disc(start + shoot, width * 0.55, tint)
        shoots = [
            (start + shoot, shoot * 0.8 * turn(side * rng.uniform(0.04, 0.1)))
            for start, shoot in shoots
            for side in (-1, 1)
        ]


def _anemone(canvas: Canvas, rng: random.Random, root: complex, colour: Colour) -> None:
    for t in steps(45):
        arm = (44 - 22 * t) * turn(rng.uniform(-0.52, 0.02))
        canvas.fill(placed(petal(0.07, 1.6), root, arm), shade(colour, 0.7 * t - 0.35))
        canvas.disc(root + arm, 2, shade(colour, 0.75))


def _brain_coral(canvas: Canvas, rng: random.Random, at: complex, colour: Colour) -> None:
    radius = rng.uniform(18, 30)
    canvas.disc(at, radius, shade(colour, -0.45))
    for t in steps(70):
        offset = 0.92 * t**0.5 * turn(t * 70 * 0.382)
        tint = shade(colour, 0.1 - 0.35 * offset.imag)
        canvas.ring(at + radius * offset, radius * 0.11, tint, 1.4)


def _starfish(canvas: Canvas, at: complex, size: complex, colour: Colour) -> None:
    canvas.fill(placed(star(5, 0.42), at + 1 + 2j, size * 1.1), glaze(INK, 0.5))
    canvas.fill(placed(star(5, 0.42), at, size), colour)
    for tip in star(5, 0.42)[::2]:
        for t in (0.2, 0.42, 0.64):
            canvas.disc(at + size * tip * t, 1.6 - t, WHITE)


def _jellyfish(canvas: Canvas, rng: random.Random, at: complex, size: float) -> None:
    colour, lean = shade(rng.choice(BRIGHTS[-3:]), 0.4), size * 0.7 * turn(rng.gauss(0, 0.04))
    for x in steps(8):
        sway = rng.uniform(0, 6)
        trail = [complex(1.5 * x - 0.75 + math.sin(9 * t + sway) / 9, 2.6 * t) for t in steps(20)]
        canvas.stroke(placed(trail, at, lean), shade(colour, x / 2), rng.uniform(0.6, 2))
    for width in (1, 0.7, 0.35):
        bell = [complex(turn(-t / 2).real * width, turn(-t / 2).imag) for t in steps(16)]
        canvas.fill(placed(bell, at, lean), glaze(shade(colour, 1 - width), 0.75))
    for x in steps(8):
        canvas.disc(at + lean * (1.8 * x - 0.9), size * 0.09, colour)


def _fish(canvas: Canvas, rng: random.Random, at: complex, size: float) -> None:
    body, fins = rng.sample(BRIGHTS[:5] + BRIGHTS[-3:], 2)
    stripe = rng.choice([WHITE, INK, fins, shade(body, 0.5)])
    depth, facing, tilt = rng.uniform(0.36, 0.66), rng.choice([-1, 1]), turn(rng.gauss(0, 0.03))

    def part(outline: list[complex]) -> list[complex]:
        return placed([complex(p.real * facing, p.imag) for p in outline], at, size * tilt)

    def flank(t: float) -> complex:
        return complex(2 * t - 1, depth * abs(math.sin(math.pi * t**1.25)) ** 0.75)

    for ray, t in enumerate(steps(8)):
        colour = shade(fins, 0.35 * (ray % 2))
        canvas.fill(part(placed(petal(0.12, 2), -0.8, 0.7 * turn(0.38 + 0.24 * t))), colour)
        back = flank(0.3 + 0.4 * t).conjugate() + 0.1j
        canvas.fill(part(placed(petal(0.16, 2), back, 0.5 * turn(0.61))), colour)
        canvas.fill(part(placed(petal(0.2), flank(0.3 + 0.2 * t) - 0.1j, 0.4 * turn(0.38))), colour)
    period = rng.choice([3, 4, 6])
    for band, (rear, front) in enumerate(pairwise(steps(24))):
        colour = stripe if band % period < period / 3 and band < 18 else body
        for reach, light in ((1, -0.12), (0.75, 0.05), (0.35, 0.2)):
            belly = [complex(flank(t).real, flank(t).imag * reach) for t in (rear, front)]
            outline = belly + [point.conjugate() for point in reversed(belly)]
            canvas.fill(part(outline), shade(colour, light))
    canvas.fill(part(placed(petal(0.3, 2), 0.35 + 0.1j, 0.45 * turn(0.44))), shade(fins, 0.2))
    (eye,) = part([0.68 - depth * 0.2j])
    canvas.disc(eye, size * 0.11, WHITE)
    canvas.disc(eye, size * 0.065, INK)
