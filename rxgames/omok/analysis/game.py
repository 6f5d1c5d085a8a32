"""An analysis board as the server knows it."""

import msgspec

from rxgames.omok.analysis.actions import NewAnalysis
from rxgames.omok.rules.board import Move
from rxgames.omok.rules.referee import Result, Score

Moves = tuple[Move, ...]


class Game(msgspec.Struct, frozen=True):
    setup: NewAnalysis
    lines: tuple[Score, ...]
    """The main line, then the variations. Each is whole, and none is the beginning of another."""
    shown: int = 0
    touched: bool = False

    @property
    def score(self) -> Score:
        return self.lines[self.shown]

    @property
    def result(self) -> Result | None:
        return self.score.result

    @property
    def set_up(self) -> int:
        """How many moves of the line on show only put a position on the board."""
        return common_length(self.setup.moves[: self.setup.set_up], self.score.moves)


def common_length(one: Moves, other: Moves) -> int:
    """How many moves two lines share before they part."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (its, others) in pairs if its != others), min(len(one), len(other)))
