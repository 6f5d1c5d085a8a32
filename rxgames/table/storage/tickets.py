"""The line of players who are looking for an opponent, which all workers share.

The line stays short, because two who want the same game leave it. So it is read as a whole.
"""

import time
from collections.abc import Callable
from typing import TypeVar

import msgspec
import sqlalchemy as sa

from rxgames.table.storage.database import put, query, transaction
from rxgames.table.storage.schema import tickets
from rxgames.table.storage.store import clock_lead

Ticket = TypeVar("Ticket")

_LOCK = 0x7278_6762  # any number that no other lock has


async def now() -> float:
    """The time by the database's clock, so that workers whose own clocks differ still agree."""
    return time.time() + await clock_lead()


@query
def change(
    db: sa.Connection, of: type[Ticket], changed: Callable[[dict[str, Ticket]], dict[str, Ticket]]
) -> dict[str, Ticket]:
    """Store and return what `changed` makes of the tickets, by player. Workers take turns.

    Nothing is locked or written if nothing changes.
    """

    def read() -> dict[str, Ticket]:
        rows = db.execute(tickets.select())
        return {player: msgspec.json.decode(body, type=of) for player, body in rows}

    if changed(before := read()) == before:
        return before
    with transaction(db):
        if db.dialect.name != "sqlite":
            db.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))
        after = changed(before := read())
        db.execute(tickets.delete().where(tickets.c.player.in_(before.keys() - after.keys())))
        for player, ticket in after.items():
            if ticket != before.get(player):
                put(db, tickets, player=player, body=msgspec.json.encode(ticket).decode())
    return after
