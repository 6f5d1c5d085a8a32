"""A stained-glass window on a Penrose tiling, which never repeats.

A wheel of ten triangles is split again and again in the golden ratio. Each triangle that results is
half of a thin or a thick rhombus, and each rhombus becomes a pane with an ornament of its own.
"""

import cmath
import math
import random

from tools.jigsaw_pictures.canvas import Canvas
from tools.jigsaw_pictures.colours import BRIGHTS, GOLD, INK, Colour, along, shade
from tools.jigsaw_pictures.shapes import HEIGHT, WIDTH, petal, placed, star, steps, turn

_GOLDEN = (1 + math.sqrt(5)) / 2
_CENTRE = 420 + 340j
_RAINBOW = [*BRIGHTS[:-1], BRIGHTS[0]]

_Half = tuple[bool, complex, complex, complex]
"""Whether the rhombus is thin; then the apex and the two ends of the diagonal."""


def paint(canvas: Canvas, rng: random.Random) -> None:
    halves: list[_Half] = [
        (True, 0j, turn((i + i % 2) / 10) * 860, turn((i + 1 - i % 2) / 10) * 860)
        for i in range(10)
    ]
    for _ in range(6):
        halves = [smaller for half in halves for smaller in _split(half)]
    panes = [
        (thin, placed([apex, one, one + other - apex, other], _CENTRE, 1))
        for thin, apex, one, other in halves
        if ((one - apex) / (other - apex)).imag > 0  # one half stands for the whole rhombus
    ]
    panes = [(thin, corners) for thin, corners in panes if any(map(_in_sight, corners))]
    for thin, corners in panes:
        _pane(canvas, rng, corners, thin)
    for _, corners in panes:
        canvas.stroke([*corners, corners[0]], INK, 2.6)
    for _, corners in panes:
        for corner in corners:
            canvas.disc(corner, 4.2, INK)
            canvas.disc(corner, 2.6, shade(rng.choice(BRIGHTS), 0.5))


def _split(half: _Half) -> list[_Half]:
    thin, apex, one, other = half
    if thin:
        cut = apex + (one - apex) / _GOLDEN
        return [(True, other, cut, one), (False, cut, other, apex)]
    side, base = one + (apex - one) / _GOLDEN, one + (other - one) / _GOLDEN
    return [(False, base, other, apex), (False, side, base, one), (True, base, side, apex)]


def _in_sight(point: complex) -> bool:
    return -30 < point.real < WIDTH + 30 and -30 < point.imag < HEIGHT + 30


def _pane(canvas: Canvas, rng: random.Random, corners: list[complex], thin: bool) -> None:
    centre = sum(corners) / 4
    distance, angle = cmath.polar(centre - _CENTRE)
    spiral = angle / math.tau + distance / 800 + rng.gauss(0, 0.03)
    colour = shade(along(_RAINBOW, (spiral + 0.12 * thin) % 1), -0.35 if thin else 0)
    for one, other in zip(corners, corners[1:] + corners[:1], strict=True):
        facing = math.sin(cmath.phase(one + other - 2 * centre) + 1)
        canvas.fill([centre, one, other], shade(colour, -0.25 * facing))
    for t in steps(5):
        inner = placed([corner - centre for corner in corners], centre, 0.76 - 0.6 * t)
        canvas.fill(inner, shade(colour, 0.4 * t))
    if thin:
        for t in (-0.4, -0.2, 0, 0.2, 0.4):
            canvas.disc(centre + (corners[0] - centre) * t, 3.4 - 5 * abs(t), shade(GOLD, t))
    else:
        _ornament(canvas, rng, centre, (corners[1] - centre) * 0.42, colour)


def _ornament(canvas: Canvas, rng: random.Random, at: complex, size: complex, pane: Colour) -> None:
    colour, points = shade(rng.choice(BRIGHTS), 0.35), rng.choice([4, 5, 6, 8])
    is_star = rng.random() < 0.35
    for share, paint_with in ((1.05, shade(pane, -0.7)), (0.88, colour)):
        if is_star:
            canvas.fill(placed(star(points, 0.5), at, size * share), paint_with)
            continue
        for t in steps(points)[1:]:
            canvas.fill(placed(petal(1.5 / points, 1.5), at, size * share * turn(t)), paint_with)
    canvas.disc(at, abs(size) * 0.2, shade(pane, -0.5))
