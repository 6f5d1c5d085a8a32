"""Count the ways to meet a set of clues, without listing them.

Cells that touch the same numbers are interchangeable, so they form one *box*, and all that matters
is how many mines the box holds. A sweep takes the boxes in order along the frontier. After each
one it keeps only the distinct *tallies* (mines given to each number so far, and mines in all) and
how many ways lead to each. Finished numbers have the same tally in every survivor, so the work
grows with the frontier's width and not with its length. Walking the same steps backwards gives
each box its share of the mines.

A tally is one integer: five bits for each number, and the total above them. Adding a constant
carries into a field's fifth bit just when that number has passed a bound, which tests all of a
box's numbers at once.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

from rxgames.minesweeper.solver.grid import Cells, gather
from rxgames.minesweeper.solver.limits import Deadline, check_memory
from rxgames.minesweeper.solver.position import Clue

_STEP_BYTES = 200  # and about one more for each number, as the tallies grow
_FIELD = 5
_CARRY = 1 << _FIELD - 1


class Box(NamedTuple):
    clues: tuple[Clue, ...]
    cells: list[int]


class _Stage(NamedTuple):
    """One box's part of a sweep."""

    box: Box
    ways_before: dict[int, int]
    steps: list[tuple[int, int, int, int]]  # tally before, tally after, mines, ways to place them


def stretches(clues: Sequence[Clue]) -> Iterator[list[Box]]:
    """The boxes of each independent stretch of frontier, in a good order for sweeping.

    The order always finishes the begun number that has the fewest boxes to go.
    """
    waiting: dict[int, list[Box]] = {clue.at: [] for clue in clues}
    for box in _boxes(clues):
        for clue in box.clues:
            waiting[clue.at].append(box)
    for start in sorted(waiting, key=lambda at: len(waiting[at])):
        stretch: list[Box] = []
        begun = {start: len(waiting[start])}
        while begun:
            at = min(begun, key=begun.__getitem__)
            for box in waiting[at].copy():
                stretch.append(box)
                for clue in box.clues:
                    waiting[clue.at].remove(box)
                    begun[clue.at] = len(waiting[clue.at])
            del begun[at]
        if stretch:
            yield stretch


def _boxes(clues: Sequence[Clue]) -> list[Box]:
    touching: dict[int, tuple[Clue, ...]] = {}
    for clue in clues:
        for cell in clue.cells:
            touching[cell] = (*touching.get(cell, ()), clue)
    alike: dict[tuple[Clue, ...], list[int]] = defaultdict(list)
    for cell, its_clues in touching.items():
        alike[its_clues].append(cell)
    return [Box(*entry) for entry in alike.items()]


class Sweep:
    def __init__(self, boxes: Sequence[Box], deadline: Deadline) -> None:
        self._deadline = deadline
        self._stages: list[_Stage] = []
        self._room = {clue.at: len(clue.cells) for box in boxes for clue in box.clues}
        self._field = {at: _FIELD * place for place, at in enumerate(self._room)}
        self._total_field = _FIELD * len(self._field)
        self.size = 0
        """How many steps the sweep took."""
        ways = {0: 1}
        for box in boxes:
            ways = self._fill(box, ways)
        self._finished = {tally >> self._total_field: tally for tally in ways}
        self.ways = {mines: ways[tally] for mines, tally in self._finished.items()}
        """How many layouts of these boxes there are with each number of mines."""

    def mines_in_boxes(self, weights: Mapping[int, int]) -> Iterator[tuple[Box, int]]:
        """Each box's mines summed over all layouts, one of k mines counting `weights[k]` times."""
        onward = {tally: weights[mines] for mines, tally in self._finished.items()}
        for box, ways_before, steps in reversed(self._stages):
            self._deadline.check()
            earlier = dict.fromkeys(ways_before, 0)
            total = 0
            for before, after, mines, placings in steps:
                if ways := onward[after] * placings:
                    earlier[before] += ways
                    total += ways_before[before] * mines * ways
            onward = earlier
            yield box, total

    def layouts(self, mines: int) -> list[Cells]:
        """Every layout with that many mines. Check first that `ways[mines]` is small."""
        endings: dict[int, list[Cells]] = {self._finished[mines]: [0]}
        for box, _, steps in reversed(self._stages):
            earlier: dict[int, list[Cells]] = defaultdict(list)
            for before, after, held, _ in steps:
                if after in endings:
                    for placed in map(gather, combinations(box.cells, held)):
                        earlier[before] += [placed | ending for ending in endings[after]]
            endings = earlier
        return endings[0]

    def _fill(self, box: Box, ways_before: dict[int, int]) -> dict[int, int]:
        self._deadline.check()
        check_memory((self.size + len(ways_before)) * (_STEP_BYTES + len(self._field)))
        size = len(box.cells)
        one_mine, carries, too_many, enough = self._bounds(box)
        ways_after: dict[int, int] = {}
        steps = []
        for mines in range(size + 1):
            added, placings = mines * one_mine, comb(size, mines)
            for before, ways in ways_before.items():
                after = before + added
                if not (after + too_many) & carries and (after + enough) & carries == carries:
                    ways_after[after] = ways_after.get(after, 0) + ways * placings
                    steps.append((before, after, mines, placings))
        self._stages.append(_Stage(box, ways_before, steps))
        self.size += len(steps)
        return ways_after

    def _bounds(self, box: Box) -> tuple[int, int, int, int]:
        """Subtract the box from its numbers' room.

        Return what one mine adds to a tally, and the constants that check the bounds by a carry.
        """
        ones = too_many = enough = 0
        for at, needs, _ in box.clues:
            self._room[at] = room = self._room[at] - len(box.cells)
            one = 1 << self._field[at]
            ones += one
            too_many += one * (_CARRY - 1 - needs)
            enough += one * (_CARRY - needs + room)
        return ones + (1 << self._total_field), ones * _CARRY, too_many, enough
