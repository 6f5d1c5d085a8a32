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
        self._most_positions = math.inf

    @classmethod
    def endless(cls) -> "Budget":
        """A budget whose clock stands still."""
        return cls(1, clock=lambda: 0)

    def scaled_to(self, positions: int) -> "Budget":
        """A budget that runs out after so many positions, or else when this one does."""
        seconds = self.left
        scaled = Budget(positions, clock=lambda: 0)

        def used() -> float:
            share = 1 - self.left / seconds if seconds else 1
            return max(scaled.positions, positions * share)

        scaled._clock = used
        return scaled

    @property
    def left(self) -> float:
        return max(0.0, self._deadline - self._clock())

    def spend(self) -> None:
        """Count one position. Raises `OutOfTime` past the deadline, or past the most positions."""
        self.positions += 1
        if not self.positions % _POSITIONS_PER_LOOK and (
            self._clock() >= self._deadline or self.positions >= self._most_positions
        ):
            raise OutOfTime

    @contextmanager
    def at_most(self, positions: int) -> Iterator[None]:
        """End a block after about so many positions, so that every machine finds the same.

        If the deadline passes first, `OutOfTime` is raised as usual.
        """
        outer = self._most_positions
        self._most_positions = min(outer, self.positions + positions)
        try:
            yield
        except OutOfTime:
            if self.positions < self._most_positions:
                raise
        finally:
            self._most_positions = outer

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
