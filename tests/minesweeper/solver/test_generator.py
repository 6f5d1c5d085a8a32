import pickle
from random import Random, SystemRandom

import pytest

from benchmarks.checker import needs_no_guess
from benchmarks.minefield import Minefield
from benchmarks.no_guess import Board, bias, boards
from rxgames.minesweeper.solver.generator import no_guess
from rxgames.minesweeper.solver.limits import NoBoardInTime


@pytest.mark.parametrize(
    ("width", "height", "mines", "count"),
    [
        (9, 9, 10, 50),
        (16, 16, 40, 20),
        (30, 16, 99, 20),
        (30, 16, 170, 5),
        (9, 9, 35, 30),
        (9, 9, 60, 10),
        (5, 5, 6, 100),
        (2, 12, 4, 30),
        (1, 12, 2, 30),
        (12, 1, 2, 30),
        (100, 100, 2000, 1),
    ],
)
def test_boards_open_an_area_and_need_no_guess(width, height, mines, count):
    for rows, click in boards(width, height, mines, count, Random(0)):
        assert [len(row) for row in rows] == [width] * height
        game = Minefield.of(rows)
        game.open([click])
        assert (len(game.mines), game.shown[click]) == (mines, 0)
        assert needs_no_guess(rows, click), (rows, click)


def test_the_checker_rejects_a_coin_toss_and_a_click_on_a_mine():
    assert needs_no_guess(["...*", "...*"], (0, 0))
    assert not needs_no_guess(["...*", "...."], (0, 0))
    assert not needs_no_guess(["...*", "...*"], (0, 3))


def test_ms_toollib_finishes_the_boards_that_do_not_need_the_counter():
    ms_toollib = pytest.importorskip("ms_toollib")
    solved = 0
    for rows, click in boards(16, 16, 40, 40, Random(0)):
        game = Minefield.of(rows)
        game.open(game.neighbours.keys() - game.mines)
        numbers = [[-1 if cell == "#" else int(cell) for cell in row] for row in game.rows]
        solved += ms_toollib.is_solvable(numbers, *click)
    assert solved >= 35  # it ignores the counter, which a few boards need


@pytest.mark.parametrize("mines", [99, 130])
def test_repair_leaves_no_telltale(mines):
    found = bias(boards(30, 16, mines, 200, Random(0)))
    assert found.pop("in corners") == pytest.approx(1, abs=0.2)  # few cells, so more noise
    assert found == pytest.approx(dict.fromkeys(found, 1), abs=0.07)


def test_the_bias_measure_notices_a_heap_in_a_corner():
    found = bias([Board(["**....", "**....", *["......"] * 4], (5, 5))])
    assert min(found["in corners"], found["touching each other"]) > 2


def test_the_board_depends_only_on_the_random_source():
    def board(rng):
        return no_guess(30, 16, 99, (3, 4), rng)

    assert board(Random(1)) == board(Random(1)) != board(SystemRandom())


@pytest.mark.parametrize(
    ("size", "mines", "rows"),
    [(1, 0, (".",)), (2, 0, ("..", "..")), (2, 3, (".*", "**")), (3, 5, ("..*", "..*", "***"))],
)
def test_boards_with_only_one_possible_layout(size, mines, rows):
    assert no_guess(size, size, mines, (0, 0), Random(0)) == rows


def test_without_room_for_an_opening_the_counter_can_still_finish_a_board():
    rows = no_guess(4, 1, 2, (0, 1), Random(0))
    assert rows == ("*.*.",)


def test_an_impossible_board_is_given_up():
    with pytest.raises(NoBoardInTime, match="2×2 board with 1 mines") as caught:
        no_guess(2, 2, 1, (0, 0), Random(0), time_limit=0.02)
    assert isinstance(pickle.loads(pickle.dumps(caught.value)), ValueError)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((0, 5, 0, (0, 0)), "cannot be 0×5"),
        ((3, 3, 9, (0, 0)), "0 to 8 mines"),
        ((3, 3, -1, (0, 0)), "0 to 8 mines"),
        ((3, 3, 1, (0, 3)), "outside"),
        ((3, 3, 1, (-1, 0)), "outside"),
    ],
)
def test_bad_requests_are_refused_with_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        no_guess(*arguments, Random(0))
