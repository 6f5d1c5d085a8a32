"""The die of an interlocking jigsaw: a curve of its own for every edge.

An edge starts as a dozen points: two corners, two shoulders, and a knob that is moved, sized,
tilted and flipped at random. Rounding off every bend (a quadratic B-spline) makes it smooth. Both
neighbours use the same curve, so they fit. The random choices are the same in every direction, so
an outline does not reveal which way is up. Points are complex numbers, with y growing downwards.
"""

import random
from functools import cache
from itertools import pairwise
from operator import sub

from PIL import ImagePath

from rxgames.jigsaw.actions import Layout
from rxgames.jigsaw.cutter.versions import Version

Path = list[complex]

_HALF_KNOB = [-0.08 - 0.035j, -0.045 + 0.05j, -0.16 + 0.135j, -0.1 + 0.245j]
_KNOB = _HALF_KNOB + [-point.conjugate() for point in reversed(_HALF_KNOB)]


class Die:
    """The cuts of a layout, centred on a picture of this size."""

    def __init__(
        self, layout: Layout, size: tuple[int, int], rng: random.Random, version: Version
    ) -> None:
        cols, rows, width, height = layout.cols, layout.rows, layout.width, layout.height
        left, top = (size[0] - cols * width) // 2, (size[1] - rows * height) // 2
        self.layout, self.box = layout, (left, top, left + cols * width, top + rows * height)
        self.side = min(width, height)
        knob = self.side * version.knob
        steps = version.small_steps if self.side < 80 else 12
        # The curves are public, so they can use a fast generator. The shuffle needs a secure one,
        # which may make a system call for each number.
        rng = random.Random(rng.getrandbits(128))

        def edge(row: int, col: int, span: complex, *, straight: bool) -> Path:
            start = complex(left + col * width, top + row * height)
            return [start, start + span] if straight else _curve(start, span, knob, steps, rng)

        self._above = {
            (row, col): edge(row, col, width, straight=row in (0, rows))
            for row in range(rows + 1)
            for col in range(cols)
        }
        self._left = {
            (row, col): edge(row, col, height * 1j, straight=col in (0, cols))
            for row in range(rows)
            for col in range(cols + 1)
        }

    def edges(self, *, frame: bool) -> list[Path]:
        """Every curve, and with `frame` the straight edges too."""
        edges = [*self._above.values(), *self._left.values()]
        return [edge for edge in edges if frame or len(edge) > 2]

    def sides(self, row: int, col: int) -> list[Path]:
        """A piece's four sides, clockwise from its upper left corner."""
        top, right = self._above[row, col], self._left[row, col + 1]
        bottom, left = self._above[row + 1, col], self._left[row, col]
        return [top, right, bottom[::-1], left[::-1]]


def grown(sides: list[Path], by: float) -> Path:
    """One outline that runs `by` outside the clockwise sides, with square corners."""
    outward = -1j * by
    outline = []
    for side in sides:
        heading = (side[1] - side[0]) / abs(side[1] - side[0])
        outline.append(side[0] + heading * (outward - by))
        outline += [
            point + outward * along / abs(along)
            for point, along in zip(side[1:], map(sub, side[2:], side), strict=False)
        ]
    return outline


def drawable(path: Path, scale: int) -> ImagePath.Path:
    """The path in Pillow's own form, which is quick to measure, move and draw."""
    flat = [0.0] * (2 * len(path))
    flat[::2], flat[1::2] = [point.real for point in path], [point.imag for point in path]
    points = ImagePath.Path(flat)
    points.transform((scale, 0, 0, 0, scale, 0))
    return points


def _curve(start: complex, span: complex, knob: float, steps: int, rng: random.Random) -> Path:
    foot = complex(rng.uniform(0.44, 0.56), rng.uniform(-0.02, 0.008))
    size = complex(rng.uniform(0.88, 1), rng.uniform(-0.16, 0.16)) * knob / abs(span)
    shoulders = [complex(x, rng.uniform(-0.045, 0.025)) for x in (0.2, 0.8)]
    path = [0j, shoulders[0], *(foot + point * size for point in _KNOB), shoulders[1], 1 + 0j]
    if rng.random() < 0.5:
        path = [point.conjugate() for point in path]
    return _smooth([start + point * span for point in path], steps)


def _smooth(path: Path, steps: int) -> Path:
    """Replace each bend by a parabola, from the middle of one segment to the middle of the next."""
    joints = [path[0], *((one + other) / 2 for one, other in pairwise(path[1:-1])), path[-1]]
    weights = _parabola(steps)
    curve = [
        a * start + b * bend + c * end
        for (start, end), bend in zip(pairwise(joints), path[1:-1], strict=True)
        for a, b, c in weights
    ]
    return [*curve, path[-1]]


@cache
def _parabola(steps: int) -> list[tuple[complex, complex, complex]]:
    """The weights are complex because Python multiplies two numbers of one type faster."""
    shares = [step / steps for step in range(steps)]
    return [(complex((1 - t) ** 2), complex(2 * t * (1 - t)), complex(t**2)) for t in shares]
