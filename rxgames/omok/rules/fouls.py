"""Forbidden points: double threes in omok; double threes, double fours and overlines in renju.

A move is judged one line at a time. Every stretch of five points that could still become exactly
five is a *frame*. A full frame is a five; a frame one stone short is a four; two such frames that
share their four stones are a straight four; and a three is whatever one more stone turns into a
straight four. What a line holds depends on eleven points only, so it is worked out once and
remembered. Renju then asks of each three whether that one more stone could really be played,
which is the same question again on a board with one stone more.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from rxgames.omok.rules.board import DIRECTIONS, EMPTY, MARK, REACH, Board, Colour, Point, along

Foul = Literal["3-3", "4-4", "overline"]


class _Made(NamedTuple):
    """What a stone makes along one line."""

    five: bool = False
    overline: bool = False
    fours: int = 0
    straighteners: tuple[int, ...] = ()  # steps to the points that make its three a straight four


def foul(board: Board, point: Point, colour: Colour) -> Foul | None:
    """Why `colour` may not play on this empty point, or None if it may."""
    if not board.has_fouls(colour):
        return None
    lines = _made_at(board, point, colour)
    if not lines or any(made.five for made in lines.values()):
        return None
    if board.rule == "renju":
        if any(made.overline for made in lines.values()):
            return "overline"
        if sum(made.fours for made in lines.values()) > 1:
            return "4-4"
    threes = [
        [along(point, direction, steps) for steps in made.straighteners]
        for direction, made in lines.items()
        if made.straighteners
    ]
    if len(threes) > 1 and board.rule == "renju":
        played = board.place(point, colour)
        threes = [three for three in threes if any(_straightens(played, at) for at in three)]
    return "3-3" if len(threes) > 1 else None


def forbidden_points(board: Board, colour: Colour) -> dict[Point, Foul]:
    """Every empty point on which `colour` may not play, with the reason."""
    if not board.has_fouls(colour):
        return {}
    return {point: why for point in board.empty_points() if (why := foul(board, point, colour))}


def has_legal_point(board: Board, colour: Colour) -> bool:
    """Whether `colour` can play anywhere. A player who cannot must pass."""
    return any(foul(board, point, colour) is None for point in board.empty_points())


def _straightens(board: Board, point: Point) -> bool:
    """Whether black may make a straight four here, and it would not be a five as well."""
    makes_five = any(made.five for made in _made_at(board, point, "black").values())
    return not makes_five and foul(board, point, "black") is None


def _made_at(board: Board, point: Point, colour: Colour) -> dict[Point, _Made]:
    """What a stone on `point` would make, in each direction where it has company enough."""
    mark = MARK[colour]
    return {
        direction: _made(line, mark)
        for direction, line in zip(DIRECTIONS, board.lines_through(point), strict=True)
        if line.count(mark) > 1
    }


@lru_cache(maxsize=1 << 14)
def _made(line: str, mark: str) -> _Made:
    line = _with(line, REACH, mark)
    if any(len(stones) == 5 for stones in _frames(line, mark)):
        return _Made(five=True)
    if mark * 6 in line:
        return _Made(overline=True)
    if fours := _fours(line, mark):
        return _Made(fours=len(set(fours)))
    gaps = (steps for steps in range(-3, 4) if line[REACH + steps] == EMPTY)
    return _Made(straighteners=tuple(one for one in gaps if _is_straight(line, REACH + one, mark)))


def _is_straight(line: str, at: int, mark: str) -> bool:
    """Whether one more stone makes a straight four."""
    fours = _fours(_with(line, at, mark), mark)
    return len(fours) > len(set(fours))


def _fours(line: str, mark: str) -> list[tuple[int, ...]]:
    return [stones for stones in _frames(line, mark) if len(stones) == 4]


def _frames(line: str, mark: str) -> list[tuple[int, ...]]:
    """Where the stones are in each frame that covers the middle of the line."""
    return [
        tuple(at for at in range(start, start + 5) if line[at] == mark)
        for start in range(REACH - 4, REACH + 1)
        if not line[start : start + 5].strip(mark + EMPTY)
        and mark not in (line[start - 1], line[start + 5])
    ]


def _with(line: str, at: int, mark: str) -> str:
    return line[:at] + mark + line[at + 1 :]
