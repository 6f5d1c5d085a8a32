"""Lay a board that logic alone can finish.

The mines are dealt at random, and the generator plays the game from the first click (a
*rehearsal*). Wherever the rehearsal is stuck, a cell at that place swaps contents with a cell
elsewhere. If possible, that other cell is one that play has not come near, because the rehearsal
can then simply go on.

Two things keep these repairs from being visible. First, the cell is chosen at random, mined or not.
So mines move towards the stuck place as well as away from it, and do not pile up where play arrives
last. Second, the two cells have the same number of mines around them if possible, so mines do not
clump.

A board that has to be harder than it came out (see grades.py) is taken back to one of its steps,
and a cell there is swapped. The rest is repaired again, and the change is kept unless the board has
become easier.
"""

from bisect import bisect_left
from contextlib import suppress
from random import Random
from typing import NamedTuple

from rxgames.minesweeper.solver.grades import RULES, Grade, shortfall
from rxgames.minesweeper.solver.grid import Cell, Cells, Grid, count_at, gather, indexes, with_count
from rxgames.minesweeper.solver.limits import Deadline, NoBoardInTime, TooLarge
from rxgames.minesweeper.solver.rehearsal import Rehearsal

_MAX_IDLE = 200
"""After this many changes that made a board no harder, another is dealt."""


def no_guess(
    width: int,
    height: int,
    mines: int,
    first_click: Cell,
    rng: Random,
    *,
    grade: Grade | None = None,
    time_limit: float | None = 5.0,
) -> tuple[str, ...]:
    """Layout rows that can be cleared from `first_click` without a guess.

    The first click opens an area if the mines fit outside it. The same `rng` state gives the same
    board. Raises `NoBoardInTime` after `time_limit` seconds.

    Above a density of about a third the repair starts to show, as mines banked up on the edges.
    """
    if width < 1 or height < 1:
        raise ValueError(f"a board cannot be {width}×{height}")
    cells = width * height
    if not 0 <= mines < cells:
        raise ValueError(f"a {width}×{height} board holds 0 to {cells - 1} mines, not {mines}")
    if grade not in RULES:
        raise ValueError(f"the grade is easy, medium or hard, not {grade!r}")
    deadline = Deadline(time_limit)
    grid = Grid(width, height)
    click = 1 << grid.index(first_click)
    field = grid.everything ^ grid.around(click)
    if field.bit_count() < mines:
        field = grid.everything ^ click
    search = _Search(grid, click, field, grade, rng, deadline)
    with suppress(TooLarge):
        return grid.layout_rows(search.layout(mines))
    kind = f"{grade} " if grade else ""
    within = "" if time_limit is None else f" in {time_limit:g} s"
    raise NoBoardInTime(
        f"found no {kind}{width}×{height} board with {mines} mines that needs no guess{within}"
    )


class _Search(NamedTuple):
    """Mines go in `field`. The methods raise `TooLarge` when they give up."""

    grid: Grid
    click: Cells
    field: Cells
    grade: Grade | None
    rng: Random
    deadline: Deadline

    def layout(self, mines: int) -> Cells:
        while True:
            dealt = gather(self.rng.sample(indexes(self.field), mines))
            rehearsal = Rehearsal(self.grid, dealt, self.click, RULES[self.grade])
            self._finish(rehearsal)
            if self.grade is None or self.grade == "easy":
                return rehearsal.mines
            if harder := self._hardened(rehearsal, self.grade):
                return harder

    def _finish(self, rehearsal: Rehearsal) -> None:
        grid = self.grid
        while not rehearsal.won:
            self.deadline.check()
            if not rehearsal.advance():
                undecided = rehearsal.undecided
                frontier = undecided & grid.around(rehearsal.opened)
                # There is no frontier, so walls of mines enclose the remaining cells.
                walls = grid.around(undecided) & ~undecided
                self._swap_one_of(frontier or walls, rehearsal)

    def _hardened(self, best: Rehearsal, grade: Grade) -> Cells | None:
        if best.mines in (0, self.field) or not best.steps():  # there is no other layout
            raise TooLarge
        short, idle = shortfall(self.grid, best.mines, self.click, grade, self.deadline), 0
        while short and idle < _MAX_IDLE:
            self.deadline.check()
            changed = self._changed(best)
            now = shortfall(self.grid, changed.mines, self.click, grade, self.deadline)
            idle = 0 if now < short else idle + 1
            if now <= short:
                best, short = changed, now
        return None if short else best.mines

    def _changed(self, finished: Rehearsal) -> Rehearsal:
        steps = finished.steps()
        step = self.rng.randrange(len(steps))
        rehearsal = finished.before(step)
        near = self.grid.around(steps[step]) & rehearsal.undecided & self.field
        self._swap_one_of(near or self.field, rehearsal)
        self._finish(rehearsal)
        return rehearsal

    def _swap_one_of(self, cells: Cells, rehearsal: Rehearsal) -> None:
        """Move one mine to or from one of `cells`."""
        grid, mines = self.grid, rehearsal.mines
        cell = pick(cells, self.rng)
        opposite = self.field & ~mines if cell & mines else mines
        partners = opposite & rehearsal.undecided & ~grid.around(rehearsal.opened) or opposite
        crowding = grid.count_around(mines & ~cell)
        alike = with_count(partners, crowding, count_at(crowding, cell))
        rehearsal.swap(cell | pick(alike or partners, self.rng))


def pick(cells: Cells, rng: Random) -> Cells:
    """One of `cells`, each as likely as any other."""
    later = rng.randrange(cells.bit_count())
    places = range(cells.bit_length())
    return 1 << bisect_left(places, -later, key=lambda index: -(cells >> index + 1).bit_count())
