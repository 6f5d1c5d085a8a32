"""What can be downloaded from a finished game of Minesweeper: its board, in two formats."""

import hashlib
import hmac
from collections.abc import Mapping
from functools import partial

from rxgames.minesweeper.boards import formats
from rxgames.minesweeper.game import Game
from rxgames.minesweeper.kind import MINESWEEPER
from rxgames.table import Refused
from rxgames.table.downloads import Attachment, Download
from rxgames.table.live import LiveGame


def board_address(live: LiveGame[Game], *, as_text: bool) -> str:
    """Give this only to someone who may see the mines."""
    return (TEXT if as_text else MBF).address(live.id, key=_key(live))


def _key(live: LiveGame[Game]) -> str:
    """The download's key. Only someone who knows where the mines are can work it out.

    A game's id is not enough, because the records link to games of today's daily board.
    """
    return hashlib.sha256(f"{live.id} {sorted(live.game.layout)}".encode()).hexdigest()[:32]


async def _file(live: LiveGame[Game], parameters: Mapping[str, str], as_text: bool) -> Attachment:
    game = live.game
    # This is checked before the key, or someone could test layouts by trying their keys.
    if not game.halted:
        raise Refused("minesweeper.not_over")
    if not hmac.compare_digest(parameters.get("key", "").encode(), _key(live).encode()):
        raise Refused("table.no_such_game")
    board = game.setup.width, game.setup.height, game.layout
    if as_text:
        lines = [*formats.write_rows(*board), ""]
        return Attachment("board.txt", "text/plain", "\n".join(lines).encode())
    return Attachment("board.mbf", "application/octet-stream", formats.write_mbf(*board))


MBF = Download(MINESWEEPER, "board.mbf", partial(_file, as_text=False))
TEXT = Download(MINESWEEPER, "board.txt", partial(_file, as_text=True))
