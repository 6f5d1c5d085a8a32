"""The drawings on the faces, as SVG for a card of 100 by 140."""

from itertools import product

SUIT_SHAPES = {
    "S": "M0-10C2.6-5.6 9-2.6 9 2.3A4.3 4.3 0 0 1 1 4.6C1.2 7 2 8.8 3.6 10H-3.6"
    "C-2 8.8-1.2 7-1 4.6A4.3 4.3 0 0 1-9 2.3C-9-2.6-2.6-5.6 0-10Z",
    "H": "M0 9.6C-2.6 5-9.4 1.2-9.4-4.2A4.8 4.8 0 0 1 0-5.4A4.8 4.8 0 0 1 9.4-4.2"
    "C9.4 1.2 2.6 5 0 9.6Z",
    "C": "M-2.4-1.6A4.5 4.5 0 1 1 2.4-1.6A4.5 4.5 0 1 1 1 3.8C1.1 6.6 2 8.8 3.6 10"
    "H-3.6C-2 8.8-1.1 6.6-1 3.8A4.5 4.5 0 1 1-2.4-1.6Z",
    "D": "M0-10.4Q3.4-4.6 8 0Q3.4 4.6 0 10.4Q-3.4 4.6-8 0Q-3.4-4.6 0-10.4Z",
}
"""Each is 20 high, around the origin."""

STAR = "M0-10 2.6-3.5 9.5-3.1 4.2 1.4 5.9 8.1 0 4.4-5.9 8.1-4.2 1.4-9.5-3.1-2.6-3.5Z"

JESTERS_CAP = (
    "M34 88C34 76 31 68 24 72C26 58 39 58 45 71C43 60 46 50 55 45C53 54 58 61 56 71"
    "C62 58 75 58 77 72C69 68 66 76 66 88ZM33 91H67V97H33Z"
    "M23 74a3.5 3.5 0 1 0 .1 0ZM78 74a3.5 3.5 0 1 0 .1 0ZM58 38a3.5 3.5 0 1 0 .1 0Z"
)

_TOP, _MIDDLE, _BOTTOM = 29, 70, 111
_HEIGHTS = {
    "2": ([], [_TOP, _BOTTOM]),
    "3": ([], [_TOP, _MIDDLE, _BOTTOM]),
    "4": ([_TOP, _BOTTOM], []),
    "5": ([_TOP, _BOTTOM], [_MIDDLE]),
    "6": ([_TOP, _MIDDLE, _BOTTOM], []),
    "7": ([_TOP, _MIDDLE, _BOTTOM], [49.5]),
    "8": ([_TOP, _MIDDLE, _BOTTOM], [49.5, 90.5]),
    "9": ([_TOP, 56, 84, _BOTTOM], [_MIDDLE]),
    "10": ([_TOP, 56, 84, _BOTTOM], [42.5, 97.5]),
}
"""The heights of a rank's pips at both sides, and of those in the centre."""

PIPS = {"A": ["translate(50 70) scale(2.3)"], "J": [], "Q": [], "K": []} | {
    rank: [
        f"translate({x} {y}) scale({-1.05 if y > _MIDDLE else 1.05})"
        for x, y in (*product((33, 67), sides), *product([50], centre))
    ]
    for rank, (sides, centre) in _HEIGHTS.items()
}
"""For each rank, the transforms that put its suit's shape in place. The lower ones are upended."""
