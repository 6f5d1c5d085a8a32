"""The time in one game, which is not affected when a machine's clock is set.

A game's time is the machine's uptime plus an offset, which makes it begin at the time of day. The
offset is stored with the game, so every worker on that machine goes on with the same time, also
after a restart. Another machine, or this one after a reboot, has only the time of day to go by. It
takes that from the database, so that workers whose clocks differ still agree.
"""

import functools
import secrets
import time
from pathlib import Path

from rxgames.table.storage import store
from rxgames.table.storage.store import Timer

_ROUNDING_SECONDS = 0.01
_TOLERATED_SECONDS = 1
"""How far two machines may differ about a game's time without either being wrong."""

# Each of these goes on while the machine sleeps, which `time.monotonic` does not.
if hasattr(time, "clock_gettime"):
    uptime = functools.partial(
        time.clock_gettime, getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)
    )
else:
    uptime = time.perf_counter


@functools.cache
def boot() -> str:
    """An id shared by the processes that have the same uptime clock. Only Linux provides one."""
    try:
        return Path("/proc/sys/kernel/random/boot_id").read_text(encoding="ascii")[:13]
    except OSError:
        return secrets.token_hex(6)


def read(timer: Timer) -> float:
    return round(uptime() + timer.offset, 3)


async def start() -> Timer:
    lead = await store.clock_lead()
    return Timer(boot(), time.time() + lead - uptime())


async def resume(stored: Timer) -> Timer:
    return stored if stored.boot == boot() else (await start())._replace(mistimed=stored.mistimed)


def reach(timer: Timer, at: float, *, playing: bool) -> Timer:
    """Put a timer forward to the time of a stored action, if it is behind that.

    In that case the time since the action is unknown, so an unfinished game is marked as mistimed.
    """
    behind = at - read(timer)
    if behind < _ROUNDING_SECONDS:
        return timer
    mistimed = timer.mistimed or (playing and behind > _TOLERATED_SECONDS)
    return Timer(timer.boot, timer.offset + behind, mistimed)
