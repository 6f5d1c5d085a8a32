"""The figures of a finished game."""

import msgspec

from rxgames.minesweeper.boards.formats import write_rows
from rxgames.minesweeper.game import Game, is_opened
from rxgames.minesweeper.solver.figures import bbbv, bbbv_solved
from rxgames.table import stopwatch

SPEED, EFFICIENCY, NO_FLAGS = "speed", "efficiency", "no_flags"
"""The stored names of a win's scores: 3BV/s, 3BV per click, and the time if no flag was set."""


class Result(msgspec.Struct, frozen=True):
    """3BV is the least number of clicks that clears the board without flags."""

    seconds: str
    bbbv: str
    speed: str
    clicks: int
    efficiency: str
    time: str


def result(game: Game) -> Result:
    (done, whole), seconds = solved(game), game.clock.spent
    return Result(
        seconds=f"{seconds:.2f}",
        bbbv=str(whole) if done == whole else f"{done}/{whole}",
        speed=f"{done / seconds:.2f}" if seconds else "–",
        clicks=game.clicks,
        efficiency=f"{done / game.clicks:.0%}",
        time=stopwatch(seconds),
    )


def solved(game: Game) -> tuple[int, int]:
    """The 3BV solved in this game, and the board's. They differ after a loss and in practice."""
    setup = game.setup
    layout = write_rows(setup.width, setup.height, game.layout)

    def done(faces: str) -> int:
        rows = [faces[at : at + setup.width] for at in range(0, len(faces), setup.width)]
        return bbbv_solved(layout, rows) if faces else 0

    now = "".join(str(code) if is_opened(code) else "#" for code in game.cells)
    return done(now) - done(setup.position), bbbv(layout)


def scores(game: Game) -> dict[str, float]:
    """The scores to store for a ranked win."""
    (done, _), seconds = solved(game), game.clock.spent
    found = {SPEED: done / seconds, EFFICIENCY: done / game.clicks}
    return found if game.flagged else found | {NO_FLAGS: seconds}


def cleared(game: Game) -> int:
    """The percentage of safe cells that are open."""
    return 100 * game.opened // game.safe_cells
