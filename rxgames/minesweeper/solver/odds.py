"""The exact chance of a mine in every covered cell.

Every layout that fits the numbers and the mine counter is equally likely. Cells that one number
decides are settled first. The rest of the frontier falls into independent stretches, and a sweep
counts each one's layouts by how many mines they use. Only the counter ties the stretches together:
a layout of one stretch weighs as much as there are ways to put the remaining mines in the other
stretches and in the *interior*, the cells that touch no number. All counting is in whole numbers,
so a cell is certain only when it truly is, and not when a chance rounds to 0 or 1.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import comb, gcd
from typing import NamedTuple

from rxgames.minesweeper.solver.grid import Cell, gather, indexes
from rxgames.minesweeper.solver.limits import Contradiction, Deadline, check_memory
from rxgames.minesweeper.solver.position import Clue, Position
from rxgames.minesweeper.solver.sweep import Box, Sweep, stretches

ByMines = dict[int, int]
"""A number of ways for each number of mines."""


class Odds(NamedTuple):
    position: Position
    """The position with every certain cell decided."""
    layouts: int
    frontier: dict[int, float]
    """The chance of a mine in each undecided cell that touches a clue."""
    interior: float
    """The chance in any other undecided cell."""
    effort: int
    """How many steps the sweeps took."""

    @property
    def lowest_chance(self) -> float:
        """The chance of a mine in the safest undecided cell."""
        has_interior = self.position.undecided.bit_count() > len(self.frontier)
        return min([*self.frontier.values(), self.interior if has_interior else 1.0])

    def chance(self, index: int) -> float:
        if self.position.undecided >> index & 1:
            return self.frontier.get(index, self.interior)
        return float(self.position.mined >> index & 1)


def probabilities(
    view_rows: Sequence[str], mines: int, *, time_limit: float | None = None
) -> dict[Cell, float]:
    """The chance of a mine in each covered cell, flagged or not.

    Raises `TooLarge` after `time_limit` seconds, and `ValueError` for an impossible position.

    >>> probabilities(["#1#F"], 1)
    {(0, 0): 0.5, (0, 2): 0.5, (0, 3): 0.0}
    """
    position = Position.read(view_rows, mines)
    odds = weigh(position, Deadline(time_limit))
    chances = dict.fromkeys(indexes(position.undecided), odds.interior) | odds.frontier
    chances |= dict.fromkeys(indexes(odds.position.safe), 0.0)
    chances |= dict.fromkeys(indexes(odds.position.mined), 1.0)
    return dict(zip(position.grid.cells(chances), chances.values(), strict=True))


def weigh(position: Position, deadline: Deadline) -> Odds:
    """The odds given every number and the mine counter."""
    position = position.settled()
    return weigh_clues(position, position.clues(), deadline)


def weigh_clues(position: Position, clues: Sequence[Clue], deadline: Deadline) -> Odds:
    """The odds given only these clues and the mine counter."""
    sweeps = [_sweep(position, boxes, deadline) for boxes in stretches(clues)]
    interior = position.undecided & ~gather({cell for clue in clues for cell in clue.cells})
    running = _running_totals(sweeps, deadline)
    on_frontier = running.pop()
    weights = _interior_ways(interior.bit_count(), position.mines_left, on_frontier)
    if not (scale := gcd(*weights.values())):
        raise Contradiction(f"the numbers cannot be met with a mine count of {position.mines}")
    weights = {mines: ways // scale for mines, ways in weights.items()}
    total = sum(ways * weights[mines] for mines, ways in on_frontier.items())
    in_interior = sum(
        ways * weights[mines] * (position.mines_left - mines) for mines, ways in on_frontier.items()
    )

    safe = 0 if in_interior else interior
    mined = interior if in_interior == total * interior.bit_count() else 0
    frontier: dict[int, float] = {}
    for cells, mines in _mines_in_boxes(sweeps, running, weights):
        if mines == 0:
            safe |= gather(cells)
        elif mines == total * len(cells):
            mined |= gather(cells)
        else:
            frontier |= dict.fromkeys(cells, mines / (total * len(cells)))
    return Odds(
        position.knowing(safe=safe, mined=mined),
        layouts=total * scale,
        frontier=frontier,
        interior=in_interior / (total * interior.bit_count()) if interior else 0.0,
        effort=sum(sweep.size for sweep in sweeps),
    )


def _sweep(position: Position, boxes: Sequence[Box], deadline: Deadline) -> Sweep:
    sweep = Sweep(boxes, deadline)
    if not sweep.ways:
        cell = position.grid.cell(boxes[0].clues[0].at)
        raise Contradiction(f"the numbers linked to the one at {cell} contradict each other")
    return sweep


def _running_totals(sweeps: Sequence[Sweep], deadline: Deadline) -> list[ByMines]:
    """The layouts of no stretch, of the first, of the first two, and so on up to all of them."""
    running = [{0: 1}]
    stored_bits = 0
    for sweep in sweeps:
        deadline.check()
        joined: ByMines = defaultdict(int)
        for earlier, earlier_ways in running[-1].items():
            for mines, ways in sweep.ways.items():
                joined[earlier + mines] += earlier_ways * ways
        running.append(joined)
        stored_bits += sum(map(int.bit_length, joined.values()))
        check_memory(stored_bits // 8)
    return running


def _interior_ways(cells: int, mines_left: int, on_frontier: ByMines) -> ByMines:
    """The ways to put in the interior whatever mines the frontier does not take."""
    weights: ByMines = {}
    ways = 0
    for taken in range(max(on_frontier), min(on_frontier) - 1, -1):
        rest = mines_left - taken
        if rest >= 0:  # each binomial follows from the last, which is far cheaper on a big board
            ways = ways * (cells - rest + 1) // rest if ways else comb(cells, rest)
        weights[taken] = ways
    return {taken: weights[taken] for taken in on_frontier}


def _mines_in_boxes(
    sweeps: Sequence[Sweep], running: Sequence[ByMines], weights: ByMines
) -> Iterator[tuple[list[int], int]]:
    """Each box's cells and its mines summed over all layouts, last stretch first.

    `weights` holds the ways to fill all that comes after a stretch, by the mines used up to there.
    """
    for sweep, before in zip(reversed(sweeps), reversed(running), strict=True):
        elsewhere = {
            mines: sum(ways * weights[earlier + mines] for earlier, ways in before.items())
            for mines in sweep.ways
        }
        for box, mines in sweep.mines_in_boxes(elsewhere):
            yield box.cells, mines
        weights = {
            earlier: sum(ways * weights[earlier + mines] for mines, ways in sweep.ways.items())
            for earlier in before
        }
