"""Play perfectly when few layouts are left.

The layouts are listed, and a set of them is one integer with a bit for each. Opening a cell loses
the layouts with a mine there and splits the rest by the number it shows. The best play wins the
most layouts, which a search over these sets finds. It opens a safe cell that tells something
before trying any guess, and skips a guess that survives fewer layouts than another already wins.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rxgames.minesweeper.solver.grid import Cells, indexes
from rxgames.minesweeper.solver.limits import Deadline, TooLarge
from rxgames.minesweeper.solver.odds import Odds
from rxgames.minesweeper.solver.position import Position
from rxgames.minesweeper.solver.sweep import Box, Sweep, stretches

MAX_LAYOUTS = 1200
MAX_CELLS = 60
MAX_SETS = 6000

Layouts = int


class _Move(NamedTuple):
    at: int
    survives: Layouts
    outcomes: list[Layouts]


def perfect_guess(odds: Odds, deadline: Deadline) -> int | None:
    """The cell that wins most often, or None if too much is left to search."""
    position = odds.position
    if odds.layouts > MAX_LAYOUTS or position.undecided.bit_count() > MAX_CELLS:
        return None
    boxes = [box for stretch in stretches(position.clues()) for box in stretch]
    sweep = Sweep([*boxes, Box((), indexes(position.interior))], deadline)
    layouts = sweep.layouts(position.mines_left)
    moves = [_move(position, at, layouts) for at in indexes(position.undecided)]
    try:
        return _Search(deadline).best((1 << len(layouts)) - 1, moves)[1]
    except TooLarge:
        return None


def _move(position: Position, at: int, layouts: Sequence[Cells]) -> _Move:
    cell = 1 << at
    neighbours = position.grid.around(cell)
    by_number: dict[int, Layouts] = defaultdict(int)
    for place, mines in enumerate(layouts):
        if not mines & cell:
            by_number[(mines & neighbours).bit_count()] |= 1 << place
    return _Move(at, sum(by_number.values()), list(by_number.values()))


class _Search:
    def __init__(self, deadline: Deadline) -> None:
        self._deadline = deadline
        self._known: dict[Layouts, int] = {}

    def best(self, layouts: Layouts, moves: Sequence[_Move]) -> tuple[int, int]:
        """How many of `layouts` perfect play wins, and the cell it opens next."""
        moves = sorted(moves, key=lambda move: (move.survives & layouts).bit_count(), reverse=True)
        most, best = 0, moves[0].at
        for place, (at, survives, outcomes) in enumerate(moves):
            alive = (survives & layouts).bit_count()
            if alive <= most:
                break
            parts = [part for outcome in outcomes if (part := outcome & layouts)]
            if parts == [layouts]:
                continue
            certain = alive == layouts.bit_count()
            wins = self._wins_among(parts, moves[place + 1 :] if certain else moves, most)
            if wins > most:
                most, best = wins, at
            if certain:
                break
        return most, best

    def _wins_among(self, parts: Sequence[Layouts], moves: Sequence[_Move], to_beat: int) -> int:
        """The total wins in `parts`. Stops early if they cannot exceed `to_beat`."""
        wins = sum(part.bit_count() for part in parts)
        for part in parts:
            wins -= part.bit_count() - self._wins(part, moves)
            if wins <= to_beat:
                break
        return wins

    def _wins(self, layouts: Layouts, moves: Sequence[_Move]) -> int:
        if layouts.bit_count() == 1:
            return 1
        if layouts not in self._known:
            self._deadline.check()
            if len(self._known) > MAX_SETS:
                raise TooLarge("the endgame has too many lines")
            possible = [move for move in moves if move.survives & layouts]
            self._known[layouts] = self.best(layouts, possible)[0]
        return self._known[layouts]
