"""What a point is worth, by the shapes that a stone would make on it.

A point's *code* is one byte for each side: the sum of `CODE` over its four directions. The numbers
are spaced so that the code tells how many of each shape there are, except in rare crowds. A table
of 256 bytes then gives the weight of a code, and `bytes.translate` weighs the whole board at once.

Each set of weights has a number for each shape, and one for each pair of shapes on one point, since
games are won by double threats. They were fitted to 158,000 positions from games of the engine
against itself. The worth is a logistic regression of the search's values and the games' results.
The heat is a softmax regression of the moves that the search chose.
"""

from collections.abc import Sequence
from itertools import chain, combinations_with_replacement

from rxgames.omok.engine.shapes import FIVE, FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO, THREE, TWO

# An open four is listed as a four too. So it counts as two fours, and so does a five.
CODE = {FIVE: 176, OPEN_FOUR: 88, FOUR: 88, OPEN_THREE: 35, THREE: 13, OPEN_TWO: 4, TWO: 1}
WORTH_PER_LOGIT = 400
WORTH_OF_THE_MOVE = 170

_SHAPES = (FOUR, OPEN_THREE, THREE, OPEN_TWO, TWO)

# The weights of `_SHAPES`, and of their pairs: a four with each, an open three with the rest, …
_MOVERS_WORTH = (86, 56, 11, 4, 0), (0, 129, 93, 109, 20, 26, 36, 39, 4, 7, 19, 0, 17, 2, -4)
_OTHERS_WORTH = (87, 44, 11, 3, -1), (40, 131, 51, 51, 20, 15, 28, 31, 8, 3, 13, 3, 14, 2, 2)
_MOVERS_HEAT = (63, 68, 35, 31, 6), (0, -11, -7, -4, 1, -34, -8, -4, 0, 3, -1, 2, -2, 0, -1)
_OTHERS_HEAT = (51, 49, 19, 15, 0), (0, 23, 9, 10, 4, -4, 2, 2, 1, 0, 1, 0, -2, -1, -1)


def _table(weights: Sequence[Sequence[int]], most: int, *, double_threes: bool = True) -> bytes:
    table = []
    for code in range(256):
        counts, rest = [], code
        for shape in _SHAPES:
            count, rest = divmod(rest, CODE[shape])
            counts.append(count)
        pairs = (
            counts[one] * counts[other] if one != other else counts[one] * (counts[one] - 1) // 2
            for one, other in combinations_with_replacement(range(len(_SHAPES)), 2)
        )
        terms = zip((*counts, *pairs), chain(*weights), strict=True)
        weight = sum(count * weight for count, weight in terms)
        is_forbidden = not double_threes and counts[_SHAPES.index(OPEN_THREE)] > 1
        table.append(0 if is_forbidden else min(max(weight, 0), most))
    return bytes(table)


# Each has one table for a side that may make double threes, and then one for a side that may not.
MOVERS_WORTH = [_table(_MOVERS_WORTH, 255, double_threes=may) for may in (True, False)]
OTHERS_WORTH = [_table(_OTHERS_WORTH, 255, double_threes=may) for may in (True, False)]

# The two heats of a point are added, and must fit in a byte.
MOVERS_HEAT = _table(_MOVERS_HEAT, 127)
OTHERS_HEAT = _table(_OTHERS_HEAT, 127)
