"""How many moves have arrived over each connection, so that a browser sends no move twice.

A browser that loses its connection cannot know which of its last moves arrived. Both sides count
the moves of a connection, and over the next connection the browser asks for the server's count.
The counts are in this process's memory, so another worker, or this one after a restart, has none.
The browser's side is table/components/outbox.js.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rxgames.reflex_compat.events import every_handler
from rxgames.table.workers.cache import Cache


@dataclass
class Receipt:
    moves: int = 0
    final: bool = False
    """Whether the browser has been told the count. It will then resend any later moves."""


_receipts: Cache[Receipt] = Cache(20_000)


def is_move(handler: Callable[..., Any]) -> bool:
    """A move is a handler that calls `_dispatch` in its own body."""
    return "_dispatch" in inspect.unwrap(handler).__code__.co_names


def move_names() -> list[str]:
    """The event names of every game's moves."""
    return sorted(name for name, handler in every_handler() if is_move(handler))


def begin(connection: str) -> Receipt:
    """Start counting. The caller must hold the Receipt for as long as the connection is open."""
    return _receipts.add(connection, Receipt())


def count_move(connection: str) -> bool:
    """Count a move that has arrived. False if it has come too late, and must be dropped."""
    receipt = _receipts.get(connection) or begin(connection)
    if receipt.final:
        return False
    receipt.moves += 1
    return True


def moves_received(asker: str, connection: object = None, *_: object) -> int | None:
    """Answer a browser that asks how many moves have arrived over a connection.

    Asking about another connection makes its count final. The answer is None if the count is
    unknown, or if the asker's own connection takes no more moves.
    """
    receipt = _receipts.get(connection) if isinstance(connection, str) else None
    if receipt is None:
        return None
    if connection == asker:
        return None if receipt.final else receipt.moves
    receipt.final = True
    return receipt.moves
