from functools import partial
from random import Random

import pytest

from benchmarks.checker import grade_of, stops_and_chains
from benchmarks.grades import timed_board
from benchmarks.no_guess import boards
from rxgames.minesweeper.setups import GRADES, LEVELS
from rxgames.minesweeper.solver.generator import no_guess
from rxgames.minesweeper.solver.grades import all_numbers, effort
from rxgames.minesweeper.solver.grid import Grid, showing
from rxgames.minesweeper.solver.limits import Deadline, NoBoardInTime


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("size", [*LEVELS.values(), (7, 20, 30)], ids=str)
def test_the_checker_confirms_the_grade(size, grade):
    rng = Random(0)
    for _ in range(3):
        (rows, (row, col)), _ = timed_board(size, grade, rng)
        assert (grade_of(rows, (row, col)), "".join(rows).count("*")) == (grade, size[2])
        assert all(
            "*" not in line[max(0, col - 1) : col + 2] for line in rows[max(0, row - 1) : row + 2]
        )


@pytest.mark.parametrize(
    ("rows", "counts", "grade"),
    [
        (["...*", "...*"], (0, 0), "easy"),
        ([".*.*.", ".....", "....."], (0, 0), None),  # the 2 and the counter are enough
        (["*.*.*.*", ".......", "......."], (1, 0), None),
        (["...*", "...."], (0, 0), None),
    ],
)
def test_the_checker_on_small_boards(rows, counts, grade):
    click = len(rows) - 1, 0
    assert (stops_and_chains(rows, click), grade_of(rows, click)) == (counts, grade)


def test_the_generator_and_the_checker_count_alike_and_few_plain_boards_are_hard():
    sample = boards(16, 16, 55, 30, Random(0))
    for rows, click in sample:
        grid = Grid.of(rows)
        chain = partial(all_numbers, Deadline(None))
        counted = effort(grid, showing(rows, "*"), 1 << grid.index(click), chain)
        assert counted == stops_and_chains(rows, click)
    assert {grade_of(*board) for board in sample} - {"easy"} == {"medium", None}


@pytest.mark.parametrize("mines", [0, 1, 16, 24])
def test_a_grade_that_a_board_cannot_have_is_given_up(mines):
    with pytest.raises(NoBoardInTime, match="no hard 5×5 board"):
        no_guess(5, 5, mines, (2, 2), Random(0), grade="hard", time_limit=0.02)


def test_an_unknown_grade_is_refused():
    with pytest.raises(ValueError, match="easy, medium or hard, not 'evil'"):
        no_guess(9, 9, 10, (0, 0), Random(0), grade="evil")
