"""How a worker divides its part of the machine's memory.

The memory that is left after the site's own needs is divided between three uses. Each has its own
part, so that a search or an upload never waits for a photo to be decoded.
"""

import functools
import logging
from typing import NamedTuple

from rxgames.table.workers import machine
from rxgames.table.workers.machine import MB

_USABLE = 0.97
_SUPERVISOR = 100 * MB
_WORKER = 140 * MB
"""The memory of one worker process, with its games, its connections and the quick lane."""

log = logging.getLogger(__name__)


class Plan(NamedTuple):
    """Bytes for each use, in one worker."""

    uploads: int
    """Files that are arriving, or waiting for their turn."""
    small_jobs: int
    """Processes that need little more than Python itself: searches and hints."""
    large_jobs: int
    """Processes that work on pictures and files."""


_LEAST = Plan(uploads=40 * MB, small_jobs=40 * MB, large_jobs=220 * MB)
"""The minimum: enough for one file of each sort, a few searches, and the largest jigsaw."""

_MAX_UPLOADS = 1000 * MB
_MAX_SMALL_JOBS = 600 * MB


def divide(memory: int, workers: int) -> Plan:
    """Divide the memory. A machine that is too small gets the minimum with which every game works.

    >>> [size // MB for size in divide(1000 * MB, workers=1)]
    [81, 182, 466]
    """
    spare = int(memory * _USABLE - _SUPERVISOR) // workers - _WORKER
    uploads = min(max(spare // 9, _LEAST.uploads), _MAX_UPLOADS)
    small = min(max(spare // 4, _LEAST.small_jobs), _MAX_SMALL_JOBS)
    large = max(spare - uploads - small, _LEAST.large_jobs)
    return Plan(uploads, small, large)


@functools.cache
def plan() -> Plan:
    memory, workers = machine.memory(), machine.workers()
    divided = divide(memory, workers)
    needed = _SUPERVISOR + workers * (_WORKER + sum(divided))
    if needed > memory:
        problem = "The server has %d MB of memory, but with %d worker(s) it may need %d MB."
        advice = " Give it more memory, or lower GRANIAN_WORKERS."
        log.warning(problem + advice, memory // MB, workers, needed // MB)
    return divided
