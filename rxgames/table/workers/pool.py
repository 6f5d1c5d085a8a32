"""Slow work, done in other processes so that no player waits for it.

Each sort of work has a lane, so that a click never queues behind a long search or a photo. Work
that overruns its time is killed, and a process that dies takes only its own job with it.

All lanes share the worker's memory. A job says how much it needs and waits until that is free.
A job that takes much more than it said is killed if the memory runs out. Processes start when they
are needed, and end when they have been idle for a while or when a job needs their memory.
"""

import asyncio
import copy
import functools
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import psutil

from rxgames.table.rules.actions import Refused
from rxgames.table.workers import machine, memory
from rxgames.table.workers.budget import Budget, Share
from rxgames.table.workers.child import Answer, Job
from rxgames.table.workers.machine import MB
from rxgames.table.workers.process import Process

Args = ParamSpec("Args")
Result = TypeVar("Result")

Progress = Callable[[float], object]

IDLE_SECONDS = 45

_MAX_WAITING = 50
_BARE_PROCESS = 13 * MB
_MAX_SMALL_JOB = 25 * MB
_MAX_READY_PROCESS = _BARE_PROCESS + _MAX_SMALL_JOB
_MAX_IDLE_PROCESS = 120 * MB
_TOLERATED = 20 * MB
"""How much more than it said a job may always take."""
_LARGE_CHECK_SECONDS, _SMALL_CHECK_SECONDS = 0.02, 0.1


class OutOfMemory(Refused):
    """The job needs more memory than this server has for any job. Trying again will not help."""

    def __init__(self) -> None:
        super().__init__("files.no_memory")


@dataclass(eq=False)
class _Member:
    """A process of the pool, and the memory that is reserved for it."""

    process: Process
    share: Share
    lane: Budget
    """The lane's budget of turns. It also identifies the lane."""
    idle: bool = False
    kept: bool = False
    timer: asyncio.TimerHandle | None = None

    def end(self) -> None:
        if self in _members:
            _members.remove(self)
            if self.timer:
                self.timer.cancel()
            self.process.end()
            self.share.release()


_members: list[_Member] = []


class Lane:
    """A queue for one sort of work. `memory` is the bytes that a job needs beyond a bare process.

    The processes of a lane that is `ready` do not end when they are idle, never wait for other
    lanes' memory, and may use any core.
    """

    def __init__(
        self, processes: int, *, seconds: float, niceness: int, memory: int = 0, ready: bool = False
    ) -> None:
        self._turns = Budget(processes)
        self._seconds = seconds
        self._niceness = niceness
        self._memory = memory
        self._ready = ready
        self._reserve = Budget(processes * _MAX_READY_PROCESS)

    def needing(self, memory: int) -> Self:
        """The same lane, for a job that needs so many bytes beyond a bare process."""
        lane = copy.copy(self)
        lane._memory = memory
        return lane

    async def run(
        self, work: Callable[Args, Result], *args: Args.args, **kwargs: Args.kwargs
    ) -> Result:
        """Call a function of an importable module in another process. Cancelling this stops it."""
        return await self._run(Job(work, args, kwargs, False), lambda _share: None)

    async def watch(
        self,
        progress: Progress,
        work: Callable[Concatenate[Progress, Args], Result],
        *args: Args.args,
        **kwargs: Args.kwargs,
    ) -> Result:
        """Like `run`, but `work` gets a callback first.

        Its values reach `progress` in this process.
        """
        return await self._run(Job(work, args, kwargs, True), progress)

    def close(self) -> None:
        for member in [member for member in _members if member.lane is self._turns]:
            member.end()

    async def _run(self, job: Job, progress: Progress) -> Any:
        if self._memory > most_memory():
            raise OutOfMemory
        if self._turns.waiting >= _MAX_WAITING:
            raise Refused("table.busy")
        with await self._turns.take(1):
            member = self._idle_member() or await self._new_member()
            try:
                answer = await self._supervise(member, job, progress)
            except BaseException:
                member.end()
                raise
            self._rest(member)
        if answer.raised:
            raise answer.value
        return answer.value

    @property
    def _budget(self) -> Budget:
        small, large = _budgets()
        if self._memory > _MAX_SMALL_JOB:
            return large
        return self._reserve if self._ready else small

    def _idle_member(self) -> _Member | None:
        """The oldest idle process.

        Always using that one lets the others stay idle long enough to end.
        """
        for member in [each for each in _members if each.idle and each.lane is self._turns]:
            if member.process.alive and member.share.budget is self._budget and self._has_room():
                member.share.resize(member.share.size + self._memory)
                member.idle = False
                if member.timer:
                    member.timer.cancel()
                return member
            member.end()
        return None

    def _has_room(self) -> bool:
        budget = self._budget
        return not self._memory or (budget.free >= self._memory and not budget.waiting)

    async def _new_member(self) -> _Member:
        needed = _BARE_PROCESS + self._memory
        _make_room(self._budget, needed)
        share = await self._budget.take(needed)
        try:
            process = Process(self._niceness, () if self._ready else _background_cores())
        except OSError as error:
            share.release()
            raise Refused("table.busy") from error
        _members.append(member := _Member(process, share, self._turns))
        return member

    async def _supervise(self, member: _Member, job: Job, progress: Progress) -> Answer:
        """Wait for the answer, and enforce the job's limits on time and memory meanwhile."""
        granted, deadline = member.share.size, time.monotonic() + self._seconds
        pause = _LARGE_CHECK_SECONDS if self._memory > _MAX_SMALL_JOB else _SMALL_CHECK_SECONDS
        answering = member.process.start(job)
        while True:
            await asyncio.wait([answering], timeout=pause)
            progress(member.process.progress)
            if answering.done() and (answer := answering.result()):
                return answer
            if answering.done() or time.monotonic() > deadline:
                raise Refused("table.too_slow")
            used = member.process.memory()
            member.share.resize(max(granted, used))
            if used > granted + _TOLERATED:
                pause = _LARGE_CHECK_SECONDS
                _check_overdraft(used)

    def _rest(self, member: _Member) -> None:
        budget, held = member.share.budget, max(_BARE_PROCESS, member.process.memory())
        member.kept = budget is self._reserve and held <= _MAX_READY_PROCESS
        if not member.kept and (held > _MAX_IDLE_PROCESS or budget.waiting):
            member.end()
            return
        member.idle = True
        member.share.resize(held)
        if not member.kept:
            member.timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, _retire, member)


def most_memory() -> int:
    """The most bytes that one job can have on this server, beyond a bare process."""
    return _budgets()[1].total - _BARE_PROCESS


def close() -> None:
    """Stop the processes of every lane. A worker cannot end before that."""
    for member in list(_members):
        member.end()


@functools.cache
def _budgets() -> tuple[Budget, Budget]:
    """The memory budgets for small jobs and for large jobs."""
    return Budget(memory.plan().small_jobs), Budget(memory.plan().large_jobs)


def _make_room(budget: Budget, needed: int) -> None:
    """End idle processes until `needed` bytes are free, or until none is left."""
    for member in _members[::-1]:
        spare = member.idle and not member.kept and member.share.budget is budget
        if spare and (budget.free < needed or budget.waiting):
            member.end()


def _check_overdraft(used: int) -> None:
    """Raises if a job uses more than its share, and the pool is over its memory as a result."""
    if _overdrawn():
        for budget in _budgets():
            _make_room(budget, budget.total)
    if _overdrawn():
        raise OutOfMemory if used > most_memory() else Refused("table.busy")


def _overdrawn() -> bool:
    return sum(each.share.size for each in _members) > sum(each.total for each in _budgets())


def _retire(member: _Member) -> None:
    member.end()
    # What the jobs were given and returned has been freed, but the C library may still hold it.
    # Musl has no such function.
    if all(other.kept for other in _members) and hasattr(psutil, "heap_trim"):
        asyncio.get_running_loop().run_in_executor(None, psutil.heap_trim)


@functools.cache
def _background_cores() -> list[int]:
    """The cores for background jobs: as many as the CPU quota covers, or empty for any core.

    On more cores, jobs would use up the quota early in each period. The system would then pause the
    worker too, however low the jobs' priority is.
    """
    allowed, paid = machine.allowed_cores(), machine.cores()
    return random.sample(allowed, paid) if paid < len(allowed) else []


_CORES = min(machine.cores(), 4)

quick = Lane(max(1, _CORES // 2), seconds=8, niceness=5, ready=True)
"""The lane for work that a click waits for, and that takes a few hundredths of a second."""

slow = Lane(max(2, _CORES), seconds=60, niceness=15, memory=60 * MB)
"""The lane for searches, pictures and files."""
