"""Say, after a game, whether a move was certain or a guess."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct

from rxgames.minesweeper.solver.grid import Cell, gather, indexes
from rxgames.minesweeper.solver.limits import Deadline, TooLarge
from rxgames.minesweeper.solver.odds import weigh_clues
from rxgames.minesweeper.solver.position import Position


class Verdict(Struct, frozen=True):
    kind: Literal["certain", "forced-guess", "needless-guess", "unknown"]
    chance: float | None = None
    """The chance of a mine in the riskiest cell opened. None if computing it took too long."""
    safe_cell: Cell | None = None
    """For a needless guess, the certain cell nearest to it."""
    riskiest: Cell | None = None
    lowest_chance: float = 0.0
    """The chance of a mine in the safest cell that could have been opened."""


def judge(
    view_rows: Sequence[str],
    mines: int,
    cells_opened: Iterable[Cell],
    *,
    time_limit: float | None = None,
) -> Verdict:
    """Judge a click or a chord by the view before it. Leave out cells that an opening spread to.

    >>> verdict = judge(["#1##"], 1, [(0, 0)])
    >>> verdict.kind, verdict.chance, verdict.safe_cell
    ('needless-guess', 0.5, (0, 3))
    """
    deadline = Deadline(time_limit)
    position = Position.read(view_rows, mines).settled()
    grid = position.grid
    move = gather(map(grid.index, cells_opened)) & ~position.opened
    clues = position.clues()
    if not move & ~position.safe:
        return Verdict("certain", 0.0)
    try:
        odds = weigh_clues(position, clues, deadline)
    except TooLarge:
        return Verdict("unknown")
    if not (guessed := move & ~odds.position.safe):
        return Verdict("certain", 0.0)
    riskiest = max(indexes(guessed), key=odds.chance)
    chance, cell = odds.chance(riskiest), grid.cell(riskiest)
    if not odds.position.safe:
        return Verdict("forced-guess", chance, None, cell, odds.lowest_chance)
    nearest = min(grid.cells(indexes(odds.position.safe)), key=partial(math.dist, cell))
    return Verdict("needless-guess", chance, nearest, cell)
