"""Perfect play at tic-tac-toe.

There are only 5,478 positions, so the perfect player looks at all that can follow and remembers
what each is worth. A win is worth more the more cells it leaves empty, so it wins soonest.
"""

from functools import cache

from rxgames.omok.rules.board import Board, Colour, Point, opponent


def best_moves(board: Board, colour: Colour) -> list[Point]:
    best = _worth(board, colour)
    return [point for point in board.empty_points() if _move_worth(board, point, colour) == best]


@cache
def _worth(board: Board, colour: Colour) -> int:
    return max((_move_worth(board, point, colour) for point in board.empty_points()), default=0)


def _move_worth(board: Board, point: Point, colour: Colour) -> int:
    played = board.place(point, colour)
    if played.winning_line(point):
        return len(board.empty_points())
    return -_worth(played, opponent(colour))
