"""The three computer players.

All of them make a five when they can and block one when they must. Beyond that, *easy* plays a
move that looks good at a glance and often overlooks a three. *Medium* never does, and weighs
a few moves with the replies they force, but plans no further. *Hard* uses all of its time, as
`deliberation` describes.
"""

import time
from collections.abc import Iterable
from random import Random
from typing import Literal, get_args

from rxgames.omok.board import Board, Colour, Move, Point
from rxgames.omok.engine.budget import Budget, Clock
from rxgames.omok.engine.deliberation import Deliberation
from rxgames.omok.engine.position import Cell, Position, each
from rxgames.omok.engine.search import Search
from rxgames.omok.engine.shapes import FIVE, FOUR
from rxgames.omok.engine.threats import Threats, answers_to_three
from rxgames.omok.referee import replay

Level = Literal["18k", "15k", "easy", "9k", "7k", "medium", "3k", "1k", "1d", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""Weakest first. Games store these names."""

_EASY_SEES_A_THREE = 0.5
_EASY_ODDS = (4, 3, 2, 1)  # of its four hottest moves
_MEDIUM_DEPTH = 1
_MEDIUM_WIDTH = 6
_MEDIUM_FOURS = 1
_HARD_WIDTH = 40  # when all of these lose, a colder move only looks safe for want of time


def choose(
    moves: Iterable[Move],
    size: int,
    rule: str,
    level: Level,
    seconds: float,
    rng: Random,
    *,
    clock: Clock = time.monotonic,
) -> Move:
    """A move for whoever is to play, within `seconds`; None, a pass, if no point is legal."""
    budget = Budget(seconds, clock)
    score = replay(moves, size, rule)
    if score.result:
        raise ValueError("the game is already over")
    return choose_on(score.board, score.turn, level, budget, rng)


def choose_on(board: Board, turn: Colour, level: Level, budget: Budget, rng: Random) -> Move:
    """The same for a board whose history is unknown."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    position = Position.of(board, turn)
    if not position.allowed(position.side, position.empty):
        return None
    if obvious := _forced(position) or _openings(position, board.size):
        return position.point(rng.choice(obvious))
    match level:
        case "18k" | "15k" | "easy":
            return position.point(_easy(position, rng))
        case "9k" | "7k" | "medium":
            return position.point(_medium(position, budget, rng))
        case "3k" | "1k" | "1d" | "hard":
            return position.point(_hard(position, budget, rng))


def _forced(position: Position) -> list[Cell]:
    side = position.side
    fives = position.makes(side, FIVE) or position.allowed(side, position.makes(1 - side, FIVE))
    return list(each(fives))


def _openings(position: Position, size: int) -> list[Cell]:
    """The centre for the first stone; for the second, its neighbours nearest to the centre."""
    if position.stones == 0:
        return [size // 2 * (size + 1)]
    if position.stones == 1:
        (first,) = (divmod(cell, size) for cell in range(size**2) if not position.empty >> cell & 1)
        around = [cell for cell in each(position.empty) if _steps(position.point(cell), first) == 1]
        centre = size // 2, size // 2
        nearest = min(_steps(position.point(cell), centre) for cell in around)
        return [cell for cell in around if _steps(position.point(cell), centre) == nearest]
    return []


def _steps(one: Point, other: Point) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _easy(position: Position, rng: Random) -> Cell:
    if rng.random() < _EASY_SEES_A_THREE:
        urgent = position.unstoppable(position.side)
        if not urgent and position.unstoppable(1 - position.side):
            urgent = answers_to_three(position)
        if urgent:
            return position.by_heat(urgent)[0]
    moves = _by_promise(position, rng)[: len(_EASY_ODDS)]
    return rng.choices(moves, _EASY_ODDS[: len(moves)])[0]


def _medium(position: Position, budget: Budget, rng: Random) -> Cell:
    if wins := position.unstoppable(position.side):
        return rng.choice(list(each(wins)))
    moves = _candidates(position, rng)[:_MEDIUM_WIDTH]
    best = moves[0]
    search = Search(budget, Threats(budget), _MEDIUM_FOURS)
    with budget.share(1):
        for cell, _ in search.improvements(position, moves, _MEDIUM_DEPTH):
            best = cell
    return best


def _hard(position: Position, budget: Budget, rng: Random) -> Cell:
    return Deliberation(position, _candidates(position, rng)[:_HARD_WIDTH], budget).best_move()


def _candidates(position: Position, rng: Random) -> list[Cell]:
    """The moves worth a thought, likeliest first: against a three, only its answers and fours."""
    side, moves = position.side, _by_promise(position, rng)
    if position.unstoppable(1 - side):
        stops, fours = answers_to_three(position), position.makes(side, FOUR)
        answers = [cell for cell in moves if (stops | fours) >> cell & 1]
        return sorted(answers, key=lambda cell: not stops >> cell & 1) or moves
    return moves


def _by_promise(position: Position, rng: Random) -> list[Cell]:
    """Every allowed move, hottest first, and equally hot ones in any order."""
    moves = list(each(position.allowed(position.side, position.empty)))
    rng.shuffle(moves)
    return sorted(moves, key=position.heat().__getitem__, reverse=True)
