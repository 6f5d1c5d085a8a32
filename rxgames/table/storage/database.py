"""The connection to the database. The event loop never waits for it.

A query is a plain function of a SQLAlchemy connection, and `@query` makes it awaitable. It runs on
one of a few threads, each of which keeps its connection open. So a whole transaction needs one
switch between threads, while an async driver for SQLite needs one for every call. A `@slow_query`
runs on a separate thread, so that no move waits for it.
"""

import asyncio
import functools
import logging
import math
import threading
import time
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from alembic import command, config
from alembic.util import CommandError
from sqlalchemy import event, exc
from sqlalchemy.dialects import postgresql, sqlite

from rxgames.table import settings
from rxgames.table.rules.actions import Refused
from rxgames.table.storage import sqlite_file
from rxgames.table.storage.ownership import POSTGRESQL_OPTIONS, writable_url

Args = ParamSpec("Args")
Result = TypeVar("Result")

_MIGRATION_LOCK = 0x7278_6761  # any number, as long as every worker uses the same
_DISK_FULL = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "53100")  # the last is PostgreSQL's

log = logging.getLogger(__name__)


class Unavailable(Refused):
    """The database is out of reach, or refuses to write.

    `unanswered` means that a connection broke, so a write may have been carried out all the same.
    """

    def __init__(self, reason: str = "table.unavailable", *, unanswered: bool = False) -> None:
        super().__init__(reason)
        self.unanswered = unanswered


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = sa.create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            poolclass=sa.NullPool,
            connect_args={} if self.is_sqlite else POSTGRESQL_OPTIONS,
        )
        self.file = sqlite_file.SqliteFile(Path(url.database or "")) if self.is_sqlite else None
        if self.file:
            event.listen(self.engine, "connect", sqlite_file.tune)
        # SQLite takes one writer at a time, so more threads would only wait for each other.
        self._threads = ThreadPoolExecutor(1 if self.is_sqlite else 4, "database")
        self._slow_thread = ThreadPoolExecutor(1, "slow-database")
        self.full_at = -math.inf
        """When a query last failed for lack of disk space, by `time.monotonic`."""
        self._local = threading.local()

    async def run(self, work: Callable[[sa.Connection], Result]) -> Result:
        job = self._threads.submit(self._run, work)
        try:
            return await asyncio.wrap_future(job)
        except asyncio.CancelledError:
            # A running job cannot be stopped; wait, so that later queries stay in order.
            if not job.cancel():
                with suppress(Exception):
                    await asyncio.wrap_future(job)
            raise

    async def run_slow(self, work: Callable[[sa.Connection], Result]) -> Result:
        return await asyncio.wrap_future(self._slow_thread.submit(self._run, work))

    def _run(self, work: Callable[[sa.Connection], Result]) -> Result:
        connection, broke = getattr(self._local, "connection", None), False
        try:
            if connection and not connection.invalidated:
                try:
                    return work(connection)
                except exc.DBAPIError as error:
                    if not (broke := error.connection_invalidated):
                        raise
            # If the database has restarted, the old connection fails. Try again with a new one.
            connection = self._local.connection = self.engine.connect()
            return work(connection)
        except exc.DBAPIError as error:
            log.warning("The database failed: %s", cause(error))
            code = getattr(error.orig, "sqlite_errorname" if self.is_sqlite else "sqlstate", None)
            if code in _DISK_FULL:
                self.full_at = time.monotonic()
            raise Unavailable(unanswered=broke or error.connection_invalidated) from error
        finally:
            if self.file and connection:
                self.file.tend_log(connection)

    def migrate(self) -> None:
        """Bring the schema up to date. Workers that start together take turns."""
        with self.engine.connect() as connection, transaction(connection):
            if not self.is_sqlite:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            alembic = config.Config(attributes={"connection": connection})
            alembic.set_main_option("script_location", "rxgames.table.storage:migrations")
            command.upgrade(alembic, "head")


def cause(error: BaseException | None) -> str:
    """What the database or the system said, in one line."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


@contextmanager
def transaction(db: sa.Connection) -> Iterator[None]:
    """Commit all the statements inside, or none. Outside of this, each commits by itself."""
    # A SQLite transaction that only later asks to write fails at once if another is writing.
    db.exec_driver_sql("BEGIN IMMEDIATE" if db.dialect.name == "sqlite" else "BEGIN")
    try:
        yield
        db.exec_driver_sql("COMMIT")  # if this fails, SQLite keeps the transaction open
    except BaseException:
        if not db.invalidated:
            db.rollback()
        raise


def upsert(dialect: str, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def put(db: sa.Connection, table: sa.Table, **row: object) -> None:
    """Insert a row, in place of any that has the same primary key."""
    insert = upsert(db.dialect.name, table).values(row)
    db.execute(insert.on_conflict_do_update(index_elements=table.primary_key, set_=row))


@functools.cache
def database() -> Database:
    """This process's database, migrated at first use."""
    try:
        opened = Database(writable_url())
        opened.migrate()
    except (exc.DBAPIError, OSError, CommandError) as error:
        raise settings.BadSetting(settings.database_setting(), cause(error)) from None
    return opened


def query(
    work: Callable[Concatenate[sa.Connection, Args], Result],
) -> Callable[Args, Coroutine[Any, Any, Result]]:
    @functools.wraps(work)
    async def run(*args: Args.args, **kwargs: Args.kwargs) -> Result:
        return await database().run(lambda connection: work(connection, *args, **kwargs))

    return run


def slow_query(
    work: Callable[Concatenate[sa.Connection, Args], Result],
) -> Callable[Args, Coroutine[Any, Any, Result]]:
    """Like `query`, for work that no move depends on, such as the records."""

    @functools.wraps(work)
    async def run(*args: Args.args, **kwargs: Args.kwargs) -> Result:
        return await database().run_slow(lambda connection: work(connection, *args, **kwargs))

    return run
