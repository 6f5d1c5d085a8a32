"""What is stored of daily games: a day's one setup, and each player's one attempt at it."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from rxgames.table.rules.actions import Action
from rxgames.table.rules.clock import stopwatch
from rxgames.table.rules.days import Daily, Setup, back_from, end_of
from rxgames.table.rules.kind import Kind
from rxgames.table.storage import players
from rxgames.table.storage.database import query, slow_query
from rxgames.table.storage.schema import bests, daily_attempts, daily_setups, games
from rxgames.ui.words import Words

_DAYS_AT_A_TIME = 100
_PLACES = 5


class Attempt(NamedTuple):
    status: str
    seconds: float | None
    solved: bool
    """Whether the game was won before its day ended."""
    caveats: tuple[str, ...]


async def setup_of(daily: Daily[Setup], day: str, make: Callable[[], Awaitable[Setup]]) -> Setup:
    """The day's first visitor makes its setup, which is then stored for everyone else."""
    column, key = daily_setups.c.setup, {"day": daily.prefix + day}
    if not (stored := await _first(column, key)):
        stored = await _first(column, key, msgspec.json.encode(await make()).decode())
    setup = msgspec.json.decode(stored or "", type=daily.setup_type)
    return msgspec.structs.replace(setup, day_ends=end_of(day))


async def only_attempt(kind: Kind[Any], setup: Action, new: str | None = None) -> str | None:
    """For a daily's setup, the id of its player's attempt. If they have none, `new` becomes it."""
    if kind.daily and (day := kind.daily.day_of(setup)):
        key = {"day": kind.daily.prefix + day, "player": setup.by}
        return await _first(daily_attempts.c.game, key, new)
    return None


@query
def attempts_of(
    db: sa.Connection, daily: Daily[Any], days: Sequence[str], player: str
) -> dict[str, Attempt]:
    """A player's attempts on these days, by day. Days without an attempt are left out."""
    rows = sa.select(daily_attempts.c.day, *games.c["status", "seconds", "caveats"])
    own = rows.join_from(daily_attempts, games).where(daily_attempts.c.player == player)
    found, keys = {}, [daily.prefix + day for day in days]
    for row in db.execute(own.where(daily_attempts.c.day.in_(keys))):
        day = row.day.removeprefix(daily.prefix)
        caveats = tuple(row.caveats.split())
        solved = row.status == "won" and "late" not in caveats
        found[day] = Attempt(row.status, row.seconds, solved, caveats)
    return found


async def streak(dailies: Sequence[Daily[Any]], player: str, day: str) -> int:
    """The number of days in a row, up to `day`, on which the player solved at least one daily.

    `day` itself is not over, so it does not break the streak while it is unsolved.
    """
    count, last = 0, day
    while True:
        *days, last = back_from(last, _DAYS_AT_A_TIME + 1)
        attempts = [await attempts_of(one, days, player) for one in dailies]
        solved = {each for found in attempts for each in found if found[each].solved}
        for each in days:
            if each not in solved and each != day:
                return count
            count += each in solved


@query
def _first(
    db: sa.Connection, column: sa.Column[str], key: dict[str, str], new: str | None = None
) -> str | None:
    """The value that was stored first under a key. If there is none yet, `new` becomes it."""
    if new:
        with suppress(IntegrityError):
            db.execute(sa.insert(column.table), key | {column.name: new})
    return db.scalar(sa.select(column).filter_by(**key))


class RankedTime(msgspec.Struct, frozen=True):
    place: int
    name: Words
    time: str
    own: bool


async def fastest(kind: str, level: str, day: str, viewer: str) -> tuple[RankedTime, ...]:
    """The day's fastest players, followed by the viewer if the viewer is not among them."""
    places = await _places(kind, level, day, viewer)
    names = await players.profiles([player for _, player, _ in places])
    return tuple(
        RankedTime(place, names[player].name, stopwatch(seconds), player == viewer)
        for place, player, seconds in places
    )


@slow_query
def _places(
    db: sa.Connection, kind: str, level: str, day: str, viewer: str
) -> list[tuple[int, str, float]]:
    table = sa.and_(bests.c.kind == kind, bests.c.level == level, bests.c.day == day)
    wins = sa.select(bests.c.player, bests.c.seconds).where(table)
    first = db.execute(wins.order_by(bests.c.seconds, bests.c.played_at).limit(_PLACES))
    places = [(place, player, seconds) for place, (player, seconds) in enumerate(first, 1)]
    own = db.execute(wins.where(bests.c.player == viewer)).first()
    if own and all(player != viewer for _, player, _ in places):
        faster = db.scalar(sa.select(sa.func.count()).where(table, bests.c.seconds < own.seconds))
        places.append((max(faster or 0, _PLACES) + 1, viewer, own.seconds))
    return places
