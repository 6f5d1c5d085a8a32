"""Outlines for the painters.

A point is a complex number, with y growing downwards. A shape is drawn around 0 at size 1, and
`placed` moves it by adding, and turns and scales it by multiplying.
"""

import cmath
import math
import random
from collections.abc import Iterable

WIDTH, HEIGHT = 1000, 750


def turn(turns: float) -> complex:
    return cmath.rect(1, math.tau * turns)


def steps(count: int) -> list[float]:
    """From 0 to 1 inclusive, in `count` steps."""
    return [step / count for step in range(count + 1)]


def placed(shape: Iterable[complex], at: complex, size: complex) -> list[complex]:
    return [at + point * size for point in shape]


def box(corner: complex, width: float, height: float) -> list[complex]:
    return [corner, corner + width, corner + complex(width, height), corner + height * 1j]


def oval(height: float) -> list[complex]:
    return [complex(turn(t).real, turn(t).imag * height) for t in steps(28)]


def petal(width: float, bluntness: float = 1) -> list[complex]:
    """From 0 to 1 and back: a pointed leaf, or rounder at the tip as `bluntness` grows."""
    spine = [(1 - math.cos(math.pi * t)) / 2 for t in steps(12)]
    side = [
        complex(x, width * abs(math.sin(math.pi * x**bluntness)) ** (1 / bluntness)) for x in spine
    ]
    return side + [point.conjugate() for point in reversed(side)]


def star(points: int, waist: float) -> list[complex]:
    return [turn(i / points / 2 - 0.25) * (waist if i % 2 else 1) for i in range(2 * points)]


def scatter(
    rng: random.Random, spacing: float, top: float = 0, bottom: float = HEIGHT
) -> list[complex]:
    """Points in random order that leave no large part of a band empty."""
    points = [
        complex(col + row % 2 / 2 + rng.uniform(-0.3, 0.3), row + rng.uniform(0.2, 0.8)) * spacing
        + top * 1j
        for row in range(math.ceil((bottom - top) / spacing))
        for col in range(math.ceil(WIDTH / spacing) + 1)
    ]
    rng.shuffle(points)
    return points
