"""A flower bed seen from above, drifting through the rainbow, with butterflies."""

import random

from tools.jigsaw_pictures.canvas import Canvas
from tools.jigsaw_pictures.colours import (
    BRIGHTS,
    GOLD,
    INK,
    WHITE,
    Colour,
    along,
    glaze,
    palette,
    shade,
)
from tools.jigsaw_pictures.shapes import oval, petal, placed, scatter, steps, turn

_LEAVES = palette("0f5c4d 1f8050 4ba646 9bc84a")
_BLOOMS = palette("3f8fe8 7a5ce0 d04cc8 f0457c ee3a3a ff8a28 ffd23a")
_GOLDEN_ANGLE = 0.381966  # as a share of a full turn


def paint(canvas: Canvas, rng: random.Random) -> None:
    canvas.wash([palette("0a2440 0a3030"), palette("0c3034 203018")])
    for spacing, light in ((25, -0.45), (36, 0)):
        for at in scatter(rng, spacing):
            colour = shade(along(_LEAVES, rng.random()), light)
            _leaf(canvas, at, rng.uniform(32, 62) * turn(rng.random()), colour)
    for at in scatter(rng, 40):
        colour = shade(rng.choice(BRIGHTS), rng.uniform(0.2, 0.9))
        _blossom(canvas, at, rng.uniform(6, 13) * turn(rng.random()), colour)
    for spacing, radius in ((72, 24), (128, 50)):
        for at in scatter(rng, spacing):
            drift = (at.real + at.imag * 0.6) / 1450 + rng.gauss(0, 0.16)
            _flower(canvas, rng, at, radius * rng.uniform(0.75, 1.2), along(_BLOOMS, drift))
    for at in scatter(rng, 250):
        _butterfly(canvas, rng, at, rng.uniform(28, 40) * turn(rng.gauss(0, 0.1)))


def _leaf(canvas: Canvas, at: complex, size: complex, colour: Colour) -> None:
    outline = placed(petal(0.22), at, size)
    canvas.fill(outline, colour)
    canvas.fill(outline[:13], shade(colour, -0.25))
    for x in (0.15, 0.35, 0.55):
        vein = [x + 0.17 + 0.14j, x, x + 0.17 - 0.14j]
        canvas.stroke(placed(vein, at, size), shade(colour, 0.2), 0.5)


def _blossom(canvas: Canvas, at: complex, size: complex, colour: Colour) -> None:
    for t in steps(5)[1:]:
        canvas.disc(at + size * 0.58 * turn(t), abs(size) * 0.42, shade(colour, -0.14 * t))
    canvas.disc(at, abs(size) * 0.25, GOLD)


def _flower(canvas: Canvas, rng: random.Random, at: complex, radius: float, colour: Colour) -> None:
    petals, whorls, width, bluntness = rng.choice(
        [(18, 2, 0.1, 1.6), (12, 5, 0.2, 1.3), (6, 2, 0.36, 2), (6, 5, 0.42, 2.2), (8, 2, 0.22, 1)]
    )
    shape = petal(width, bluntness)
    paling, start = rng.choice([-0.25, 0.5, 0.8]), rng.random()
    canvas.disc(at + radius * (0.08 + 0.12j), radius * 0.98, glaze(INK, 0.35))
    for whorl in range(whorls):
        inward = whorl / whorls
        for number in range(petals):
            size = radius * (1 - 0.8 * inward) * turn(start + (number + whorl / 2) / petals)
            size *= rng.uniform(0.94, 1.06)
            tint = shade(colour, paling * inward + rng.uniform(-0.05, 0.15))
            canvas.fill(placed(shape, at, size), shade(tint, -0.3))
            canvas.fill(placed(shape, at, size * 0.96), tint)
            canvas.fill(placed(shape[:13], at, size * 0.84), shade(tint, 0.22))
    _seeds(canvas, at, radius * (0.26 if whorls < 3 else 0.13), rng.choice(BRIGHTS[:4]))


def _seeds(canvas: Canvas, at: complex, radius: float, colour: Colour) -> None:
    canvas.disc(at, radius, shade(colour, -0.7))
    count = round(radius * 4)
    for seed in range(count):
        outward = (seed / count) ** 0.5
        spot = at + radius * outward * turn(seed * _GOLDEN_ANGLE)
        canvas.disc(spot, 0.6 + outward * 0.6, along([colour, GOLD], outward))


def _butterfly(canvas: Canvas, rng: random.Random, at: complex, size: complex) -> None:
    outer, inner = rng.sample(BRIGHTS, 2)
    wing = petal(0.36, 2)
    for angle, length in ((0.12, 0.75), (0.38, 0.75), (-0.08, 1), (0.58, 1)):
        span = size * length * turn(angle)
        for share, colour in ((1, INK), (0.8, shade(outer, 0.15)), (0.5, shade(inner, 0.5))):
            canvas.fill(placed(wing, at, span * share), colour)
        for spot in placed(wing[7:19], at, span * 0.9):
            canvas.disc(spot, abs(span) * 0.03, WHITE)
    canvas.fill(placed(oval(0.18), at, size * 0.4j), INK)
    canvas.stroke(placed([-0.2 - 0.75j, -0.3j, 0.2 - 0.75j], at, size), INK, 0.8)
