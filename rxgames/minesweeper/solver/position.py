"""What a player sees, and what has been worked out from it so far."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from rxgames.minesweeper.solver.grid import Cells, Counts, Grid, count_at, indexes, showing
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
        ones, twos, fours, eights = (showing(view_rows, of) for of in ("1357", "2367", "4567", "8"))
        return cls(grid, mines, grid.everything ^ covered, (ones, twos, fours, eights), covered)

    @property
    def mines_left(self) -> int:
        return self.mines - self.mined.bit_count()

    @property
    def interior(self) -> Cells:
        """The undecided cells that touch no number."""
        return self.undecided & ~self.grid.around(self.opened)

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
        numbers = (cells | cell * (number >> bit & 1) for bit, cells in enumerate(self.numbers))
        return self._replace(
            opened=self.opened | cell, numbers=tuple(numbers), undecided=self.undecided ^ cell
        )

    def settled(self) -> Self:
        """Decide every cell that follows from taking one number at a time."""
        grid, undecided, mined = self.grid, self.undecided, self.mined
        while True:
            undecided &= ~grid.around(self._met_by(mined))
            found = grid.around(self._met_by(mined | undecided)) & undecided
            if not found:
                return self.knowing(safe=self.undecided & ~(undecided | mined), mined=mined)
            undecided ^= found
            mined |= found

    def clues(self) -> list[Clue]:
        """A clue for each number that touches an undecided cell, in reading order."""
        grid = self.grid
        live = self.opened & grid.around(self.undecided)
        if broken := self.opened & ~live & ~self._met_by(self.mined):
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

    def _met_by(self, mines: Cells) -> Cells:
        """The open cells that show how many of `mines` are around them."""
        (ones, twos, fours, eights), near = self.numbers, self.grid.count_around(mines)
        return self.opened & ~(ones ^ near[0] | twos ^ near[1] | fours ^ near[2] | eights ^ near[3])

    def _cannot_meet(self, index: int) -> Contradiction:
        number, cell = self.number(index), self.grid.cell(index)
        return Contradiction(f"the {number} at {cell} contradicts the cells around it")
