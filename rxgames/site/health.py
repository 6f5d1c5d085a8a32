"""`/healthz`: whether the services that the site needs are there."""

import asyncio
import math
import time
from collections.abc import Awaitable

import redis
import sqlalchemy as sa
from starlette.requests import Request
from starlette.responses import JSONResponse

from rxgames.table import settings
from rxgames.table.storage.database import Unavailable, database, query
from rxgames.table.storage.schema import probes

_PATIENCE_SECONDS = 3
_FRESH_SECONDS = 1
"""One check answers every request for this long, so that frequent requests cost nothing."""
_FULL_SECONDS = 10
"""The check fails for this long after a query finds the disk full, even if a test write works."""
_SQLITE_PROBE_BYTES = 32_000

_check: asyncio.Future[tuple[str, str]] | None = None
_checked_at = -math.inf


async def healthz(_request: Request) -> JSONResponse:
    """The HTTP status tells whether moves can be played. They can be, even when Redis is down."""
    global _check, _checked_at
    now = time.monotonic()
    if not _check or (_check.done() and now - _checked_at > _FRESH_SECONDS):
        _check = asyncio.gather(_state(_write()), _state(asyncio.to_thread(ping_redis)))
        _checked_at = now
    written, pinged = await asyncio.shield(_check)
    report = {
        "database": "down" if now - database().full_at < _FULL_SECONDS else written,
        "redis": pinged if settings.redis_url() else "unused",
    }
    return JSONResponse(report, 200 if report["database"] == "ok" else 503)


def ping_redis() -> None:
    """Raises RedisError if the site has a Redis that does not answer."""
    if url := settings.redis_url():
        with redis.Redis.from_url(url, socket_timeout=_PATIENCE_SECONDS) as client:
            client.ping()


async def _state(test: Awaitable[None]) -> str:
    try:
        # Shielded, because cancelling a query waits for its end.
        await asyncio.wait_for(asyncio.shield(test), _PATIENCE_SECONDS)
    except (Unavailable, redis.RedisError, OSError):
        return "down"
    return "ok"


@query
def _write(db: sa.Connection) -> None:
    """Make the test write. It is larger than a move, as SQLite can rewrite a row on a full disk."""
    if db.dialect.name == "sqlite":
        db.execute(probes.update().values(filler=bytes(_SQLITE_PROBE_BYTES)))
    db.execute(probes.update().values(filler=b""))
