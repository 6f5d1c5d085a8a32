"""What can happen in a room. These are stored, so they keep their names and their fields."""

from rxgames.table.rules.actions import Action


class OpenRoom(Action, frozen=True):
    """Makes a room around a game. `by` is the host, and `members` are those seated in the game."""

    kind: str
    game: str
    members: tuple[str, ...]


class Arrive(Action, frozen=True):
    pass


class Depart(Action, frozen=True):
    """If it is the host who leaves, `heir` takes over."""

    heir: str = ""


class HandOver(Action, frozen=True):
    to: str


class Watch(Action, frozen=True):
    """The `member` takes no seat from now on. They, or the host, may decide that."""

    member: str


class WantSeat(Action, frozen=True):
    """Undoes `Watch`."""


class NextGame(Action, frozen=True):
    """Another game becomes the current one, with seats kept for the members in `reserved`.

    This also undoes the starter's `Watch`, because someone who starts a game wants to play.
    """

    game: str
    reserved: tuple[str, ...] = ()


RoomAction = Arrive | Depart | HandOver | Watch | WantSeat | NextGame
