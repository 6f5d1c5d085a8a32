"""The rules of a hint: its steps, and when it disappears."""

from msgspec.structs import replace

from rxgames.minesweeper import legacy
from rxgames.minesweeper.actions import Advice
from rxgames.minesweeper.game import FLAGS, MINES, UNMARKED, Code, Game, is_opened

WHERE, WHY, MOVE = 1, 2, 3
"""The steps of a hint."""


def next_step(game: Game) -> Game:
    """The last step removes the marks that would block clicks on the hint's cells."""
    if game.hint_step >= MOVE:
        return game
    hint, step, cells = game.hint, game.hint_step + 1, bytearray(game.cells)
    if hint and hint.opens and step == MOVE:
        to_flag = [at for at in hint.mined if cells[at] not in FLAGS]
        for index in (*_to_open(hint, game.cells), *to_flag):
            cells[index] = Code.MINE if cells[index] in MINES else Code.NORMAL
    return replace(game, hint_step=step, cells=bytes(cells))


def after_click(game: Game, cells: bytes) -> Advice | None:
    """Keep a hint while the player follows it. Remove it when they finish or click elsewhere."""
    if (hint := game.hint) is None:
        return None
    to_open = _to_open(hint, cells)
    if hint.opens:
        blocked = game.hint_step == MOVE and any(cells[at] not in UNMARKED for at in to_open)
        unfinished = to_open and not blocked
    else:
        unfinished = legacy.is_unfinished(hint, cells, to_open)
    on_track = any(cells[at] != game.cells[at] for at in (*hint.safe, *hint.mined))
    return hint if unfinished and (on_track or cells == game.cells) else None


def _to_open(hint: Advice, cells: bytes) -> list[int]:
    return [at for at in (*hint.safe, *hint.guess) if not is_opened(cells[at])]
