"""Bytes on their way from an HTTP request to a socket, which may be at another worker.

They wait in Redis, or in this process when there is no Redis and so no other worker. They never
reach the database. They are deleted when they are taken, and after a minute if nobody takes them.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from redis import RedisError
from redis.asyncio import Redis

from rxgames.table import settings
from rxgames.table.rules.actions import Refused
from rxgames.table.workers import memory

KEPT_SECONDS = 60

_KEY = "rxgames:handover:"


class _Waiting(NamedTuple):
    size: int
    data: bytes | None
    """None if the bytes are in Redis."""


_waiting: dict[str, _Waiting] = {}


async def put(data: bytes) -> str:
    """Store the bytes, and return the ticket for `take`.

    If too much is stored, the oldest are dropped.
    """
    ticket, shared = secrets.token_urlsafe(16), bool(settings.redis_url())
    _waiting[ticket] = _Waiting(len(data), None if shared else data)
    asyncio.get_running_loop().call_later(KEPT_SECONDS, _waiting.pop, ticket, None)
    while sum(each.size for each in _waiting.values()) > memory.plan().handed_over:
        await take(next(iter(_waiting)))
    if shared:
        async with _redis() as redis:
            await redis.set(_KEY + ticket, data, ex=KEPT_SECONDS)
    return ticket


async def take(ticket: str) -> bytes | None:
    """None if the ticket is unknown, used or too old."""
    waiting = _waiting.pop(ticket, None)
    if not settings.redis_url():
        return waiting.data if waiting else None
    async with _redis() as redis:
        key = (_KEY + ticket).encode(errors="replace")
        both = redis.pipeline()  # one transaction; GETDEL would need Redis 6.2
        both.get(key)
        both.delete(key)
        data, _ = await both.execute()
        return data


@asynccontextmanager
async def _redis() -> AsyncIterator[Redis]:
    try:
        async with Redis.from_url(settings.redis_url(), socket_timeout=4) as client:
            yield client
    except (RedisError, OSError):
        raise Refused("frame.trouble") from None
