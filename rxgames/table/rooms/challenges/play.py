"""Making a challenge, entering one, and what a player's page does in it."""

from contextlib import suppress

from msgspec.structs import replace

from rxgames.table.live import game as games
from rxgames.table.live.game import AnyGame
from rxgames.table.live.game_log import decoder
from rxgames.table.live.log import encode, now
from rxgames.table.rooms import next_game
from rxgames.table.rooms.challenges import live as challenges
from rxgames.table.rooms.challenges.live import LiveChallenge, challenge_of
from rxgames.table.rooms.challenges.reducer import (
    GRACE_SECONDS,
    Enter,
    Look,
    OpenChallenge,
    SentFrom,
    Start,
    Withdraw,
)
from rxgames.table.rooms.live import open_room, room_of
from rxgames.table.rooms.next_game import Starter
from rxgames.table.rules.actions import Action, Diverted, EnterChallenge, Refused
from rxgames.table.storage import store
from rxgames.table.storage.database import Unavailable

_MAX_LINKS = 50
_KEPT_SECONDS = 60
"""A place is kept for this long after entering, because the page may not have opened yet."""


async def start_race(starter: Starter, size: Action, shown: AnyGame) -> AnyGame | None:
    """Make a race the room's game, and return the starter's copy.

    None if another member was quicker. The room is the shown game's, or the one that the starter
    hosts, or else a new one.
    """
    player, room = starter.player, await room_of(shown)
    if not (room and player in room.state.members and room.is_awake):
        room = starter.membership.hosted
    if room and room.state.race and await next_game.has_gone_on(room, shown, player):
        return None
    if room and player != room.state.host and not next_game.may_go_on(room, shown, player):
        raise Refused("table.host_only")
    replaced = room.state.current if room else ""
    setup = await starter.kind.racing.board(size)
    room = room or await open_room(player)
    copy = await next_game.create(starter, setup)
    terms = OpenChallenge(starter.kind.name, encode(setup), race=True, room=room.id, by=player)
    race = await LiveChallenge.create(terms, copy.id)
    await copy.record(lambda: EnterChallenge(race.id))
    await race.play(Enter(copy.id, by=player))
    return await next_game.put_in_place_of(replaced, room, copy, player)


async def made_from(live: AnyGame, setup: Action, player: str) -> LiveChallenge:
    """Make a challenge that friends enter when they like. The game counts in it once finished."""
    terms = OpenChallenge(live.kind.name, encode(setup), by=player)
    if live.party.is_copy and (challenge := await challenge_of(live)):
        return challenge
    sent = await challenges.sent_from(live, player)
    if same := next((one for one in sent if one.state.setup.setup == terms.setup), None):
        await live.record(lambda: EnterChallenge(same.id, copy=False, by=player))
        return same
    if len(sent) >= _MAX_LINKS:
        raise Refused("challenge.too_many_links", most=_MAX_LINKS)
    made = await LiveChallenge.create(terms, live.id)
    await made.play(SentFrom(live.id, by=player))
    if live.finished:
        await made.play(Enter(live.id, by=player))
    await live.record(lambda: EnterChallenge(made.id, copy=False, by=player))
    if live.kind.reveals_setup:
        for onlooker in live.party.movers | live.here:
            await made.play(Look(by=onlooker))
    return made


async def enter(starter: Starter, challenge: LiveChallenge) -> AnyGame:
    """Return the player's copy, and create it if needed.

    A race from before races were in rooms leads to its rematch, unless the player is still racing.
    """
    kind, player = starter.kind, starter.player
    while challenge.state.rematch and (later := await challenges.find(challenge.state.rematch)):
        if player in challenge.scores and challenge.scores[player].status == "playing":
            break
        challenge = later
    if earlier := dict(challenge.state.copies).get(player):
        if not await store.heads([earlier]):  # it was pruned
            await challenge.play(Withdraw(earlier))
        elif player not in challenge.state.entries:
            await _take_place(challenge, player, earlier)
    if player not in challenge.state.entries:
        setup = starter.own_copy(decoder(kind).decode(challenge.state.setup.setup))
        copy = await next_game.create(starter, setup)
        try:
            await copy.record(lambda: EnterChallenge(challenge.id))
            await _take_place(challenge, player, copy.id)
        finally:
            entry = challenge.state.entries.get(player)
            if not entry or entry.game != copy.id:  # it was full, or another tab was quicker
                await store.discard(copy.id)
    return await games.current(kind, challenge.state.entries[player].game)


def may_start(challenge: LiveChallenge, player: str) -> bool:
    """The host starts a race. While the host is away, anyone in it may."""
    state, here = challenge.state, challenge.people.here
    leads = player == state.setup.by or (player in here and state.setup.by not in here)
    return state.setup.race and state.starts_at is None and player in state.entries and leads


async def start_countdown(live: AnyGame, player: str) -> None:
    challenge = await challenge_of(live)
    if challenge and challenge.state.starts_at is None:
        if not may_start(challenge, player):
            raise Refused("table.host_only")
        await challenge.play(Start(one_clock=True, by=player))


async def admit(live: AnyGame, viewer: str) -> None:
    """Raises Refused for a viewer who may not look at a game.

    Another player's copy would reveal the setup. So it opens only when both players have finished.

    The game that a challenge was made from may reveal the setup too, but its replay is public. A
    viewer who has a copy must finish that copy first. Anyone else may look, and if they enter the
    challenge later, their result says that they saw it.
    """
    if (daily := live.kind.daily) and daily.admit:
        await daily.admit(live.game, viewer)
    if live.party.is_copy and viewer != live.party.creator:
        challenge = await challenge_of(live)
        await live.catch_up()
        if challenge and not (live.finished and await _has_finished(challenge, viewer)):
            raise Diverted("challenge.own_copy", room=challenge.id)
    elif live.kind.reveals_setup and not live.party.is_copy and viewer != live.party.owner:
        await live.catch_up()  # it may have been sent through another worker
        if (challenge := await challenge_of(live)) and viewer not in challenge.state.onlookers:
            with suppress(Unavailable):  # a replay opens even while the disk is full
                await challenge.play(Look(by=viewer))
            if viewer in challenge.state.entries and not await _has_finished(challenge, viewer):
                raise Diverted("challenge.attempt_first", room=challenge.id)


async def check_started(live: AnyGame) -> None:
    """Raises Refused if the game is a copy in a race that has not started."""
    if live.party.is_copy and live.untouched:
        challenge = await challenge_of(live)
        if challenge and not challenge.state.has_started(now()):
            raise Refused("challenge.not_started")


async def keep_up(live: AnyGame, challenge: LiveChallenge, player: str) -> None:
    """Called by a player's own page: make the opening move of a race, and show a result at once."""
    state = challenge.state
    entry = state.entries.get(player)
    is_entered = entry is not None and entry.game == live.id
    is_time = state.starts_at is not None and 0 <= now() - state.starts_at < GRACE_SECONDS
    is_due = is_entered and is_time and live.untouched
    if is_due and (opening := live.kind.racing.opening(live.game)):
        with suppress(Refused):
            await live.play(replace(opening, by=player))
    has_ended = is_entered and live.finished and not challenge.has_finished(player)
    if has_ended or not challenge.is_open:
        with suppress(Unavailable):  # the move is saved, and the scores are read again soon
            await challenge.read_scores()


async def _has_finished(challenge: LiveChallenge, player: str) -> bool:
    if not challenge.has_finished(player):
        await challenge.read_scores()
    return challenge.has_finished(player)


async def _take_place(challenge: LiveChallenge, player: str, copy: str) -> None:
    if len(challenge.state.entries) >= challenge.state.capacity:
        await challenge.read_scores()  # whoever has just begun keeps their place
    await challenge.record(lambda: Enter(copy, _idle(challenge), by=player))


def _idle(challenge: LiveChallenge) -> str:
    """In a full challenge, the player whose place a newcomer takes: one who left without a move."""
    state = challenge.state
    if len(state.entries) < state.capacity:
        return ""
    staying = {state.setup.by, *challenge.here}
    staying |= {player for player, score in challenge.scores.items() if score.status != "ready"}
    idle = (
        player
        for player, entry in state.entries.items()
        if player not in staying and now() - entry.entered_at > _KEPT_SECONDS
    )
    return next(idle, "")
