"""Play a known layout as a careful player would, to see where logic runs out.

Knowing the layout turns each rule into a question about sets, with no counting, which is asked of
the whole board at once:

- One number decides its undecided neighbours just when they are all safe or all mined.
- Two numbers decide the cells they do not share just when those of one are all mined and those of
  the other all safe: only then is the difference between the numbers as large as it can be.
- Three numbers do the same when two of them are added up and compared with the third.
- The mine counter clears the rest of the board once the last mines all touch one number.

No step depends on which of the cells still undecided after it hold the mines. So mines can be
moved among undecided cells without spoiling any step so far, and moving one from or to a decided
cell only takes the rehearsal back to when that cell was decided.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import lru_cache, reduce
from itertools import combinations, pairwise
from operator import or_

from rxgames.minesweeper.solver.grid import Cells, Grid, indexes

Rule = Callable[[Grid, Cells, Cells, Cells], Cells]
"""Takes the open cells and the undecided safe and mined ones. Returns the cells that it decides."""


class Rehearsal:
    """`rules` are given simplest first."""

    def __init__(self, grid: Grid, mines: Cells, first_click: Cells, rules: Sequence[Rule]) -> None:
        self.grid = grid
        self.mines = mines
        self._rules = rules
        self._history = [grid.everything ^ first_click]

    @property
    def undecided(self) -> Cells:
        return self._history[-1]

    @property
    def opened(self) -> Cells:
        return self.grid.everything ^ (self.undecided | self.mines)

    @property
    def won(self) -> bool:
        return not self.undecided & ~self.mines

    def advance(self) -> Rule | None:
        """Take one step by the simplest rule that applies, and return it. None if stuck."""
        undecided, opened = self.undecided, self.opened
        mined = undecided & self.mines
        safe = undecided ^ mined
        for rule in self._rules:
            if decided := rule(self.grid, opened, safe, mined):
                self._history.append(undecided ^ decided)
                return rule
        return None

    def steps(self) -> list[Cells]:
        """What each step so far has decided."""
        return [before ^ after for before, after in pairwise(self._history)]

    def before(self, step: int) -> "Rehearsal":
        """A copy of the rehearsal as it was before that step."""
        earlier = copy(self)
        earlier._history = self._history[: step + 1]
        return earlier

    def swap(self, cells: Cells) -> None:
        """Take the mines off those of `cells` that have one, and lay as many on the others."""
        self.mines ^= cells
        while cells & self.undecided != cells:
            self._history.pop()


def one_number(grid: Grid, opened: Cells, safe: Cells, mined: Cells) -> Cells:
    around = grid.around
    return around(opened & ~(around(safe) & around(mined))) & (safe | mined)


def some_pairs(grid: Grid, opened: Cells, safe: Cells, mined: Cells) -> Cells:
    """Like `all_pairs`, but quicker. Use it only where the steps are not counted."""
    return next(_by_pairs(grid, opened, safe, mined), 0)


def all_pairs(grid: Grid, opened: Cells, safe: Cells, mined: Cells) -> Cells:
    return reduce(or_, _by_pairs(grid, opened, safe, mined), 0)


def three_numbers(grid: Grid, opened: Cells, safe: Cells, mined: Cells) -> Cells:
    undecided, decided = safe | mined, 0
    live = indexes(opened & grid.around(undecided))
    cells_of = {at: grid.around(1 << at) & undecided for at in live}
    distances = [apart for apart, _ in _pairings(grid.steps)]
    for at, middle in cells_of.items():
        near = [cells for apart in distances if (cells := cells_of.get(at + apart, 0)) & middle]
        for inner, outer in ((safe, mined), (mined, safe)):
            # What only the middle number counts must be all `inner`, and the rest all `outer`.
            ends = [cells for cells in near if not cells & inner & ~middle]
            for first, last in combinations(ends, 2):
                own, twice = middle & ~(first | last), first & last
                if not own & outer and not twice & inner:
                    decided |= (first | last) ^ middle | twice
    return decided


def the_counter(grid: Grid, opened: Cells, safe: Cells, mined: Cells) -> Cells:
    if not mined:
        return safe
    if mined.bit_count() > len(grid.steps):
        return 0
    for mine in indexes(mined):
        opened &= grid.around(1 << mine)
    return reduce(or_, (safe & ~grid.around(1 << at) for at in indexes(opened)), 0)


def _by_pairs(grid: Grid, opened: Cells, safe: Cells, mined: Cells) -> Iterator[Cells]:
    """What two numbers decide, for each way in which they can lie to each other."""
    undecided = safe | mined
    live = opened & grid.around(undecided)
    safe_at = {step: _shift(safe, -step) for step in grid.steps}
    mine_at = {step: _shift(mined, -step) for step in grid.steps}
    for apart, own_steps in _pairings(grid.steps):
        sees_safe = sees_mine = 0
        for step in own_steps:
            sees_safe |= safe_at[step]
            sees_mine |= mine_at[-step]
        if larger := live & ~sees_safe & _shift(live & ~sees_mine, -apart):
            decided = 0
            for step in own_steps:
                decided |= _shift(larger, step) | _shift(larger, apart - step)
            if decided := decided & undecided:
                yield decided


def _shift(cells: Cells, step: int) -> Cells:
    return cells << step if step >= 0 else cells >> -step


@lru_cache(maxsize=16)
def _pairings(steps: tuple[int, ...]) -> list[tuple[int, list[int]]]:
    """Each way two numbers can share neighbours, those that share most first.

    An entry is the step from the first number to the second, and the steps to the neighbours that
    only the first has. The second's own neighbours are their mirror image.
    """
    block = {0, *steps}
    distances = sorted({there + further for there in steps for further in steps} - {0})
    pairings = [
        (apart, [step for step in steps if step - apart not in block]) for apart in distances
    ]
    return sorted(pairings, key=lambda pairing: len(pairing[1]))
