"""The party: who sits at a game, and who has moved in it. It is computed by replaying the log."""

import msgspec
from msgspec.structs import replace

from rxgames.table.rules.actions import (
    Action,
    DismissGame,
    EnterChallenge,
    EnterRoom,
    FreeSeat,
    Join,
    MoveOn,
    Share,
)

FREE = ""
"""The value of a seat that has been freed."""


class Party(msgspec.Struct, frozen=True):
    creator: str
    seats: tuple[str, ...]
    shared: bool = False
    movers: frozenset[str] = frozenset()
    dismissed: frozenset[str] = frozenset()
    room: str = ""
    moved_to: str = ""
    """The game that has replaced this one. It is cleared if a player goes back to this game."""
    challenge: str = ""
    is_copy: bool = False
    """Whether the challenge made this game, rather than being made from it."""

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(player for player in self.seats if player != FREE)

    @property
    def next_seat(self) -> int:
        return self.seats.index(FREE) if FREE in self.seats else len(self.seats)

    @property
    def owner(self) -> str:
        """Whose game it is: the only player who has moved, or else its creator."""
        return next(iter(self.movers)) if len(self.movers) == 1 else self.creator


def reduce(party: Party, action: Action) -> Party:
    """Returns the very same party for an action that does not concern it."""
    player = action.by
    match action:
        case Join():
            return replace(party, seats=seated(party.seats, action))
        case FreeSeat(leaver):
            return replace(party, seats=without(party.seats, leaver))
        case Share(open):
            return replace(party, shared=open, seats=party.seats if open else (player,))
        case MoveOn(to):
            return replace(party, moved_to=to)
        case EnterRoom(room):
            return replace(party, room=room, moved_to="" if player else party.moved_to)
        case EnterChallenge(challenge, copy):
            # Sending a game counts as a move, so that its sender can find the results again.
            movers = party.movers if copy else party.movers | {player}
            return replace(party, challenge=challenge, is_copy=copy, movers=movers)
        case DismissGame():
            return replace(party, dismissed=party.dismissed | {player})
        case _ if player and (
            player not in party.movers or party.moved_to or player in party.dismissed
        ):
            movers, dismissed = party.movers | {player}, party.dismissed - {player}
            return replace(party, movers=movers, dismissed=dismissed, moved_to="")
        case _:
            return party


def seated(seats: tuple[str, ...], join: Join) -> tuple[str, ...]:
    """The seats after a Join. A player who had another seat gives that one up.

    >>> seated(("ann", "", "ben"), Join(1, by="ben"))
    ('ann', 'ben', '')
    """
    seat, seats = len(seats) if join.seat is None else join.seat, without(seats, join.by)
    return (*seats[:seat], join.by, *seats[seat + 1 :])


def without(seats: tuple[str, ...], player: str) -> tuple[str, ...]:
    return tuple(FREE if one == player else one for one in seats)
