"""Hot-air balloons over mountains and a patchwork of fields."""

import math
import random
from itertools import pairwise

from tools.jigsaw_pictures import motifs
from tools.jigsaw_pictures.canvas import Canvas
from tools.jigsaw_pictures.colours import BRIGHTS, GOLD, INK, WHITE, mix, palette, shade
from tools.jigsaw_pictures.shapes import WIDTH, box, placed, scatter, steps, turn

_HORIZON = 440
_SKY = [
    "1c58c0 2c90e0 48c0e0",
    "78a0f0 a0dcf0 b0ecd8",
    "ff9fb0 ffd080 fff0a0",
    "ffb070 ffb070 ffb070",
]
_CROPS = palette("78b83c 3f9a4a b4d04a f4c838 e89a30 9a6ad0 e0504a 2c8868 f0dc80")
_LARGEST = [
    (170 + 190j, 105),
    (800 + 150j, 88),
    (510 + 300j, 125),
    (900 + 440j, 60),
    (90 + 490j, 52),
]


def paint(canvas: Canvas, rng: random.Random) -> None:
    canvas.wash([palette(row) for row in _SKY])
    motifs.dabs(canvas, rng, -10, _HORIZON)
    for at in scatter(rng, 135, 0, 380):
        motifs.cloud(canvas, rng, at, rng.uniform(28, 60), rng.choice(BRIGHTS[-5:]))
    for at in scatter(rng, 80, 0, 380):
        motifs.bird(canvas, at, rng.uniform(4, 8) * turn(rng.gauss(0, 0.04)), shade(INK, 0.15))
    for at in scatter(rng, 60, _HORIZON - 20, _HORIZON + 20):
        _mountain(canvas, rng, at.real + (_HORIZON + 25) * 1j, rng.uniform(50, 120))
    for far, near in pairwise(steps(9)):
        _fields(canvas, rng, far, near)
    for at in scatter(rng, 98, -20, 440):
        _balloon(canvas, rng, at, rng.uniform(13, 36))
    for at, radius in _LARGEST:
        _balloon(canvas, rng, at, radius)


def _mountain(canvas: Canvas, rng: random.Random, foot: complex, height: float) -> None:
    rock = mix((104, 96, 190), rng.choice(BRIGHTS[-6:]), 0.35)
    for share, colour in ((1, rock), (0.3, WHITE)):
        peak, size = foot - height * 1j, height * share
        canvas.fill(placed([0j, -1.1 + 1j, -0.4 + 0.8j, 1.2j, 1.1 + 1j], peak, size), colour)
        shadow = [0j, -0.1 + 0.4j, 0.15 + 0.6j, 1.2j, 0.5 + 0.8j, 1.1 + 1j]
        canvas.fill(placed(shadow, peak, size), shade(colour, -0.22))


def _land(across: float, depth: float) -> complex:
    """A point on the rolling ground: `depth` is 0 at the horizon and 1 at our feet."""
    x = WIDTH / 2 + (across - 0.5) * WIDTH * (1.05 + 1.4 * depth)
    roll = math.sin(x / 110 + depth * 5) * (7 + 20 * depth)
    return complex(x, _HORIZON + 345 * depth**1.35 + roll)


def _fields(canvas: Canvas, rng: random.Random, far: float, near: float) -> None:
    hedges = [0, *(t + rng.uniform(-0.015, 0.015) for t in steps(18)[1:-1]), 1]
    for left, right in pairwise(hedges):
        crop = rng.choice(_CROPS)
        across = [left + (right - left) * t for t in steps(rng.choice([7, 11, 15]))]
        for furrow, (one, other) in enumerate(pairwise(across)):
            corners = [_land(one, far), _land(other, far), _land(other, near), _land(one, near)]
            canvas.fill(corners, shade(crop, 0.25 - 0.2 * near - furrow % 2 * 0.22))
            for t in steps(5):
                plant = _land(one, far + (near - far) * t) + turn(rng.random())
                canvas.disc(plant, 0.5 + 1.6 * near, shade(crop, rng.uniform(-0.4, 0.6)))
        canvas.stroke([_land(x, far) for x in across], (36, 100, 62), 1 + 3 * near)
    for hedge in hedges:
        foot = _land(hedge, far)
        if rng.random() < 0.25:
            motifs.house(canvas, rng, foot, 7 + 18 * near, shade(rng.choice(BRIGHTS), 0.7))
        else:
            motifs.tree(canvas, rng, foot, rng.uniform(3, 5) + 11 * near, rng.choice(_CROPS[:5]))


def _envelope(across: float, down: float) -> complex:
    """A point on a balloon of radius 1; both shares run from 0 to 1."""
    angle = down * 3.1
    taper = max(0, angle - 2.1)
    round_part = complex(math.sin(angle - taper), -math.cos(angle - taper))
    side = round_part + taper * (-0.66 + 0.8j)
    return complex(-side.real * math.cos(math.pi * across), side.imag)


def _balloon(canvas: Canvas, rng: random.Random, at: complex, radius: float) -> None:
    colours = rng.choice([BRIGHTS, [*rng.sample(BRIGHTS, 2), WHITE], rng.sample(BRIGHTS, 4)])
    per_gore, per_band = rng.choice([(1, 0), (1, 1), (1, -1), (1, 2)])
    gores, bands, chevrons = 14, 14, rng.random() < 0.5
    for gore, (left, right) in enumerate(pairwise(steps(gores))):
        for band, (top, bottom) in enumerate(pairwise(steps(bands))):
            column = abs(gore % 4 - 2) if chevrons else gore
            colour = colours[(column * per_gore + band * per_band) % len(colours)]
            light = 0.3 - 0.9 * abs(left - 0.33) - 0.15 * top
            seam = [top, (top + bottom) / 2, bottom]
            panel = [_envelope(left, t) for t in seam] + [_envelope(right, t) for t in seam[::-1]]
            canvas.fill(placed(panel, at, radius), shade(colour, light))
            canvas.stroke(placed(panel[:4], at, radius), shade(colour, light - 0.2), radius / 150)
    for x in (-1, -0.35, 0.35, 1):
        canvas.stroke(placed([0.2 * x + 1.3j, 0.12 * x + 1.52j], at, radius), INK, radius / 90)
    canvas.disc(at + radius * 1.37j, radius * 0.05, GOLD)
    canvas.fill(placed(box(-0.13 + 1.52j, 0.26, 0.2), at, radius), (150, 92, 48))
    canvas.fill(placed(box(-0.15 + 1.5j, 0.3, 0.05), at, radius), (98, 56, 36))
