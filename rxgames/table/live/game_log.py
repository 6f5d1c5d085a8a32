"""A game's log, the game and party that replaying it gives, and the rows that list the game."""

import functools
import operator
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Generic

import msgspec
from msgspec.structs import replace

from rxgames.table.live import timer as timers
from rxgames.table.live.log import PAGE, Log, encode, replaying
from rxgames.table.rules import party as parties
from rxgames.table.rules.actions import (
    PARTY_ACTIONS,
    Action,
    DayOver,
    EnterRoom,
    FreeSeat,
    Join,
    Refused,
)
from rxgames.table.rules.kind import UNFINISHED, Cover, Game, Kind, Summary
from rxgames.table.rules.party import Party
from rxgames.table.storage import allowance, store
from rxgames.table.storage.database import Unavailable
from rxgames.table.storage.store import Attendance, Listing, Timer
from rxgames.ui.words import Words

_RELIST_AFTER = 60
"""The stored last-played time may lag by this many seconds, so that most moves are one INSERT."""

_POSTPONE_AFTER = 24 * 60 * 60


class Description(msgspec.Struct, frozen=True):
    """What lists show of a game. It is stored in the game's row, so that a list loads no game."""

    length: int
    """How many actions the game had when this was written."""
    creator: str
    created_at: float
    caption: Words
    cover: Cover
    is_duel: bool
    runs_out_at: float | None
    """The time of day at which the game's time is up, unless someone moves."""
    percent: int | None = None
    """How far the game has come, for a challenge's standings."""


class GameLog(Log, Generic[Game]):
    def __init__(self, game_id: str, kind: Kind[Game], setup: Action, timer: Timer) -> None:
        super().__init__(game_id, setup)
        self.kind = kind
        self.setup = setup
        self.game = kind.begin(setup)
        self.day = kind.daily.day_of(setup) if kind.daily else ""
        """The date of a daily game. Its win is ranked under that date."""
        self.is_day_over = False
        self.party = Party(setup.by, (setup.by,))
        self.summary = kind.summary(self.game)
        self._timer = self._listed_timer = timer
        self._listed_at = {setup.by: setup.at}
        self._opened_at = setup.at
        self._presses: dict[str, int] = {}
        """For each page that has made a move, the number of its last press in the log."""
        self.setup_bytes = 0
        self.has_undescribed_moves = False

    @classmethod
    async def create(cls, game_id: str, kind: Kind[Game], setup: Action) -> "GameLog[Game]":
        timer = await timers.start()
        setup = replace(checked(kind, setup), at=timers.read(timer))
        log = cls(game_id, kind, setup, timer)
        listing = log._listing(log.game, log.party, log.summary, setup)
        await store.create(game_id, body := encode(setup), listing)
        log.setup_bytes = len(body)
        allowance.spend(setup.by, allowance.BYTES_PER_GAME + len(body))
        return log

    @classmethod
    async def load(cls, game_id: str, kind: Kind[Game]) -> "GameLog[Game]":
        head = (await store.heads([game_id])).get(game_id)
        if not (head and (bodies := await store.read(game_id, kind.name, 0, PAGE))):
            raise Refused("table.no_such_game")
        stored = await store.timer_of(game_id)
        timer = await timers.resume(stored)
        with replaying(game_id):
            log = cls(game_id, kind, decoder(kind).decode(bodies[0]), timer)
        log._listed_timer, log.setup_bytes = stored, len(bodies[0])
        log.revision = head.revision
        await log._replay(bodies[1:])
        if len(bodies) == PAGE:
            await log.catch_up()
        log._keep_timer_up()
        return log

    @property
    def finished(self) -> bool:
        return self.summary.status not in UNFINISHED

    async def actions(self) -> list[Any]:
        """The game's own actions so far, from the one that set it up."""
        return [
            action
            async for page in self._pages(0)
            for action in map(decoder(self.kind).decode, page)
            if isinstance(action, self.kind.actions)
        ]

    def now(self) -> float:
        return timers.read(self._timer)

    def has_played(self, press: str) -> bool:
        """Whether this press, or a later one from the same page, is in the log."""
        page, _, number = press.partition(".")
        return page in self._presses and int(number) <= self._presses[page]

    def description(self) -> Description:
        return self._describe(self.game, self.length, self.now())

    async def store_description(self) -> None:
        self.has_undescribed_moves = False
        with suppress(Unavailable):  # lists then show the description from before
            await store.describe(self.id, encode(self.description()))

    async def catch_up(self) -> bool:
        if news := await super().catch_up():
            self._keep_timer_up()
        return news

    async def postpone_clearing(self) -> None:
        """Delay the deletion of an unplayed game that was just opened. Refuses if it is gone."""
        now = time.time()
        is_due = now - self._opened_at > _POSTPONE_AFTER
        if is_due and _is_clearable(self.kind, self.game, self.party):
            with suppress(Unavailable):  # a game can be looked at even while the disk is full
                if not await store.postpone_clearing(self.id):
                    raise Refused("table.no_such_game")
                self._opened_at = now

    async def append(self, action: Action) -> bool:
        action = self._stamped(action)
        game, party = self._after(action)
        if game is self.game and (party == self.party or not isinstance(action, PARTY_ACTIONS)):
            return False
        summary, listing, body = self.kind.summary(game), None, encode(action)
        lags = action.by and abs(time.time() - self._listed_at.get(action.by, 0)) > _RELIST_AFTER
        retimed = self._timer is not self._listed_timer
        if lags or retimed or party is not self.party or summary != self.summary:
            listing = self._listing(game, party, summary, action)
        await self._save(action, body, store.append(self.id, self.length, body, listing))
        self.game, self.party, self.summary = game, party, summary
        allowance.spend(party.owner, len(body))
        self._note(action)
        self.has_undescribed_moves = not listing
        if listing:
            self._listed_at[listing.player] = listing.played_at
            self._listed_timer = listing.timer
        return True

    async def _read(self, start: int) -> Sequence[str]:
        return await store.read(self.id, self.kind.name, start, PAGE)

    async def _replay(self, bodies: Sequence[str]) -> None:
        try:
            await super()._replay(bodies)
        finally:
            self.summary = self.kind.summary(self.game)

    def _keep_timer_up(self) -> None:
        playing = self.summary.status == "playing"
        self._timer = timers.reach(self._timer, self.last.at, playing=playing)

    def _replay_one(self, body: str) -> Action:
        action = decoder(self.kind).decode(body)
        self.game, self.party = self._after(action)
        self._note(action)
        return action

    def _note(self, action: Action) -> None:
        self.is_day_over |= isinstance(action, DayOver)
        if action.press:
            page, _, number = action.press.partition(".")
            self._presses[page] = int(number)

    def _after(self, action: Action) -> tuple[Game, Party]:
        game = self.game
        if isinstance(action, self.kind.actions):
            game = self.kind.reduce(game, action)
        if isinstance(action, FreeSeat) and self.kind.summary(game).status not in UNFINISHED:
            return game, self.party  # a finished game keeps its seats
        return game, parties.reduce(self.party, action)

    def _describe(self, game: Game, length: int, now: float) -> Description:
        """`now` is the game's own time."""
        kind, setup, clock, runs_out_at = self.kind, self.setup, self.kind.clock(game), None
        if clock.limit and clock.since is not None:
            runs_out_at = time.time() + clock.limit - clock.elapsed(now)
        looks = kind.caption(game), kind.cover(setup), kind.rematch(game) is not None
        percent = kind.racing.percent(game)
        return Description(length, setup.by, setup.at, *looks, runs_out_at, percent)

    def _listing(self, game: Game, party: Party, summary: Summary, action: Action) -> Listing:
        """A move, taking a seat and going back to a game change its last-played time."""
        is_move = not isinstance(action, PARTY_ACTIONS)
        plays = is_move or (isinstance(action, Join | EnterRoom) and not self.finished)
        player, changed = action.by if plays else "", {}
        if is_move or not self.finished:
            before = _attendance(self.kind, self.game, self.party, self.summary)
            after = _attendance(self.kind, game, party, summary)
            changed = {
                one: after.get(one, Attendance())
                for one in {*before, *after}
                if one == player or before.get(one) != after.get(one)
            }
        ended = summary.status not in UNFINISHED
        length = 1 if action is self.setup else self.length + 1
        return Listing(
            self.kind.name,
            summary,
            party.owner,
            changed,
            player,
            played_at=time.time(),
            moved_to=party.moved_to,
            day=self.day,
            timer=self._timer,
            clearable=_is_clearable(self.kind, game, party),
            scores=self.kind.scores(game) if summary.ranked and summary.seconds else {},
            description=encode(self._describe(game, length, action.at)),
            had_result=self.finished,
            changes_result=(ended or self.finished) and (is_move or summary != self.summary),
        )


def checked(kind: Kind[Any], action: Action) -> Action:
    """Encode and decode the action, to check its types. Building a struct does not check them."""
    try:
        return decoder(kind).decode(msgspec.json.encode(action))
    except (msgspec.MsgspecError, TypeError, UnicodeError):
        raise Refused("table.not_understood") from None


@functools.cache
def decoder(kind: Kind[Any]) -> msgspec.json.Decoder[Action]:
    return msgspec.json.Decoder(functools.reduce(operator.or_, PARTY_ACTIONS, kind.actions))


def _is_clearable(kind: Kind[Game], game: Game, party: Party) -> bool:
    used = party.movers or party.room or party.shared or kind.hosting.is_event(game)
    return not used and kind.clearable(game)


def _attendance(
    kind: Kind[Game], game: Game, party: Party, summary: Summary
) -> dict[str, Attendance]:
    movers = party.movers | {party.creator} if kind.hosting.is_event(game) else party.movers
    seated = set(party.players)
    offered = seated - party.dismissed if movers and summary.status in UNFINISHED else ()
    return {
        one: Attendance(one in seated, one in movers, one in offered) for one in seated | movers
    }
