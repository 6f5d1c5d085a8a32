"""A guess at who stands better in a quiet position."""

from rxgames.omok.engine.position import Position
from rxgames.omok.engine.weights import MOVERS_WORTH, OTHERS_WORTH, WORTH_OF_THE_MOVE

_WORTHLESS = bytes(range(4))  # the codes of nothing but closed twos; most points have one of them


def evaluate(position: Position) -> int:
    """The worth of a position to the side to move: that of its points, less the other side's."""
    side, (movers, others) = position.side, position.codes()
    own = movers.translate(MOVERS_WORTH[position.has_fouls(side)], _WORTHLESS)
    theirs = others.translate(OTHERS_WORTH[position.has_fouls(1 - side)], _WORTHLESS)
    return WORTH_OF_THE_MOVE + sum(own) - sum(theirs)
