"""Finds what is old, or belongs to nothing any more, and deletes it."""

import math
import time
from collections.abc import AsyncIterator, Sequence
from typing import Any

import sqlalchemy as sa

from rxgames.table.storage import removal
from rxgames.table.storage.database import slow_query
from rxgames.table.storage.files import IS_PHOTO, THUMBNAILS, UNUSED
from rxgames.table.storage.schema import drafts, folders, games, players, rehearsals, rooms, seats

_GRACE_SECONDS = 3600
"""How long a new folder is kept before any game uses it."""
_ROWS_AT_A_TIME = 300
_DRAFTS_AT_A_TIME = 20


async def delete_games(before: float) -> int:
    """Delete the games that were last played before that time, and count them."""
    count = 0
    async for found in batches(sa.select(games.c.id).where(games.c.played_at < before)):
        count += await removal.delete_games(found, before)
    await _delete(rooms, rooms.c.game.is_(None), rooms.c.idle_since < before)
    return count


async def delete_drafts(before: float) -> int:
    """Delete the drafts that were last saved before that time and have no rehearsal left."""
    rehearsed = sa.exists().where(rehearsals.c.draft == drafts.c.id)
    return await _delete(drafts, drafts.c.saved_at < before, ~rehearsed, size=_DRAFTS_AT_A_TIME)


async def delete_unused_folders(before: float = -math.inf) -> None:
    """Photos and thumbnails go only if they were stored before that time."""
    is_kept = IS_PHOTO | folders.c.id.startswith(THUMBNAILS)
    is_old = folders.c.stored_at <= time.time() - _GRACE_SECONDS
    may_go = UNUSED, is_old, ~is_kept | (folders.c.stored_at < before)
    # Derived folders go first, or deleting their source would delete them all in one step.
    found = sa.select(folders.c.id).where(*may_go).order_by(folders.c.source.is_(None))
    for folder in await _rows(found):
        await removal.delete_rows(folders, [folder.id], *may_go)


async def delete_players() -> int:
    """Delete the names and colours of the players who have nothing left, and count them."""
    owners = seats.c.player, drafts.c.owner, folders.c.owner
    return await _delete(players, *(~sa.exists().where(one == players.c.id) for one in owners))


async def batches(
    found: sa.Select[*tuple[Any, ...]], size: int = _ROWS_AT_A_TIME
) -> AsyncIterator[list[str]]:
    """The ids that a query finds, a few at a time, in the order of its columns."""
    key = found.selected_columns
    batch = first = found.order_by(*key).limit(size)
    while rows := await _rows(batch):
        yield [row.id for row in rows]
        batch = first.where(sa.tuple_(*key) > tuple(rows[-1]))


async def _delete(
    table: sa.Table, *which: sa.ColumnElement[bool], size: int = _ROWS_AT_A_TIME
) -> int:
    count = 0
    async for found in batches(sa.select(table.c.id).where(*which), size):
        count += await removal.delete_rows(table, found, *which)
    return count


@slow_query
def _rows(db: sa.Connection, found: sa.Select[*tuple[Any, ...]]) -> Sequence[Any]:
    return db.execute(found).all()
