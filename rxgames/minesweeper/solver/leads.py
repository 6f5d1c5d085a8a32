"""Find the simplest way to a safe cell.

Reasons are tried in the order a player would. The mines that turn up meanwhile are noted, with the
deductions that prove them. Once a cell is proved safe, only the mines that its proof builds on are
kept, and those that their proofs build on.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from msgspec.structs import replace

from rxgames.minesweeper.solver.deductions import Reasoner
from rxgames.minesweeper.solver.grid import Cell, Cells, gather, indexes
from rxgames.minesweeper.solver.limits import Deadline
from rxgames.minesweeper.solver.patterns import pattern
from rxgames.minesweeper.solver.position import Position
from rxgames.minesweeper.solver.reasons import BY_THE_COUNTER, ROWS, Deduction, Lead


def lead(position: Position, wanted: Cells, deadline: Deadline) -> Lead:
    """The simplest way to one or more of the `wanted` cells, which must all be provably safe."""
    goals, notes = set(position.grid.cells(indexes(wanted))), _Notes()

    def simplest(deductions: Iterable[Deduction]) -> Lead | None:
        leads = (notes.lead_to(one) for one in deductions if goals.intersection(one.safe))
        return min(leads, key=_difficulty, default=None)

    while True:
        reasoner = Reasoner(position, deadline)
        if found := simplest(reasoner.satisfied()):
            return found
        mining = [*reasoner.filled()]
        if not mining:
            if not notes.proofs and (found := simplest(reasoner.no_mines_left())):
                return found
            pairs = [*reasoner.pairs()]
            if found := simplest([*reasoner.rows(), *pairs]):
                return found
            mining = [pair for pair in pairs if pair.reason == "subset_mined"]
        if not mining:
            found = simplest(reasoner.no_mines_left()) or simplest(reasoner.frontier(wanted))
            return found or notes.lead_to(reasoner.mine_counter(wanted))
        notes.add(mining)
        position = position.knowing(mined=gather(map(position.grid.index, notes.proofs)))


class _Notes:
    def __init__(self) -> None:
        self.proofs: dict[Cell, list[Deduction]] = defaultdict(list)
        self._order: dict[Cell, int] = {}

    def add(self, deductions: Iterable[Deduction]) -> None:
        for deduction in deductions:
            for mine in deduction.mined:
                self.proofs[mine].append(deduction)
                self._order.setdefault(mine, len(self._order))

    def lead_to(self, last: Deduction) -> Lead:
        needed, way = self._built_on(last), []
        while needed:
            proofs = self.proofs[max(needed, key=self._order.__getitem__)]
            proof = max(proofs, key=lambda one: len(needed.intersection(one.mined)))
            way.append(replace(proof, mined=tuple(mine for mine in proof.mined if mine in needed)))
            needed = needed.difference(proof.mined) | self._built_on(proof)
        return Lead(tuple(reversed(way)), last)

    def _built_on(self, deduction: Deduction) -> set[Cell]:
        """The noted mines that were known when the deduction was made, and that it counts."""
        if deduction.reason in BY_THE_COUNTER:
            return set(self.proofs)
        around = {
            (number.cell[0] + down, number.cell[1] + across)
            for number in deduction.numbers
            for down, across in product((-1, 0, 1), repeat=2)
        }
        return (around & self.proofs.keys()).difference(deduction.cells)


def _difficulty(lead: Lead) -> tuple[int, ...]:
    """A named pattern counts as one number, as players know it by sight."""
    last = lead.last
    numbers = 1 if last.reason in ROWS else len(last.numbers)
    numbers += sum(len(step.numbers) for step in lead.way)
    return numbers, not pattern(last), len(last.mined), len(last.cells)
