"""Layouts of the mines. The search for one without guessing runs in the pool."""

import time
from random import Random, SystemRandom

from rxgames.minesweeper.actions import NewGame
from rxgames.minesweeper.boards.formats import read_rows
from rxgames.minesweeper.game import Game
from rxgames.minesweeper.solver.generator import no_guess
from rxgames.minesweeper.solver.limits import NoBoardInTime


def scatter(game: Game, first: int, rng: Random) -> tuple[int, ...]:
    """Mines anywhere but on the first cell opened, and not beside it if there is room."""
    spared = {first, *game.around(first)}
    if len(spared) > game.safe_cells:
        spared = {first}
    free = [index for index in range(len(game.cells)) if index not in spared]
    return tuple(sorted(rng.sample(free, game.setup.mines)))


def lay_without_guessing(setup: NewGame, first: int, seconds: float) -> tuple[int, ...] | None:
    """A layout that needs no guess, or None if none is found in time."""
    board = setup.width, setup.height, setup.mines, divmod(first, setup.width)
    try:
        rows = no_guess(*board, SystemRandom(), grade=setup.grade or None, time_limit=seconds)
    except NoBoardInTime:
        return None
    return read_rows(rows).layout


def lay_briefly(setup: NewGame, first: int, seconds: float) -> tuple[int, ...] | None:
    """The same within `seconds` of CPU time, so that a busy machine does not cut it short."""
    end, layout = time.process_time() + seconds, None
    while layout is None and (left := end - time.process_time()) > 0:
        layout = lay_without_guessing(setup, first, left)
    return layout
