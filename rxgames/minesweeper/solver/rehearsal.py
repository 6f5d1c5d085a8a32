"""Play a known layout as a careful player would, to see where logic runs out.

Knowing the layout turns each rule into a question about sets, with no counting, which is asked of
the whole board at once:

- One number decides its undecided neighbours just when they are all safe or all mined.
- Two numbers decide the cells they do not share just when those of one are all mined and those of
  the other all safe: only then is the difference between the numbers as large as it can be.
- The mine counter clears the rest of the board once the last mines all touch one number.

No step depends on which of the cells still undecided after it hold the mines. So mines can be
moved among undecided cells without spoiling any step so far, and moving one from or to a decided
cell only takes the rehearsal back to when that cell was decided.
"""

from functools import lru_cache

from rxgames.minesweeper.solver.grid import Cells, Grid, indexes


class Rehearsal:
    def __init__(self, grid: Grid, mines: Cells, first_click: Cells) -> None:
        self.grid = grid
        self.mines = mines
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

    def advance(self) -> bool:
        """Take one step of the simplest kind there is, everywhere it applies. False if stuck."""
        undecided, opened = self.undecided, self.opened
        mined = undecided & self.mines
        safe = undecided ^ mined
        decided = (
            self._by_one_number(opened, safe, mined)
            or self._by_two_numbers(opened, safe, mined)
            or self._by_the_counter(opened, safe, mined)
        )
        if decided:
            self._history.append(undecided ^ decided)
        return bool(decided)

    def swap(self, cells: Cells) -> None:
        """Take the mines off those of `cells` that have one, and lay as many on the others."""
        self.mines ^= cells
        while cells & self.undecided != cells:
            self._history.pop()

    def _by_one_number(self, opened: Cells, safe: Cells, mined: Cells) -> Cells:
        around = self.grid.around
        return around(opened & ~(around(safe) & around(mined))) & (safe | mined)

    def _by_two_numbers(self, opened: Cells, safe: Cells, mined: Cells) -> Cells:
        undecided = safe | mined
        live = opened & self.grid.around(undecided)
        safe_at = {step: _shift(safe, -step) for step in self.grid.steps}
        mine_at = {step: _shift(mined, -step) for step in self.grid.steps}
        for apart, own_steps in _pairings(self.grid.steps):
            sees_safe = sees_mine = 0
            for step in own_steps:
                sees_safe |= safe_at[step]
                sees_mine |= mine_at[-step]
            if larger := live & ~sees_safe & _shift(live & ~sees_mine, -apart):
                decided = 0
                for step in own_steps:
                    decided |= _shift(larger, step) | _shift(larger, apart - step)
                if decided := decided & undecided:
                    return decided
        return 0

    def _by_the_counter(self, opened: Cells, safe: Cells, mined: Cells) -> Cells:
        if not mined:
            return safe
        if mined.bit_count() > len(self.grid.steps):
            return 0
        for mine in indexes(mined):
            opened &= self.grid.around(1 << mine)
        return safe & ~self.grid.around(opened & -opened) if opened else 0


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
