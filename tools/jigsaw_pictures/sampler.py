"""Night, sky, meadow and sea, with four large things in each: one for every tile of sixteen.

A tile's background tells its row, and the colour of its thing tells its column.
"""

import random
from collections.abc import Callable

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
    WIDTH,
    box,
    oval,
    petal,
    placed,
    scatter,
    star,
    steps,
    turn,
)

_ROW, _COLUMN = HEIGHT / 4, WIDTH / 4
_SIZE = 78
_BANDS = palette("1b1850 9ad9f7 58b447 1173b8")
_COLUMNS = palette("ee3b3b ffd21f fffaf0 b052f0")
_BROWN, _LEAF = palette("7a4a26 1d6b32")


class _Brush:
    """Paints around a tile's centre, in units that reach to near its top and bottom."""

    def __init__(self, canvas: Canvas, centre: complex, colour: Colour) -> None:
        self._canvas, self._centre, self.colour = canvas, centre, colour
        self.dark = shade(colour, -0.35)

    def fill(self, outline: list[complex], colour: Colour | None = None) -> None:
        self._canvas.fill(placed(outline, self._centre, _SIZE), colour or self.colour)

    def disc(self, at: complex, radius: float, colour: Colour | None = None) -> None:
        self._canvas.disc(self._centre + at * _SIZE, radius * _SIZE, colour or self.colour)

    def line(self, path: list[complex], colour: Colour, width: float = 0.05) -> None:
        self._canvas.stroke(placed(path, self._centre, _SIZE), colour, width * _SIZE)


def paint(canvas: Canvas, rng: random.Random) -> None:
    for row, band in enumerate(_BANDS):
        canvas.fill(box(row * _ROW * 1j, WIDTH, _ROW + 1), band)
    for at in scatter(rng, 34, 0, _ROW - 30):
        canvas.fill(placed(star(4, 0.35), at, rng.uniform(2, 6)), glaze(WHITE, 0.8))
    motifs.dabs(canvas, rng, _ROW + 5, 2 * _ROW - 15)
    for at in scatter(rng, 22, 2 * _ROW + 10, 3 * _ROW - 20):
        canvas.fill(placed(petal(0.12), at, 16 * turn(rng.gauss(-0.25, 0.05))), glaze(_LEAF, 0.5))
    motifs.dabs(canvas, rng, 3 * _ROW + 5, HEIGHT)
    for row, things in enumerate(_THINGS):
        for col, (thing, colour) in enumerate(zip(things, _COLUMNS, strict=True)):
            thing(_Brush(canvas, complex((col + 0.5) * _COLUMN, (row + 0.5) * _ROW), colour))
    for at in scatter(rng, 9):  # specks, so that a jigsaw of it has no blank pieces
        canvas.disc(at, rng.uniform(1.2, 2.6), glaze(rng.choice(BRIGHTS), 0.3))


def _rocket(brush: _Brush) -> None:
    tilt = turn(-0.1)
    brush.fill(placed(petal(0.2), -0.6 * tilt, -0.75 * tilt), _COLUMNS[1])
    brush.fill(placed([0.1 + 0j, -0.95 - 0.7j, -0.7 + 0j, -0.95 + 0.7j], 0, tilt), brush.dark)
    brush.fill(placed(petal(0.2), -0.9 * tilt, 2.2 * tilt))
    brush.disc(0.35 * tilt, 0.22, WHITE)


def _star(brush: _Brush) -> None:
    brush.fill(placed(star(5, 0.48), 0.08j, 1.1))


def _moon(brush: _Brush) -> None:
    brush.disc(0, 0.95)
    brush.disc(0.5 - 0.25j, 0.72, _BANDS[0])


def _planet(brush: _Brush) -> None:
    ring = placed(oval(0.3), 0, 1.4 * turn(-0.04))
    band = [point * 0.82 for point in reversed(ring)]
    brush.fill(ring + band, shade(brush.colour, 0.6))
    brush.disc(0, 0.8)
    brush.fill(ring[:15] + band[-15:], shade(brush.colour, 0.6))


def _balloon(brush: _Brush) -> None:
    brush.fill([-0.68 + 0.05j, 0.68 + 0.05j, 0.17 + 0.68j, -0.17 + 0.68j])
    brush.disc(-0.3j, 0.76)
    brush.fill(placed(petal(0.16), -1.05j, 1.72j), WHITE)
    brush.fill(box(-0.18 + 0.76j, 0.36, 0.28), _BROWN)


def _sun(brush: _Brush) -> None:
    brush.fill(placed(star(12, 0.66), 0, 1.1), palette("ffa51f")[0])
    brush.disc(0, 0.68)


def _cloud(brush: _Brush) -> None:
    for at, radius in ((-0.8 + 0.2j, 0.45), (-0.2 - 0.15j, 0.68), (0.45, 0.55), (0.9 + 0.25j, 0.4)):
        brush.disc(at, radius)
    brush.fill(box(-0.8 + 0.2j, 1.7, 0.45))


def _kite(brush: _Brush) -> None:
    corners = [0.95 - 0.95j, 1.05 + 0.1j, -0.55 + 0.6j, -0.15 - 0.9j]
    brush.line([corners[2], -0.85 + 0.9j, -1.1 + 0.6j, -1.35 + 0.95j], brush.dark)
    brush.fill(corners)
    brush.line(corners[::2], WHITE)
    brush.line(corners[1::2], WHITE)


def _house(brush: _Brush) -> None:
    brush.fill(box(-0.85 - 0.2j, 1.7, 1.15))
    brush.fill([-1.15 - 0.15j, -1.05j, 1.15 - 0.15j], brush.dark)
    brush.fill(box(-0.6 + 0.2j, 0.45, 0.75), _BROWN)
    brush.fill(box(0.15 + 0.1j, 0.45, 0.45), WHITE)


def _sunflower(brush: _Brush) -> None:
    for t in steps(12)[1:]:
        brush.fill(placed(petal(0.2, 1.6), 0, 1.05 * turn(t)))
    brush.disc(0, 0.38, _BROWN)


def _sheep(brush: _Brush) -> None:
    for x in (-0.55, 0.35):
        brush.line([x + 0.3j, x + 0.95j], INK, 0.16)
    for at in (0j, *placed(oval(0.5)[::3], -0.1 - 0.1j, 0.65)):
        brush.disc(at, 0.4)
    brush.fill(placed(oval(0.7), 0.95 - 0.3j, 0.38 * turn(0.1)), INK)
    brush.disc(1 - 0.38j, 0.06)


def _butterfly(brush: _Brush) -> None:
    for side in (-1, 1):
        brush.fill(placed(petal(0.33, 1.8), 0, complex(1.15 * side, -0.7)))
        brush.fill(placed(petal(0.33, 1.8), 0, complex(0.8 * side, 0.75)))
        brush.disc(complex(0.72 * side, -0.45), 0.17, WHITE)
    brush.line([-0.55j, 0.6j], INK, 0.16)


def _crab(brush: _Brush) -> None:
    for side in (-1, 1):
        for leg in range(3):
            knee = complex(side, 0.15 + 0.2 * leg)
            brush.line([0.2j, knee, knee + complex(0.25 * side, 0.3)], brush.colour, 0.11)
        brush.line([0j, complex(0.9 * side, -0.5)], brush.colour, 0.14)
        brush.disc(complex(0.95 * side, -0.62), 0.33)
        brush.fill(placed(petal(0.2), complex(0.95 * side, -0.6), -0.5j), _BANDS[3])
    brush.fill(placed(oval(0.68), 0.2j, 0.8))
    for side in (-1, 1):
        brush.disc(complex(0.25 * side, -0.3), 0.15, WHITE)
        brush.disc(complex(0.25 * side, -0.3), 0.07, INK)


def _fish(brush: _Brush) -> None:
    brush.fill([-0.5 + 0j, -1.3 - 0.65j, -1.1 + 0j, -1.3 + 0.65j])
    brush.fill(placed(petal(0.36), -0.8 + 0j, 2.1))
    brush.line([0.1 - 0.72j, 0.25 + 0j, 0.1 + 0.72j], brush.dark, 0.12)
    brush.disc(0.78 - 0.12j, 0.1, INK)


def _boat(brush: _Brush) -> None:
    brush.fill([-0.05 - 1.05j, -0.05 + 0.45j, -1.1 + 0.45j])
    brush.fill([0.08 - 0.85j, 1 + 0.45j, 0.08 + 0.45j])
    brush.fill([-1.2 + 0.55j, 1.2 + 0.55j, 0.8 + 0.98j, -0.85 + 0.98j], _BROWN)


def _octopus(brush: _Brush) -> None:
    for arm in (-1, -0.35, 0.35, 1):
        curl = [complex(arm * (0.4 + 0.8 * t**2), 0.1 + 2.2 * t - 1.6 * t**2) for t in steps(8)]
        for at in curl:
            brush.disc(at, 0.15)
    brush.disc(-0.3j, 0.72)
    for side in (-1, 1):
        brush.disc(complex(0.26 * side, -0.2), 0.16, WHITE)
        brush.disc(complex(0.26 * side, -0.17), 0.08, INK)


_THINGS: list[list[Callable[[_Brush], None]]] = [
    [_rocket, _star, _moon, _planet],
    [_balloon, _sun, _cloud, _kite],
    [_house, _sunflower, _sheep, _butterfly],
    [_crab, _fish, _boat, _octopus],
]
