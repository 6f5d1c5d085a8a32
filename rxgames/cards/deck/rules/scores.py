"""The score pad: a row for each round, and a column for each seat."""

import re
import unicodedata

from msgspec.structs import replace

from rxgames.cards.deck.actions import WriteScore
from rxgames.cards.deck.game import Game
from rxgames.table import Refused

MAX_ROWS = 50
MAX_POINTS = 9999


def read_points(text: str) -> int | None:
    """None for an empty cell.

    >>> read_points(" -13 "), read_points("")
    (-13, None)
    """
    typed = unicodedata.normalize("NFKC", text).strip().replace("\N{MINUS SIGN}", "-")
    if typed and not re.fullmatch(r"[-+]?[0-9]{1,9}", typed):
        raise Refused("deck.bad_points", most=MAX_POINTS)
    return int(typed) if typed else None


def rows(game: Game) -> tuple[tuple[str, ...], ...]:
    """The rows that have been written in, and an empty one below them while there is room."""
    lines = range(min(max((row for row, _ in game.scores), default=-1) + 2, MAX_ROWS))
    seats = range(len(game.players))
    return tuple(tuple(str(game.scores.get((row, seat), "")) for seat in seats) for row in lines)


def write(game: Game, action: WriteScore) -> Game:
    if not (0 <= action.row < MAX_ROWS and 0 <= action.seat < len(game.players)):
        raise Refused("table.not_understood")
    if abs(action.points or 0) > MAX_POINTS:
        raise Refused("deck.bad_points", most=MAX_POINTS)
    cells = {**game.scores, (action.row, action.seat): action.points}
    return replace(game, scores={at: points for at, points in cells.items() if points is not None})
