"""Keeps `tallies`, `bests` and `scores` in step with the games, so the records need not read those.

A new result is added to its players' tallies in the transaction that stores it. A result that is
taken back or deleted cannot be subtracted from a streak, so its tallies are marked stale, and are
counted again when they are next read.
"""

import functools
from collections.abc import Collection, Mapping
from typing import Any

import sqlalchemy as sa

from rxgames.table.rules.kind import UNFINISHED
from rxgames.table.storage.database import slow_query, transaction, upsert
from rxgames.table.storage.schema import (
    ALL_TIME,
    UNSCORED,
    VOID,
    bests,
    games,
    scores,
    seats,
    tallies,
)

RANKED_WIN = sa.and_(games.c.seconds.is_not(None), games.c.seconds > 0, games.c.ranked)

RESULT = sa.case(
    ((games.c.winner == "") & (seats.c.seated | (games.c.status != "draw")), games.c.status),
    (~seats.c.seated, VOID),  # someone else took the seat and finished the game
    (games.c.winner == seats.c.player, "won"),
    else_="lost",
)
"""How a game stands for the player of a seat."""

_DECIDED = sa.and_(seats.c.moved, RESULT.not_in([*UNFINISHED, VOID]))
_RESULTS_OF_GAME = (
    sa.select(seats.c.player, RESULT.label("result"), RANKED_WIN.label("is_ranked_win"))
    .add_columns(*games.c["id", "host", "kind", "level", "day", "status", "seconds", "played_at"])
    .join_from(games, seats)
    .where(games.c.id == sa.bindparam("game"), _DECIDED)
    .order_by(seats.c.player)  # so that two transactions lock the tallies in the same order
)
_NEXT_BEST = (
    games.select()
    .filter_by(host=sa.bindparam("player"), kind=sa.bindparam("kind"), level=sa.bindparam("level"))
    .where(RANKED_WIN, games.c.id.not_in(sa.bindparam("gone", expanding=True)))
    .where(sa.bindparam("day", type_=sa.String).in_([games.c.day, sa.literal(ALL_TIME)]))
    .order_by(games.c.seconds, games.c.played_at)
    .limit(1)
)
_COUNTS = ("played", "won", "drawn", "streak", "longest_streak", "played_at")
_UNCOUNTED: dict[str, Any] = dict.fromkeys(_COUNTS, 0)


def add(db: sa.Connection, game: str, its_scores: Mapping[str, float]) -> None:
    """Count a game that has just ended. Call this in the transaction that stores the ending."""
    if rows := db.execute(_RESULTS_OF_GAME, {"game": game}).all():
        db.execute(_add_to_tally(db.dialect.name), [_tally_of_one(row) for row in rows])
        if (win := rows[0]).is_ranked_win:
            db.execute(_keep_best(db.dialect.name), [_best(win, ALL_TIME), _best(win, win.day)])
            _add_scores(db, game, win.host, win, its_scores)


@slow_query
def score_later(db: sa.Connection, game: str, its_scores: Mapping[str, float]) -> None:
    """Give an unscored win its scores. Does nothing if it has them by now, or is gone."""
    unscored = scores.delete().filter_by(game=game, name=UNSCORED)
    with transaction(db):
        if win := db.execute(unscored.returning(scores)).first():
            _add_scores(db, game, win.player, win, its_scores)


def withdraw(db: sa.Connection, game_ids: Collection[str]) -> None:
    """Stop counting these games. Call this in the transaction that then changes or deletes them."""
    theirs = sa.select(seats.c.player, games.c.kind, games.c.level).join_from(games, seats)
    counted_in = sa.tuple_(*tallies.primary_key).in_(theirs.where(games.c.id.in_(game_ids)))
    stale = _UNCOUNTED | {"stale": True, "revision": tallies.c.revision + 1}
    db.execute(tallies.update().where(counted_in).values(stale))

    db.execute(scores.delete().where(scores.c.game.in_(game_ids)))
    for best in db.execute(bests.delete().where(bests.c.game.in_(game_ids)).returning(bests)).all():
        if win := db.execute(_NEXT_BEST, best._asdict() | {"gone": list(game_ids)}).first():
            db.execute(_keep_best(db.dialect.name), _best(win, best.day))


def forget(db: sa.Connection, players: Collection[str]) -> None:
    """Delete these players' tallies for the kinds of game of which they have none left."""
    theirs = seats.c.player == tallies.c.player, seats.c.kind == tallies.c.kind
    db.execute(tallies.delete().where(tallies.c.player.in_(players), ~sa.exists().where(*theirs)))


@slow_query
def recount(db: sa.Connection, tally: Mapping[Any, Any]) -> dict[str, Any]:
    """The counts of a stale tally, from its games."""
    won = sa.case((RESULT == "won", 1), else_=0)
    # The wins of one streak come after the same number of games that were not won.
    run = sa.func.sum(1 - won).over(order_by=(games.c.played_at, games.c.id), rows=(None, 0))
    drawn = sa.case((games.c.status == "draw", 1), else_=0)
    each = (
        sa.select(run.label("run"), won.label("won"), drawn.label("drawn"), games.c.played_at)
        .join_from(seats, games)
        .where(seats.c.player == tally["player"], seats.c.kind == tally["kind"])
        .where(games.c.level == tally["level"], _DECIDED)
        .subquery()
    )
    wins = sa.func.sum(each.c.won)
    counts = sa.select(
        sa.func.sum(sa.func.count()).over().cast(sa.Integer),
        sa.func.sum(wins).over().cast(sa.Integer),
        sa.func.sum(sa.func.sum(each.c.drawn)).over().cast(sa.Integer),
        wins,
        sa.func.max(wins).over(),
        sa.func.max(each.c.played_at),
    )
    row = db.execute(counts.group_by(each.c.run).order_by(each.c.run.desc()).limit(1)).first()
    return dict(zip(_COUNTS, row, strict=True)) if row else _UNCOUNTED


@slow_query
def save_recount(db: sa.Connection, tally: Mapping[Any, Any], counts: Mapping[str, Any]) -> None:
    """Save a recount, unless a result has been added or removed since `tally` was read."""
    unchanged = {name: tally[name] for name in ("player", "kind", "level", "revision")}
    db.execute(tallies.update().filter_by(**unchanged).values(stale=False, **counts))


def _add_scores(
    db: sa.Connection, game: str, player: str, win: Any, values: Mapping[str, float]
) -> None:
    about = {"game": game, "player": player, "kind": win.kind, "level": win.level}
    if rows := [about | {"name": name, "value": value} for name, value in values.items()]:
        db.execute(scores.insert(), rows)


def _tally_of_one(row: Any) -> dict[str, object]:
    about = {name: getattr(row, name) for name in ("player", "kind", "level", "played_at")}
    wins = dict.fromkeys(("won", "streak", "longest_streak"), int(row.result == "won"))
    drawn = int(row.status == "draw")
    return about | wins | {"played": 1, "drawn": drawn, "revision": 0, "stale": False}


def _best(win: Any, day: str) -> dict[str, object]:
    about = {name: getattr(win, name) for name in ("kind", "level", "seconds", "played_at")}
    return about | {"player": win.host, "day": day, "game": win.id}


@functools.cache
def _add_to_tally(dialect: str) -> sa.Insert:
    insert = upsert(dialect, tallies)
    old, new = tallies.c, insert.excluded
    streak = (old.streak + 1) * new.won
    changes = {name: old[name] + new[name] for name in ("played", "won", "drawn")} | {
        "streak": streak,
        "longest_streak": sa.case((streak > old.longest_streak, streak), else_=old.longest_streak),
        "played_at": new.played_at,
        "revision": old.revision + 1,
        # A result that arrives out of order may change the streaks.
        "stale": old.stale | (new.played_at < old.played_at),
    }
    return insert.on_conflict_do_update(index_elements=tallies.primary_key, set_=changes)


@functools.cache
def _keep_best(dialect: str) -> sa.Insert:
    insert = upsert(dialect, bests)
    old, new = bests.c, insert.excluded
    return insert.on_conflict_do_update(
        index_elements=bests.primary_key,
        set_={name: new[name] for name in ("seconds", "played_at", "game")},
        where=sa.tuple_(new.seconds, new.played_at) < sa.tuple_(old.seconds, old.played_at),
    )
