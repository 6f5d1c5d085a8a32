"""How many columns and rows an interlocking jigsaw has, and how many pixels it needs.

Few counts divide into a grid of the picture's shape, so a jigsaw of "1,000" pieces may have 999, as
boxed ones do. Among the grids with almost square pieces, the one chosen is the best compromise
between the requested count and squareness.
"""

import math

from rxgames.table import Refused

COUNTS = range(4, 2001)
PIECE_PIXELS = 54
"""The side of a piece, in pixels, at which it looks sharp."""

_BLURRED_BELOW = 32
_MAX_OBLONG = 1.5
_WEIGHT_OF_COUNT = 4


def grid_for(size: tuple[int, int], count: int) -> tuple[int, int]:
    """The columns and rows for about `count` pieces; more if the picture is too long for so few.

    >>> grid_for((2000, 1500), 300), grid_for((2000, 1500), 1000), grid_for((2000, 200), 4)
    ((20, 15), (37, 27), (7, 1))
    """
    if count not in COUNTS:
        raise ValueError(f"A jigsaw has {COUNTS[0]} to {COUNTS[-1]:,} pieces.")
    shape = size[0] / size[1]

    def flaw(grid: tuple[int, int]) -> float:
        cols, rows = grid
        oblong, miscount = math.log(shape * rows / cols), math.log(cols * rows / count)
        return abs(oblong) + _WEIGHT_OF_COUNT * abs(miscount)

    grids = [
        (cols, rows)
        for rows in range(1, COUNTS.stop)
        for cols in range(
            math.ceil(max(rows * shape / _MAX_OBLONG, COUNTS[0] / rows)),
            math.floor(min(rows * shape * _MAX_OBLONG, COUNTS[-1] / rows)) + 1,
        )
    ]
    if not grids:
        raise Refused("jigsaw.too_narrow")
    return min(grids, key=flaw)


def pixels_for(count: int) -> int:
    """The `least_pixels` to load a picture with."""
    return count * PIECE_PIXELS**2


def most_pieces(size: tuple[int, int]) -> int:
    """The count beyond which this picture is too small: it can be cut, but looks blurred.

    >>> most_pieces((640, 480))
    300
    """
    return min(COUNTS[-1], (size[0] // _BLURRED_BELOW) * (size[1] // _BLURRED_BELOW))
