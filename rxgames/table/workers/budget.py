"""An amount that tasks take shares of, and wait for when too little is left."""

import asyncio
from collections import deque
from typing import Self


class Budget:
    """Like a semaphore whose holders have different sizes. The first to wait is served first."""

    def __init__(self, total: int) -> None:
        self.total = self.free = total
        self._waiting: deque[tuple[int, asyncio.Future[Share]]] = deque()

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    async def take(self, size: int) -> "Share":
        if size > self.total:
            raise ValueError(f"{size} can never be taken from a budget of {self.total}")
        if size <= self.free and not self._waiting:
            return Share(self, size)
        turn: asyncio.Future[Share] = asyncio.get_running_loop().create_future()
        self._waiting.append((size, turn))
        try:
            return await turn
        except asyncio.CancelledError:
            if turn.done() and not turn.cancelled():
                turn.result().release()
            elif (size, turn) in self._waiting:
                self._waiting.remove((size, turn))
                self._add(0)  # the waiters behind this one may fit now
            raise

    def _add(self, amount: int) -> None:
        self.free += amount
        while self._waiting and self._waiting[0][0] <= self.free:
            size, turn = self._waiting.popleft()
            if not turn.cancelled():
                turn.set_result(Share(self, size))


class Share:
    """A part of a budget. As a context manager, it is released at the end of the block."""

    def __init__(self, budget: Budget, size: int) -> None:
        self.budget, self.size = budget, size
        budget.free -= size

    def resize(self, size: int) -> None:
        """Change the share's size. This never waits, so it can leave the budget below zero."""
        change, self.size = self.size - size, size
        self.budget._add(change)

    def release(self) -> None:
        self.resize(0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()
