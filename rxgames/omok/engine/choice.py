"""The job of choosing a move. Many processes run it at once, so it imports only the engine."""

import os
import time
from random import SystemRandom
from typing import Literal

from rxgames.omok.engine import levels, tictactoe
from rxgames.omok.engine.budget import Budget
from rxgames.omok.rules.board import Point
from rxgames.omok.rules.referee import Score

Level = Literal[levels.Level, "perfect"]

_MIN_SECONDS = 0.05  # for a search that starts after its deadline


def _polite_clock() -> float:
    """Niceness alone lets a search finish its time slice while a click waits. This ends it."""
    if hasattr(os, "sched_yield"):
        os.sched_yield()
    return time.monotonic()


def choose(score: Score, level: Level, deadline: float) -> Point:
    board, turn, rng = score.board, score.turn, SystemRandom()
    if level == "perfect" or board.rule == "tic-tac-toe":
        moves = board.empty_points() if level == "easy" else tictactoe.best_moves(board, turn)
        return rng.choice(moves)
    budget = Budget(max(_MIN_SECONDS, deadline - time.time()), _polite_clock)
    point = levels.choose_on(board, turn, level, budget, rng)
    assert point, "the reducer passes for a player who has no legal point"
    return point
