"""Which game an address opens, and what arriving at a game does."""

from collections.abc import Mapping
from contextlib import suppress

from rxgames.table.live import game as games
from rxgames.table.live.game import AnyGame
from rxgames.table.live.log import Unreadable, is_id
from rxgames.table.rooms import live as rooms
from rxgames.table.rooms import next_game, seating
from rxgames.table.rooms.actions import Arrive
from rxgames.table.rooms.challenges import live as challenges
from rxgames.table.rooms.challenges import play
from rxgames.table.rooms.live import LiveRoom, ensure_room, room_of
from rxgames.table.rooms.membership import Membership
from rxgames.table.rooms.next_game import Starter
from rxgames.table.rules import days
from rxgames.table.rules.actions import Diverted, EnterRoom, Refused
from rxgames.table.rules.kind import KINDS
from rxgames.table.storage import history, store
from rxgames.table.storage.database import Unavailable


class OtherRoute(Exception):
    """The address asks for another kind of game. The argument is the address of its page."""


def game_address(kind: str, game_id: str) -> str:
    return f"/{kind}?game={game_id}"


def next_address(room: LiveRoom, *, asks: bool) -> str:
    """The address of `to_rooms_game`. Unlike the invitation, it leads away from a racer's copy."""
    return f"/{room.state.kind}?room={room.id}&next={'join' if asks else 'follow'}"


async def open_address(
    starter: Starter, parameters: Mapping[str, str]
) -> tuple[AnyGame, Refused | None]:
    """Open the game that an address names or asks for, or else the player's own game.

    For a bad address, this returns the player's own game and the refusal to show. Unavailable is
    raised instead of returned, because the address may be good and can be tried again.
    """
    room, refusal = starter.membership.room, None
    try:
        if live := await _addressed(starter, parameters):
            return live, None
    except Unavailable:
        raise
    except Diverted as diverted:
        return (await open_address(starter, diverted.parameters))[0], diverted
    except Refused as refused:
        refusal = refused
    room = room if room and room.is_gathering else None
    is_playing = room and room.state.kind == starter.kind.name and room.here - {starter.player}
    if room and is_playing and not refusal:
        with suppress(Refused, OtherRoute):
            if not (live := await _invited(starter, room, asks=False)).finished:
                return live, None
    return await arrive(await _own_game(starter, room), starter.player), refusal


async def arrive(live: AnyGame, player: str, *, asks: bool = False) -> AnyGame:
    """Join the room of an unfinished game and take a free seat. A finished game is only shown."""
    await play.admit(live, player)
    await live.catch_up()
    await live.settle()
    room = await room_of(live)
    if not live.finished and (room or live.party.players != (player,)):
        room = room or await ensure_room(live)
        asks = asks or player not in room.state.members
        await room.play(Arrive(by=player))
        await seating.sit_if_free(live, room, player, asks=asks)
    return live


async def to_rooms_game(starter: Starter, room: LiveRoom, *, asks: bool) -> AnyGame:
    """Enter a room and arrive at its current game. Raises OtherRoute if that is on another page."""
    player = starter.player
    if room.state.kind not in ("", starter.kind.name):
        raise OtherRoute(next_address(room, asks=asks))
    asks = asks or player not in room.state.members
    await room.play(Arrive(by=player))
    live = await (_own_copy(starter, room) if room.state.race else room.game())
    if not live:
        raise OtherRoute("/")
    if live.kind is not starter.kind:  # the room has gone on meanwhile
        raise OtherRoute(next_address(room, asks=asks))
    return await arrive(live, player, asks=asks)


async def from_the_lobby(room_id: str, player: str) -> str | LiveRoom:
    """The address that an invitation leads to, or the room if it has no game to go to."""
    if not isinstance(room := await _group(room_id), LiveRoom):
        return room.address
    if room.state.race or await room.game():
        return f"/{room.state.kind}?room={room.id}"
    await room.play(Arrive(by=player))
    return room


def is_abandoned(live: AnyGame, room: LiveRoom | None) -> bool:
    """Whether the game was replaced before its first move, and nobody will come back to it."""
    is_replaced = not room.is_at(live) if room else live.party.moved_to and not live.party.challenge
    return bool(is_replaced) and live.untouched and not (live.is_event or live.log.day)


async def invitation(live: AnyGame, membership: Membership) -> str:
    """The address to send to a friend. Someone who is not in the room gets only the game's."""
    await live.catch_up()
    player, room = membership.player, await room_of(live)
    if live.party.is_copy and not room and (challenge := await challenges.challenge_of(live)):
        return challenge.address
    if membership.room and next_game.invites_to(membership.room, live, player):
        return membership.room.address
    if not next_game.belongs(live, room, player):
        return game_address(live.kind.name, live.id)
    room = await ensure_room(live)
    # On the game's own route, the link loads one page less, and a messenger's preview shows it.
    return f"/{live.kind.name}?room={room.id}"


async def _addressed(starter: Starter, parameters: Mapping[str, str]) -> AnyGame | None:
    if "game" in parameters:
        return await _linked(starter, await games.find(starter.kind, parameters["game"]))
    if "room" not in parameters:
        setup = await starter.from_address(parameters)
        return setup and await arrive(await next_game.create(starter, setup), starter.player)
    group = await _group(parameters["room"])
    if isinstance(group, LiveRoom):
        go = to_rooms_game if "next" in parameters else _invited
        return await go(starter, group, asks=parameters.get("next") != "follow")
    if group.state.setup.kind != starter.kind.name:
        raise OtherRoute(group.address)
    if group.state.starts_at is None and (room := await rooms.find(group.state.setup.room)):
        return await to_rooms_game(starter, room, asks=True)
    return await arrive(await play.enter(starter, group), starter.player)


async def _group(group_id: str) -> LiveRoom | challenges.LiveChallenge:
    if group := await challenges.find(group_id) or await rooms.find(group_id):
        return group
    is_stored = is_id(group_id) and await store.read_room(group_id)
    raise Unreadable if is_stored else Refused("room.no_such_room")


async def _invited(starter: Starter, room: LiveRoom, *, asks: bool) -> AnyGame:
    """An invitation never leads a racer away from their unfinished copy."""
    player = starter.player
    latest = await history.played(player, "", None, 1, newer=False) if room.state.races else ()
    if latest and latest[0].result == "playing" and (kind := KINDS.get(latest[0].kind)):
        live = await games.find(kind, latest[0].cursor.game)
        if live.party.is_copy and live.party.room == room.id:
            if kind is not starter.kind:
                raise OtherRoute(game_address(kind.name, live.id))
            return await arrive(live, player)
    return await to_rooms_game(starter, room, asks=asks)


async def _own_copy(starter: Starter, room: LiveRoom) -> AnyGame | None:
    """The member's copy in the room's current race. None if the race has been deleted."""
    if not (race := await challenges.find(room.state.race)):
        return None
    copy = await play.enter(starter, race)
    if not copy.party.room:
        await copy.record(lambda: EnterRoom(room.id))
    return copy


async def _linked(starter: Starter, live: AnyGame) -> AnyGame:
    """A game that was replaced before its first move leads on to the game that replaced it."""
    passed = set()
    while True:
        await play.admit(live, starter.player)
        await live.catch_up()
        room = await room_of(live)
        if live.id in passed or not is_abandoned(live, room):
            return await arrive(live, starter.player)
        if room:
            return await to_rooms_game(starter, room, asks=False)
        passed.add(live.id)
        live = await games.find(live.kind, live.party.moved_to)


async def _own_game(starter: Starter, within: LiveRoom | None) -> AnyGame:
    """The game that the player sat at last if it is unfinished, or else a new one like it.

    A player who is `within` a room is not taken to a game of another room, and nobody is taken to
    an earlier day's puzzle that they never began.
    """
    kind, player, previous = starter.kind, starter.player, None
    if game_id := await history.latest(player, kind.name):
        with suppress(Unreadable):
            live = await games.current(kind, game_id)
            await live.settle()
            room = await room_of(live)
            is_stale = "" < live.log.day < days.today() and live.log.summary.status == "ready"
            is_elsewhere = room and within not in (None, room) and not live.is_event
            is_with_room = not room or (room.is_at(live) and player in room.state.members)
            is_theirs = live.party.creator == player or is_with_room
            is_left = is_stale or is_elsewhere or (room and is_abandoned(live, room))
            if kind.hosting.resumes(live.game, player):
                if live.finished:
                    previous = live.game
                elif is_theirs and not is_left:
                    return live
    return await next_game.create(starter, await starter.another(previous))
