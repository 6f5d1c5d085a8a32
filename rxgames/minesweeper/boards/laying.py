"""Laying a board without guessing, so that one player's hard board delays nobody's first click.

The search first runs briefly in the pool's quick lane. If that is not enough, it moves to a slower
lane.
"""

import secrets

from msgspec.structs import replace

from rxgames.minesweeper.actions import NewGame
from rxgames.minesweeper.boards import layouts
from rxgames.table import pool

_SECONDS = 2
_QUICK_SECONDS = 0.02
"""An Expert board takes about a thousandth of a second."""
_HARD_SECONDS = 0.5
"""The hard grade takes about a hundred times as long, so it begins in the lane of the hints."""
_MAX_QUICK_MINES = 1000


async def lay(setup: NewGame, first: int) -> tuple[int, ...] | None:
    """A layout that needs no guess. None if none is found in time."""
    if setup.mines <= _MAX_QUICK_MINES:
        is_hard = setup.grade == "hard"
        lane, seconds = (pool.searches, _HARD_SECONDS) if is_hard else (pool.quick, _QUICK_SECONDS)
        if (layout := await lane.run(layouts.lay_briefly, setup, first, seconds)) is not None:
            return layout
    return await pool.searches.run(layouts.lay_without_guessing, setup, first, _SECONDS)


async def for_everyone(setup: NewGame) -> NewGame | None:
    """The setup with such a layout, which everyone begins at the same cell."""
    start = secrets.randbelow(setup.width * setup.height)
    layout = await lay(setup, start)
    return None if layout is None else replace(setup, layout=layout, no_guess=True, start=start)
