"""The party: who sits at a game, and who has moved in it. It is computed by replaying the log."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from rxgames.table.rules import actions as do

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
    left: tuple[tuple[str, int], ...] = ()
    """Who has left which seat, in the order in which they did."""
    kept: Mapping[int, str] = {}
    """The seats that were left once play had begun, each with the player to whom it belongs.

    One whose player has gone on to another seat belongs to nobody, which is `FREE`.
    """
    given: tuple[str, str] | None = None
    """Whose seat the host gave away last, and to whom."""
    sent: tuple[str, ...] = ()
    """All the challenges that were made from this game."""

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(player for player in self.seats if player != FREE)

    @property
    def owner(self) -> str:
        """Whose game it is: the only player who has moved, or else its creator."""
        return next(iter(self.movers)) if len(self.movers) == 1 else self.creator

    def last_at(self, seat: int) -> str:
        """The player who left this seat last, if any has."""
        return next((player for player, one in reversed(self.left) if one == seat), FREE)

    def seat_of(self, player: str) -> int | None:
        """The seat that a player has, or else the one that they had last."""
        return self.seats.index(player) if player in self.seats else dict(self.left).get(player)


def reduce(party: Party, action: do.Action) -> Party:
    """Returns the very same party for an action that does not concern it."""
    player = action.by
    match action:
        case do.Join(seat):
            party = _left_by(party, player)  # a player who had another seat gives that one up
            seat = len(party.seats) if seat is None else seat
            seats = *party.seats[:seat], player, *party.seats[seat + 1 :]
            kept = _disowned(party.kept, player)
            kept.pop(seats.index(player), None)
            return replace(party, seats=seats, kept=kept)
        case do.FreeSeat(leaver):
            return _left_by(party, leaver, is_away=not player)
        case do.GiveSeat(seat, to):
            kept = _disowned(party.kept, to) | {seat: to}
            return replace(party, kept=kept, given=(party.last_at(seat), to))
        case do.Share(True):
            return replace(party, shared=True)
        case do.Share():
            return replace(party, shared=False, seats=(player,), kept={})
        case do.MoveOn(to):
            return replace(party, moved_to=to)
        case do.EnterRoom(room):
            return replace(party, room=room, moved_to="" if player else party.moved_to)
        case do.EnterChallenge(challenge, copy):
            # Sending a game counts as a move, so that its sender can find the results again.
            movers = party.movers if copy else party.movers | {player}
            sent = party.sent if copy or challenge in party.sent else (*party.sent, challenge)
            return replace(party, challenge=challenge, is_copy=copy, movers=movers, sent=sent)
        case do.DismissGame():
            return replace(party, dismissed=party.dismissed | {player})
    if player and (player not in party.movers or party.moved_to or player in party.dismissed):
        movers, dismissed = party.movers | {player}, party.dismissed - {player}
        return replace(party, movers=movers, dismissed=dismissed, moved_to="")
    return party


def _left_by(party: Party, player: str, *, is_away: bool = False) -> Party:
    """A player who is only away keeps their seat even before the first move."""
    if player not in party.players:
        return party
    seat, kept = party.seats.index(player), party.kept
    if party.movers or is_away:  # a seat that they were given and have not taken is forfeit
        kept = _disowned(kept, player) | {seat: player}
    seats = tuple(FREE if one == player else one for one in party.seats)
    return replace(party, seats=seats, left=(*party.left, (player, seat)), kept=kept)


def _disowned(kept: Mapping[int, str], player: str) -> dict[int, str]:
    return {seat: FREE if owner == player else owner for seat, owner in kept.items()}
