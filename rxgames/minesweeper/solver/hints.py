"""What to tell a player who asks for help.

First everything certain is worked out, ignoring flags. That sorts the flags: proven ones are built
on, as the player would, and so are never hinted again; disproven ones are pointed out before
anything else, since they mislead; the rest count as covered cells. Each hint therefore opens a
cell, flags a proven mine or lifts a wrong flag, and following hints cannot go round in circles.
"""

from collections.abc import Sequence

from rxgames.minesweeper.solver.deductions import Reasoner
from rxgames.minesweeper.solver.grid import Cells, showing
from rxgames.minesweeper.solver.guess import best_guess, coin_toss, lowest_chance
from rxgames.minesweeper.solver.limits import Deadline, TooLarge
from rxgames.minesweeper.solver.odds import Odds, weigh
from rxgames.minesweeper.solver.position import Position
from rxgames.minesweeper.solver.reasons import Deduction, Guess, Hint, WrongFlag


def hint(view_rows: Sequence[str], mines: int, *, time_limit: float | None = None) -> Hint | None:
    """The simplest next step, or None if every covered cell is a mine and so the game is won.

    Where counting layouts takes more than half of `time_limit`, one or two numbers may still give
    a hint. Raises `TooLarge` if they do not, and `ValueError` for an impossible position.

    >>> hint(["1F#", "11#"], 1).safe
    ((0, 2), (1, 2))
    """
    deadline = Deadline(time_limit)
    position = Position.read(view_rows, mines)
    flags = showing(view_rows, "F")
    try:
        odds = weigh(position, deadline.halved())
    except TooLarge:
        if found := _deduction(position, _without_counting(position, deadline), flags, deadline):
            return found
        raise
    if position.undecided.bit_count() == mines:
        return None
    return _deduction(position, odds.position, flags, deadline) or _guess(odds, deadline)


def _deduction(
    position: Position, solved: Position, flags: Cells, deadline: Deadline
) -> Deduction | WrongFlag | None:
    news = solved.safe | solved.mined & ~flags
    if not news:
        return None
    reasoner = Reasoner(position.knowing(mined=solved.mined & flags), deadline)
    wrong = solved.safe & flags
    try:
        found = reasoner.simplest(wrong or news)
    except TooLarge:  # no time to explain a wrong flag, but a simpler step may lead up to it
        found = reasoner.simplest(news)
    if lifted := tuple(cell for cell in found.safe if flags >> position.grid.index(cell) & 1):
        return WrongFlag(numbers=found.numbers, cells=found.cells, safe=lifted, because=found)
    return found


def _without_counting(position: Position, deadline: Deadline) -> Position:
    """The position with all decided that one or two numbers at a time can decide."""
    while True:
        position = position.settled()
        safe, mined = Reasoner(position, deadline).by_two_numbers()
        if not safe | mined or deadline.passed:
            return position
        position = position.knowing(safe=safe, mined=mined)


def _guess(odds: Odds, deadline: Deadline) -> Guess:
    grid = odds.position.grid
    pair = coin_toss(odds.position)
    at = pair[0] if pair else best_guess(odds, deadline)
    return Guess(
        cells=grid.cells(pair or [at]),
        cell=grid.cell(at),
        chance=odds.chance(at),
        lowest_chance=lowest_chance(odds),
        unavoidable=pair is not None,
    )
