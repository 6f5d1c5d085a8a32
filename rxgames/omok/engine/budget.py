"""How long a search may go on."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Clock = Callable[[], float]

_POSITIONS_PER_LOOK = 32  # reading the clock costs a good part of what a position does


class OutOfTime(Exception):
    """Unwinds a search. Whoever set the budget catches it and keeps what was found so far."""


class Budget:
    """A deadline on any clock, and a count of the positions searched on the way to it."""

    def __init__(self, seconds: float, clock: Clock = time.monotonic) -> None:
        if not isinstance(seconds, int | float) or not 0 <= seconds < math.inf:
            raise ValueError(f"the time must be a number of seconds from 0 up, not {seconds!r}")
        self.positions = 0
        self._clock = clock
        self._deadline = clock() + seconds

    @property
    def left(self) -> float:
        return max(0.0, self._deadline - self._clock())

    def spend(self) -> None:
        """Count one position, and raise `OutOfTime` if the deadline has passed."""
        self.positions += 1
        if not self.positions % _POSITIONS_PER_LOOK and self._clock() >= self._deadline:
            raise OutOfTime

    @contextmanager
    def share(self, fraction: float) -> Iterator[None]:
        """Give a block that fraction of the time left. If it runs out, the block just ends."""
        whole = self._deadline
        self._deadline -= self.left * (1 - fraction)
        try:
            yield
        except OutOfTime:
            pass
        finally:
            self._deadline = whole
