"""Taking a seat and giving one up. A seat is only ever taken by its player's own page."""

from collections.abc import Mapping

from rxgames.table.live.game import AnyGame
from rxgames.table.rooms.actions import Depart, HandOver, WantSeat, Watch
from rxgames.table.rooms.challenges import live as challenges
from rxgames.table.rooms.challenges.reducer import Withdraw
from rxgames.table.rooms.live import LiveRoom, room_of
from rxgames.table.rules.actions import FreeSeat, GiveSeat, Join, Refused, Share
from rxgames.table.rules.party import FREE


def host_of(live: AnyGame, room: LiveRoom | None) -> str:
    return room.state.host if room else live.party.creator


def expected(live: AnyGame, room: LiveRoom | None) -> frozenset[str]:
    """The members for whom a seat in this game is being kept."""
    if room and room.state.current == live.id and live.free_seats > 0:
        return room.state.reserved.difference(live.party.seats)
    return frozenset()


def kept_seats(live: AnyGame) -> Mapping[int, str]:
    """The empty seats that belong to someone, with their owners.

    Teammates' seats are all alike, and so are those of a game that ignores `Join`. Between two
    opponents, a seat belongs to nobody until a move has been made from it.
    """
    party = live.party
    if not party.kept or party.shared or not issubclass(Join, live.kind.actions):
        return {}
    used = {seat for player, seat in party.left if player in party.movers}
    return {seat: owner for seat, owner in party.kept.items() if seat in used or not live.is_duel}


def is_vacant(live: AnyGame, room: LiveRoom | None) -> bool:
    """Whether a newcomer would find a seat."""
    kept = kept_seats(live)
    return live.free_seats > len(kept) + len(expected(live, room).difference(kept.values()))


def has_seat_for(live: AnyGame, room: LiveRoom | None, player: str) -> bool:
    return player not in live.party.seats and _join(live, room, player) is not None


def may_give(live: AnyGame, room: LiveRoom | None, host: str, member: str) -> bool:
    """Whether `host` may give a kept seat to `member`.

    A host who is playing cannot take one, which would show them a second hand.
    """
    if not (room and host == room.state.host and member in room.state.members):
        return False
    return member not in live.party.seats or not (live.is_duel or member == host)


def seats_can_be_freed(live: AnyGame) -> bool:
    """Not in a finished or one-player game, nor if its reducer handles Join but not FreeSeat."""
    actions = live.kind.actions
    understood = issubclass(FreeSeat, actions) or not issubclass(Join, actions)
    return understood and live.capacity > 1 and not live.finished


def may_share(live: AnyGame, room: LiveRoom | None, player: str) -> bool:
    """A game's player may open it to teammates. Once it is shared, only the host decides."""
    party = live.party
    decides = player == host_of(live, room) if party.shared else player in party.seats
    return decides and live.kind.team(live.game) > 0


async def want_seat(room: LiveRoom | None, player: str) -> None:
    """A member who has been watching asks to play, so their page takes a free seat again."""
    if room and player in room.state.watching:
        await room.play(WantSeat(by=player))


async def sit_if_free(live: AnyGame, room: LiveRoom, player: str, *, asks: bool = False) -> None:
    """Take a free seat for a member. Their open page calls this automatically.

    A seat opposite an opponent is taken only by one who `asks` for it, or whose seat it is already.
    """

    def decide() -> Join | None:
        state = room.state
        if player in live.party.seats or player in state.watching or player not in state.members:
            return None
        is_expected = player in expected(live, room) and not state.offer
        wants = asks or not live.is_duel or is_expected or player in kept_seats(live).values()
        return _join(live, room, player) if wants else None

    if decide():  # asked first, because `record` reads the database when it has nothing to do
        await live.record(decide)


async def take_seat(live: AnyGame, player: str) -> None:
    """A member asks for a seat or, if they have one, moves to the one that they were given."""
    room = await _room(live)
    await room.play(WantSeat(by=player))
    await live.record(lambda: _join(live, room, player))
    if player not in live.party.seats:
        raise Refused("room.no_free_seat")


async def give_seat(live: AnyGame, host: str, seat: int, member: str) -> None:
    """The host gives a kept seat to a member, whose own page then takes it."""
    room = await _room(live)

    def decide() -> GiveSeat | None:
        live.check_length()
        if host != room.state.host:
            raise Refused("table.host_only")
        if live.finished or seat not in (kept := kept_seats(live)):
            raise Refused("seats.not_kept")
        if not may_give(live, room, host, member):
            raise Refused("seats.has_seat" if member in room.state.members else "room.has_left")
        return None if kept[seat] == member else GiveSeat(seat, member, by=host)

    await live.record(decide)


async def free_seat(live: AnyGame, by: str, player: str) -> None:
    """Free a player's seat; they stay in the room and watch. The host or that player may ask."""
    room = await _room(live)
    seated_in = await _games_to_leave(live, room, player)
    for one in seated_in:
        if by != player and one.is_duel and one.kind.clock(one.game).since is not None:
            # This is refused so that a host who is short of time cannot escape a loss.
            raise Refused("room.clock_running")
    await room.play(Watch(player, by=by))  # do this first, or their page would take the seat again
    await _give_up(seated_in, FreeSeat(player, by=by))


async def leave(room: LiveRoom | None, player: str, shown: AnyGame | None = None) -> None:
    """A host who leaves hands the room to a member who is present, if there is one."""
    if room and player in room.state.members:
        seated_in = await _games_to_leave(shown, room, player)
        here, seats = room.here, shown.party.seats if shown else ()
        others = [one for one in room.state.members if one != player]
        heir = max(others, key=lambda one: (one in here, one in seats), default="")
        await room.play(Depart(heir, by=player))
        await _give_up(seated_in, FreeSeat(player, by=player))
        race = await challenges.find(room.state.race)
        if race and race.state.starts_at is None and (entry := race.state.entries.get(player)):
            await race.play(Withdraw(entry.game))


async def hand_over(live: AnyGame, host: str, member: str) -> None:
    await (await _room(live)).play(HandOver(member, by=host))


async def share(live: AnyGame, player: str, teammates: bool) -> None:
    """Let teammates in, or send them back to watching."""
    await live.catch_up()
    if not may_share(live, await room_of(live), player):
        raise Refused("table.host_only")
    live.check_length()
    change = Share(teammates, by=player)
    await live.record(lambda: change if teammates != live.party.shared else None)


def _join(live: AnyGame, room: LiveRoom | None, player: str) -> Join | None:
    """Takes the seat that belongs to the player or, for one who has none, the first open seat."""
    if live.finished or live.is_full:
        return None
    party, kept = live.party, kept_seats(live)
    seats = [seat for seat, owner in kept.items() if owner == player]
    if not seats and player not in party.seats:
        is_expected = player in expected(live, room) and live.free_seats > len(kept)
        if is_expected or is_vacant(live, room):
            row = (*party.seats, FREE)
            seats = [seat for seat, one in enumerate(row) if one == FREE and seat not in kept]
    return Join(seats[0], party.last_at(seats[0]) == player, by=player) if seats else None


async def _room(live: AnyGame) -> LiveRoom:
    if room := await room_of(live):
        return room
    raise Refused("room.not_a_member")


async def _games_to_leave(shown: AnyGame | None, room: LiveRoom, player: str) -> list[AnyGame]:
    """The games in which the player has a seat, out of the one shown and the room's current one."""
    both = {one for one in (shown, await room.game()) if one and one.party.room == room.id}
    for one in both:
        await one.catch_up()
    return [one for one in both if player in one.party.seats and seats_can_be_freed(one)]


async def _give_up(seated_in: list[AnyGame], action: FreeSeat) -> None:
    for live in seated_in:
        await live.record(lambda live=live: action if action.player in live.party.seats else None)
