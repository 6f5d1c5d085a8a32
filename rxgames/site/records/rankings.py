"""The fastest ranked Minesweeper wins."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from rxgames.minesweeper import daily
from rxgames.minesweeper.setups import ranking
from rxgames.table.database import query
from rxgames.table.schema import games

_PLACES = 20
_DAY = 24 * 60 * 60


class Win(NamedTuple):
    game: str
    player: str
    seconds: float


@query
def fastest(db: sa.Connection, level: str, no_guess: bool, today: bool) -> list[Win]:
    """Each player's best; of two equal times, the earlier comes first."""
    conditions = [games.c.level == ranking(level, no_guess), games.c.ranked, games.c.seconds > 0]
    if today:
        since_midnight = games.c.played_at >= time.time() // _DAY * _DAY
        conditions.append(daily.of_today() if level == "daily" else since_midnight)
    order = games.c.seconds, games.c.played_at
    place = sa.func.row_number().over(partition_by=games.c.host, order_by=order).label("place")
    wins = sa.select(games.c.id, games.c.host, *order, place).where(*conditions).subquery()
    best = sa.select(wins).where(wins.c.place == 1).order_by(wins.c.seconds, wins.c.played_at)
    return [Win(row.id, row.host, row.seconds) for row in db.execute(best.limit(_PLACES))]
