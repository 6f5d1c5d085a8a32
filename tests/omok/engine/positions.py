"""Positions and clocks for the engine's tests."""

from itertools import count

from rxgames.omok.engine.budget import Budget
from rxgames.omok.rules.board import Board, colour_after
from rxgames.omok.rules.fouls import foul


def ticking(step=0.01):
    """A clock that moves only when it is read, so that a search does the same on any machine."""
    return count(0, step).__next__


def plenty():
    return Budget(1, clock=lambda: 0)


def scattered(rng, rule, stones, size=15, patch=9):
    """Legal stones of both colours in turn on a random patch, with no five among them."""
    top, left = rng.randrange(size - patch + 1), rng.randrange(size - patch + 1)
    places = [(top + row, left + col) for row in range(patch) for col in range(patch)]
    board = Board.empty(size, rule)
    for number, point in enumerate(rng.sample(places, stones)):
        colour = colour_after(number)
        played = board.place(point, colour)
        if not foul(board, point, colour) and not played.winning_line(point):
            board = played
    return board
