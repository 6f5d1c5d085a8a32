"""A room in memory, and how a game finds its room or gets one."""

import asyncio
import time
from collections import Counter
from collections.abc import Collection, Mapping
from weakref import WeakValueDictionary

from rxgames.table.live import AnyGame, Tab
from rxgames.table.live import game as games
from rxgames.table.live.base import MAX_LISTED
from rxgames.table.live.log import now
from rxgames.table.rooms import reducer
from rxgames.table.rooms.actions import Arrive, NextGame, OpenRoom, RoomAction
from rxgames.table.rooms.challenges import live as challenges
from rxgames.table.rooms.log import Group, Rules, groups
from rxgames.table.rooms.reducer import Room
from rxgames.table.rules.actions import Action, EnterRoom, Refused
from rxgames.table.rules.kind import KINDS
from rxgames.table.storage import store
from rxgames.table.storage.database import Unavailable

MAX_MEMBERS = 5000
_RECOUNT_SECONDS = 20
"""An earlier game may be finished or deleted at any time."""


class LiveRoom(Group[Room]):
    rules = Rules(OpenRoom, RoomAction, reducer.begin, reducer.reduce, new_game=NextGame)
    wins: Mapping[str, int] = {}
    """The tally. It is counted from the stored games, and is itself never stored."""
    _counted: object = None

    @property
    def address(self) -> str:
        return f"/?room={self.id}"

    @property
    def is_awake(self) -> bool:
        return now() - self.state.guest_at < reducer.AWAKE_SECONDS

    @property
    def is_gathering(self) -> bool:
        """Whether friends are in it or expected, unlike one game's invitation that nobody took."""
        has_friends = len(self.state.members) > 1
        return self.is_awake and (has_friends or self.state.has_changed_kind or not self.state.kind)

    def is_at(self, live: AnyGame) -> bool:
        """Whether this is the current game, or a copy in the current race."""
        state, party = self.state, live.party
        return state.current == live.id or (party.is_copy and party.challenge == state.race)

    def in_line(self, but: Collection[str]) -> list[str]:
        """The members who are here and want a seat, the next one first."""
        here = self.here
        return [one for one in self.state.line if one in here and one not in but]

    async def game(self) -> AnyGame | None:
        """The current game. None if there is none yet, or it has been deleted."""
        if self.state.kind not in KINDS:
            return None
        try:
            return await games.find(KINDS[self.state.kind], self.state.current)
        except Unavailable:
            raise
        except Refused:
            return None

    async def keep_tally(self, current: AnyGame | None) -> None:
        """Count again if the current game has a new result. The room's pages share one count."""
        race = groups.get(self.state.race)
        result = current.log.summary.winner if current else race and race.winner
        mark = self.state.current, result, time.monotonic() // _RECOUNT_SECONDS
        if mark != self._counted:
            self._counted = mark
            wins = await self.count_wins()
            if self._counted == mark and wins != self.wins:
                self.wins = wins
                self.wake()

    async def count_wins(self) -> Counter[str]:
        winners = await store.winners(self.state.games)
        races = [await challenges.find(race) for race in self.state.races]
        return Counter(filter(None, [*winners, *(race.winner for race in races if race)]))

    async def play(self, action: Action) -> None:
        members = self.state.members
        if isinstance(action, Arrive) and len(members) >= MAX_MEMBERS and action.by not in members:
            raise Refused("room.full", most=f"{MAX_MEMBERS:,}")
        await super().play(action)

    def listed(self, here: frozenset[str]) -> Collection[str]:
        """The members whom a page lists even while they are not at its game."""
        state = self.state
        present = (one for one in state.members if one in here)
        everyone = dict.fromkeys([state.host, *sorted(state.reserved), *present, *state.members])
        return [one for one in everyone if one][:MAX_LISTED]

    def _changed(self, but: Tab | None = None) -> None:
        self._people_changed()
        super()._changed(but)


find = LiveRoom.find
_making: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def room_of(live: AnyGame) -> LiveRoom | None:
    return await find(live.party.room)


async def open_room(host: str) -> LiveRoom:
    """Make a room that has no game yet."""
    return await LiveRoom.create(OpenRoom("", "", (host,), by=host), "")


async def ensure_room(live: AnyGame, *, strangers: bool = False) -> LiveRoom:
    """The game's room. If it has none, one is made, with the game's players as its members."""
    # Without the lock, each visitor in a crowd would make a room.
    async with _making.setdefault(live.id, asyncio.Lock()):
        while True:
            named = live.party.room
            if room := await room_of(live) or await _make_room(live, named, strangers):
                return room


async def _make_room(live: AnyGame, instead_of: str, strangers: bool) -> LiveRoom | None:
    """None if someone else has made one meanwhile. The game's log decides who was first."""
    players = live.party.players
    setup = OpenRoom(live.kind.name, live.id, players, strangers, by=next(iter(players), ""))
    room = await LiveRoom.create(setup, live.id)
    if await live.record(lambda: EnterRoom(room.id) if live.party.room == instead_of else None):
        return room
    await store.discard_room(room.id)
    return None
