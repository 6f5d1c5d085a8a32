"""Who may play a game. Like the game, the party is a fold over the log."""

import msgspec
from msgspec.structs import replace

from rxgames.table.actions import Action, Join, MoveOn, Share


class Party(msgspec.Struct, frozen=True):
    players: tuple[str, ...]
    shared: bool = False
    moved_to: str = ""

    @property
    def host(self) -> str:
        return self.players[0]


def reduce(party: Party, action: Action) -> Party:
    match action:
        case Join():
            return replace(party, players=(*party.players, action.by))
        case Share(open=True):
            return replace(party, shared=True)
        case Share(open=False):
            return replace(party, shared=False, players=(party.host,))
        case MoveOn(to):
            return replace(party, moved_to=party.moved_to or to)
        case _:  # a move in a game that was left takes it up again
            return replace(party, moved_to="") if party.moved_to else party
