from random import Random
from unittest.mock import patch

import pytest

from rxgames.omok.engine.choice import best_moves, choose
from rxgames.omok.rules.board import opponent
from rxgames.omok.rules.referee import replay


def choices(moves, level):
    with patch("rxgames.omok.engine.choice.SystemRandom", return_value=Random(1)):
        return {choose(replay(moves, 3, "tic-tac-toe"), level, 0) for _ in range(100)}


@pytest.mark.parametrize("computer", ["black", "white"])
def test_perfect_loses_no_line_of_play(computer):
    def results(score):
        if score.result:
            return {score.result}
        board = score.board
        moves = best_moves(board, computer) if score.turn == computer else board.empty_points()
        return set().union(*(results(score.play(move)) for move in moves))

    possible = results(replay([], 3, "tic-tac-toe"))
    assert opponent(computer) not in possible
    assert possible == {computer, "draw"}


def test_perfect_varies_among_the_moves_that_hold():
    assert choices([(1, 1)], "perfect") == {(0, 0), (0, 2), (2, 0), (2, 2)}


def test_perfect_wins_at_once_though_a_fork_would_win_too():
    assert choices([(0, 0), (0, 1), (1, 1), (0, 2)], "perfect") == {(2, 2)}


def test_easy_plays_any_empty_cell():
    moves = [(0, 0), (1, 0), (0, 1), (1, 1)]
    assert choices(moves, "easy") == {(0, 2), (1, 2), (2, 0), (2, 1), (2, 2)}
