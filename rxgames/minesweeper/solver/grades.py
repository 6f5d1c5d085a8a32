"""How hard a board is, by the places at which a careful player has to think.

That player takes one number at a time for as long as that decides anything. Each time it does not
is a *stop*, at which the player decides all that any two numbers prove. A stop at which two numbers
prove nothing either needs a *chain* of three. Because every step takes all that there is of its
kind, the counts do not depend on where the player looks first.
"""

from collections import Counter
from functools import partial
from typing import Literal, NamedTuple

from rxgames.minesweeper.solver import rehearsal as by
from rxgames.minesweeper.solver.deductions import agreed
from rxgames.minesweeper.solver.grid import Cells, Grid, gather
from rxgames.minesweeper.solver.limits import Deadline
from rxgames.minesweeper.solver.position import Position
from rxgames.minesweeper.solver.rehearsal import Rehearsal, Rule

Grade = Literal["easy", "medium", "hard"]

RULES: dict[Grade | None, tuple[Rule, ...]] = {
    None: (by.one_number, by.some_pairs, by.the_counter),
    "easy": (by.one_number,),
    "medium": (by.one_number, by.some_pairs),
    "hard": (by.one_number, by.some_pairs, by.three_numbers),
}
"""What clears a board of each grade, and one without a grade."""


class Effort(NamedTuple):
    stops: int = 0
    chains: int = 0
    """How many of the stops need a chain."""


def least_effort(grade: Grade, mines: int) -> Effort:
    """
    >>> [tuple(least_effort("hard", mines)) for mines in (10, 40, 99)]
    [(5, 1), (7, 1), (10, 1)]
    """
    if grade == "hard":
        return Effort(min(10, 5 + mines // 18), chains=1)
    return Effort(3 if grade == "medium" else 0)


def shortfall(grid: Grid, mines: Cells, click: Cells, grade: Grade, deadline: Deadline) -> int:
    """How far a board is from being hard enough for its grade."""
    wanted = least_effort(grade, mines.bit_count())

    def lacking(found: Effort) -> int:
        return max(0, wanted.stops - found.stops) + 2 * max(0, wanted.chains - found.chains)

    short = lacking(effort(grid, mines, click, by.three_numbers))
    if short or not wanted.chains:
        return short
    # This takes longer. A player who sees chains of any length may need fewer of them.
    return lacking(effort(grid, mines, click, partial(all_numbers, deadline)))


def effort(grid: Grid, mines: Cells, click: Cells, chain: Rule) -> Effort:
    """Count the stops and chains, until the mine counter would make further ones unnecessary."""
    rehearsal = Rehearsal(grid, mines, click, (by.one_number, by.the_counter, by.all_pairs, chain))
    used: Counter[Rule] = Counter()
    while not rehearsal.won and (rule := rehearsal.advance()) not in (None, by.the_counter):
        used[rule] += 1
    return Effort(used[by.all_pairs] + used[chain], used[chain])


def all_numbers(deadline: Deadline, grid: Grid, opened: Cells, safe: Cells, mined: Cells) -> Cells:
    found = grid.everything ^ (opened | safe | mined)
    numbers = grid.count_around(found | mined)
    position = Position(grid, (found | mined).bit_count(), opened, numbers, safe | mined, 0, found)
    return gather(set.union(*agreed(position.clues(), deadline)))
