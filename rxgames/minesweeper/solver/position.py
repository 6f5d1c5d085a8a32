"""What a player sees, and what has been worked out from it so far."""

from collections.abc import Sequence
from operator import or_
from typing import NamedTuple, Self

from rxgames.minesweeper.solver.grid import (
    Cells,
    Counts,
    Grid,
    count_at,
    differing,
    filled,
    indexes,
    showing,
)
from rxgames.minesweeper.solver.limits import Contradiction


class Clue(NamedTuple):
    """The number at index `at` still needs `needs` mines among its undecided neighbours."""

    at: int
    needs: int
    cells: frozenset[int]


class Position(NamedTuple):
    """Every covered cell is `safe`, `mined` or `undecided`. Flags play no part in which."""

    grid: Grid
    mines: int
    opened: Cells
    numbers: Counts
    undecided: Cells
    safe: Cells = 0
    mined: Cells = 0

    @classmethod
    def read(cls, view_rows: Sequence[str], mines: int) -> Self:
        grid = Grid.of(view_rows, "#F?012345678")
        covered = showing(view_rows, "#F?")
        if mines < 0:
            raise ValueError(f"a board cannot have {mines} mines")
        if mines > covered.bit_count():
            raise Contradiction(f"{mines} mines do not fit in {covered.bit_count()} covered cells")
        numbers = (
            showing(view_rows, "1357"),
            showing(view_rows, "2367"),
            showing(view_rows, "4567"),
            showing(view_rows, "8"),
        )
        return cls(grid, mines, grid.everything ^ covered, numbers, covered)

    @property
    def mines_left(self) -> int:
        return self.mines - self.mined.bit_count()

    @property
    def frontier(self) -> Cells:
        """The undecided cells that touch a number."""
        return self.undecided & self.grid.around(self.opened)

    def number(self, index: int) -> int:
        return count_at(self.numbers, 1 << index)

    def knowing(self, *, safe: Cells = 0, mined: Cells = 0) -> Self:
        return self._replace(
            undecided=self.undecided & ~(safe | mined),
            safe=self.safe | safe,
            mined=self.mined | mined,
        )

    def supposing(self, index: int, number: int) -> Self:
        """The position if the undecided cell at `index` were opened and showed `number`."""
        cell = 1 << index
        numbers = map(or_, self.numbers, filled(cell, number))
        return self._replace(
            opened=self.opened | cell, numbers=tuple(numbers), undecided=self.undecided ^ cell
        )

    def settled(self) -> Self:
        """Decide every cell that follows from taking one number at a time."""
        grid, undecided, mined = self.grid, self.undecided, self.mined
        while True:
            satisfied = self.opened & ~differing(self.numbers, grid.count_around(mined))
            safe = grid.around(satisfied) & undecided
            undecided ^= safe
            full = self.opened & ~differing(self.numbers, grid.count_around(mined | undecided))
            found = grid.around(full) & undecided
            if not found:
                return self.knowing(safe=self.undecided & ~(undecided | mined), mined=mined)
            undecided ^= found
            mined |= found

    def clues(self) -> list[Clue]:
        """A clue for each number that touches an undecided cell, in reading order."""
        grid = self.grid
        live = self.opened & grid.around(self.undecided)
        unmet = differing(self.numbers, grid.count_around(self.mined))
        if broken := self.opened & ~live & unmet:
            raise self._cannot_meet(indexes(broken)[0])
        near = grid.around(live)
        undecided = frozenset(indexes(self.undecided & near))
        mined = frozenset(indexes(self.mined & near))
        clues = []
        for at in indexes(live):
            neighbours = [at + step for step in grid.steps]
            cells = undecided.intersection(neighbours)
            needs = self.number(at) - len(mined.intersection(neighbours))
            if not 0 <= needs <= len(cells):
                raise self._cannot_meet(at)
            clues.append(Clue(at, needs, cells))
        return clues

    def _cannot_meet(self, index: int) -> Contradiction:
        number, cell = self.number(index), self.grid.cell(index)
        return Contradiction(f"the {number} at {cell} contradicts the cells around it")
