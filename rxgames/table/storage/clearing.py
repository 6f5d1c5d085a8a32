"""Deletes the games that were opened and left, with no move and nothing that a player made.

The link of a replaced game leads to the game that replaced it. Games that are linked in this way
form a chain. A chain is deleted whole or not at all, so that no link to a kept game breaks.
"""

import asyncio
import logging
import time
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from rxgames.table.storage import pruning, removal
from rxgames.table.storage.database import slow_query, transaction
from rxgames.table.storage.schema import games, rooms

IDLE_DAYS = 30

_FIRST_SECONDS = 60
_EVERY_SECONDS = 3600
_CHAINS_AT_A_TIME = 20
_GAMES_AT_A_TIME = 500
"""A longer chain is kept, because deleting it in one piece would hold up moves."""

log = logging.getLogger(__name__)


async def keep_clearing() -> None:
    """Runs until cancelled. Several workers may do so at once."""
    await asyncio.sleep(_FIRST_SECONDS)
    while True:
        try:
            await clear()
        except Exception:
            log.exception("Clearing away unplayed games failed, and will be tried again")
        await asyncio.sleep(_EVERY_SECONDS)


async def clear() -> int:
    """Returns how many games were deleted. Then the folders go that nothing uses any more."""
    before, count = time.time() - IDLE_DAYS * 24 * 60 * 60, 0
    idle = sa.select(games.c.played_at, games.c.id).where(games.c.played_at < before)
    idle = idle.where(games.c.clearable == sa.true())
    async for found in pruning.batches(idle, _CHAINS_AT_A_TIME):
        count += await removal.reclaiming(_clear_chains(found, before))
    await pruning.delete_unused_folders()
    return count


@slow_query
def _clear_chains(db: sa.Connection, game_ids: Sequence[str], before: float) -> int:
    count, seen = 0, set()
    for game in game_ids:
        if game in seen:
            continue
        with transaction(db):
            chain = _chain(db, game)
            ids = [one.id for one in chain]
            seen.update(ids)
            is_kept = any(one.in_room or not one.clearable for one in chain)
            if is_kept or len(chain) > _GAMES_AT_A_TIME:
                db.execute(games.update().where(games.c.id.in_(ids)).values(clearable=False))
            elif all(one.played_at < before for one in chain):
                count += db.execute(games.delete().where(games.c.id.in_(ids))).rowcount
    return count


def _chain(db: sa.Connection, game: str) -> Sequence[Any]:
    """The games that are linked to this one in either direction, locked against moves."""
    found = sa.select(*games.c["id", "moved_to"]).where(games.c.id == game).cte(recursive=True)
    linked = (games.c.id == found.c.moved_to) | (games.c.moved_to == found.c.id)
    found = found.union(sa.select(*games.c["id", "moved_to"]).join(found, linked))
    in_room = sa.exists().where(rooms.c.game == games.c.id).label("in_room")
    chain = sa.select(*games.c["id", "clearable", "played_at"], in_room)
    chain = chain.where(games.c.id.in_(sa.select(found.c.id).limit(_GAMES_AT_A_TIME + 1)))
    return db.execute(chain.order_by(games.c.id).with_for_update(of=games)).all()
