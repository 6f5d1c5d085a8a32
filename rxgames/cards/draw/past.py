"""The prize draws that someone ran or joined, whose results they may need again."""

from contextlib import suppress
from datetime import UTC, datetime

import msgspec
import sqlalchemy as sa

from rxgames.cards.draw.kind import DRAW
from rxgames.table import live
from rxgames.table.live import Unreadable
from rxgames.table.storage import games, query, seats
from rxgames.ui.words import Words

_MAX_LISTED = 20


class Past(msgspec.Struct, frozen=True):
    caption: Words
    day: str
    address: str
    id: str
    hosted: bool


async def past_draws(player: str) -> tuple[Past, ...]:
    """The player's past draws, with the latest first."""
    found = []
    for game_id in await _ids(player):
        with suppress(Unreadable):
            game = (await live.current(DRAW, game_id)).game
            day = datetime.fromtimestamp(game.setup.at, UTC).date().isoformat()
            address, hosted = f"/draw?game={game_id}", game.setup.by == player
            found.append(Past(DRAW.caption(game), day, address, game_id, hosted))
    return tuple(found)


@query
def _ids(db: sa.Connection, player: str) -> list[str]:
    theirs = sa.select(games.c.id).join(seats).where(seats.c.player == player)
    draws = theirs.where(games.c.kind == DRAW.name, games.c.level != "draw.mode_quick")
    return list(db.scalars(draws.order_by(games.c.played_at.desc()).limit(_MAX_LISTED)))
