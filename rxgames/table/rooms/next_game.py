"""Starting a game, and deciding whether a room goes on to it."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from rxgames.table import limits
from rxgames.table.daily import only_attempt
from rxgames.table.live import game as games
from rxgames.table.live.game import AnyGame
from rxgames.table.rooms import seating
from rxgames.table.rooms.actions import NextGame
from rxgames.table.rooms.live import LiveRoom, ensure_room, room_of
from rxgames.table.rooms.membership import Membership
from rxgames.table.rules.actions import Action, EnterRoom, MoveOn, Refused, Share
from rxgames.table.rules.kind import Kind
from rxgames.table.storage import store


class Starter(NamedTuple):
    """Who asks for a game, and of which kind. The network address is for the limits."""

    kind: Kind[Any]
    membership: Membership
    network_address: str
    from_address: Callable[[Mapping[str, str]], Awaitable[Action | None]]
    another: Callable[[Any | None], Awaitable[Action]]
    own_copy: Callable[[Any], Action]
    """These three make setups. They are the State's hooks of the same names."""

    @property
    def player(self) -> str:
        return self.membership.player


async def create(starter: Starter, setup: Action) -> AnyGame:
    """Create a game outside any room. For a setup with one attempt, return the existing attempt."""
    kind, setup = starter.kind, replace(setup, by=starter.player)
    if attempt := await only_attempt(kind, setup):
        return await games.current(kind, attempt)
    await limits.new_game(starter.player, starter.network_address)
    new = await games.create(kind, setup)
    if kind.resources.created:
        await kind.resources.created(new.id, setup)
    return await games.find(kind, await only_attempt(kind, setup, new.id) or new.id)


async def start(
    starter: Starter, setup: Action, shown: AnyGame, *, again: bool = False
) -> AnyGame | None:
    """Start a game in place of the one `shown`. None if the starter is to join the room's instead.

    With `again`, the starter only wants another game like it. So if another member has just started
    one, the starter joins that.
    """
    player = starter.player
    await shown.catch_up()
    room = await room_of(shown)
    if again and room and player in room.state.members:
        if await has_gone_on(room, shown, player):
            return None
        if must_wait(room, shown, player):
            raise Refused("room.winner_stays")
    replaced = room.state.current if room else shown.id
    new = await create(starter, setup)
    if new is shown or shown.is_event or not belongs(shown, room, player):
        return new
    if not room and len(shown.party.players) > 1:
        room = await ensure_room(shown)  # the game is from before there were rooms
    if not room:
        if shown.party.shared and new.kind.team(new.game):
            await new.record(lambda: Share(True, by=player))
        if not new.kind.hosting.photo(new.game):
            # The old game names the new one, since its address may have been sent.
            with suppress(Refused):  # it may have been deleted; the new one is valid anyway
                await shown.record(lambda: MoveOn(new.id, by=player))
        return new
    if player == room.state.host and not again:
        replaced = room.state.current  # the host's choice of an option outranks another's game
    if replaced == room.state.current and not await _follows(room, shown, new, player):
        return new
    return await put_in_place_of(replaced, room, new, player)


async def bring(starter: Starter, shown: AnyGame) -> AnyGame:
    """The host brings the room to a game. It is set up anew if it has no seats for the others."""
    if not ((room := starter.membership.room) and may_bring(room, shown, starter.player)):
        raise Refused("table.host_only")
    setup = shown.kind.hosting.with_friends(shown.game)
    new = await create(starter, setup) if setup else shown
    while not await _make_current(room.state.current, room, new, starter.player, brought=True):
        pass  # another member has started a game meanwhile, and the host's replaces that too
    return new


async def put_in_place_of(
    replaced: str, room: LiveRoom, new: AnyGame, player: str
) -> AnyGame | None:
    """Make a new game the room's. If another member was quicker, delete it and return None."""
    if await _make_current(replaced, room, new, player):
        return new
    if not new.log.day:
        await store.discard(new.id)
    return None


def belongs(live: AnyGame, room: LiveRoom | None, player: str) -> bool:
    """Whether the player is one of the people at this game."""
    return player in (room.state.members if room else live.party.seats)


def may_bring(room: LiveRoom, live: AnyGame, player: str) -> bool:
    """Whether the player is the host, and is at a game that the room could come to."""
    party = live.party
    is_free = party.room == room.id or (not party.room and room.is_awake)
    is_personal = live.is_event or live.log.day or party.is_copy
    is_other = not (room.is_at(live) or live.finished or is_personal)
    return player == room.state.host and player in party.seats and is_free and is_other


def invites_to(room: LiveRoom, live: AnyGame, player: str) -> bool:
    """Whether Invite gives the link of the player's room, although that is at another game.

    The room may yet come to this game, or else nobody could join it, so it needs no room.
    """
    party = live.party
    is_solo = player in party.seats and not (party.room or party.is_copy or live.is_event)
    is_closed = is_solo and (live.finished or bool(live.log.day)) and not room.state.strangers
    return room.is_gathering and (is_closed or may_bring(room, live, player))


def may_go_on(room: LiveRoom, live: AnyGame, player: str) -> bool:
    """Whether a member other than the host may replace this game, since that interrupts nobody."""
    party = live.party
    if not room.is_at(live):
        return False
    if live.finished:
        is_next = live.is_duel and room.in_line(party.seats)[:1] == [player]
        return is_next or (player in party.seats and not must_wait(room, live, player))
    started_it = room.state.current == live.id and party.creator == player in party.seats
    return started_it and (live.untouched or (party.players == (player,) and not party.is_copy))


async def has_gone_on(room: LiveRoom, shown: AnyGame, player: str) -> bool:
    """Whether others have begun another game like this finished one, which the player can join."""
    if not shown.finished or room.is_at(shown) or room.state.kind != shown.kind.name:
        return False
    if room.state.race:
        return True
    if not (begun := await room.game()):
        return False
    has_others = begun.party.creator != player or len(begun.party.players) > 1
    return has_others and begun.capacity > 1 and not begun.finished


def must_wait(room: LiveRoom, shown: AnyGame, player: str) -> bool:
    """Whether the player has lost, and both the winner and someone in line are there to play."""
    winner, seats = shown.log.summary.winner, shown.party.seats
    has_lost = room.is_at(shown) and shown.is_duel and player in seats and winner != player
    return has_lost and winner in room.in_line(()) and bool(room.in_line(seats))


async def _follows(room: LiveRoom, shown: AnyGame, new: AnyGame, player: str) -> bool:
    """Whether the room goes on to a game that a member has started from the one `shown`."""
    state, photo = room.state, new.kind.hosting.photo
    # A game with one attempt may have been begun in another room.
    if not room.is_awake or state.kind != new.kind.name or new.party.room not in ("", room.id):
        return False
    current = shown if room.is_at(shown) else await room.game()
    if not current or current is new or current.is_event:
        return False
    if photo(new.game) not in ("", photo(current.game)):
        return False
    if new.is_event and state.has_changed_kind:  # it would keep the room for ever
        return False
    if player == state.host:
        return current is shown or shown.finished or shown.untouched
    seats = max(new.kind.seats(new.game), new.kind.team(new.game) if current.party.shared else 0)
    is_answer = _is_counter_offer(room, shown, current, new, player)
    return is_answer or (seats > 1 and may_go_on(room, current, player))


def _is_counter_offer(
    room: LiveRoom, shown: AnyGame, offered: AnyGame, new: AnyGame, player: str
) -> bool:
    """Whether an opponent who could accept the game on offer asks for other terms instead."""
    are_duels = shown.is_duel and offered.is_duel and new.is_duel
    is_open = offered.untouched and seating.has_seat_for(offered, room, player)
    return player in shown.party.seats and are_duels and is_open


async def _make_current(
    replaced: str, room: LiveRoom, new: AnyGame, player: str, *, brought: bool = False
) -> bool:
    """False if the game to be `replaced` is not the room's current one any more."""
    old = None if room.state.race else await room.game()
    teammates = brought or new.party.is_copy or room.state.teammates
    if old and old.kind.team(old.game) and not (brought or new.party.is_copy):
        teammates = old.party.shared
    if teammates and new.kind.team(new.game):
        await new.record(lambda: Share(True, by=player))
    await new.record(lambda: EnterRoom(room.id, by=player))

    def decide() -> NextGame | None:
        if room.state.current != replaced:
            return None
        kind = "" if new.kind.name == room.state.kind else new.kind.name
        race = new.party.challenge if new.party.is_copy else ""
        seats = _kept_seats(room, None if kind else old, new, player)
        return replace(seats, kind=kind, race=race, teammates=teammates, by=player)

    return await room.record(decide)


def _kept_seats(room: LiveRoom, old: AnyGame | None, new: AnyGame, player: str) -> NextGame:
    """Who plays next. `old` is the game before, if it was of the same kind."""
    state, players = room.state, old.party.players if old else ()
    if not old:  # all who are here get a seat, as far as there are seats
        everyone = dict.fromkeys([*state.line, *state.members])
        here = [one for one in everyone if one in room.here and one not in new.party.seats]
        return NextGame(new.id, tuple(here[: max(new.free_seats, 0)]))
    # An opponent's seat is kept until it is given up. Other seats are kept for one game.
    waited_for = state.reserved if old.is_duel or new.is_duel else frozenset()
    kept, line = sorted(waited_for.union(players) - {player}), room.in_line(players)
    if not new.is_duel:
        return NextGame(new.id, tuple(kept))
    if old.is_duel and old.finished and line:
        winner = old.log.summary.winner
        rivals = [*([winner] if winner in room.in_line(()) else []), *line, *room.in_line(())]
        kept = [one for one in rivals if one != player][:1]
        out = tuple(one for one in players if one not in (player, *kept))
        return NextGame(new.id, tuple(kept), offer=True, to_back=out)
    kept = kept or [one for one in line if one != player][:1]
    offer = (old.is_duel and not old.untouched) or (state.offer and not {*kept} <= {*players})
    return NextGame(new.id, tuple(kept), offer=offer)
