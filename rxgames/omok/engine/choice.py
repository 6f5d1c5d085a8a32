"""The job of choosing a move. Many processes run it at once, so it imports only the engine."""

import os
import time
from functools import cache
from random import SystemRandom
from typing import Literal

from rxgames.omok.engine import levels
from rxgames.omok.engine.budget import Budget
from rxgames.omok.rules.board import Board, Colour, Point, opponent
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
        return rng.choice(board.empty_points() if level == "easy" else best_moves(board, turn))
    budget = Budget(max(_MIN_SECONDS, deadline - time.time()), _polite_clock)
    point = levels.choose_on(board, turn, level, budget, rng)
    assert point, "the reducer passes for a player who has no legal point"
    return point


def best_moves(board: Board, colour: Colour) -> list[Point]:
    """Perfect tic-tac-toe. There are only 5,478 positions, so each one's worth is remembered."""
    best = _worth(board, colour)
    return [point for point in board.empty_points() if _move_worth(board, point, colour) == best]


@cache
def _worth(board: Board, colour: Colour) -> int:
    return max((_move_worth(board, point, colour) for point in board.empty_points()), default=0)


def _move_worth(board: Board, point: Point, colour: Colour) -> int:
    """A win is worth more the more cells it leaves empty, so the soonest is chosen."""
    played = board.place(point, colour)
    if played.winning_line(point):
        return len(board.empty_points())
    return -_worth(played, opponent(colour))
