import json

import pytest

from benchmarks.minefield import Minefield
from rxgames.minesweeper.solver.figures import bbbv, bbbv_solved


@pytest.mark.parametrize(
    ("rows", "clicks"), [(["..."], 1), (["**"], 0), ([".*."], 2), (["..*..", "..*.."], 2)]
)
def test_each_opening_and_each_lone_number_takes_a_click(rows, clicks):
    assert bbbv(rows) == clicks


def test_the_reference_boards(shared_data):
    boards = json.loads((shared_data / "minesweeper" / "bbbv.json").read_text())
    assert [bbbv(board["rows"]) for board in boards] == [board["bbbv"] for board in boards]
    assert len(boards) == 100


def test_the_replays(shared_data):
    paths = list((shared_data / "minesweeper" / "replays").glob("*.json"))
    assert paths
    for path in paths:
        replay = json.loads(path.read_text())
        rows = [["."] * replay["width"] for _ in range(replay["height"])]
        for row, col in replay["mines"]:
            rows[row][col] = "*"
        assert bbbv(["".join(row) for row in rows]) == replay["bbbv"], path.name


@pytest.mark.parametrize(
    ("view", "solved"),
    [
        ("######", 0),
        ("##1###", 0),  # the opening would have shown it anyway
        ("F01###", 0),  # a flag stopped the opening
        ("001###", 1),
        ("001X2*", 2),
    ],
)
def test_solved_so_far(view, solved):
    assert bbbv_solved(["...*.*"], [view]) == solved


def test_a_won_game_has_solved_it_all():
    rows = ["*....", "...*.", ".....", "*.*.."]
    game = Minefield.of(rows)
    game.open(game.neighbours.keys() - game.mines)
    assert bbbv_solved(rows, game.rows) == bbbv(rows)


def test_bad_boards_are_refused():
    with pytest.raises(ValueError, match="row 0 has '#'"):
        bbbv([".#"])
    with pytest.raises(ValueError, match="differ in size"):
        bbbv_solved(["..*"], ["##"])
