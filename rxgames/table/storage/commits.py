"""Adds actions to logs. Each is on the disk before anyone sees it.

A sync takes milliseconds, so the actions that arrive during one share the next transaction.
"""

import asyncio
import itertools
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, IntegrityError

from rxgames.table.storage.database import query, transaction

_MOST_AT_ONCE = 200
_DEADLOCK = "40P01"


class Append(NamedTuple):
    table: sa.Table
    row: tuple[str, int, int, str]
    also: Callable[[sa.Connection], object] | None = None
    """Changes the rows beside the log, in the same transaction."""


_Waiting = list[tuple[Append, asyncio.Future[bool]]]
_writers: dict[asyncio.AbstractEventLoop, tuple[asyncio.Task[None], _Waiting]] = {}


async def append(what: Append) -> bool:
    """False if another action has taken that place in the log, or if the log is gone."""
    if (loop := asyncio.get_running_loop()) not in _writers:
        _writers[loop] = loop.create_task(_write(waiting := [])), waiting
    _, waiting = _writers[loop]
    waiting.append((what, saved := loop.create_future()))
    try:
        return await asyncio.shield(saved)
    except asyncio.CancelledError:
        with suppress(Exception):  # the write goes on, and a later read must find its outcome
            await saved
        raise


async def _write(waiting: _Waiting) -> None:
    try:
        while batch := waiting[:_MOST_AT_ONCE]:
            # Workers that lock rows in the same order do not deadlock.
            await _settle(sorted(batch, key=lambda one: (one[0].table.name, one[0].row[0])))
            del waiting[: len(batch)]
    finally:
        del _writers[asyncio.get_running_loop()]
        for _, saved in waiting:
            saved.cancel()


async def _settle(batch: _Waiting) -> None:
    """Commit a batch. If one of its actions is at fault, the others are committed without it."""
    try:
        outcome = await _commit([what for what, _ in batch])
    except Exception as failure:
        for _, saved in batch:
            saved.set_exception(failure)
        return
    if outcome is None:
        await _settle(batch[: len(batch) // 2])
        await _settle(batch[len(batch) // 2 :])
    else:
        for _, saved in batch:
            saved.set_result(outcome)


@query
def _commit(db: sa.Connection, batch: Sequence[Append]) -> bool | None:
    """Whether the actions are in their logs. None if the batch has to be split to tell."""
    others = [what.also for what in batch if what.also]
    try:
        with transaction(db) if others or batch[0].table is not batch[-1].table else nullcontext():
            for table, appends in itertools.groupby(batch, key=lambda what: what.table):
                _insert(db, table, [what.row for what in appends])
            for also in others:
                also(db)
    except DBAPIError as error:
        is_conflict = isinstance(error, IntegrityError)
        if len(batch) > 1 and (is_conflict or getattr(error.orig, "sqlstate", "") == _DEADLOCK):
            return None
        if not is_conflict:
            raise
        # The stored action may be this same one, if the connection broke after the save and this is
        # the retry.
        table, row, _ = batch[0]
        same = (column == value for column, value in zip(table.columns, row, strict=True))
        return db.scalar(sa.select(table.c.number).where(*same)) is not None
    return True


def _insert(db: sa.Connection, table: sa.Table, rows: Sequence[tuple[object, ...]]) -> None:
    """One statement, in plain SQL. Building it with SQLAlchemy would cost more than running it."""
    marks = "(?,?,?,?)" if db.dialect.name == "sqlite" else "(%s,%s,%s,%s)"
    statement = f"INSERT INTO {table.name} VALUES {','.join([marks] * len(rows))}"
    db.exec_driver_sql(statement, tuple(itertools.chain.from_iterable(rows)))
