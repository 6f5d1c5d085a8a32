"""Find the reasons for certain cells, of each kind that a player would try.

The kinds are one number, two numbers that share cells, several numbers, and the mine counter.
The last two come from counting layouts, which proves a cell without saying why. To get a reason a
person can follow, rings of numbers are added around the cell until they prove it, and then every
number that the proof can spare is dropped, farthest first.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import TypedDict

from rxgames.minesweeper.solver.grid import Cell, Cells, gather, indexes
from rxgames.minesweeper.solver.limits import Deadline, TooLarge
from rxgames.minesweeper.solver.odds import weigh_clues
from rxgames.minesweeper.solver.patterns import rows
from rxgames.minesweeper.solver.position import Clue, Position
from rxgames.minesweeper.solver.reasons import (
    Filled,
    Frontier,
    MineCounter,
    NoMinesLeft,
    Number,
    Overlap,
    Row,
    Satisfied,
    SubsetMined,
    SubsetSafe,
)
from rxgames.minesweeper.solver.sweep import Sweep, stretches

MAX_PROOFS = 40  # how many cells' proofs to compare for the shortest
_SHORTEST_PROOF = 3  # any shorter is a pair


class _Parts(TypedDict):
    numbers: tuple[Number, ...]
    cells: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mined: tuple[Cell, ...]


class Reasoner:
    """Reasons from the numbers of `position` and the mines it has decided."""

    def __init__(self, position: Position, deadline: Deadline) -> None:
        self._position = position
        self._deadline = deadline
        self._clues = position.clues()
        self._touching: dict[int, list[Clue]] = defaultdict(list)
        for clue in self._clues:
            for cell in clue.cells:
                self._touching[cell].append(clue)

    def by_two_numbers(self) -> tuple[Cells, Cells]:
        """Every safe cell and every mine that some pair of numbers proves."""
        safe = mined = 0
        for first, second in self._deciding_pairs():
            safe |= gather(_safe_by_pair(first, second))
            mined |= gather(_mined_by_pair(first, second))
        return safe, mined

    def satisfied(self) -> Iterator[Satisfied]:
        for clue in self._clues:
            if clue.needs == 0:
                yield Satisfied(**self._parts([clue], safe=clue.cells))

    def filled(self) -> Iterator[Filled]:
        for clue in self._clues:
            if clue.needs == len(clue.cells):
                yield Filled(**self._parts([clue], mined=clue.cells))

    def no_mines_left(self) -> Iterator[NoMinesLeft]:
        if self._position.mines_left == 0:
            cells = self._position.grid.cells(indexes(self._position.undecided))
            yield NoMinesLeft(cells=cells, safe=cells)

    def rows(self) -> Iterator[Row]:
        for row, mined in rows(self._position.grid, self._clues):
            safe = {cell for clue in row for cell in clue.cells} - mined
            yield Row(**self._parts(row, safe=safe, mined=mined))

    def pairs(self) -> Iterator[SubsetSafe | SubsetMined | Overlap]:
        for first, second in self._deciding_pairs():
            if not first.needs:  # this number alone already decides its cells
                continue
            safe, mined = _safe_by_pair(first, second), _mined_by_pair(first, second)
            parts = self._parts([first, second], safe=safe, mined=mined)
            shared = self._position.grid.cells(first.cells & second.cells)
            if first.cells < second.cells:
                yield (SubsetSafe if safe else SubsetMined)(shared=shared, **parts)
            else:
                yield Overlap(shared=shared, **parts)

    def frontier(self, wanted: Cells) -> Iterator[Frontier]:
        """Proofs that cells among `wanted` are safe."""
        safe, _ = agreed(self._clues, self._deadline)
        for cell in islice(sorted(safe.intersection(indexes(wanted))), MAX_PROOFS):
            proof = self._short_proof(cell)
            yield Frontier(**self._parts(proof, safe=agreed(proof, self._deadline)[0]))
            if len(proof) <= _SHORTEST_PROOF or self._deadline.passed:
                return

    def mine_counter(self, wanted: Cells) -> MineCounter:
        """Reasons that use the mine counter. `wanted` are safe cells that nothing else proves."""

        def proves(clues: Sequence[Clue], deadline: Deadline) -> bool:
            return bool(wanted & weigh_clues(position, clues, deadline).position.safe)

        position = self._position
        proof = _pared(self._clues, proves, self._deadline.halved())
        after = weigh_clues(position, proof, self._deadline).position
        parts = self._parts(proof, safe=indexes(after.safe))
        ways = [Sweep(boxes, self._deadline).ways for boxes in stretches(proof)]
        return MineCounter(
            left=position.mines_left,
            fewest=sum(map(min, ways)),
            most=sum(map(max, ways)),
            elsewhere=position.undecided.bit_count() - len(parts["cells"]),
            **parts,
        )

    def _deciding_pairs(self) -> Iterator[tuple[Clue, Clue]]:
        for first in self._clues:
            for second in self._neighbours([first]):
                more, own = second.needs - first.needs, len(second.cells - first.cells)
                if own and (more == own or (more == 0 and first.cells < second.cells)):
                    yield first, second

    def _short_proof(self, cell: int) -> list[Clue]:
        def proves(clues: Sequence[Clue], deadline: Deadline) -> bool:
            return any(cell in cells for cells in agreed(clues, deadline))

        clues = list(self._touching[cell])
        while not proves(clues, self._deadline):
            clues += self._neighbours(clues)
        return _pared(clues, proves, self._deadline.halved())

    def _neighbours(self, clues: Sequence[Clue]) -> list[Clue]:
        """The other clues that share a cell with one of these."""
        near = {other for clue in clues for cell in clue.cells for other in self._touching[cell]}
        return sorted(near.difference(clues))

    def _parts(
        self, clues: Sequence[Clue], *, safe: Iterable[int] = (), mined: Iterable[int] = ()
    ) -> _Parts:
        grid = self._position.grid
        return _Parts(
            numbers=tuple(
                Number(grid.cell(at), self._position.number(at), needs, grid.cells(cells))
                for at, needs, cells in clues
            ),
            cells=grid.cells({cell for clue in clues for cell in clue.cells}),
            safe=grid.cells(safe),
            mined=grid.cells(mined),
        )


def agreed(clues: Sequence[Clue], deadline: Deadline) -> tuple[set[int], set[int]]:
    """The cells that are safe, and those that are mined, however these clues are met."""
    safe, mined = set(), set()
    for boxes in stretches(clues):
        sweep = Sweep(boxes, deadline)
        layouts = sum(sweep.ways.values())
        for box, mines in sweep.mines_in_boxes(dict.fromkeys(sweep.ways, 1)):
            if mines == 0:
                safe.update(box.cells)
            elif mines == layouts * len(box.cells):
                mined.update(box.cells)
    return safe, mined


def _safe_by_pair(first: Clue, second: Clue) -> frozenset[int]:
    return second.cells - first.cells if first.needs == second.needs else first.cells - second.cells


def _mined_by_pair(first: Clue, second: Clue) -> frozenset[int]:
    return second.cells - first.cells if first.needs < second.needs else frozenset()


def _pared(
    clues: Sequence[Clue], proves: Callable[[Sequence[Clue], Deadline], bool], deadline: Deadline
) -> list[Clue]:
    """Drop, from the last, each clue that the proof can spare, for as long as there is time."""
    proof = list(clues)
    with suppress(TooLarge):
        for clue in reversed(clues):
            if proves(rest := [other for other in proof if other is not clue], deadline):
                proof = rest
    return sorted(proof)
