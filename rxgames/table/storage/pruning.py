"""Deletes old games, drafts and pictures, in batches so small that play goes on meanwhile."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from rxgames.table.storage import results
from rxgames.table.storage.database import slow_query, transaction
from rxgames.table.storage.files import GRACE_SECONDS, IS_PHOTO, UNUSED, folders
from rxgames.table.storage.schema import actions, drafts, games, seats
from rxgames.table.storage.space import reclaiming

_DRAFTS_AT_A_TIME = 20
_GAMES_AT_A_TIME = 15
_ACTIONS_AT_A_TIME = 1500


async def delete_games(before: float) -> int:
    """Delete the games that were last played before that time, and count them."""
    after, count = "", 0
    while batch := await _next_batch(before, after):
        count += await reclaiming(_delete_games(batch, before))
        after = batch[-1]
    return count


async def delete_drafts(before: float) -> int:
    """Delete the drafts that were last saved before that time, and count them."""
    count = 0
    while deleted := await reclaiming(_delete_drafts(before)):
        count += deleted
    return count


async def delete_unused_folders(before: float) -> None:
    await delete_folders(await _unused_folders(before))


async def delete_folders(folder_ids: Sequence[str]) -> None:
    """Delete those of these folders that no game uses."""
    for folder in folder_ids:
        await reclaiming(_delete_folder(folder))


@slow_query
def _next_batch(db: sa.Connection, before: float, after: str) -> list[str]:
    last = sa.select(sa.func.max(actions.c.number)).where(actions.c.game == games.c.id)
    old = sa.select(games.c.id, last.scalar_subquery()).where(games.c.played_at < before)
    rows = db.execute(old.where(games.c.id > after).order_by(games.c.id).limit(_GAMES_AT_A_TIME))
    batch, size = [], 0
    for game, length in rows.all():
        size += length or 0
        if batch and size > _ACTIONS_AT_A_TIME:
            break
        batch.append(game)
    return batch


@slow_query
def _delete_games(db: sa.Connection, batch: Sequence[str], before: float) -> int:
    still_old = sa.select(games.c.id).where(games.c.id.in_(batch), games.c.played_at < before)
    with transaction(db):
        game_ids = db.scalars(still_old.with_for_update()).all()
        moved = sa.select(seats.c.player).where(seats.c.game.in_(game_ids), seats.c.moved)
        players = db.scalars(moved.distinct()).all()
        results.withdraw(db, game_ids)
        db.execute(games.delete().where(games.c.id.in_(game_ids)))
        results.forget(db, players)
    return len(game_ids)


@slow_query
def _delete_drafts(db: sa.Connection, before: float) -> int:
    is_old = drafts.c.saved_at < before
    batch = sa.select(drafts.c.id).where(is_old).limit(_DRAFTS_AT_A_TIME)
    return db.execute(drafts.delete().where(drafts.c.id.in_(batch), is_old)).rowcount


@slow_query
def _unused_folders(db: sa.Connection, before: float) -> Sequence[str]:
    """List derived folders first.

    Otherwise, deleting an upload would delete them all in one step.
    """
    old = sa.select(folders.c.id).where(folders.c.stored_at <= time.time() - GRACE_SECONDS)
    in_order = old.order_by(folders.c.source.is_(None), folders.c.stored_at.desc())
    return db.scalars(in_order.where(UNUSED, ~IS_PHOTO | (folders.c.stored_at < before))).all()


@slow_query
def _delete_folder(db: sa.Connection, folder: str) -> None:
    db.execute(folders.delete().where(folders.c.id == folder, UNUSED))
