"""A guess at who stands better in a quiet position.

It counts the points where each side could make each shape, and above all those where one stone
would make two shapes, since games are won by double threats. The weights are a logistic
regression of results on these counts, over games that the engine played against itself.
"""

from operator import mul

from rxgames.omok.engine.position import Position, Side
from rxgames.omok.engine.shapes import FOUR, OPEN_THREE, OPEN_TWO, THREE

WORTH_PER_LOGIT = 400

# In the order of `_chances`.
_FOR_THE_MOVER = (68, 45, 4, 0, 78, 238, 97, 79, 31, 25)
_FOR_THE_OTHER = (56, 35, 8, 0, 296, 35, 66, 24, 16, 16)
_FOR_THE_MOVE = 88


def evaluate(position: Position) -> int:
    """The worth of a position to the side to move."""
    mover = sum(map(mul, _FOR_THE_MOVER, _chances(position, position.side)))
    other = sum(map(mul, _FOR_THE_OTHER, _chances(position, 1 - position.side)))
    return _FOR_THE_MOVE + mover - other


def _chances(position: Position, side: Side) -> tuple[int, ...]:
    fours, open_threes = position.makes(side, FOUR), position.makes(side, OPEN_THREE)
    threes, open_twos = position.makes(side, THREE), position.makes(side, OPEN_TWO)
    builds = threes | open_twos
    double_threes = 0 if position.has_fouls(side) else position.makes_two(side, OPEN_THREE)
    return (
        fours.bit_count(),
        open_threes.bit_count(),
        threes.bit_count(),
        open_twos.bit_count(),
        (fours & open_threes).bit_count(),
        double_threes.bit_count(),
        (fours & builds).bit_count(),
        (open_threes & builds).bit_count(),
        (threes & open_twos).bit_count(),
        position.makes_two(side, OPEN_TWO).bit_count(),
    )
