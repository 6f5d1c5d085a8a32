"""Scores for the wins from before scores were kept. Each takes a replay of its game."""

import asyncio
import time
from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from rxgames.site.games import KINDS
from rxgames.table import Refused
from rxgames.table.live.game_log import GameLog
from rxgames.table.storage import results
from rxgames.table.storage.database import Unavailable, slow_query
from rxgames.table.storage.schema import UNSCORED, scores

_AT_A_TIME = 20
_REST = 4
"""After each replay, wait this many times as long as it took, so that moves are not delayed."""


@slow_query
def unscored(db: sa.Connection, player: str) -> Sequence[sa.Row[str, str]]:
    """Some of the player's unscored wins, as id and kind. A level's fastest come first."""
    theirs = sa.select(scores.c.game, scores.c.kind).filter_by(player=player, name=UNSCORED)
    return db.execute(theirs.order_by(*scores.c["kind", "level", "value"]).limit(_AT_A_TIME)).all()


async def score_some(player: str) -> bool:
    """Score a few older wins. False if none were left. Raises Unavailable if saving fails."""
    wins = await unscored(player)
    for game, kind in wins:
        start = time.monotonic()
        await results.score_later(game, await _scores(game, kind))
        await asyncio.sleep(_REST * (time.monotonic() - start))
    return bool(wins)


async def _scores(game: str, kind: str) -> Mapping[str, float]:
    """The scores of a game. There are none if its log does not replay."""
    try:
        log = await GameLog.load(game, KINDS[kind])
    except Unavailable:
        raise
    except Refused:
        return {}
    return log.kind.scores(log.game) if log.summary.seconds else {}
