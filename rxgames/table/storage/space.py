"""Gives the space of deleted rows back to the disk, for SQLite. PostgreSQL manages its own."""

import asyncio
import shutil
import sqlite3
import time
from collections.abc import Awaitable
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from rxgames.table.storage.database import database, slow_query

Result = TypeVar("Result")

_INCREMENTAL = 2
_PAGES_AT_A_TIME = 256
_LONGEST_LOG_BYTES = 16 * 2**20
_SHORTEST_PAUSE = 0.01


async def reclaiming(deletion: Awaitable[Result]) -> Result:
    """Await one small deletion, then shrink the file. Moves can run between the steps."""
    result = await _then_pause(deletion)
    while database().is_sqlite and await _can_shrink():
        await _then_pause(_shrink())
    return result


def make_shrinkable(db: sa.Connection) -> bool:
    """Rewrite a file that an earlier release made, which cannot shrink. This blocks all writes.

    False if the disk has no room for that.
    """
    if db.dialect.name != "sqlite" or _pragma(db, "auto_vacuum") == _INCREMENTAL:
        return True
    used = (_pragma(db, "page_count") - _pragma(db, "freelist_count")) * _pragma(db, "page_size")
    # SQLite makes a copy, and then passes that through the write-ahead log.
    if shutil.disk_usage(Path(db.engine.url.database or "").parent).free < 2.2 * used:
        return False
    db.exec_driver_sql("PRAGMA auto_vacuum=INCREMENTAL")
    db.exec_driver_sql("VACUUM")
    empty_log(db)
    return True


def empty_log(db: sa.Connection) -> None:
    """Truncate the write-ahead log. Moves wait for this, so it gives up quickly.

    If it gives up, SQLite truncates the log at a later write.
    """
    if db.dialect.name == "sqlite":
        usual = _pragma(db, "busy_timeout")
        _pragma(db, "busy_timeout=50")
        try:
            _pragma(db, "wal_checkpoint(TRUNCATE)")
        finally:
            _pragma(db, f"busy_timeout={usual}")


async def _then_pause(write: Awaitable[Result]) -> Result:
    """Pause after the work, so that a waiting move gets the lock.

    A move that finds SQLite locked tries again after about as long as it has waited so far.
    """
    start = time.monotonic()
    result = await write
    await database().run_slow(_limit_log)
    await asyncio.sleep(max(_SHORTEST_PAUSE, time.monotonic() - start))
    return result


def _limit_log(db: sa.Connection) -> None:
    """Keep the write-ahead log short. SQLite by itself restarts it only when nothing is writing."""
    log = Path(f"{db.engine.url.database}-wal")
    if db.dialect.name == "sqlite" and log.exists() and log.stat().st_size > _LONGEST_LOG_BYTES:
        _pragma(db, "wal_checkpoint(PASSIVE)")  # the bulk of the work, for which no move waits
        empty_log(db)


@slow_query
def _can_shrink(db: sa.Connection) -> bool:
    """Whether enough pages are free for one step. Any fewer are left for new games to use."""
    is_worth_it = _pragma(db, "freelist_count") >= _PAGES_AT_A_TIME
    return is_worth_it and _pragma(db, "auto_vacuum") == _INCREMENTAL


@slow_query
def _shrink(db: sa.Connection) -> None:
    # Python's driver ends this pragma after its first page, unless it is run as a script.
    script = f"PRAGMA incremental_vacuum({_PAGES_AT_A_TIME})"
    try:
        db.connection.cursor().executescript(script)
    except sqlite3.Error as error:
        raise DBAPIError(script, None, error) from error


def _pragma(db: sa.Connection, text: str) -> int:
    return db.exec_driver_sql(f"PRAGMA {text}").scalar_one()
