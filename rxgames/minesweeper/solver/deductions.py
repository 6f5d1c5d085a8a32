"""Find the reasons for certain cells, of each kind that a player would try.

The kinds are one number, two numbers that share cells, several numbers, and the mine counter.
The last two come from counting layouts, which proves a cell without saying why. To get a reason a
person can follow, rings of numbers are added around the cell until they prove it, and then every
number that the proof can spare is dropped, farthest first.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, product

from rxgames.minesweeper.solver.grid import Cells, indexes
from rxgames.minesweeper.solver.limits import Deadline, TooLarge
from rxgames.minesweeper.solver.odds import weigh_clues
from rxgames.minesweeper.solver.position import Clue, Position
from rxgames.minesweeper.solver.reasons import Deduction, Number, ReasonKey
from rxgames.minesweeper.solver.sweep import Sweep, stretches

MAX_PROOFS = 40  # how many cells' proofs to compare for the shortest
_SHORTEST_PROOF = 3  # any shorter is a pair
_ROWS: dict[ReasonKey, tuple[int, ...]] = {"row_of_3": (1, 2, 1), "row_of_4": (1, 2, 2, 1)}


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

    def satisfied(self) -> Iterator[Deduction]:
        for clue in self._clues:
            if clue.needs == 0:
                shows = self._position.number(clue.at)
                yield self._deduction("satisfied", [clue], clue.cells, first=shows, count=shows)

    def filled(self) -> Iterator[Deduction]:
        for clue in self._clues:
            if clue.needs == len(clue.cells):
                shows = self._position.number(clue.at)
                reason = "filled" if clue.needs == shows else "filled_up"
                yield self._deduction(reason, [clue], (), clue.cells, first=shows, count=clue.needs)

    def no_mines_left(self) -> Iterator[Deduction]:
        if self._position.mines_left == 0:
            cells = self._position.grid.cells(indexes(self._position.undecided))
            yield Deduction("no_mines_left", {}, (), cells, outlined=cells, safe=cells, mined=())

    def rows(self) -> Iterator[Deduction]:
        """Each 1-2-1 and 1-2-2-1, by the mines that the numbers still need."""
        clue_at, stride = {clue.at: clue for clue in self._clues}, self._position.grid.stride
        for start, (along, across) in product(clue_at, [(1, stride), (stride, 1)]):
            for reason, needs in _ROWS.items():
                places = range(start, start + along * len(needs), along)
                row = [clue_at[at] for at in places if at in clue_at]
                if tuple(clue.needs for clue in row) == needs and _on_a_wall(row, along, across):
                    mined = row[1].cells - row[0].cells | row[-2].cells - row[-1].cells
                    safe = _cells(row) - mined
                    yield self._deduction(reason, row, safe, mined, _cells(row[1:-1]))

    def pairs(self) -> Iterator[Deduction]:
        for first in self._clues:
            if first.needs:  # or else this number alone decides its cells
                for second in self._neighbours([first]):
                    more, own = second.needs - first.needs, len(second.cells - first.cells)
                    if own and (more == own or (more == 0 and first.cells < second.cells)):
                        yield self._pair(first, second, more)

    def frontier(self, wanted: Cells) -> Iterator[Deduction]:
        """Proofs that cells among `wanted` are safe."""
        safe, _ = agreed(self._clues, self._deadline)
        for cell in islice(sorted(safe.intersection(indexes(wanted))), MAX_PROOFS):
            proof = self._short_proof(cell)
            proved, _ = agreed(proof, self._deadline)
            yield self._deduction("frontier", proof, proved, count=len(proof))
            if len(proof) <= _SHORTEST_PROOF or self._deadline.passed:
                return

    def mine_counter(self, wanted: Cells) -> Deduction:
        """Reasons that use the mine counter. `wanted` are safe cells that nothing else proves."""

        def proves(clues: Sequence[Clue], deadline: Deadline) -> bool:
            return bool(wanted & weigh_clues(position, clues, deadline).position.safe)

        position, left = self._position, self._position.mines_left
        proof = _pared(self._clues, proves, self._deadline.halved())
        safe = indexes(weigh_clues(position, proof, self._deadline).position.safe)
        ways = [Sweep(boxes, self._deadline).ways for boxes in stretches(proof)]
        fewest, most = sum(map(min, ways)), sum(map(max, ways))
        elsewhere = position.undecided.bit_count() - len(_cells(proof))
        otherwise = "counter_overflows" if elsewhere and most + elsewhere == left else "counter"
        reason = "counter_spent" if fewest == left else otherwise
        return self._deduction(reason, proof, safe, count=left, most=most, elsewhere=elsewhere)

    def _pair(self, first: Clue, second: Clue, more: int) -> Deduction:
        own, shared = second.cells - first.cells, first.cells & second.cells
        safe, mined = (first.cells - shared, own) if more else (own, ())
        subset = "subset_safe" if safe else "subset_mined"
        reason = subset if first.cells < second.cells else "overlap"
        number = self._position.number
        values = {"first": number(first.at), "second": number(second.at), "count": first.needs}
        values |= {"shared": len(shared), "more": more}
        return self._deduction(reason, [first, second], safe, mined, shared, **values)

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

    def _deduction(
        self,
        reason: ReasonKey,
        clues: Sequence[Clue],
        safe: Iterable[int],
        mined: Iterable[int] = (),
        outlined: Iterable[int] = (),
        /,
        **values: int,
    ) -> Deduction:
        grid = self._position.grid
        numbers = tuple(
            Number(grid.cell(at), self._position.number(at), needs, grid.cells(cells))
            for at, needs, cells in clues
        )
        cells = grid.cells(_cells(clues))
        outline = grid.cells(outlined) if outlined else cells
        safe_cells, mines = grid.cells(safe) if safe else (), grid.cells(mined) if mined else ()
        return Deduction(reason, values, numbers, cells, outline, safe_cells, mines)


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


def _cells(clues: Iterable[Clue]) -> set[int]:
    return {cell for clue in clues for cell in clue.cells}


def _on_a_wall(row: Sequence[Clue], along: int, across: int) -> bool:
    """Whether each 2 touches just the three cells on one side of the row."""
    return any(
        all(two.cells == {two.at + side + step for step in (-along, 0, along)} for two in row[1:-1])
        for side in (-across, across)
    )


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
