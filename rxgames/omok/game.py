"""A game of omok or tic-tac-toe as the server knows it."""

from collections.abc import Mapping
from typing import Literal

import msgspec
from msgspec.structs import replace

from rxgames.omok.actions import NewGame, Tally
from rxgames.omok.rules.board import COLOURS, Colour, Point, opponent
from rxgames.omok.rules.referee import Forfeit, Result, Score
from rxgames.table import Caveats, Clock

Wish = Literal["undo", "draw"]
"""What takes the other player's consent."""


class Turn(msgspec.Struct, frozen=True):
    """What holds only until the stones next change."""

    since: float
    hint: Point | Literal["wanted"] | None = None
    asked: Mapping[Wish, Colour] = {}
    declined: tuple[Wish, ...] = ()

    def waiting(self, wish: Wish) -> Colour | None:
        """The side that has asked for this, and has had no answer."""
        return None if wish in self.declined else self.asked.get(wish)


class Game(msgspec.Struct, frozen=True):
    setup: NewGame
    score: Score
    turn: Turn
    guest: str | None = None
    host_left: bool = False
    """Whether the seat of whoever set the game up is free."""
    untimed: tuple[Colour, ...] = ()
    """The sides that have not moved since a seat was taken. Their players may be away."""
    forfeit: Forfeit | None = None
    helped: Caveats = ()
    """`undo` if a move was ever taken back, and `hint` if one was asked for."""
    first_stone_at: float = 0.0
    agreed_draw: bool = False
    spent: tuple[float, float] = (0.0, 0.0)
    """What black and white had used of their total time when this turn began, less increments."""

    @property
    def result(self) -> Result | None:
        if self.agreed_draw:
            return "draw"
        return opponent(self.forfeit[0]) if self.forfeit else self.score.result

    @property
    def tally(self) -> Tally:
        """The running score with this game in it, unless it is practice."""
        before, result = self.setup.tally, None if self.setup.practice else self.result
        return replace(before, **{result: getattr(before, result) + 1}) if result else before

    @property
    def has_begun(self) -> bool:
        """Whether there is a move beyond the position from which the game starts."""
        return len(self.score.moves) > len(self.setup.moves)

    @property
    def online(self) -> bool:
        return self.setup.opponent == "online"

    @property
    def awaits_guest(self) -> bool:
        return self.online and (self.guest is None or self.host_left)

    @property
    def may_agree_draw(self) -> bool:
        """Only online, once both sides have moved."""
        is_open = self.online and not (self.awaits_guest or self.result)
        return is_open and len(self.score.moves) >= 2

    @property
    def computer(self) -> Colour | None:
        return None if self.setup.opponent in ("human", "online") else opponent(self.setup.side)

    @property
    def computer_to_move(self) -> bool:
        return not self.result and self.score.turn == self.computer

    @property
    def deadline(self) -> float | None:
        """When the player to move loses. The first move, and the computer's, are not timed."""
        resting = self.result or self.awaits_guest or self.computer_to_move or not self.has_begun
        if resting or not self.setup.timed or self.score.turn in self.untimed:
            return None
        return self.turn.since + self.time_for(self.score.turn)

    @property
    def clock(self) -> Clock:
        since = None if self.deadline is None else self.turn.since
        return Clock(since=since, limit=self.time_for(self.score.turn))

    @property
    def from_position(self) -> bool:
        return bool(self.setup.moves) or self.setup.practice

    @property
    def set_up(self) -> int:
        """How many of the moves only put a position on the board, and cannot be taken back."""
        return 0 if self.setup.practice else len(self.setup.moves)

    def time_for(self, colour: Colour) -> float:
        """The seconds that a side has at the start of its turn; 0 without a clock."""
        if self.setup.total:
            return self.setup.total - self.spent[COLOURS.index(colour)]
        return self.setup.limit

    def player(self, colour: Colour) -> str | None:
        """Who plays a colour: None for the computer or a free seat."""
        if colour == self.setup.side or self.setup.opponent == "human":
            return None if self.host_left else self.setup.by
        return self.guest

    def colour_of(self, player: str) -> Colour | None:
        """None for a spectator. At a shared screen, the colour to move."""
        turn = self.score.turn
        return next((one for one in (turn, opponent(turn)) if self.player(one) == player), None)

    def moves_after_undo(self, colour: Colour) -> int | None:
        """How many moves an undo by this colour leaves; None if it has nothing to take back."""
        if self.forfeit or (self.online and self.result):
            return None
        either = self.setup.opponent == "human"
        first, step = (0, 1) if either else (int(colour == "white"), 2)
        moves = self.score.moves
        theirs = (at for at in range(first, len(moves), step) if moves[at])
        return max((at for at in theirs if at >= self.set_up), default=None)
