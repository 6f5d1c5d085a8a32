"""Whether the services that the site needs are there: before it starts, and at /healthz."""

import asyncio
import logging
import math
import os
import time
from collections.abc import Awaitable

import redis
import redis.asyncio
import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError
from starlette.requests import Request
from starlette.responses import JSONResponse

from rxgames.site import hosting
from rxgames.table import settings
from rxgames.table.storage.database import Unavailable, cause, database, query
from rxgames.table.storage.schema import probes
from rxgames.table.workers import machine

_PATIENCE_SECONDS = 3
_FRESH_SECONDS = 1
"""One test write answers every request for this long, so that frequent requests cost nothing."""
_FULL_SECONDS = 10
"""The check fails for this long after a query finds the disk full, even if a test write works."""
_SQLITE_PROBE_BYTES = 32_000

log = logging.getLogger(__name__)


def check_settings() -> None:
    """Raises BadSetting for the first setting that is malformed or names something unreachable."""
    settings.public_url()
    settings.proxy_hops()
    settings.is_demo()
    machine.memory()
    settings.time_zone()
    if os.environ.get("RXGAMES_PICTURES") and not (pictures := settings.pictures()).is_dir():
        raise settings.BadSetting("RXGAMES_PICTURES", f"{pictures} is not a folder")
    machine.workers()
    if url := settings.redis_url():
        try:
            with redis.Redis.from_url(url, socket_timeout=_PATIENCE_SECONDS) as client:
                client.ping()
        except (redis.RedisError, ValueError) as error:
            raise settings.BadSetting("REFLEX_REDIS_URL", error) from None
    if hosting.mode() == "closed" or not (file := database().file):
        return
    try:
        with database().engine.connect() as db:
            file.rewrite_once(db)  # now, while nobody is playing
    except DBAPIError as error:
        log.warning("The database file could not be rewritten: %s", cause(error))


class _DatabaseCheck:
    def __init__(self) -> None:
        self._probe: asyncio.Task[str] | None = None
        self._begun = -math.inf

    async def state(self) -> str:
        now = time.monotonic()
        if not self._probe or (self._probe.done() and now - self._begun > _FRESH_SECONDS):
            # Shielded, because cancelling a query waits for its end.
            self._probe, self._begun = asyncio.create_task(_state(asyncio.shield(_write()))), now
        state = await asyncio.shield(self._probe)
        return "down" if now - database().full_at < _FULL_SECONDS else state


_database_check = _DatabaseCheck()


async def healthz(_request: Request) -> JSONResponse:
    """The HTTP status tells whether moves can be played. They can be, even when Redis is down."""
    url = settings.redis_url()
    report = {
        "database": await _database_check.state(),
        "redis": await _state(_ping_redis(url)) if url else "unused",
    }
    return JSONResponse(report, 200 if report["database"] == "ok" else 503)


async def _state(ping: Awaitable[None]) -> str:
    try:
        await asyncio.wait_for(ping, _PATIENCE_SECONDS)
    except (Unavailable, redis.RedisError, OSError):
        return "down"
    return "ok"


@query
def _write(db: sa.Connection) -> None:
    """Make the test write. It is larger than a move, as SQLite can rewrite a row on a full disk."""
    if db.dialect.name == "sqlite":
        db.execute(probes.update().values(filler=bytes(_SQLITE_PROBE_BYTES)))
    db.execute(probes.update().values(filler=b""))


async def _ping_redis(url: str) -> None:
    async with redis.asyncio.Redis.from_url(url) as client:
        await client.execute_command("PING")
