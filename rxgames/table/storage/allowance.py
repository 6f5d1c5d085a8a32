"""How much of the database one player's games may take. A game counts for its `host`.

Adding up a player's logs is slow. So a worker counts what it writes for them, and adds up again
only when that has used up a small credit. Most players never write that much. Workers do not know
of each other's credit, so each further one can overshoot the limit by that much.
"""

import asyncio
from dataclasses import dataclass, field

import sqlalchemy as sa

from rxgames.table.cache import Cache
from rxgames.table.rules.actions import Refused
from rxgames.table.storage.database import slow_query
from rxgames.table.storage.schema import actions, games, seats

BYTES_PER_PLAYER = 200_000_000
BYTES_PER_GAME = 1000
"""About what the rows beside a log take."""

_UNCHECKED_BYTES, _MOST_CREDIT = 1_000_000, 10_000_000


@dataclass
class _Account:
    credit: int
    """The bytes that may be written before the games are added up again."""
    full_with: int | None = None
    """How many games the player had when they were found to be over the limit."""
    adding_up: asyncio.Lock = field(default_factory=asyncio.Lock)


_accounts: Cache[_Account] = Cache(10_000)


def spend(host: str, size: int) -> None:
    _account(host).credit -= size


async def check(host: str, player: str) -> None:
    """Raises Refused if `player` may add nothing to the games of `host`."""
    if (account := _account(host)).credit > 0:
        return
    async with account.adding_up:
        if account.credit <= 0 and await _count(host) != account.full_with:
            found = await sizes(host)
            room = BYTES_PER_PLAYER - sum(found.values())
            account.credit = min(room, _MOST_CREDIT)
            account.full_with = None if room > 0 else len(found)
    if account.full_with is not None:
        reason = "table.games_full" if host == player else "table.hosts_games_full"
        raise Refused(reason, most=BYTES_PER_PLAYER // 10**6)


@slow_query
def sizes(db: sa.Connection, host: str) -> dict[str, int]:
    """The bytes of each of a player's games."""
    log = sa.select(sa.func.sum(sa.func.length(actions.c.body))).where(actions.c.game == games.c.id)
    found = db.execute(_hosted(host).add_columns(log.scalar_subquery()))
    return {game: BYTES_PER_GAME + size for game, size in found}


@slow_query
def _count(db: sa.Connection, host: str) -> int:
    return db.execute(sa.select(sa.func.count()).select_from(_hosted(host).subquery())).scalar_one()


def _hosted(host: str) -> sa.Select[str]:
    return sa.select(games.c.id).join(seats).where(seats.c.player == host, games.c.host == host)


def _account(host: str) -> _Account:
    return _accounts.get(host) or _accounts.add(host, _Account(_UNCHECKED_BYTES))
