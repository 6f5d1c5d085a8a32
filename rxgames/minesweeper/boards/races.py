"""The boards on which friends race each other, or try to beat a finished game."""

from collections.abc import Iterable

from msgspec.structs import replace

from rxgames.minesweeper.actions import NewGame, OpenCell
from rxgames.minesweeper.boards import laying
from rxgames.minesweeper.game import Game, is_opened
from rxgames.minesweeper.setups import like
from rxgames.table import Action, Refused


async def new_board(size: NewGame) -> NewGame:
    if laid := await laying.for_everyone(replace(like(size), race=True)):
        return laid
    raise Refused("races.too_dense")


def is_size(setup: NewGame) -> bool:
    """Whether a setup only says how large a board is, unlike a daily or an imported one."""
    return not setup.day and setup.layout is None


def same_board(game: Game, moves: Iterable[Action]) -> NewGame:
    """A finished game's board, to be started at the same cell as that game."""
    if game.setup.day:
        raise Refused("races.not_daily")
    first = next((game.index(one.row, one.col) for one in moves if isinstance(one, OpenCell)), None)
    if game.setup.position or first is None or not is_opened(game.cells[first]):
        raise Refused("races.no_time")
    return replace(like(game.setup), layout=game.layout, start=first, race=True)


def opening(game: Game) -> OpenCell | None:
    return None if game.start is None else OpenCell(*divmod(game.start, game.setup.width))
