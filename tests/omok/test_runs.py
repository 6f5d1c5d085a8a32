import pytest

from rxgames.omok.rules.board import DIRECTIONS, Board, along
from tests.omok.pictures import drawn


@pytest.mark.parametrize("direction", DIRECTIONS)
@pytest.mark.parametrize("run", [3, 4, 5, 7])
def test_a_full_run_wins_through_each_of_its_stones(direction, run):
    line = tuple(along((1, 7), direction, steps) for steps in range(run))
    board = Board.empty(15, "freestyle", run).place_all(line, "white")
    assert {board.winning_line(point) for point in line} == {line}
    assert board.remove(line[0]).winning_line(line[1]) == ()


def test_a_run_does_not_wrap_round_the_edge():
    board = Board.empty(15, "freestyle")
    board = board.place_all([(0, 12), (0, 13), (0, 14), (1, 0), (1, 1)], "black")
    assert board.winning_line((0, 14)) == board.winning_line((1, 0)) == ()


@pytest.mark.parametrize(
    ("rule", "row", "wins"),
    [
        ("freestyle", "bbbbbb", True),
        ("standard", "bbbbbb", False),
        ("standard", "wwwwww", False),
        ("omok", "wwwwww", False),
        ("renju", "bbbbbb", False),
        ("renju", "wwwwww", True),
    ],
)
def test_six_is_either_a_win_or_an_overline(rule, row, wins):
    board = drawn([row], rule)
    lengths = len(board.winning_line((3, 5))), len(board.overline((3, 5)))
    assert lengths == ((6, 0) if wins else (0, 6))


def test_a_five_wins_even_across_an_overline():
    board = drawn(["bbbbbb", "b", "b", "b", "b"], "standard")
    assert board.winning_line((3, 3)) == tuple((row, 3) for row in range(3, 8))
