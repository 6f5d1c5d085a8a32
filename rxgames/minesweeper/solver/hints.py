"""What to tell a player who asks for help.

First, every certain cell is worked out, ignoring flags. That sorts the flags into three groups. The
hint builds on proven flags, as the player would. It deals with disproven flags before anything
else, because they mislead. The other flags count as covered cells. Every hint ends at a cell to
open, so following hints always makes progress.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import product

from msgspec.structs import replace

from rxgames.minesweeper.solver.deductions import Reasoner
from rxgames.minesweeper.solver.grid import Cell, Cells, gather, indexes, showing
from rxgames.minesweeper.solver.guess import guess
from rxgames.minesweeper.solver.limits import Deadline, TooLarge
from rxgames.minesweeper.solver.odds import weigh
from rxgames.minesweeper.solver.position import Position
from rxgames.minesweeper.solver.reasons import BY_THE_COUNTER, ROWS, Deduction, Guess, Lead

_NEARBY = 2
"""How much further than the nearest safe cell another may lie, in cells, and still be near."""


def hint(
    view_rows: Sequence[str], mines: int, *, time_limit: float | None = None
) -> Lead | Guess | None:
    """The simplest way to a cell to open, or None if the game is won.

    Where counting layouts takes more than half of `time_limit`, one or two numbers may still give
    a hint. Raises `TooLarge` if they do not, and `ValueError` for an impossible position.

    >>> hint(["1F#", "11#"], 1).safe
    ((0, 2), (1, 2))
    """
    deadline = Deadline(time_limit)
    position = Position.read(view_rows, mines)
    flags = showing(view_rows, "F")
    try:
        odds = weigh(position, deadline.halved())
    except TooLarge:
        if found := _lead(position, _without_counting(position, deadline), flags, deadline):
            return found
        raise
    if position.undecided.bit_count() == mines:
        return None
    return _lead(position, odds.position, flags, deadline) or guess(odds, flags, deadline)


def lead_near(
    view_rows: Sequence[str], mines: int, cell: Cell, *, time_limit: float | None = None
) -> Lead:
    """The simplest way to `cell` if that is safe, or else to a safe cell near it.

    If those take many numbers, a simpler way further off is better. Some cell must be safe.
    """
    deadline = Deadline(time_limit)
    position = Position.read(view_rows, mines)
    grid, solved = position.grid, weigh(position, deadline).position
    position = position.knowing(mined=solved.mined & showing(view_rows, "F"))
    if itself := solved.safe & 1 << grid.index(cell):
        return lead(position, itself, deadline)
    distances = {at: math.dist(grid.cell(at), cell) for at in indexes(solved.safe)}
    reach = min(distances.values()) + _NEARBY
    found = lead(position, gather(at for at in distances if distances[at] <= reach), deadline)
    is_hard = found.last.reason.startswith(("frontier", "counter"))
    return lead(position, solved.safe, deadline) if is_hard else found


def _lead(position: Position, solved: Position, flags: Cells, deadline: Deadline) -> Lead | None:
    if not solved.safe:
        return None
    position = position.knowing(mined=solved.mined & flags)
    if wrong := solved.safe & flags:
        with suppress(TooLarge):  # no time to explain a wrong flag, but a simpler step may do
            return lead(position, wrong, deadline)
    return lead(position, solved.safe, deadline)


def _without_counting(position: Position, deadline: Deadline) -> Position:
    """The position after deciding every cell that one or two numbers at a time can decide."""
    while True:
        position = position.settled()
        pairs = [*Reasoner(position, deadline).pairs()]
        if not pairs or deadline.passed:
            return position
        safe = gather(position.grid.index(cell) for pair in pairs for cell in pair.safe)
        mined = gather(position.grid.index(cell) for pair in pairs for cell in pair.mined)
        position = position.knowing(safe=safe, mined=mined)


def lead(position: Position, wanted: Cells, deadline: Deadline) -> Lead:
    """The simplest way to one or more of the `wanted` cells, which must all be provably safe.

    Reasons are tried in the order a player would. The mines that turn up meanwhile are noted, with
    the deductions that prove them. Once a cell is proved safe, only the mines that its proof builds
    on are kept, and those that their proofs build on.
    """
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
    return numbers, not last.pattern, len(last.mined), len(last.cells)
