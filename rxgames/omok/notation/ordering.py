"""A position that was set up, as moves that a rule allows."""

from collections.abc import Mapping
from itertools import zip_longest

from rxgames.omok.notation import SIZE, add_move
from rxgames.omok.rules.board import COLOURS, Board, Colour, Move, Point, Rule
from rxgames.omok.rules.fouls import foul


def as_moves(stones: Mapping[Point, Colour], rule: Rule) -> list[Move]:
    """The stones in turns, ordered so that none is a foul and only the last makes five.

    The position is taken apart from its end, each time by a stone that could have come last.
    """
    board = Board.empty(SIZE, rule)
    for point, colour in stones.items():
        board = board.place(point, colour)
    last = [point for point in stones if board.winning_line(point)][-1:]
    board = board.remove(*last) if last else board
    left = {colour: [at for at in stones if board.stone(at) == colour] for colour in COLOURS}
    turns: list[Colour] = [
        stones[point] for pair in zip_longest(*left.values()) for point in pair if point
    ]
    for colour in reversed(turns):
        point = _latest(board, left[colour][::-1], colour)
        left[colour].remove(point)
        board, last = board.remove(point), [point, *last]
    moves: list[Move] = []
    for point in last:
        add_move(moves, stones[point], point)
    return moves


def _latest(board: Board, points: list[Point], colour: Colour) -> Point:
    """The first of the stones that can have been played last, or else one that is a foul."""
    fouls = []
    for point in points:
        before = board.remove(point)
        if not any(before.winning_line(other) for other in board.overline(point)):
            if not foul(before, point, colour):
                return point
            fouls.append(point)
    return (fouls or points)[0]
