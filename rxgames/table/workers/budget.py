"""An amount that tasks take shares of, and wait for when too little is left."""

import asyncio
from collections import deque
from typing import Self


class Budget:
    """Like a semaphore whose holders have different sizes. The first to wait is served first."""

    def __init__(self, total: int) -> None:
        self.total = self.free = total
        self._line: deque[asyncio.Event] = deque()

    @property
    def waiting(self) -> int:
        return len(self._line)

    async def take(self, size: int) -> "Share":
        if size > self.total:
            raise ValueError(f"{size} can never be taken from a budget of {self.total}")
        self._line.append(turn := asyncio.Event())
        try:
            while turn is not self._line[0] or size > self.free:
                turn.clear()
                await turn.wait()
            return Share(self, size)
        finally:
            self._line.remove(turn)
            self._wake_first()

    def _wake_first(self) -> None:
        if self._line:
            self._line[0].set()


class Share:
    """A part of a budget. As a context manager, it is released at the end of the block."""

    def __init__(self, budget: Budget, size: int) -> None:
        self.budget, self.size = budget, size
        budget.free -= size

    def resize(self, size: int) -> None:
        """Change the share's size. This never waits, so it can leave the budget below zero."""
        self.budget.free += self.size - size
        self.size = size
        self.budget._wake_first()

    def release(self) -> None:
        self.resize(0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()
