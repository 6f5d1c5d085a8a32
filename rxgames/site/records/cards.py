"""A card for each level that a player has played: its tally, its bests and its charts.

The cost does not grow with the number of games.
"""

from contextlib import suppress
from typing import Any

import msgspec
import sqlalchemy as sa

from rxgames.minesweeper.results.figures import EFFICIENCY, NO_FLAGS, SPEED
from rxgames.minesweeper.results.rankings import ORDERS, TIME
from rxgames.site.games import KINDS, TITLES
from rxgames.site.records.charts import DAYS, FORMATS, Chart, chart
from rxgames.table import days
from rxgames.table.rooms.address import game_address
from rxgames.table.storage import results, schema
from rxgames.table.storage.database import Unavailable, slow_query
from rxgames.table.storage.schema import ALL_TIME, bests, games, scores
from rxgames.ui.words import Words, say

_MAX_WINS, _MAX_DAYS = 30, 90


class Tally(msgspec.Struct, frozen=True):
    kind: str
    level: str
    played: int
    won: int
    drawn: int
    streak: int
    longest_streak: int
    best: float | None


class Best(msgspec.Struct, frozen=True):
    text: str
    address: str


class Card(msgspec.Struct, frozen=True):
    """`bests` and `charts` are by a score's name, or `TIME`. The chart `DAYS` has daily bests."""

    game: Words
    level: Words
    tally: Tally
    win_rate: str
    bests: dict[str, Best]
    charts: dict[str, Chart]


async def cards(player: str) -> tuple[Card, ...]:
    return await _cards(player, await tallies(player))


async def tallies(player: str) -> list[Tally]:
    """The player's tallies, starting with the level that was played last."""
    rows = await _stored_tallies(player)
    for row in rows:
        if row["stale"]:
            counts = await results.recount(row)
            with suppress(Unavailable):  # the records can be read even while the disk is full
                await results.save_recount(row, counts)
            row.update(counts)
    rows.sort(key=lambda row: row["played_at"], reverse=True)
    fields = Tally.__struct_fields__
    return [Tally(*(row[name] for name in fields)) for row in rows if row["played"]]


def replay_address(kind: str, game: str) -> str:
    return game_address(kind, game) + ("&review=1" if kind == "minesweeper" else "")


@slow_query
def _stored_tallies(db: sa.Connection, player: str) -> list[dict[str, Any]]:
    """Those of the levels that are contests, each with its best time."""
    stored = schema.tallies
    same = (bests.c[key.name] == key for key in stored.primary_key)
    theirs = sa.select(stored, bests.c.seconds.label("best")).where(stored.c.player == player)
    rows = db.execute(theirs.outerjoin(bests, sa.and_(bests.c.day == ALL_TIME, *same)))
    known = (row for row in rows if row.kind in KINDS)
    return [row._asdict() for row in known if KINDS[row.kind].contest(row.level)]


@slow_query
def _cards(db: sa.Connection, player: str, played: list[Tally]) -> tuple[Card, ...]:
    return tuple(_card(db, player, tally) for tally in played)


def _card(db: sa.Connection, player: str, tally: Tally) -> Card:
    kind = KINDS[tally.kind]
    has_times = tally.best and not kind.rank
    level = {"kind": tally.kind, "level": tally.level}
    return Card(
        game=say(TITLES[tally.kind]),
        level=kind.level_name(tally.level),
        tally=tally,
        win_rate=f"{tally.won / tally.played:.0%}",
        bests=_bests(db, player, level) if has_times else {},
        charts=_charts(db, player, level) if has_times else {},
    )


def _bests(db: sa.Connection, player: str, level: dict[str, str]) -> dict[str, Best]:
    """Among games with the same score, this always picks the same one."""
    queries = {TIME: sa.select(bests.c.seconds, bests.c.game).filter_by(day=ALL_TIME)}
    for name in (SPEED, EFFICIENCY, NO_FLAGS):
        order = ORDERS[name]
        scored = sa.select(scores.c.value, scores.c.game).filter_by(name=name)
        queries[name] = scored.order_by(order(scores.c.value), order(scores.c.game))
    return {
        name: Best(FORMATS[name](value), replay_address(level["kind"], game))
        for name, query in queries.items()
        for value, game in db.execute(query.filter_by(player=player, **level).limit(1))
    }


def _charts(db: sa.Connection, player: str, level: dict[str, str]) -> dict[str, Chart]:
    figures = games.c.seconds.label(TIME), _score(SPEED), _score(EFFICIENCY)
    won = sa.select(games.c.played_at, *figures).filter_by(host=player, **level)
    latest = won.where(results.RANKED_WIN).order_by(games.c.played_at.desc())
    wins = db.execute(latest.limit(_MAX_WINS)).all()
    series = {
        name: [(days.day_at(win.played_at), value) for win in wins if (value := getattr(win, name))]
        for name in (TIME, SPEED, EFFICIENCY)
    }
    daily = sa.select(bests.c.day, bests.c.seconds).filter_by(player=player, **level)
    daily = daily.where(bests.c.day > ALL_TIME).order_by(bests.c.day.desc()).limit(_MAX_DAYS)
    series[DAYS] = [(day, seconds) for day, seconds in db.execute(daily)]
    return {name: chart(name, points[::-1]) for name, points in series.items() if len(points) > 1}


def _score(name: str) -> sa.Label[float]:
    value = sa.select(scores.c.value).where(scores.c.game == games.c.id, scores.c.name == name)
    return value.scalar_subquery().label(name)
