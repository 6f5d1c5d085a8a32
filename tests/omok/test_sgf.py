from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from rxgames.omok.actions import NewGame
from rxgames.omok.notation.downloads import sgf
from rxgames.omok.notation.sgf import read_sgf
from rxgames.omok.reducer import begin
from tests.omok.pictures import in_turns

WON = in_turns([(2, col) for col in range(5)], [(9, 1), (9, 2), (9, 3), (14, 0)])


def game(moves, size=15, rule="renju"):
    at = datetime(2024, 3, 1, tzinfo=UTC).timestamp()
    return begin(NewGame(size, rule, moves=tuple(moves), at=at))


def test_names_are_escaped_and_a_pass_is_empty():
    assert sgf(game([(0, 1), None, None], 9, "omok"), black="a]\\", white="돌") == (
        "(;FF[4]GM[4]CA[UTF-8]SZ[9]RU[Omok]PB[a\\]\\\\]PW[돌]DT[2024-03-01]RE[0]\n;B[ba];W[];B[])\n"
    )


def test_the_result_says_how_the_game_ended():
    assert "RE[B+]" in sgf(game(WON))
    assert "RE[B+T]" in sgf(replace(game(WON[:3]), forfeit=("white", "time")))
    assert "RE[0]" in sgf(replace(game(WON[:3]), agreed_draw=True))
    assert "RE[" not in sgf(game(WON[:3]))


def test_another_program_reads_the_game():
    renju = pytest.importorskip("renju")
    board = renju.RenjuBoard.from_sgf(sgf(game(WON)))
    assert [(row, col) for col, row in board.moves] == WON


def test_a_saved_game_is_read_back():
    moves = [*WON[:3], None, *WON[4:]]
    assert read_sgf(sgf(game(moves, rule="omok"), black="돌]"), "renju") == (moves, "omok", 0)
