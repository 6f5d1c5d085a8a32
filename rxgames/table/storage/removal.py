"""Deletes rows and keeps the records right, in batches so small that play goes on meanwhile.

`table.deleting` is the whole routine, with the parts that need to read a log.
"""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Any, NamedTuple, TypeVar

import msgspec
import sqlalchemy as sa

from rxgames.table.storage import results, schema
from rxgames.table.storage.database import database, slow_query, transaction
from rxgames.table.storage.files import UNUSED
from rxgames.table.storage.schema import (
    actions,
    drafts,
    folders,
    games,
    room_actions,
    rooms,
    seats,
    uses,
)

Result = TypeVar("Result")

GAMES_AT_A_TIME = 15
_ACTIONS_AT_A_TIME = 1500
_SHORTEST_PAUSE = 0.01
_SCRUB_ATTEMPTS = 20
_SCRUB_PAUSE = 0.1


class PlayedGame(NamedTuple):
    id: str
    kind: str
    is_theirs: bool
    """Whether nobody else has moved in it, sits at it, or has it as their own."""


async def reclaiming(deletion: Awaitable[Result]) -> Result:
    """Await one small deletion, then shrink SQLite's file. PostgreSQL manages its own space.

    A move that finds SQLite locked tries again after about as long as it has waited so far. So each
    step is followed by a pause of its own length.
    """
    start, file = time.monotonic(), database().file
    result = await deletion
    while True:
        await asyncio.sleep(max(_SHORTEST_PAUSE, time.monotonic() - start))
        start = time.monotonic()
        if not (file and await database().run_slow(file.shrink)):
            return result


async def scrub() -> bool:
    """Empty SQLite's write-ahead log, which still holds what has been deleted.

    False if a long read, such as a backup, is in the way. The process then goes on trying.
    """
    file = database().file
    for _ in range(_SCRUB_ATTEMPTS):
        if not file or await database().run(file.empty_log):
            return True
        await asyncio.sleep(_SCRUB_PAUSE)
    return False


async def delete_rows(table: sa.Table, ids: Sequence[str], *still: sa.ColumnElement[bool]) -> int:
    """Delete those of these rows that still meet the conditions, and count them."""
    statement = table.delete().where(table.c.id.in_(ids), *still)
    return await reclaiming(database().run_slow(lambda db: db.execute(statement).rowcount))


async def delete_games(game_ids: Sequence[str], played_before: float = math.inf) -> int:
    """Delete games with the folders that only they use, except photos. Returns how many went."""
    count = start = 0
    while ahead := game_ids[start : start + GAMES_AT_A_TIME]:
        batch = await _short_enough(ahead)
        deleted, used = await reclaiming(_delete_games(batch, played_before))
        for folder in used:
            await delete_rows(folders, [folder], UNUSED)
        count, start = count + deleted, start + len(batch)
    return count


@slow_query
def delete_photo(db: sa.Connection, photo: str) -> None:
    """Delete a photo and what was cut from it. The games that use it are loaded again."""
    with transaction(db):
        db.execute(folders.delete().where(folders.c.id == photo))
        _revise(db, games.c.id.in_(sa.select(uses.c.game).where(uses.c.folder == photo)))


@slow_query
def delete_records(db: sa.Connection, player: str) -> None:
    """Delete what ties a player to the games that stay: their rows in every table."""
    with transaction(db):
        for table in schema.metadata.sorted_tables:
            if "player" in table.c:
                db.execute(table.delete().where(table.c.player == player))


@slow_query
def rewrite(db: sa.Connection, game: str, containing: str, change: Callable[[str], str]) -> None:
    """Change those of a game's actions whose JSON has that text. The game is loaded again."""
    its_own = actions.c.game == game
    found = sa.select(actions.c.number, actions.c.body).where(its_own, _mentions(containing))
    changed = {n: new for n, old in db.execute(found).all() if (new := change(old)) != old}
    with transaction(db):
        for number, body in changed.items():
            db.execute(actions.update().where(its_own).filter_by(number=number).values(body=body))
        _revise(db, games.c.id == game)


@slow_query
def games_of(db: sa.Connection, player: str) -> list[PlayedGame]:
    other = seats.alias()
    has_part = other.c.moved | other.c.seated | (other.c.player == games.c.host)
    is_theirs = ~sa.exists().where(other.c.game == games.c.id, other.c.player != player, has_part)
    theirs = sa.select(games.c.id, games.c.kind, is_theirs).join(seats).filter_by(player=player)
    return [PlayedGame(game, kind, bool(own)) for game, kind, own in db.execute(theirs)]


@slow_query
def drafts_of(db: sa.Connection, player: str) -> Sequence[str]:
    return db.scalars(sa.select(drafts.c.id).where(drafts.c.owner == player)).all()


@slow_query
def actions_of_type(db: sa.Connection, game_ids: Sequence[str], of: type) -> list[tuple[str, Any]]:
    """The actions of one class in these games, each with its game's id."""
    is_one = actions.c.number > 0, _mentions(f'{{"type":"{of.__name__}"')
    found = sa.select(actions.c.game, actions.c.body).where(*is_one)
    return [
        (game, msgspec.json.decode(body, type=of))
        for one in game_ids
        for game, body in db.execute(found.filter_by(game=one))
    ]


@slow_query
def game_that_mentions(db: sa.Connection, player: str, kind: str, text: str) -> str | None:
    theirs = sa.select(seats.c.game).filter_by(player=player, kind=kind, moved=True)
    found = sa.select(actions.c.game).where(actions.c.game.in_(theirs), _mentions(text))
    return db.scalar(found.limit(1))


@slow_query
def rooms_opened_by(db: sa.Connection, player: str) -> Sequence[str]:
    by_them = room_actions.c.body.contains(f'"by":"{player}"', autoescape=True)
    first = sa.exists().where(room_actions.c.room == rooms.c.id, room_actions.c.number == 0)
    return db.scalars(sa.select(rooms.c.id).where(first.where(by_them))).all()


@slow_query
def rooms_of_old_games(db: sa.Connection, before: float) -> Sequence[str]:
    return db.scalars(sa.select(rooms.c.id).join(games).where(games.c.played_at < before)).all()


@slow_query
def keep_room_with(db: sa.Connection, room: str, game_ids: Collection[str]) -> None:
    """Let a room last for as long as the last played of these games, if any of them exists."""
    stored = sa.select(games.c.id).where(games.c.id.in_(game_ids))
    if game := db.scalar(stored.order_by(games.c.played_at.desc()).limit(1)):
        db.execute(rooms.update().where(rooms.c.id == room).values(game=game))


@slow_query
def keep_room_without(db: sa.Connection, room: str, game: str) -> None:
    """Let a room outlive this game, if it is the current one."""
    its_own = rooms.update().where(rooms.c.id == room, rooms.c.game == game)
    db.execute(its_own.values(game=None, idle_since=time.time()))


def _mentions(text: str) -> sa.ColumnElement[bool]:
    return actions.c.body.contains(text, autoescape=True)


def _revise(db: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    db.execute(games.update().where(which).values(revision=games.c.revision + 1, description=""))


@slow_query
def _short_enough(db: sa.Connection, game_ids: Sequence[str]) -> Sequence[str]:
    """The first of these games, as many as can be deleted without holding up moves."""
    size = 0
    for count, game in enumerate(game_ids):
        size += db.scalar(sa.select(sa.func.max(actions.c.number)).filter_by(game=game)) or 0
        if count and size > _ACTIONS_AT_A_TIME:
            return game_ids[:count]
    return game_ids


@slow_query
def _delete_games(db: sa.Connection, batch: Sequence[str], before: float) -> tuple[int, list[str]]:
    """Returns how many games went, and the folders that may go with them."""
    still_old = sa.select(games.c.id).where(games.c.id.in_(batch), games.c.played_at < before)
    with transaction(db):
        game_ids = db.scalars(still_old.with_for_update()).all()
        moved = sa.select(seats.c.player).where(seats.c.game.in_(game_ids), seats.c.moved)
        counted = db.scalars(moved.distinct()).all()
        used = sa.select(folders.c.id).join(uses, uses.c.folder == folders.c.id)
        used = used.where(uses.c.game.in_(game_ids), folders.c.owner.is_(None) | folders.c.drafted)
        folder_ids = sorted(set(db.scalars(used)))
        results.withdraw(db, game_ids)
        db.execute(games.delete().where(games.c.id.in_(game_ids)))
        results.forget(db, counted)
    return len(game_ids), folder_ids
