"""Whether each rung of omok's ladder beats the one below, and the lowest loses to a beginner.

Games start from the empty board, as they do on the site. Arguments name the rungs to try.
"""

import itertools
import sys
from random import Random

from benchmarks.omok_games import Player, computer, match, report
from rxgames.omok.engine.levels import LEVELS
from rxgames.omok.rules.board import DIRECTIONS, Board, Colour, Move, Point, along, opponent
from rxgames.omok.rules.referee import Score

SECONDS = 0.5
GAMES = 100


def beginner(rng: Random) -> Player:
    """Stands for a child who knows the rules. It owes nothing to the engine.

    It makes five, blocks an unbroken four, and blocks an unbroken three half of the time. Otherwise
    it lengthens its own longest row, whether or not that can still become five.
    """

    def move(score: Score) -> Move:
        board, points = score.board, score.board.empty_points()
        rng.shuffle(points)
        if not score.moves:
            return board.size // 2, board.size // 2
        own, other = (
            max(((_row(board, at, colour), at) for at in points), key=lambda pair: pair[0])
            for colour in (score.turn, opponent(score.turn))
        )
        blocks = other[0] >= 4 or (other[0] == 3 and own[0] < 3 and rng.random() < 0.5)
        return other[1] if own[0] < 4 and (blocks or not own[0]) else own[1]

    return move


def _row(board: Board, point: Point, colour: Colour) -> int:
    """The most stones of a colour that touch a point in one unbroken line."""

    def run(direction: Point, sign: int) -> int:
        points = (along(point, direction, sign * steps) for steps in itertools.count(1))
        return len(list(itertools.takewhile(lambda at: board.stone(at) == colour, points)))

    return max(run(direction, 1) + run(direction, -1) for direction in DIRECTIONS)


def main(wanted: list[str]) -> None:
    empty_boards: list[list[Point]] = [[]] * (GAMES // 2)
    if not wanted or LEVELS[0] in wanted:
        results = match(beginner(Random(1)), computer(LEVELS[0], SECONDS, Random(2)), empty_boards)
        report(f"a scripted beginner against {LEVELS[0]}", results, least=51)
    for below, level in itertools.pairwise(LEVELS):
        if not wanted or level in wanted:
            players = computer(level, SECONDS, Random(1)), computer(below, SECONDS, Random(2))
            report(f"{level} against {below}", match(*players, empty_boards), least=65, most=85)


if __name__ == "__main__":
    main(sys.argv[1:])
