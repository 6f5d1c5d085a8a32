"""The games that the lobby offers under Continue."""

import msgspec

from rxgames.site.games import KINDS
from rxgames.table import UNFINISHED, Refused, live
from rxgames.table.rooms.address import game_address
from rxgames.table.rules.actions import DismissGame
from rxgames.table.storage import history
from rxgames.ui.words import Words


class Unfinished(msgspec.Struct, frozen=True):
    caption: Words
    address: str
    kind: str
    id: str


async def unfinished_games(player: str, most: int) -> list[Unfinished]:
    """The newest first."""
    found, after = [], None
    while len(found) < most and (
        entries := await history.offered(player, after, most - len(found))
    ):
        for entry, about in await live.described(KINDS, player, entries):
            if about and entry.result in UNFINISHED:  # its time may have run out
                kind, game_id = entry.kind, entry.cursor.game
                found.append(Unfinished(about.caption, game_address(kind, game_id), kind, game_id))
        after = entries[-1].cursor
    return found


async def dismiss_game(player: str, kind: str, game_id: str) -> None:
    if kind not in KINDS:
        raise Refused("table.no_such_game")
    game = await live.find(KINDS[kind], game_id)
    await game.record(lambda: DismissGame(by=player) if player in game.party.seats else None)
