"""Games and rooms as they are stored: a log of actions, and beside it rows to find them by."""

import time
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

import sqlalchemy as sa

from rxgames.table.rules.days import day_at
from rxgames.table.rules.kind import UNFINISHED, Summary
from rxgames.table.storage import commits, results
from rxgames.table.storage.database import database, put, query, transaction
from rxgames.table.storage.schema import VOID, actions, games, members, room_actions, rooms, seats

VERSION = 1
"""The format of an action's JSON, stored beside each one."""

_UPDATE_GAME = games.update().where(games.c.id == sa.bindparam("which"))
_DESCRIBE_UNFINISHED = _UPDATE_GAME.where(sa.or_(*(games.c.status == one for one in UNFINISHED)))
_UPDATE_SEAT = seats.update().where(
    seats.c.game == sa.bindparam("which"), seats.c.player == sa.bindparam("whose")
)


def _heads_of(
    owners: sa.Table, log: sa.Table, revision: sa.ColumnElement[int]
) -> sa.Select[Any, Any, int]:
    last = sa.select(sa.func.max(log.c.number)).where(log.c[0] == owners.c.id).scalar_subquery()
    return sa.select(owners.c.id, last, revision).where(owners.c.id.in_(sa.bindparam("ids")))


_HEADS = sa.union_all(
    _heads_of(games, actions, games.c.revision), _heads_of(rooms, room_actions, sa.literal(0))
)


class Attendance(NamedTuple):
    """One player's relation to a game. The comment on `schema.seats` explains the fields."""

    seated: bool = False
    moved: bool = False
    offered: bool = False


class Timer(NamedTuple):
    """A game's time is the uptime since this `boot` plus `offset`. See `live.timer`."""

    boot: str = ""
    offset: float = 0.0
    mistimed: bool = False
    """Whether some of the game's time could not be measured. Such a game is not ranked."""


class Head(NamedTuple):
    """How far a stored log has come."""

    length: int
    revision: int = 0


class Listing(NamedTuple):
    """What an action changes beside the log, so that games can be found without replaying them."""

    kind: str
    summary: Summary
    owner: str
    attendance: Mapping[str, Attendance]
    """Only for the `player`, and for other players whose attendance has changed."""
    player: str = ""
    """Who has just played, if the action counts as playing. That was at `played_at`."""
    played_at: float = 0.0
    moved_to: str = ""
    day: str = ""
    """The date of a daily game. Any other game counts on the day of `played_at`."""
    timer: Timer = Timer()
    clearable: bool = False
    had_result: bool = False
    """Whether the game had ended before this action."""
    changes_result: bool = False
    """Whether the action ends the game, or changes one that had ended."""
    scores: Mapping[str, float] = MappingProxyType({})
    description: str = ""


@query
def create(db: sa.Connection, game: str, setup: str, listing: Listing) -> None:
    with transaction(db):
        row = {"id": game, "kind": listing.kind, "clearable": listing.clearable}
        db.execute(games.insert(), row | _columns(listing))
        db.execute(actions.insert(), {"game": game, "number": 0, "version": VERSION, "body": setup})
        for player in listing.attendance:
            _add_seat(db, game, player, listing)
        if listing.summary.status not in UNFINISHED:
            results.add(db, game, listing.scores)


@query
def discard(db: sa.Connection, game: str) -> None:
    db.execute(games.delete().where(games.c.id == game))


async def append(game: str, number: int, body: str, listing: Listing | None) -> bool:
    """Add an action to a game's log. False if another worker has taken that place in it."""
    relist = listing and (lambda db: _relist(db, game, listing))
    return await commits.append(commits.Append(actions, (game, number, VERSION, body), relist))


@query
def heads(db: sa.Connection, logs: Collection[str]) -> dict[str, Head]:
    """The heads of those of these games and rooms that exist."""
    found = db.execute(_HEADS, {"ids": list(logs)})
    return {log: Head(last + 1, revision) for log, last, revision in found}


@query
def read(
    db: sa.Connection, game: str, kind: str, start: int = 0, most: int | None = None
) -> Sequence[str]:
    """A log from action number `start` on. Empty if there is no such game of that kind."""
    return db.scalars(
        sa.select(actions.c.body)
        .join(games)
        .where(actions.c.game == game, games.c.kind == kind, actions.c.number >= start)
        .order_by(actions.c.number)
        .limit(most)
    ).all()


@query
def describe(db: sa.Connection, game: str, description: str) -> None:
    db.execute(_UPDATE_GAME, {"which": game, "description": description})


@query
def describe_unfinished(db: sa.Connection, descriptions: Mapping[str, str]) -> None:
    """Store the descriptions of several games. One that has ended meanwhile keeps its own."""
    in_order = sorted(descriptions.items())  # so that two workers do not deadlock
    rows = [{"which": game, "description": text} for game, text in in_order]
    with transaction(db):
        db.execute(_DESCRIBE_UNFINISHED, rows)


@query
def progress(db: sa.Connection, game_ids: Collection[str]) -> dict[str, sa.Row[Any]]:
    """How far those of these games have come that exist."""
    found = sa.select(*games.c["id", "status", "seconds", "caveats", "played_at", "description"])
    return {row.id: row for row in db.execute(found.where(games.c.id.in_(game_ids)))}


@query
def timer_of(db: sa.Connection, game: str) -> Timer:
    stored = sa.select(*games.c["timer", "timer_offset", "mistimed"]).where(games.c.id == game)
    return Timer(*db.execute(stored).first() or ())


async def clock_lead() -> float:
    """The seconds by which the database's clock is ahead of this machine's."""
    if database().is_sqlite:
        return 0.0
    now = sa.select(sa.func.clock_timestamp())
    return await database().run(lambda db: db.execute(now).scalar_one().timestamp() - time.time())


@query
def postpone_clearing(db: sa.Connection, game: str) -> bool:
    """Count a game's idle time from now. False if it has been deleted."""
    db.execute(_UPDATE_GAME.where(games.c.clearable), {"which": game, "played_at": time.time()})
    return db.scalar(sa.select(games.c.id).where(games.c.id == game)) is not None


@query
def create_room(db: sa.Connection, room: str, first: str, game: str) -> None:
    with transaction(db):
        db.execute(rooms.insert(), {"id": room, "game": game or None, "idle_since": time.time()})
        db.execute(room_actions.insert().values(room=room, number=0, version=VERSION, body=first))


@query
def discard_room(db: sa.Connection, room: str) -> None:
    db.execute(rooms.delete().where(rooms.c.id == room))


async def append_to_room(room: str, number: int, body: str, new_game: str | None) -> bool:
    """Like `append`. `new_game` is given if the action changes the room's current game."""
    update = rooms.update().where(rooms.c.id == room).values(game=new_game) if new_game else None
    also = None if update is None else lambda db: db.execute(update)
    return await commits.append(commits.Append(room_actions, (room, number, VERSION, body), also))


@query
def read_room(db: sa.Connection, room: str, start: int = 0) -> Sequence[str]:
    log = sa.select(room_actions.c.body).filter_by(room=room).order_by(room_actions.c.number)
    return db.scalars(log.where(room_actions.c.number >= start)).all()


@query
def room_of(db: sa.Connection, player: str) -> str:
    return db.scalar(sa.select(members.c.room).filter_by(player=player)) or ""


@query
def enter_room(db: sa.Connection, player: str, room: str) -> None:
    put(db, members, player=player, room=room)


@query
def winners(db: sa.Connection, game_ids: Collection[str]) -> Sequence[str]:
    return db.scalars(sa.select(games.c.winner).where(games.c.id.in_(game_ids))).all()


def _relist(db: sa.Connection, game: str, listing: Listing) -> None:
    if listing.changes_result and listing.had_result:
        results.withdraw(db, [game])
    db.execute(_UPDATE_GAME, {"which": game, **_columns(listing)})
    for player, attendance in listing.attendance.items():
        row = {"which": game, "whose": player, **attendance._asdict()}
        if player != listing.player:
            db.execute(_UPDATE_SEAT, row)
        elif not db.execute(_UPDATE_SEAT, row | {"played_at": listing.played_at}).rowcount:
            _add_seat(db, game, player, listing)
    if listing.changes_result:
        results.add(db, game, listing.scores)


def _add_seat(db: sa.Connection, game: str, player: str, listing: Listing) -> None:
    row = {"game": game, "player": player, "kind": listing.kind, "played_at": listing.played_at}
    db.execute(seats.insert(), row | listing.attendance[player]._asdict())


def _columns(listing: Listing) -> dict[str, object]:
    summary, timer = listing.summary, listing.timer
    columns: dict[str, object] = {
        "description": listing.description,
        "moved_on": bool(listing.moved_to),
        "moved_to": listing.moved_to or None,
    }
    if not listing.clearable:  # a game that is to be kept never becomes clearable
        columns["clearable"] = False
    if listing.player:
        columns["played_at"] = listing.played_at
    if listing.had_result and not listing.changes_result:
        return columns
    if summary.seconds:
        columns["day"] = listing.day or day_at(listing.played_at)
    return (
        {name: value for name, value in summary._asdict().items() if name != "void"}
        | columns
        | {"host": listing.owner, "status": VOID if summary.void else summary.status}
        | {"ranked": summary.ranked and not timer.mistimed, "mistimed": timer.mistimed}
        | {"caveats": " ".join(summary.caveats)}
        | {"timer": timer.boot, "timer_offset": timer.offset}
    )
