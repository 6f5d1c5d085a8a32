"""A starry night over a village, in thick brush strokes that follow the wind.

Every star is an eddy. A stroke follows the sum of the eddies and a gentle breeze, and takes its
colour from the sky, or from the nearest star's rings if it lies within them.
"""

import math
import random

from tools.jigsaw_pictures import motifs
from tools.jigsaw_pictures.canvas import Canvas
from tools.jigsaw_pictures.colours import (
    BRIGHTS,
    GOLD,
    Colour,
    along,
    mix,
    palette,
    shade,
)
from tools.jigsaw_pictures.shapes import WIDTH, petal, placed, scatter, steps, turn

_SKY = palette("3a1c80 1c2c94 1458c0 1c98c8 58ccc0 6870d8 c058b0 ff9060")
_HILLS = [
    (520, "5848b0 3070b8 8858b8"),
    (590, "14707c 2c9470 20509c"),
    (675, "4c9c48 e0a830 c84868"),
]
_BRUSH = petal(0.15, 1.3)[::2]

_Star = tuple[complex, float, Colour]


def paint(canvas: Canvas, rng: random.Random) -> None:
    canvas.wash([palette("140c40 0c1858"), palette("102058 281050")])
    stars = [(at, rng.uniform(20, 46), rng.choice(BRIGHTS[:4])) for at in scatter(rng, 165, 0, 480)]
    stars[0] = (830 + 130j, 95, GOLD)
    for at in scatter(rng, 14, -8, 570):
        canvas.disc(at, 13, shade(_sky_colour(rng, at, stars), -0.25))
    for at in scatter(rng, 7, -8, 570):
        _stroke(canvas, rng, at, _wind(at, stars), _sky_colour(rng, at, stars))
    for at, radius, _ in stars:
        canvas.glow(at, min(radius / 2, 24), shade(GOLD, 0.8))
    for level, colours in _HILLS:
        _hill(canvas, rng, level, palette(colours))
    for x, height in ((95, 470), (165, 320), (930, 260)):
        _cypress(canvas, rng, complex(x, 770), height)


def _stroke(canvas: Canvas, rng: random.Random, at: complex, way: complex, colour: Colour) -> None:
    size = way / abs(way) * rng.uniform(14, 25)
    canvas.fill(placed(_BRUSH, at - size / 2, size), shade(colour, rng.gauss(0, 0.16)))


def _wind(at: complex, stars: list[_Star]) -> complex:
    breeze = 0.1 * turn(0.1 * math.sin(at.real / 90 + at.imag / 140))
    return breeze + sum(
        1j * (at - star) / radius * math.exp(-((abs(at - star) / radius) ** 2) / 1.4)
        for star, radius, _ in stars
        if abs(at - star) < 3 * radius
    )


def _sky_colour(rng: random.Random, at: complex, stars: list[_Star]) -> Colour:
    drift = 0.13 * math.cos(at.real / 90 + at.imag / 140) + 0.1 * math.sin(at.real / 260)
    sky = along(_SKY, at.imag / 580 + drift + rng.gauss(0, 0.04))
    star, radius, tint = min(stars, key=lambda star: abs(at - star[0]) / star[1])
    rings = [shade(GOLD, 0.8), GOLD, tint, shade(GOLD, 0.5), shade(sky, 0.4), sky]
    return along(rings, abs(at - star) / radius / 1.5)


def _hill(canvas: Canvas, rng: random.Random, level: float, colours: list[Colour]) -> None:
    def crest(x: float) -> complex:
        return complex(x, level + 26 * math.sin(x / 130 + level))

    ridge = [crest(t * WIDTH) for t in steps(40)]
    canvas.fill([*ridge, 1000 + 750j, 750j], shade(colours[0], -0.6))
    for at in scatter(rng, 7, 0, 115):
        colour = along(colours, 0.5 + math.sin(at.real / 120 + at.imag / 25) / 2)
        slope = crest(at.real + 1) - crest(at.real)
        _stroke(canvas, rng, crest(at.real) + at.imag * 1j, slope, colour)
    for point in ridge:
        foot, size = point + complex(rng.uniform(-8, 8), rng.uniform(12, 34)), (level - 380) / 9
        if rng.random() < 0.45:
            motifs.house(canvas, rng, foot, size, mix(rng.choice(BRIGHTS), _SKY[5], 0.35))
        elif rng.random() < 0.5:
            motifs.tree(canvas, rng, foot, size * 0.45, rng.choice(BRIGHTS[4:7]))


def _cypress(canvas: Canvas, rng: random.Random, foot: complex, height: float) -> None:
    greens = palette("081c2c 0c4040 14684c 58983c")
    for t in steps(round(height * 2)):
        across = rng.uniform(-1, 1)
        x = across * height * 0.11 * (1 - t) ** 0.7 + 6 * math.sin(t * 14)
        way = turn(-0.25 + 0.06 * math.cos(t * 14 + across * 2))
        colour = along(greens, rng.random() * (0.7 + 0.3 * across))
        _stroke(canvas, rng, foot + complex(x, -height * t), way, colour)
