"""Finding a player's games. The cost of one page does not grow with the number of games."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from rxgames.table.storage.database import query
from rxgames.table.storage.results import RESULT
from rxgames.table.storage.schema import actions, games, seats


class Cursor(NamedTuple):
    """A place in a list of games that is ordered by time."""

    played_at: float
    game: str


class ListedGame(NamedTuple):
    """A game as it is for one player. `result` is a status, or `VOID`."""

    cursor: Cursor
    kind: str
    level: str
    result: str
    seconds: float | None
    description: str
    """What `live.described` reads."""
    ranked: bool = False
    caveats: tuple[str, ...] = ()


@query
def latest(db: sa.Connection, player: str, kind: str) -> str | None:
    """The game of this kind that the player sat at last, of those that were not replaced."""
    newest = []
    for moved in (True, False):  # two queries, so that each reads only the first row of an index
        theirs = _newest_first(player).where(seats.c.kind == kind, seats.c.moved == moved)
        newest += db.execute(theirs.where(seats.c.seated, ~games.c.moved_on).limit(1))
    return max(newest, key=lambda row: row.played_at).game if newest else None


@query
def offered(db: sa.Connection, player: str, after: Cursor | None, most: int) -> list[ListedGame]:
    """The games for the lobby's Continue, newest first."""
    return _page(db, player, seats.c.offered == sa.true(), after, most)


@query
def played(
    db: sa.Connection, player: str, kind: str, cursor: Cursor | None, most: int, *, newer: bool
) -> list[ListedGame]:
    """The games in which the player moved that come next to `cursor`, the nearest first."""
    which = seats.c.moved == sa.true()
    return _page(db, player, which & (seats.c.kind == kind) if kind else which, cursor, most, newer)


@query
def won(
    db: sa.Connection, player: str, kind: str, cursor: Cursor | None, most: int, *, newer: bool
) -> list[ListedGame]:
    """Like `played`, for the games of one kind that ended in a win."""
    which = (seats.c.moved == sa.true()) & (seats.c.kind == kind) & (games.c.status == "won")
    return _page(db, player, which, cursor, most, newer)


@query
def joined(
    db: sa.Connection, player: str, kind: str, but_level: str, most: int
) -> list[ListedGame]:
    """The latest games of a kind at which the player had a seat, even if they never moved."""
    return _page(db, player, (seats.c.kind == kind) & (games.c.level != but_level), None, most)


@query
def entry(db: sa.Connection, player: str, game: str) -> ListedGame | None:
    return next(iter(_page(db, player, seats.c.game == game, None, 1)), None)


@query
def setups(db: sa.Connection, entries: Sequence[ListedGame]) -> dict[ListedGame, str]:
    """Each game's first action, as JSON, in the order of the entries."""
    ids = [one.cursor.game for one in entries]
    first = sa.select(actions.c.game, actions.c.body).filter_by(number=0)
    bodies = {row.game: row.body for row in db.execute(first.where(actions.c.game.in_(ids)))}
    return {one: bodies[one.cursor.game] for one in entries if one.cursor.game in bodies}


@query
def others(db: sa.Connection, player: str, game_ids: Collection[str]) -> dict[str, list[str]]:
    """For each game, the other players who moved in it or are its winner's opponents."""
    found = defaultdict(list)
    rows = (
        sa.select(seats.c.game, seats.c.player)
        .join(games)
        .where(seats.c.game.in_(game_ids), seats.c.player != player)
        .where(seats.c.moved | (seats.c.seated & (games.c.winner != "")))
        .order_by(seats.c.player)
    )
    for game, other in db.execute(rows):
        found[game].append(other)
    return found


@query
def left_by_a_mover(db: sa.Connection, game_ids: Collection[str]) -> Sequence[str]:
    """Those of these games in which someone who moved no longer has a seat."""
    left = sa.select(seats.c.game).filter_by(moved=True, seated=False)
    return db.scalars(left.where(seats.c.game.in_(game_ids)).distinct()).all()


def _newest_first(player: str) -> sa.Select[str, float]:
    return (
        sa.select(seats.c.game, seats.c.played_at)
        .select_from(seats)
        .join(games)
        .where(seats.c.player == player)
        .order_by(seats.c.played_at.desc(), seats.c.game.desc())
    )


def _page(
    db: sa.Connection,
    player: str,
    which: sa.ColumnElement[bool],
    cursor: Cursor | None,
    most: int,
    newer: bool = False,
) -> list[ListedGame]:
    found = _newest_first(player).add_columns(games.c.kind, games.c.level, RESULT)
    found = found.add_columns(*games.c["seconds", "description", "ranked", "caveats"])
    place = sa.tuple_(seats.c.played_at, seats.c.game)
    if cursor:
        found = found.where(place > tuple(cursor) if newer else place < tuple(cursor))
    if newer:
        found = found.order_by(None).order_by(seats.c.played_at, seats.c.game)
    return [
        ListedGame(Cursor(played_at, game), *summary, caveats=tuple(caveats.split()))
        for game, played_at, *summary, caveats in db.execute(found.where(which).limit(most))
    ]
