"""Where the solver's work runs, so that one player's hard board delays nobody's first click.

The search for a board first runs briefly in the pool's quick lane. If that is not enough, it moves
to a slower lane.
"""

from collections.abc import Sequence
from typing import Literal

from rxgames.minesweeper import advice
from rxgames.minesweeper.actions import Advice, Move, NewGame, Odds
from rxgames.minesweeper.details import Details, work_out
from rxgames.minesweeper.solver import Grade
from rxgames.table import pool

_QUICK_SECONDS = 0.02
"""An Expert board takes about a thousandth of a second."""
_HARD_SECONDS = 0.5
"""The hard grade takes about a hundred times as long, so it begins in the lane of the hints."""
_MAX_QUICK_MINES = 1000

_hard_boards = pool.Lane(4, seconds=15, niceness=15)
_positions = pool.Lane(4, seconds=15, niceness=5)


async def lay(
    width: int, height: int, mines: int, first: int, grade: Grade | Literal[""] = ""
) -> tuple[int, ...] | None:
    """A layout that needs no guess. None if none is found in time."""
    board = width, height, mines, first
    if mines <= _MAX_QUICK_MINES:
        lane, seconds = (
            (_positions, _HARD_SECONDS) if grade == "hard" else (pool.quick, _QUICK_SECONDS)
        )
        layout = await lane.run(advice.lay_briefly, *board, seconds, grade or None)
        if layout is not None:
            return layout
    return await _hard_boards.run(
        advice.lay_without_guessing, *board, advice.SECONDS, grade or None
    )


async def details(setup: NewGame, moves: Sequence[Move]) -> Details:
    return await _positions.run(work_out, setup, moves)


async def hint(rows: Sequence[str], mines: int) -> Advice | None:
    return await _positions.run(advice.advise, rows, mines)


async def odds(rows: Sequence[str], mines: int) -> Odds:
    return await _positions.run(advice.odds, rows, mines)
