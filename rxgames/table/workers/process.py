"""One process of the pool, seen from the worker. It does one job at a time."""

import asyncio
import multiprocessing
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import psutil

from rxgames.table.workers import child
from rxgames.table.workers.budget import Share
from rxgames.table.workers.child import Answer, Job

_SPAWN = multiprocessing.get_context("spawn")


class Process:
    """It holds a `share` of the memory until it ends. With `cores`, it runs only on those."""

    def __init__(self, share: Share, niceness: int, cores: Sequence[int]) -> None:
        self.share, self.progress, self.idle = share, 0.0, False
        self.timer: asyncio.TimerHandle | None = None
        """Ends the process when it has been idle for a while."""
        self._thread = ThreadPoolExecutor(1, "pool")
        self._pipe, theirs = _SPAWN.Pipe()
        with theirs:
            arguments = theirs, niceness, cores
            self._child = _SPAWN.Process(target=child.serve, args=arguments, daemon=True)
            self._child.start()

    @property
    def alive(self) -> bool:
        return self._child.is_alive()

    def memory(self) -> int:
        """The bytes that ending it would free. The libraries that it shares are not counted."""
        try:
            sizes = psutil.Process(self._child.pid).memory_info()
        except psutil.Error:
            return 0
        return sizes.rss - getattr(sizes, "shared", 0)

    def start(self, job: Job) -> asyncio.Future[Answer | None]:
        """The result is None if the process ends before it answers."""
        self.progress, self.idle = 0.0, False
        if self.timer:
            self.timer.cancel()
        return asyncio.wrap_future(self._thread.submit(self._exchange, job))

    def end(self) -> None:
        self._child.kill()
        self.share.release()
        self._thread.submit(self._pipe.close)
        self._thread.submit(self._child.join)
        self._thread.shutdown(wait=False)

    def _exchange(self, job: Job) -> Answer | None:
        try:
            self._pipe.send(job)
            while not isinstance(message := self._pipe.recv(), Answer):
                self.progress = message
        except (OSError, EOFError):
            return None
        return message
