from random import Random

import pytest

from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.levels import LEVELS, choose_on
from rxgames.omok.engine.position import Position
from rxgames.omok.engine.threats import Threats
from rxgames.omok.rules.board import Board
from rxgames.omok.rules.fouls import foul
from rxgames.omok.rules.referee import replay
from tests.omok.engine.positions import plenty, ticking
from tests.omok.pictures import drawn, points

QUIET = [(7, 7), (6, 8), (9, 4), (5, 5)]


def move_on(board, turn, level, seconds=1, seed=1):
    return choose_on(board, turn, level, Budget(seconds, ticking()), Random(seed))


def plays_a_star(rows, turn, level, rule="freestyle", seed=1):
    return move_on(drawn(rows, rule), turn, level, seed=seed) in points(rows, "*")


def play_out(black, white, size, rule, seconds, seed):
    score, rng = replay([], size, rule), Random(seed)
    while not score.result:
        level = black if score.turn == "black" else white
        score = score.play(
            choose_on(score.board, score.turn, level, Budget(seconds, ticking()), rng)
        )
    return score


@pytest.mark.parametrize("level", LEVELS)
def test_it_makes_five_rather_than_block(level):
    assert plays_a_star(["wbbbb*", "......", "bwwww."], "black", level)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_it_blocks_a_four_rather_than_open_its_own(level):
    assert plays_a_star([".bbb..", "......", "bww*ww"], "black", level)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_it_knows_that_six_does_not_win_the_standard_game(level):
    assert plays_a_star(["bbb.bb", "......", "bwwww*"], "black", level, "standard")


@pytest.mark.parametrize("level", LEVELS[3:])
def test_it_blocks_an_open_three(level):
    assert plays_a_star(["*bbb*", ".....", "w...w"], "white", level)


def test_easy_overlooks_a_three_now_and_then():
    rows = ["*bbb*", ".....", "w.w.w"]
    blocks = sum(plays_a_star(rows, "white", "easy", seed=seed) for seed in range(40))
    assert 20 < blocks < 40


def test_the_lowest_rung_overlooks_a_four_with_a_gap_more_often_than_a_plain_one():
    def overlooked(rows):
        return sum(not plays_a_star(rows, "white", "18k", seed=seed) for seed in range(300))

    assert (
        0 < overlooked(["wbbbb*", "......", "w.w..."]) < overlooked(["wbb*bb", "......", "w.w..."])
    )


@pytest.mark.parametrize("rule", ["omok", "renju"])
def test_hard_wins_by_a_double_three_only_where_it_may(rule):
    rows = ["*.bb", "....", "b...", "b..."]
    assert plays_a_star(rows, "black", "hard", "freestyle")
    assert not plays_a_star(rows, "black", "hard", rule)


def test_hard_as_white_makes_a_four_that_black_may_not_block():
    assert plays_a_star(["bwww*.", "....bb", "...b.b"], "white", "hard", "renju")


def test_hard_stops_a_win_before_it_begins():
    board = drawn(["wbbb..", "....b.", "....b.", "......", "ww...."], "freestyle")
    assert Threats(plenty()).win(Position.of(board, "black"), 2) is not None
    board = board.place(move_on(board, "white", "hard", seconds=3), "white")
    assert Threats(plenty()).win(Position.of(board, "black"), 1) is None


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "rows",
    [
        [".wwww.", "......", "b.b..."],
        ["bwwww.", "....bb", "...b.b"],
        [".www.", ".....", ".....", ".....", ".....", ".www."],
    ],
    ids=["open four", "forbidden block", "two threes"],
)
def test_it_still_moves_when_it_is_lost(rows, level):
    board = drawn(rows, "renju")
    assert foul(board, board.vacant(move_on(board, "black", level)), "black") is None


@pytest.mark.parametrize("seconds", [2, 4, 6])
def test_hard_keeps_fighting_where_the_stones_are_when_every_move_loses(seconds):
    board = drawn(
        [".bb.", "b...", "b...", "....", "....", "....", ".bb.", "b...", "b..."], "freestyle"
    )
    assert move_on(board, "white", "hard", seconds)[1] < 9


@pytest.mark.parametrize("level", LEVELS)
def test_it_passes_without_a_legal_point(level):
    board = Board(6, "renju", 5, "bbb.bb" + "wwbbww" * 2 + "bbwwbb" + "wwbbww" * 2)
    assert move_on(board, "black", level) is None


@pytest.mark.parametrize("seconds", [0, 0.5, 2])
def test_hard_uses_its_time_and_no_more(seconds):
    clock = ticking()
    score = replay(QUIET, 15, "renju")
    assert choose_on(score.board, score.turn, "hard", Budget(seconds, clock), Random(1))
    assert seconds <= clock() <= seconds + 0.15


@pytest.mark.parametrize("level", LEVELS)
def test_openings_vary(level):
    def opening(rng):
        moves = []
        while len(moves) < 3:
            score = replay(moves, 15, "renju")
            moves.append(choose_on(score.board, score.turn, level, Budget(0.2, ticking()), rng))
        return tuple(moves)

    assert len({opening(Random(seed)) for seed in range(12)}) >= 8


@pytest.mark.parametrize("rule", ["freestyle", "standard", "omok", "renju"])
def test_hard_beats_easy_with_legal_moves(rule):
    assert play_out("easy", "hard", 15, rule, 0.4, seed=1).result == "white"


@pytest.mark.parametrize("size", [1, 2, 5, 6])
def test_a_cramped_game_is_played_to_a_draw(size):
    assert play_out("hard", "hard", size, "renju", 0.3, seed=1).result == "draw"


def test_the_engine_plays_only_five_in_a_row():
    with pytest.raises(ValueError, match="five in a row"):
        choose_on(Board.empty(15, "tic-tac-toe"), "black", "hard", Budget(1), Random(1))
