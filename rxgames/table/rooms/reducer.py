"""The rules of a room."""

import msgspec
from msgspec.structs import replace

from rxgames.table.rooms import actions as do
from rxgames.table.rules.actions import Refused

AWAKE_SECONDS = 12 * 60 * 60
"""A room follows its host for this long after it was made, or a guest was last seen."""
_NOTE_SECONDS = 15 * 60
_MAX_COUNTED = 1000


class Room(msgspec.Struct, frozen=True):
    kind: str
    host: str
    """Empty while the room has no members."""
    members: tuple[str, ...]
    """The members, in the order in which they came."""
    current: str
    reserved: frozenset[str] = frozenset()
    """Members whose seat in the current game no other member may take."""
    watching: frozenset[str] = frozenset()
    """Members whose page does not take a free seat until they ask for one."""
    race: str = ""
    """If the current game is a race, its challenge. Every copy in it counts as current."""
    teammates: bool = False
    """Whether the next game that can have teammates lets them in."""
    offer: bool = False
    """Whether a reserved seat has to be accepted."""
    declined: str = ""
    """The member who has turned that seat down."""
    at_back: tuple[str, ...] = ()
    """Those who have had their turn at a game for two, the latest last."""
    games: tuple[str, ...] = ()
    races: tuple[str, ...] = ()
    """What the room has played, for its tally."""
    has_changed_kind: bool = False
    guest_at: float = 0.0
    strangers: bool = False

    @property
    def line(self) -> list[str]:
        """The members who want to play, in the order in which they are offered a seat."""
        fresh = (one for one in self.members if one not in self.at_back)
        back = (one for one in self.at_back if one in self.members)
        return [one for one in (*fresh, *back) if one not in self.watching]

    def notes_visit(self, player: str, at: float) -> bool:
        """Whether a member's visit is worth storing, to keep the room awake."""
        return player != self.host and at - self.guest_at > _NOTE_SECONDS


def begin(setup: do.OpenRoom) -> Room:
    games = (setup.game,) if setup.game else ()
    room = Room(setup.kind, setup.by, setup.members, setup.game, games=games)
    return replace(room, guest_at=setup.at, strangers=setup.strangers)


def reduce(room: Room, action: do.RoomAction) -> Room:
    player = action.by
    match action:
        case do.Arrive() if player not in room.members:
            members = *room.members, player
            return replace(room, members=members, host=room.host or player, guest_at=action.at)
        case do.Arrive() if room.notes_visit(player, action.at):
            return replace(room, guest_at=action.at)
        case do.Arrive():
            return room
        case _ if player not in room.members:
            raise Refused("room.not_a_member")
        case do.Depart(heir):
            members, host = tuple(one for one in room.members if one != player), room.host
            if host == player:
                host = heir if heir in members else next(iter(members), "")
            reserved, watching = room.reserved - {player}, room.watching - {player}
            return replace(room, host=host, members=members, reserved=reserved, watching=watching)
        case do.WantSeat():
            return replace(room, watching=room.watching - {player})
        case do.NextGame():
            return _gone_on(room, action)
        case do.HandOver(to) if to == room.host:
            return room
        case do.HandOver() if player != room.host:
            raise Refused("table.host_only")
        case do.Watch(member) if player not in (member, room.host):
            raise Refused("table.host_only")
        case do.Watch(member) | do.HandOver(member) if member not in room.members:
            raise Refused("room.has_left")
        case do.HandOver(to):
            return replace(room, host=to)
        case do.Watch(member):
            watching, reserved = room.watching | {member}, room.reserved - {member}
            declined = member if player == member and member in room.reserved else room.declined
            return replace(room, watching=watching, reserved=reserved, declined=declined)


def _gone_on(room: Room, to: do.NextGame) -> Room:
    watching = frozenset() if to.kind else room.watching
    games, races = room.games, room.races
    if to.race:
        races = (*races, to.race)[-_MAX_COUNTED:]
    elif to.game not in games:
        games = (*games, to.game)[-_MAX_COUNTED:]
    return replace(
        room,
        kind=to.kind or room.kind,
        current=to.game,
        race=to.race,
        reserved=frozenset(room.members).intersection(to.reserved) - watching,
        watching=watching - {to.by},
        teammates=to.teammates,
        offer=to.offer,
        declined="",
        at_back=(*(one for one in room.at_back if one not in to.to_back), *to.to_back),
        games=games,
        races=races,
        has_changed_kind=room.has_changed_kind or bool(to.kind),
    )
