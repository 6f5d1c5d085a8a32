"""Lay a board that logic alone can finish.

The mines are dealt at random and the game is rehearsed from the first click. Wherever the
rehearsal is stuck, a cell at the sticking point swaps contents with a cell elsewhere: if possible
one that play has not come near, since the rehearsal can then simply go on.

Two things keep the repair from showing. The cell is drawn at random, mined or not, so mines move
towards the sticking point as well as away, and do not pile up where play arrives last. And its
partner has, where there is a choice, as many mines around it as it has, so mines do not clump.
"""

from random import Random

from rxgames.minesweeper.solver.grid import (
    Cell,
    Cells,
    Grid,
    count_at,
    differing,
    filled,
    gather,
    indexes,
    pick,
)
from rxgames.minesweeper.solver.limits import Deadline, NoBoardInTime
from rxgames.minesweeper.solver.rehearsal import Rehearsal


def no_guess(
    width: int,
    height: int,
    mines: int,
    first_click: Cell,
    rng: Random,
    *,
    time_limit: float | None = 5.0,
) -> tuple[str, ...]:
    """Layout rows that can be cleared from `first_click` without a guess.

    The first click opens an area if the mines fit outside it. The same `rng` state gives the same
    board. Raises `NoBoardInTime` after `time_limit` seconds.

    Above a density of about a third the repair starts to show, as mines banked up on the edges.
    """
    _check_size(width, height, mines)
    deadline = Deadline(time_limit)
    grid = Grid(width, height)
    click = 1 << grid.index(first_click)
    field = grid.everything ^ grid.around(click)
    if field.bit_count() < mines:
        field = grid.everything ^ click
    rehearsal = Rehearsal(grid, gather(rng.sample(indexes(field), mines)), click)
    while not rehearsal.won:
        if deadline.passed:
            raise NoBoardInTime(
                f"found no {width}×{height} board with {mines} mines that needs no guess"
                f" in {time_limit:g} s"
            )
        if not rehearsal.advance():
            _repair(rehearsal, field, rng)
    return grid.draw(rehearsal.mines, "*", ".")


def _check_size(width: int, height: int, mines: int) -> None:
    if width < 1 or height < 1:
        raise ValueError(f"a board cannot be {width}×{height}")
    cells = width * height
    if not 0 <= mines < cells:
        raise ValueError(f"a {width}×{height} board holds 0 to {cells - 1} mines, not {mines}")


def _repair(rehearsal: Rehearsal, field: Cells, rng: Random) -> None:
    """Move one mine within `field`, to or from a cell where the rehearsal is stuck."""
    grid, mines, undecided = rehearsal.grid, rehearsal.mines, rehearsal.undecided
    frontier = undecided & grid.around(rehearsal.opened)
    walls = grid.around(undecided) & ~undecided  # with no frontier, mines shut the rest in
    cell = pick(frontier or walls, rng)
    opposite = field & ~mines if cell & mines else mines
    partners = opposite & undecided & ~frontier or opposite
    crowding = grid.count_around(mines & ~cell)
    unlike = differing(crowding, filled(partners, count_at(crowding, cell)))
    rehearsal.swap(cell | pick(partners & ~unlike or partners, rng))
