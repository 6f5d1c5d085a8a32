"""Actions: the entries of a game's log.

An action is stored as JSON under its class name, without the fields that hold their defaults.
So once released, a class keeps its name, and a field keeps its name and its default.
"""

from typing import Self

import msgspec

from rxgames.ui.words import Words, say


class Action(msgspec.Struct, frozen=True, kw_only=True, tag=True, omit_defaults=True):
    """The table fills in the player's id, the seconds since the epoch, and the id of the press."""

    by: str = ""
    at: float = 0.0
    press: str = ""

    def anonymous(self) -> Self:
        """The action without any name or message in it, for when its player is deleted.

        A log must replay with this in the action's place.
        """
        return self


class Join(Action, frozen=True):
    """A visitor takes a free seat. A reducer sees this if its game lists it as an action.

    Seats count from 0. Logs from before rooms have no `seat`, which then means the next one.
    """

    seat: int | None = None
    back: bool = False
    """Whether the player is the one who left this seat last."""


class FreeSeat(Action, frozen=True):
    """A player gives up their seat, or the host takes it from them.

    A game that lists `Join` as an action has to list this too, or its seats are never freed.
    """

    player: str


class GiveSeat(Action, frozen=True):
    """The host gives away a seat whose player has left. It stays empty until `to` takes it."""

    seat: int
    to: str


class Share(Action, frozen=True):
    """The host opens the game to teammates, or closes it."""

    open: bool


class MoveOn(Action, frozen=True):
    """A player has replaced this game with another."""

    to: str


class EnterRoom(Action, frozen=True):
    """The game belongs to a room. From a player, this makes it the room's current game again."""

    room: str


class EnterChallenge(Action, frozen=True):
    """The game is a player's `copy` in a challenge, or else the game that one was made from."""

    challenge: str
    copy: bool = True


class DismissGame(Action, frozen=True):
    """The lobby no longer offers the game to this player, until they move in it again."""


class DayOver(Action, frozen=True):
    """The day of a daily game has ended. The game can go on, but no longer counts."""


PARTY_ACTIONS = (Join, FreeSeat, GiveSeat, Share, MoveOn, EnterRoom, EnterChallenge, DismissGame)
"""The actions that are about who plays. Every other action of a player is a move."""


class Refused(ValueError):
    """Something the player asked for is not allowed. `reason` is a key in the catalogue."""

    def __init__(self, reason: str, /, **values: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.values = values

    @property
    def words(self) -> Words:
        return say(self.reason, **self.values)

    def __str__(self) -> str:
        return self.words.en


class Diverted(Refused):
    """A refusal to show a game, after which the page opens the address with these `parameters`."""

    def __init__(self, reason: str, /, **parameters: str) -> None:
        super().__init__(reason)
        self.parameters = parameters
