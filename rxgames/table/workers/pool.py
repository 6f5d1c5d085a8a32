"""Slow work, done in other processes so that no player waits for another's.

A job joins its lane's queue only when it is among the next few of its own player. So the players
take turns, however many jobs one of them has. Then it waits until the memory that it asks for is
free. It is killed if it overruns its time, or takes so much more that the memory runs out.
"""

import asyncio
import copy
import time
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, partial
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import psutil

from rxgames.table.cache import Cache
from rxgames.table.rules.actions import Refused
from rxgames.table.workers import machine, memory
from rxgames.table.workers.budget import Budget
from rxgames.table.workers.child import Answer, Job, tell_progress
from rxgames.table.workers.machine import MB
from rxgames.table.workers.process import Process

Args = ParamSpec("Args")
Result = TypeVar("Result")

Progress = Callable[[float], object]

IDLE_SECONDS = 45

_MAX_WAITING = 50
_BARE_PROCESS = 13 * MB
_MAX_READY_PROCESS = 38 * MB
_MAX_IDLE_PROCESS = 120 * MB
_TOLERATED = 20 * MB
"""How much more than it asked for a job may always take."""
_LARGE_CHECK_SECONDS, _SMALL_CHECK_SECONDS = 0.02, 0.1

whose: ContextVar[str] = ContextVar("whose", default="")
"""Whose turn a task's jobs take. The table sets it for each event, request and automatic move."""


class OutOfMemory(Refused):
    """The job needs more memory than its lane has. Trying again will not help."""

    def __init__(self) -> None:
        super().__init__("files.no_memory")


class Lane:
    """A queue for one sort of work. One player gets a quarter of its processes, or one.

    `part` gives the bytes that its processes share, and `memory` is what a job needs beyond a bare
    process. The processes of a lane that is `ready` do not end when idle, and may use any core.
    """

    def __init__(
        self,
        processes: int,
        part: Callable[[], int],
        *,
        seconds: float,
        niceness: int,
        memory: int = 0,
        ready: bool = False,
    ) -> None:
        self._turns, self._players = Budget(processes), Cache[Budget](0)
        self._budget = cache(lambda: Budget(part()))
        self._seconds, self._niceness, self._memory, self._ready = seconds, niceness, memory, ready
        self._processes: list[Process] = []

    @property
    def most_memory(self) -> int:
        """The most bytes that one job can ask for."""
        return self._budget().total - _BARE_PROCESS

    def needing(self, memory: int) -> Self:
        """The same lane, for a job that needs so many bytes beyond a bare process."""
        lane = copy.copy(self)
        lane._memory = memory
        return lane

    async def run(
        self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs
    ) -> Result:
        """Call a function of an importable module in another process. Cancelling this stops it."""
        return await self._run(partial(work, *args, **kwargs), lambda _share: None)

    async def watch(
        self,
        progress: Progress,
        work: Callable[Concatenate[Progress, Args], Result],
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> Result:
        """Like `run`, but `work` gets a callback first, whose values reach `progress` here."""
        return await self._run(partial(work, tell_progress, *args, **kwargs), progress)

    def close(self) -> None:
        for process in list(self._processes):
            self._end(process)

    async def _run(self, job: Job, progress: Progress) -> Any:
        if self._memory > self.most_memory:
            raise OutOfMemory
        own = self._players.add(whose.get(), Budget(max(1, self._turns.total // 4)))
        if max(own.waiting, self._turns.waiting) >= _MAX_WAITING:
            raise Refused("table.busy")
        with await own.take(1), await self._turns.take(1):
            process = self._idle_process() or await self._new_process()
            try:
                answer = await self._supervise(process, job, progress)
            except BaseException:
                self._end(process)
                raise
            self._rest(process)
        if answer.raised:
            raise answer.value
        return answer.value

    def _idle_process(self) -> Process | None:
        """The oldest, so that the others stay idle and end. If memory is short, it ends instead."""
        budget = self._budget()
        for process in [each for each in self._processes if each.idle]:
            has_room = not self._memory or (budget.free >= self._memory and not budget.waiting)
            if process.alive and has_room:
                process.share.resize(process.share.size + self._memory)
                return process
            self._end(process)
        return None

    async def _new_process(self) -> Process:
        share = await self._budget().take(_BARE_PROCESS + self._memory)
        try:
            process = Process(share, self._niceness, () if self._ready else machine.paid_cores())
        except OSError as error:
            share.release()
            raise Refused("table.busy") from error
        self._processes.append(process)
        return process

    async def _supervise(self, process: Process, job: Job, progress: Progress) -> Answer:
        """Wait for the answer, and enforce the job's limits on time and memory meanwhile."""
        granted, deadline = process.share.size, time.monotonic() + self._seconds
        pause = _LARGE_CHECK_SECONDS if self._memory else _SMALL_CHECK_SECONDS
        answering = process.start(job)
        while True:
            await asyncio.wait([answering], timeout=pause)
            progress(process.progress)
            if answering.done() and (answer := answering.result()):
                return answer
            if answering.done() or time.monotonic() > deadline:
                raise Refused("table.too_slow")
            used = process.memory()
            process.share.resize(max(granted, used))
            if used > granted + _TOLERATED:
                pause = _LARGE_CHECK_SECONDS
                if _is_overdrawn():
                    raise OutOfMemory if used > self._budget().total else Refused("table.busy")

    def _rest(self, process: Process) -> None:
        held = max(_BARE_PROCESS, process.memory())
        most = _MAX_READY_PROCESS if self._ready else _MAX_IDLE_PROCESS
        if held > most or self._budget().waiting:
            self._end(process)
            return
        process.share.resize(held)
        process.idle = True
        if not self._ready:
            loop = asyncio.get_running_loop()
            process.timer = loop.call_later(IDLE_SECONDS, self._retire, process)

    def _retire(self, process: Process) -> None:
        self._end(process)
        # What the jobs were given and returned has been freed, but the C library may still hold it.
        # Musl has no such function.
        if not self._processes and hasattr(psutil, "heap_trim"):
            asyncio.get_running_loop().run_in_executor(None, psutil.heap_trim)

    def _end(self, process: Process) -> None:
        if process in self._processes:
            self._processes.remove(process)
            process.end()


def close() -> None:
    """Stop the processes of every lane. A worker cannot end before that."""
    for lane in LANES:
        lane.close()


def _is_overdrawn() -> bool:
    """Whether the lanes together are over their memory, even once their idle processes are gone."""
    for lane in LANES:
        for process in [each for each in lane._processes if each.idle and not lane._ready]:
            if _free() < 0:
                lane._end(process)
    return _free() < 0


def _free() -> int:
    return sum(lane._budget().free for lane in LANES)


_CORES = min(machine.cores(), 4)
_QUICK = max(1, _CORES // 2)

quick = Lane(_QUICK, lambda: _QUICK * _MAX_READY_PROCESS, seconds=8, niceness=5, ready=True)
"""For work that a click waits for, and that takes a few hundredths of a second."""

searches = Lane(16, lambda: memory.plan().small_jobs, seconds=30, niceness=10)
"""For a move or a hint that a game waits for. Many run at once, so that none is late."""

slow = Lane(
    max(2, _CORES), lambda: memory.plan().large_jobs, seconds=60, niceness=15, memory=60 * MB
)
"""For pictures, files, reviews and analysis."""

LANES = quick, searches, slow
