"""Things that appear in more than one picture."""

import random

from tools.jigsaw_pictures.canvas import Canvas
from tools.jigsaw_pictures.colours import (
    BRIGHTS,
    GOLD,
    INK,
    WHITE,
    Colour,
    glaze,
    mix,
    shade,
)
from tools.jigsaw_pictures.shapes import box, petal, placed, scatter, steps, turn

_DAB = petal(0.09)[::2]


def dabs(canvas: Canvas, rng: random.Random, top: float, bottom: float) -> None:
    """Thin level brush marks, which give sky and water something to match pieces by."""
    for at in scatter(rng, 13, top, bottom):
        colour = glaze(shade(rng.choice(BRIGHTS), rng.uniform(0.2, 1)), rng.uniform(0.12, 0.3))
        size = rng.uniform(20, 55) * turn(rng.gauss(0, 0.008))
        canvas.fill(placed(_DAB, at - size / 2, size), colour)


def cloud(canvas: Canvas, rng: random.Random, at: complex, size: float, tint: Colour) -> None:
    for layer in steps(2):
        for t in steps(6):
            radius = size * (0.13 + t * (1 - t)) * rng.uniform(0.75, 1.1) * (1 - 0.15 * layer)
            centre = at + complex((2 * t - 1) * size, -radius * 0.7 - layer * size * 0.11)
            canvas.disc(centre, radius, mix(tint, WHITE, 0.35 + 0.3 * layer))


def bird(canvas: Canvas, at: complex, size: complex, colour: Colour) -> None:
    wing = [0.2j, 0.25 - 0.2j, 0.55 - 0.3j, 1 - 0.15j, 0.55 - 0.5j, 0.25 - 0.42j, -0.1j]
    canvas.fill(placed(wing + [-point.conjugate() for point in wing[::-1]], at, size), colour)


def tree(canvas: Canvas, rng: random.Random, foot: complex, size: float, colour: Colour) -> None:
    canvas.stroke([foot, foot - size * 1j], shade(colour, -0.7), size / 5)
    crown = foot - size * 1.4j
    canvas.disc(crown, size * 0.9, shade(colour, -0.4))
    for t in steps(15):
        spot = crown + size * (turn(rng.random()) * (0.75 - 0.3 * t) - (0.2 + 0.2j) * t)
        canvas.disc(spot, size * (0.36 - 0.2 * t), shade(colour, 0.6 * t - 0.3))


def house(canvas: Canvas, rng: random.Random, foot: complex, width: float, wall: Colour) -> None:
    """A house of two to four storeys, whose lower left corner is `foot`."""
    storeys, bays = rng.randint(2, 4), rng.randint(2, 3)
    storey = width * 0.4
    height = storey * (storeys + 0.2)
    eaves = foot - height * 1j
    canvas.fill(box(eaves + width * 0.07, width, height), glaze(INK, 0.3))
    canvas.fill(box(eaves, width, height), wall)
    canvas.fill(box(eaves, width, storey * 0.16), shade(wall, -0.3))
    _roof(canvas, rng, eaves, width)
    shutter = shade(rng.choice(BRIGHTS), -0.3)
    for floor in range(storeys):
        for bay in range(bays):
            at = eaves + complex(width * (bay + 0.5) / bays, storey * (floor + 0.35))
            _window(canvas, rng, at, width * 0.13, shutter)


def _roof(canvas: Canvas, rng: random.Random, eaves: complex, width: float) -> None:
    colour = mix((196, 72, 48), rng.choice(BRIGHTS), rng.uniform(0, 0.5))
    rise, inset = rng.uniform(0.22, 0.42), rng.choice([0.12, 0.25, 0.55])
    canvas.fill(placed(box(0.7 - rise * 1.1j, 0.1, rise), eaves, width), shade(colour, -0.4))
    for course in range(4):
        low, high = course / 4, (course + 1) / 4
        left = [complex(-0.06 + inset * t, -rise * t) for t in (low, high)]
        right = [1 - point.conjugate() for point in reversed(left)]
        canvas.fill(placed(left + right, eaves, width), shade(colour, -0.2 + course % 2 * 0.22))


def _window(canvas: Canvas, rng: random.Random, top: complex, size: float, shutter: Colour) -> None:
    canvas.fill(placed(box(-1.05 + 0j, 2.1, 1.7), top, size), shutter)
    canvas.fill(placed(box(-0.6 - 0.12j, 1.2, 1.95), top, size), WHITE)
    pane = shade(GOLD, rng.uniform(-0.1, 0.3)) if rng.random() < 0.4 else (44, 62, 112)
    canvas.fill(placed(box(-0.45 + 0.05j, 0.9, 1.6), top, size), pane)
    canvas.stroke(placed([-0.5 + 0.7j, 0.5 + 0.7j], top, size), WHITE, size / 8)
    if rng.random() < 0.3:
        for t in steps(4):
            bloom = rng.choice([(52, 130, 70), rng.choice(BRIGHTS)])
            canvas.disc(top + size * complex(1.6 * t - 0.8, 1.75), size * 0.3, bloom)
