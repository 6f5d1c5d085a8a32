"""The rules of a room."""

import msgspec
from msgspec.structs import replace

from rxgames.table.rooms.actions import (
    Arrive,
    Depart,
    HandOver,
    NextGame,
    OpenRoom,
    RoomAction,
    WantSeat,
    Watch,
)
from rxgames.table.rules.actions import Refused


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


def begin(setup: OpenRoom) -> Room:
    return Room(setup.kind, setup.by, setup.members, setup.game)


def reduce(room: Room, action: RoomAction) -> Room:
    player = action.by
    match action:
        case Arrive() if player not in room.members:
            return replace(room, members=(*room.members, player), host=room.host or player)
        case Arrive():
            return room
        case _ if player not in room.members:
            raise Refused("room.not_a_member")
        case Depart(heir):
            return _without(room, player, heir)
        case WantSeat():
            return replace(room, watching=room.watching - {player})
        case NextGame(game, reserved):
            kept = frozenset(room.members).intersection(reserved) - room.watching
            return replace(room, current=game, reserved=kept, watching=room.watching - {player})
        case Watch(member) if player in (member, room.host):
            _check_member(room, member)
            watching, reserved = room.watching | {member}, room.reserved - {member}
            return replace(room, watching=watching, reserved=reserved)
        case HandOver(to) if to == room.host:
            return room
        case HandOver(to) if player == room.host:
            _check_member(room, to)
            return replace(room, host=to)
        case Watch() | HandOver():
            raise Refused("table.host_only")


def _without(room: Room, player: str, heir: str) -> Room:
    members, host = tuple(one for one in room.members if one != player), room.host
    if host == player:
        host = heir if heir in members else next(iter(members), "")
    reserved, watching = room.reserved - {player}, room.watching - {player}
    return replace(room, host=host, members=members, reserved=reserved, watching=watching)


def _check_member(room: Room, player: str) -> None:
    if player not in room.members:
        raise Refused("room.has_left")
