"""Slow work, done in other processes so that no player waits for it.

There are two lanes, so that laying a board never queues behind a long search or a photo. Work
that overruns its time is killed, and a process that dies takes only its own job with it.
"""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from typing import ParamSpec, TypeVar

import pebble

from rxgames.table.actions import Refused

Args = ParamSpec("Args")
Result = TypeVar("Result")

_MOST_WAITING = 50


class Lane:
    def __init__(self, processes: int, *, seconds: float, niceness: int) -> None:
        self._processes = processes
        self._seconds = seconds
        self._niceness = niceness
        self._pool: pebble.ProcessPool | None = None
        self._jobs = 0

    async def run(
        self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs
    ) -> Result:
        """Call a module-level function in another process. Cancelling this stops it."""
        if self._jobs >= _MOST_WAITING:
            raise Refused("table.busy")
        self._jobs += 1
        try:
            job = self._started().schedule(work, list(args), kwargs, timeout=self._seconds)
            return await asyncio.wrap_future(job)
        except (TimeoutError, pebble.ProcessExpired) as error:
            raise Refused("table.too_slow") from error
        finally:
            self._jobs -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.stop()
            self._pool.join()
            self._pool = None

    def _started(self) -> pebble.ProcessPool:
        if self._pool is None:
            self._pool = pebble.ProcessPool(
                self._processes,
                context=multiprocessing.get_context("spawn"),  # pyright: ignore[reportArgumentType]
                initializer=_give_way,
                initargs=[self._niceness],
            )
        return self._pool


def _give_way(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)


_CORES = min(os.cpu_count() or 1, 4)

quick = Lane(max(1, _CORES // 2), seconds=8, niceness=5)
"""For what a player's click is waiting for."""

slow = Lane(_CORES, seconds=60, niceness=15)
"""For searches and pictures."""
