"""Judge a list of moves that may come from anywhere."""

from collections.abc import Iterable
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from rxgames.omok.rules.board import Board, Colour, Move, Point, Run, colour_after
from rxgames.omok.rules.fouls import Foul, foul

Result = Colour | Literal["draw"]
Forfeit = tuple[Colour, Literal["resigned", "time"]]  # who lost without a five, and how


class Score(Struct, frozen=True):
    """The moves of a game so far, and where they have led."""

    board: Board
    moves: tuple[Move, ...] = ()
    result: Result | None = None
    line: Run = ()  # the winning one

    @property
    def turn(self) -> Colour:
        return colour_after(len(self.moves))

    def play(self, move: Move) -> Self:
        """Add a move. A full board is a draw, and so are two passes in a row."""
        if self.result:
            raise ValueError("the game is already over")
        if move is None:
            both_passed = self.moves[-1:] == (None,)
            return replace(self, moves=(*self.moves, None), result="draw" if both_passed else None)
        point = self.board.vacant(move)
        if why := foul(self.board, point, self.turn):
            raise ValueError(f"{point} is forbidden to {self.turn}: {why}")
        board = self.board.place(point, self.turn)
        line = board.winning_line(point)
        result = self.turn if line else "draw" if board.is_full else None
        return replace(self, board=board, moves=(*self.moves, point), result=result, line=line)

    def cut_to(self, length: int) -> "Score":
        """The game as it was after so many moves."""
        board = self.board
        for point in filter(None, self.moves[length:]):
            board = board.remove(point)
        return self if length >= len(self.moves) else Score(board, self.moves[:length])


def replay(moves: Iterable[Move], size: int, rule: str, run: int | None = None) -> Score:
    """Play the moves from an empty board. The first illegal one raises `ValueError`."""
    score = Score(Board.empty(size, rule, run))
    for number, move in enumerate(_listed(moves, "the moves"), start=1):
        try:
            score = score.play(move)
        except ValueError as error:
            raise ValueError(f"move {number}: {error}") from None
    return score


def winner(moves: Iterable[Move], size: int = 15, rule: str = "renju") -> Result | None:
    """The result of a game, or None while it goes on. Black moves first; a pass is None.

    >>> winner([(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)], size=3, rule="tic-tac-toe")
    'black'
    """
    return replay(moves, size, rule).result


def forbidden(
    black: Iterable[Point],
    white: Iterable[Point],
    point: Point,
    rule: str = "renju",
    size: int = 15,
) -> Foul | None:
    """Why black may not play on an empty point, or None if it may.

    >>> forbidden([(6, 7), (8, 7), (7, 6), (7, 8)], [], (7, 7))
    '3-3'
    """
    board = Board.empty(size, rule)
    board = board.place_all(_listed(black, "black's stones"), "black")
    board = board.place_all(_listed(white, "white's stones"), "white")
    return foul(board, board.vacant(point), "black")


def _listed(points: object, what: str) -> Iterable[Any]:
    if not isinstance(points, Iterable):
        raise ValueError(f"{what} must be a list of points, not {points!r}")
    return points
