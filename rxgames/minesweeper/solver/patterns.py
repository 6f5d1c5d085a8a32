"""The patterns that players know by name, matched on the mines that the numbers still need."""

import math
from collections.abc import Iterator, Sequence

from rxgames.minesweeper.solver.grid import Grid
from rxgames.minesweeper.solver.position import Clue
from rxgames.minesweeper.solver.reasons import PAIRS, ROWS, Deduction

_NEEDS = ((1, 2, 1), (1, 2, 2, 1))


def pattern(deduction: Deduction) -> str:
    """The name, such as `1-2-1`, or an empty string."""
    name = "-".join(str(number.needs) for number in deduction.numbers)
    if name in ("1-1", "1-2") and deduction.reason in PAIRS:
        return name if math.dist(*(number.cell for number in deduction.numbers)) == 1 else ""
    return name if deduction.reason in ROWS else ""


def rows(grid: Grid, clues: Sequence[Clue]) -> Iterator[tuple[list[Clue], frozenset[int]]]:
    """Each 1-2-1 and 1-2-2-1, with its two mines. All other cells of its numbers are safe."""
    clue_at = {clue.at: clue for clue in clues}
    for start in clues:
        for along, across in ((1, grid.stride), (grid.stride, 1)):
            for needs in _NEEDS:
                places = range(start.at, start.at + along * len(needs), along)
                row = [clue_at[at] for at in places if at in clue_at]
                if tuple(clue.needs for clue in row) == needs and _on_a_wall(row, along, across):
                    yield row, row[1].cells - row[0].cells | row[-2].cells - row[-1].cells


def _on_a_wall(row: Sequence[Clue], along: int, across: int) -> bool:
    """Whether each 2 touches just the three cells on one side of the row."""
    return any(
        all(two.cells == {two.at + side + step for step in (-along, 0, along)} for two in row[1:-1])
        for side in (-across, across)
    )
