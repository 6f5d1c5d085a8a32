"""A game in memory. It takes moves one at a time, and plays the automatic moves that are due."""

import asyncio
import functools
import time
from collections.abc import Collection
from typing import Any, Generic
from weakref import WeakValueDictionary

from msgspec.structs import replace

from rxgames.table import pool
from rxgames.table.cache import Cache
from rxgames.table.limits import ACTIONS_PER_GAME
from rxgames.table.live.base import MAX_LISTED, Live
from rxgames.table.live.game_log import GameLog, checked
from rxgames.table.live.log import is_id, new_id
from rxgames.table.live.tab import Tab
from rxgames.table.retry import retry_forever
from rxgames.table.rules.actions import PARTY_ACTIONS, Action, DayOver, FreeSeat, Refused
from rxgames.table.rules.days import DailySetup
from rxgames.table.rules.kind import PLAYERS_PER_TEAM, Due, Game, Kind
from rxgames.table.rules.party import Party
from rxgames.table.storage import allowance
from rxgames.ui.words import Words, say

_DELAY_PER_VISITOR = 0.025
_LONGEST_DELAY = 5
_RACE_SECONDS = 2
"""A move that has no effect this soon after someone else's is reported as a lost race."""
_LOOK_SECONDS = 2
_ABSENT_LOOKS = 10
"""A player has left once they were missing at this many looks in a row. A reload takes fewer."""
_STALLED = {
    "table.unavailable": "table.stalled_saving",
    "table.unconfirmed": "table.stalled_saving",
    "table.busy": "table.stalled_busy",
    "table.no_such_game": "table.no_such_game",
}


class LiveGame(Live[GameLog[Game]], Generic[Game]):
    def __init__(self, log: GameLog[Game]) -> None:
        super().__init__(log)
        self.kind = log.kind
        self.stalled: Words | None = None
        """The message for the page while an automatic move keeps failing."""
        self._seats = log.party.seats
        self._waiting: tuple[Game, asyncio.Task[None]] | None = None

    @property
    def game(self) -> Game:
        return self.log.game

    @property
    def party(self) -> Party:
        return self.log.party

    @property
    def finished(self) -> bool:
        return self.log.finished

    @property
    def untouched(self) -> bool:
        """Whether no player has made a move."""
        return not self.party.movers

    @property
    def capacity(self) -> int:
        return self.kind.team(self.game) if self.party.shared else self.kind.seats(self.game)

    @property
    def free_seats(self) -> int:
        return self.capacity - len(self.party.players)

    @property
    def is_duel(self) -> bool:
        return self.kind.rematch(self.game) is not None

    @property
    def is_event(self) -> bool:
        return self.kind.hosting.is_event(self.game)

    @property
    def is_full(self) -> bool:
        """Whether the log has reached its limit."""
        return self.log.length >= ACTIONS_PER_GAME

    def listed(self, here: frozenset[str]) -> Collection[str]:
        players = self.party.players
        everyone = [*players, *sorted(here.difference(players))]
        with_others = len(everyone) > 1 or self.party.room
        everyone += dict(self.party.left[-MAX_LISTED:]).keys() - everyone
        return everyone[:MAX_LISTED] if with_others and not self.is_event else ()

    def delay_for(self, tab: Tab) -> float:
        """Seconds to wait before showing others' moves, so that a crowd sees them in batches.

        If every page were updated after every move, 200 guests' picks would cause 40,000 updates. A
        player's own move is shown at once, by its handler.
        """
        crowd = len(self._tabs) - PLAYERS_PER_TEAM
        if crowd <= 0 or tab.player == self.party.creator:
            return 0
        return min(crowd * _DELAY_PER_VISITOR, _LONGEST_DELAY)

    def check_length(self) -> None:
        if self.is_full:
            raise Refused("table.too_long", most=f"{ACTIONS_PER_GAME:,}")

    async def play(self, intent: Action, mover: Tab | None = None) -> None:
        """Carry out the move that a player asks for, or raise Refused. A press counts once."""
        intent = checked(self.kind, intent)
        is_new = await self._commit(functools.partial(self._attempt, intent), mover)
        if not (is_new or self.log.has_played(intent.press)):
            last = self.log.last
            by_another = last.by not in ("", intent.by) and not isinstance(last, PARTY_ACTIONS)
            if by_another and self.log.now() - last.at < _RACE_SECONDS:
                raise Refused("table.beaten")

    async def settle(self) -> None:
        """On opening the game: postpone its deletion, and end it if its time ran out meanwhile."""
        await self.log.postpone_clearing()
        game = self.game
        if self.kind.clock(game).has_run_out(self.log.now()) and (due := self.kind.due(game)):
            await self._happen(game, due)

    async def _attempt(self, intent: Action) -> bool:
        party = self.log.party
        if self.log.has_played(intent.press):
            return False
        if intent.by not in party.seats:
            if party.shared and not self.free_seats:
                raise Refused("table.team_full", most=self.capacity)
            raise Refused("table.watching")
        self.check_length()
        await allowance.check(party.owner, intent.by)
        if (midnight := self._midnight()) and midnight.at <= time.time():
            await self.log.append(await midnight.make())  # no page was open then
        action = await self.kind.resolve(self.game, intent)
        return await self.log.append(replace(action, by=intent.by, press=intent.press))

    def _changed(self, but: Tab | None = None) -> None:
        if self._seats is not self.log.party.seats or isinstance(self.log.last, PARTY_ACTIONS):
            self._seats = self.log.party.seats
            self._people_changed()
        super()._changed(but)
        self._schedule()

    def _tabs_changed(self) -> None:
        super()._tabs_changed()
        self._schedule()
        if not self._tabs and self.log.has_undescribed_moves:
            _describing.add(task := asyncio.create_task(self.log.store_description()))
            task.add_done_callback(_describing.discard)

    def _schedule(self) -> None:
        """While any tab is open, keep one task that waits for the game's next automatic move."""
        if self._waiting:
            game, task = self._waiting
            if game is self.game and self._tabs:
                return
            self._waiting = None
            self._stall(None)
            if task is not asyncio.current_task():
                task.cancel()
        coming = (self.kind.due(self.game), self._midnight(), self._absence()) if self._tabs else ()
        if due := min(filter(None, coming), key=lambda one: one.at, default=None):
            happen = functools.partial(self._happen, self.game, due)
            trying = retry_forever(happen, on_failure=self._failed, slow_down=True)
            self._waiting = self.game, asyncio.create_task(trying)

    def _midnight(self) -> Due | None:
        """The end of the day, for an unfinished attempt at a daily puzzle."""
        log = self.log
        is_open = log.day and not (log.is_day_over or log.finished)
        if is_open and isinstance(log.setup, DailySetup) and issubclass(DayOver, self.kind.actions):
            return Due(log.setup.deadline(log.day), _day_over)
        return None

    def _absence(self) -> Due | None:
        """Frees the seat of a player who stays away while another waits for their move."""
        hosting, players = self.kind.hosting, self.party.players
        if len(players) < 2 or not hosting.plays_on(self.game):
            return None

        async def unseat(player: str) -> FreeSeat:
            missed = 0
            while missed < _ABSENT_LOOKS:
                await asyncio.sleep(_LOOK_SECONDS)
                missed = 0 if player in self.here or self.here.isdisjoint(players) else missed + 1
            return FreeSeat(player)

        awaited = hosting.turn(self.game)
        return Due(0, functools.partial(unseat, awaited)) if awaited else None

    def _failed(self, error: BaseException | None) -> None:
        why = error.reason if isinstance(error, Refused) else ""
        self._stall(say(_STALLED.get(why, "table.stalled")))

    def _stall(self, words: Words | None) -> None:
        if words != self.stalled:
            self.stalled = words
            self.wake()

    async def _happen(self, game: Game, due: Due) -> None:
        # All the copies of a sent game share a turn, because one link can bring a crowd.
        pool.whose.set(self.party.challenge if self.party.is_copy else self.party.creator)
        action = await due.make()
        await asyncio.sleep(due.at - self.log.now())
        await self.record(lambda: action if self.game is game else None)
        self._stall(None)


AnyGame = LiveGame[Any]


async def _day_over() -> DayOver:
    return DayOver()


def _memory_of(live: AnyGame) -> int:
    """An estimate in bytes. A first action's objects take about eight times as much as its JSON."""
    return 50_000 + 8 * live.log.setup_bytes + 200 * live.log.length


games: Cache[AnyGame] = Cache(40_000_000, _memory_of)
_describing: set[asyncio.Task[None]] = set()
_loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def create(kind: Kind[Game], setup: Action) -> LiveGame[Game]:
    await allowance.check(setup.by, setup.by)
    log = await GameLog.create(new_id(), kind, setup)
    return games.add(log.id, LiveGame(log))


async def find(kind: Kind[Game], game_id: object) -> LiveGame[Game]:
    """A game, loaded from its log if this process does not have it.

    If a page has it open, it may be a second behind the other workers. That saves a move a query.
    """
    live = games.get(game_id) if isinstance(game_id, str) else None
    if live and live.kind is kind and live.is_open and not live.log.outdated:
        return live
    return await current(kind, game_id)


async def current(kind: Kind[Game], game_id: object) -> LiveGame[Game]:
    """A game as it is stored now."""
    if is_id(game_id):
        if live := games.get(game_id):
            await live.catch_up()
            if live.log.outdated:
                games.discard(game_id, live)
        async with _loading.setdefault(game_id, asyncio.Lock()):  # tabs share one replay
            if not (live := games.get(game_id)):
                live = games.add(game_id, LiveGame(await GameLog.load(game_id, kind)))
        if live.kind is kind:
            return live
    raise Refused("table.no_such_game")
