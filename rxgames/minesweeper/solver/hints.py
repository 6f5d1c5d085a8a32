"""What to tell a player who asks for help.

First, every certain cell is worked out, ignoring flags. That sorts the flags into three groups. The
hint builds on proven flags, as the player would. It deals with disproven flags before anything
else, because they mislead. The other flags count as covered cells. Every hint ends at a cell to
open, so following hints always makes progress.
"""

import math
from collections.abc import Sequence
from contextlib import suppress

from rxgames.minesweeper.solver.deductions import Reasoner
from rxgames.minesweeper.solver.grid import Cell, Cells, gather, indexes, showing
from rxgames.minesweeper.solver.guess import best_guess, coin_toss, lowest_chance
from rxgames.minesweeper.solver.leads import lead
from rxgames.minesweeper.solver.limits import Deadline, TooLarge
from rxgames.minesweeper.solver.odds import Odds, weigh
from rxgames.minesweeper.solver.position import Position
from rxgames.minesweeper.solver.reasons import Guess, Lead

_NEARBY = 2
"""How much further than the nearest safe cell another may lie, in cells, and still be near."""


def hint(
    view_rows: Sequence[str], mines: int, *, time_limit: float | None = None
) -> Lead | Guess | None:
    """The simplest way to a cell to open, or None if the game is won.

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
        if found := _lead(position, _without_counting(position, deadline), flags, deadline):
            return found
        raise
    if position.undecided.bit_count() == mines:
        return None
    return _lead(position, odds.position, flags, deadline) or _guess(odds, flags, deadline)


def lead_near(
    view_rows: Sequence[str], mines: int, cell: Cell, *, time_limit: float | None = None
) -> Lead:
    """The simplest way to `cell` if that is safe, or else to a safe cell near it.

    If those take many numbers, a simpler way further off is better. Some cell must be safe.
    """
    deadline = Deadline(time_limit)
    position = Position.read(view_rows, mines)
    grid, solved = position.grid, weigh(position, deadline).position
    position = position.knowing(mined=solved.mined & showing(view_rows, "F"))
    if itself := solved.safe & 1 << grid.index(cell):
        return lead(position, itself, deadline)
    distances = {at: math.dist(grid.cell(at), cell) for at in indexes(solved.safe)}
    reach = min(distances.values()) + _NEARBY
    found = lead(position, gather(at for at in distances if distances[at] <= reach), deadline)
    is_hard = found.last.reason.startswith(("frontier", "counter"))
    return lead(position, solved.safe, deadline) if is_hard else found


def _lead(position: Position, solved: Position, flags: Cells, deadline: Deadline) -> Lead | None:
    if not solved.safe:
        return None
    position = position.knowing(mined=solved.mined & flags)
    if wrong := solved.safe & flags:
        with suppress(TooLarge):  # no time to explain a wrong flag, but a simpler step may do
            return lead(position, wrong, deadline)
    return lead(position, solved.safe, deadline)


def _without_counting(position: Position, deadline: Deadline) -> Position:
    """The position after deciding every cell that one or two numbers at a time can decide."""
    while True:
        position = position.settled()
        safe, mined = Reasoner(position, deadline).by_two_numbers()
        if not safe | mined or deadline.passed:
            return position
        position = position.knowing(safe=safe, mined=mined)


def _guess(odds: Odds, flags: Cells, deadline: Deadline) -> Guess:
    grid = odds.position.grid
    pair = coin_toss(odds.position)
    at = min(pair, key=lambda at: flags >> at & 1) if pair else best_guess(odds, deadline)
    return Guess(grid.cell(at), odds.chance(at), lowest_chance(odds), grid.cells(pair or ()))
