"""`rxgames backup` and `rxgames prune`. Both are safe while the site runs."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from rxgames.table import deleting, settings
from rxgames.table.storage import ownership, pruning, removal
from rxgames.table.storage.database import Unavailable, cause, database
from rxgames.table.storage.sqlite_file import OWNER_ONLY

STILL_IN_LOG = "The write-ahead log is being read and still holds it. Run `rxgames prune` later"

_DAY = 24 * 60 * 60


def backup(file: Path) -> None:
    if settings.database_url().get_backend_name() != "sqlite":
        raise SystemExit("rxgames: backup copies a SQLite database; for PostgreSQL use pg_dump")
    _check_exists()
    url = ownership.writable_url()
    try:
        file.touch(OWNER_ONLY, exist_ok=False)
    except FileExistsError:
        raise SystemExit(f"rxgames: {file} exists already") from None
    except OSError as error:
        raise SystemExit(f"rxgames: cannot write {file}: {error.strerror}") from None
    try:
        with sa.create_engine(url, isolation_level="AUTOCOMMIT").connect() as db:
            db.exec_driver_sql("VACUUM INTO ?", (str(file),))
    except DBAPIError as error:
        with suppress(OSError):
            file.unlink()  # half a copy must not pass for a backup
        raise SystemExit(f"rxgames: cannot write {file}: {error.orig}") from None
    print(f"Saved {file}")


def prune(days: float) -> None:
    """Delete the games and drafts that nobody has touched for `days`, with their pictures."""
    run("prune", lambda: _prune(time.time() - days * _DAY))


def run(command: str, work: Callable[[], Coroutine[None, None, None]]) -> None:
    """Run a command's work. A failure of the database ends it with one line."""
    _check_exists()
    logging.getLogger("rxgames").addHandler(logging.NullHandler())  # or it would be logged as well
    try:
        asyncio.run(work())
    except Unavailable as failure:
        raise SystemExit(f"rxgames: {command} stopped early: {cause(failure.__cause__)}") from None


def counted(count: int, what: str) -> str:
    return f"{count:,} {what}{'s' * (count != 1)}"


def _check_exists() -> None:
    url = settings.database_url()
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise SystemExit(f"rxgames: there is no database at {url.database}")


async def _prune(before: float) -> None:
    await deleting.keep_links_in_use(before)
    games = await pruning.delete_games(before)
    drafts = await pruning.delete_drafts(before)
    await pruning.delete_unused_folders(before)
    others = {"draft": drafts, "player": await pruning.delete_players()}
    gone = [counted(games, "game"), *(counted(n, what) for what, n in others.items() if n)]
    print(f"Deleted {', '.join(gone)}")
    if (file := database().file) and not await database().run_slow(file.rewrite_once):
        print("The disk has no room to rewrite the file, so it keeps its size")
    if not await removal.scrub():
        print(STILL_IN_LOG)
