"""The memory and the cores that this server may use.

In a container the system reports the whole host's, so the limits of Linux's control groups
(cgroups) are read too. A group is also bound by the limits of the groups above it.
"""

import functools
import math
import os
import random
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

import psutil

from rxgames.table import settings

MB = 10**6

_MAX_REFLEX_WORKERS = 32


def memory(root: Path = Path("/")) -> int:
    """In bytes. `RXGAMES_MEMORY_MB` can lower it, for a server that shares its machine."""
    limits = [psutil.virtual_memory().total]
    for group in _groups(root, "memory"):
        for file in ("memory.max", "memory.high", "memory.limit_in_bytes"):
            limits += _numbers(group / file)
    if megabytes := settings.number("RXGAMES_MEMORY_MB"):
        limits.append(megabytes * MB)
    return min(limits)


def cores(root: Path = Path("/")) -> int:
    """How many processes can work at full speed at once; at least one."""
    counts = [len(allowed_cores())]
    for group in _groups(root, "cpu"):
        version_1 = _numbers(group / "cpu.cfs_quota_us") + _numbers(group / "cpu.cfs_period_us")
        match _numbers(group / "cpu.max") or version_1:
            case [quota, period]:
                counts.append(math.floor(quota / period))
    return max(1, min(counts))


def allowed_cores() -> list[int]:
    """The numbers of the cores on which the system may run this process."""
    if hasattr(os, "sched_getaffinity"):
        return sorted(os.sched_getaffinity(0))
    return list(range(os.cpu_count() or 1))


@functools.cache
def paid_cores() -> list[int]:
    """The cores for background jobs: as many as the CPU quota covers, or empty for any core.

    On more cores, jobs would use up the quota early in each period. The system would then pause the
    worker too, however low the jobs' priority is.
    """
    allowed, paid = allowed_cores(), cores()
    return random.sample(allowed, paid) if paid < len(allowed) else []


def workers() -> int:
    """How many workers `reflex run` starts. They share the machine's memory."""
    usual = min(2 * (os.cpu_count() or 1) + 1, _MAX_REFLEX_WORKERS) if settings.redis_url() else 1
    return settings.number("GRANIAN_WORKERS") or usual


def _groups(root: Path, controller: str) -> Iterator[Path]:
    """The folders of this process's group and of those above it, in both versions of cgroups.

    A container may see its own group at the top, under whatever name. Missing folders do no harm.
    """
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text(errors="replace").splitlines():
            _, controllers, name = line.split(":", 2)
            if not controllers or controller in controllers.split(","):
                top = root / "sys/fs/cgroup" / (controller if controllers else "")
                group = PurePosixPath(name.lstrip("/"))
                yield from (top / each for each in (group, *group.parents))


def _numbers(file: Path) -> list[int]:
    """The numbers in a file. `max` and `-1`, which mean that there is no limit, are left out."""
    try:
        return [int(word) for word in file.read_text().split() if word.isdigit()]
    except OSError:
        return []
