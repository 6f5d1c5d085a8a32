"""What can happen in a game of omok or tic-tac-toe. In tic-tac-toe, O is black and X is white."""

from typing import Literal

import msgspec

from rxgames.omok.engine.levels import Level
from rxgames.omok.rules.board import Colour, Move, Rule
from rxgames.table import Action, FreeSeat, Join

Opponent = Literal["human", Level, "perfect", "online"]


class Tally(msgspec.Struct, frozen=True):
    """The running score of a series of games, by the colours that its players have now."""

    black: int = 0
    white: int = 0
    draw: int = 0


class NewGame(Action, frozen=True):
    size: int
    rule: Rule
    opponent: Opponent = "human"
    side: Colour = "black"
    """The colour of whoever sets the game up."""
    limit: int = 0
    """Seconds for each move, or 0 for no clock."""
    run: int | None = None
    """How many in a row win, if not as many as the rule says."""
    tally: Tally = Tally()
    rival: str | None = None
    """Online, the player against whom the tally was made."""
    total: int = 0
    """Seconds that each player has for the whole game, instead of a `limit`."""
    increment: int = 0
    """Seconds added to that for each move."""
    moves: tuple[Move, ...] = ()
    """The position from which the game starts, if that is not the empty board."""
    practice: bool = False
    """Whether `moves` are those of a finished game, which its player may take back too."""

    @property
    def timed(self) -> bool:
        return bool(self.limit or self.total)


class Place(Action, frozen=True):
    """`seen` is how many moves the player's screen showed, so that a late click can be told."""

    row: int
    col: int
    seen: int | None = None


class Reply(Action, frozen=True):
    """The computer's move."""

    row: int
    col: int


class Undo(Action, frozen=True):
    """Takes back the player's last stone and all after it. Online, this only asks.

    Only older logs hold one after the result.
    """


class AnswerUndo(Action, frozen=True):
    allow: bool


class OfferDraw(Action, frozen=True):
    """The offer stands until the next move."""


class AnswerDraw(Action, frozen=True):
    accept: bool


class Resign(Action, frozen=True):
    pass


class AskHint(Action, frozen=True):
    pass


class Hint(Action, frozen=True):
    row: int
    col: int


class TimeUp(Action, frozen=True):
    pass


Request = Undo | AnswerUndo | OfferDraw | AnswerDraw
Play = Join | FreeSeat | Place | Reply | Request | Resign | AskHint | Hint | TimeUp
