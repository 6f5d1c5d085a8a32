"""Hints, each with what a page needs to light up the board and say why."""

import math
from typing import Literal

from msgspec import Struct

from rxgames.minesweeper.solver.grid import Cell

ReasonKey = Literal[
    "satisfied",  # a number has all its mines
    "filled",  # a number has only as many cells as mines
    "filled_up",  # the same, once its known mines are taken off
    "subset_safe",  # a number shares all its cells with another, which needs no more mines
    "subset_mined",  # the same, and the other needs a mine in each of its own cells
    "overlap",  # two numbers share some cells; one's own cells are safe and the other's mined
    "row_of_3",  # 1-2-1 along a wall of covered cells
    "row_of_4",  # 1-2-2-1
    "frontier",  # every way of meeting three or more numbers agrees about some cells
    "no_mines_left",
    "counter_spent",  # some numbers need all the mines that are left
    "counter_overflows",  # the mines that some numbers cannot take fill all the other cells
    "counter",  # any other proof that needs the mine counter
]
"""Each is the name of a sentence in the hints' catalogue."""

ONE_NUMBER = ("satisfied", "filled", "filled_up")
PAIRS = ("subset_safe", "subset_mined", "overlap")
ROWS = ("row_of_3", "row_of_4")
BY_THE_COUNTER = ("no_mines_left", "counter", "counter_spent", "counter_overflows")


class Number(Struct, frozen=True):
    """An open cell that a hint reasons from."""

    cell: Cell
    shows: int
    needs: int
    """`shows`, less the known mines around it."""
    cells: tuple[Cell, ...]
    """Its covered neighbours, less the known mines."""


class Deduction(Struct, frozen=True):
    reason: ReasonKey
    values: dict[str, int]
    """What fills in the reason's sentence."""
    numbers: tuple[Number, ...]
    """Of a pair, the first needs no more mines than the second."""
    cells: tuple[Cell, ...]
    """The covered cells that the reasoning is about."""
    outlined: tuple[Cell, ...]
    """Those that the sentence speaks of, such as the cells that a pair shares."""
    safe: tuple[Cell, ...]
    mined: tuple[Cell, ...]
    """Never a cell that is flagged already."""

    @property
    def pattern(self) -> str:
        """The name by which players know it, such as `1-2-1`, or an empty string."""
        name = "-".join(str(number.needs) for number in self.numbers)
        if name in ("1-1", "1-2") and self.reason in PAIRS:
            return name if math.dist(*(number.cell for number in self.numbers)) == 1 else ""
        return name if self.reason in ROWS else ""


class Lead(Struct, frozen=True):
    """The `last` deduction proves cells safe. It takes the mines found on the `way` as flagged."""

    way: tuple[Deduction, ...]
    """Each has only those of its mines that are needed later."""
    last: Deduction

    @property
    def safe(self) -> tuple[Cell, ...]:
        return self.last.safe

    @property
    def mined(self) -> tuple[Cell, ...]:
        return tuple(mine for step in (*self.way, self.last) for mine in step.mined)


class Guess(Struct, frozen=True):
    """No cell is certain to be safe. This one gives the best chance of winning."""

    cell: Cell
    chance: float
    """The chance of a mine in `cell`."""
    lowest_chance: float
    """The chance in the safest cell. It is below `chance` if that cell would reveal less."""
    coin_toss: tuple[Cell, ...]
    """Two cells that nothing will ever tell apart, if `cell` is one of them."""
