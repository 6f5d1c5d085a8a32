"""What can happen on the analysis board. Stepping along a line stays in the browser."""

from rxgames.omok.rules.board import Move, Rule
from rxgames.table import Action


class NewAnalysis(Action, frozen=True):
    rule: Rule
    moves: tuple[Move, ...] = ()
    opens_at: int | None = None
    """How many of the moves are shown at first, if not all."""
    illegal_under: Rule | None = None
    """The rule that the game was meant to open under, if that does not allow it."""
    foul: Move = None
    """The forbidden move by which the game was lost. It is not among the `moves`."""
    set_up: int = 0
    """How many of the moves were not played, and only put a position on the board."""


class Try(Action, frozen=True):
    """Plays a stone or a pass after the first `seen` moves of the line on show."""

    move: Move
    seen: int


class ShowLine(Action, frozen=True):
    number: int


class Undo(Action, frozen=True):
    """Takes the last move off the line on show, if the player's screen showed all `seen` moves."""

    seen: int


Play = Try | ShowLine | Undo
