"""What a game and a room in memory have in common: one log, shared by the tabs that show it.

Workers that show the same game or room send each other notes. A note says who is present, and how
long the log is. Notes are sent at every change, and also every few seconds. So a lost note, a
restart of Redis or a killed worker only causes a delay of a few seconds.
"""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Generic, NamedTuple, TypeVar

import msgspec

from rxgames.table.live import polling
from rxgames.table.live.channel import channel
from rxgames.table.live.log import Log, WriteConflict
from rxgames.table.live.tab import Tab
from rxgames.table.retry import retry_forever
from rxgames.table.rules.actions import Action, Refused
from rxgames.table.storage import players
from rxgames.table.storage.database import Unavailable
from rxgames.table.storage.players import Profile

AnyLog = TypeVar("AnyLog", bound=Log)

MAX_LISTED = 24

_HEARTBEAT_SECONDS = 3
_BATCH_SECONDS = 0.2


class People(NamedTuple):
    """Who is here, and the profiles of the people whom a page may list."""

    here: frozenset[str] = frozenset()
    profiles: Mapping[str, Profile] = {}


class _Note(msgspec.Struct, array_like=True):
    worker: str
    length: int
    here: frozenset[str] | None = None


class Live(ABC, Generic[AnyLog]):
    """There is one for each log and process, however many tabs show it."""

    def __init__(self, log: AnyLog) -> None:
        self.id = log.id
        self.log = log
        self.people = People()
        self._turn = asyncio.Lock()
        self._tabs: list[Tab] = []
        self._tracking: asyncio.Task[None] | None = None
        self._elsewhere: dict[str, tuple[float, frozenset[str]]] = {}
        self._recount = asyncio.Event()
        self._has_news = False
        self._stale = asyncio.Event()
        """Set when the stored log may have actions that this worker has not read."""

    @abstractmethod
    def listed(self, here: frozenset[str]) -> Collection[str]:
        """The people whose names a page needs, given that the players in `here` have this open."""

    @property
    def visitors(self) -> frozenset[str]:
        """Those who have this open on this worker."""
        return frozenset(tab.player for tab in self._tabs)

    @property
    def here(self) -> frozenset[str]:
        return self.people.here | self.visitors

    @property
    def is_open(self) -> bool:
        """Whether a page shows this. It is then kept up to date."""
        return bool(self._tabs)

    @contextmanager
    def visit(self, tab: Tab) -> Iterator[None]:
        """Count the tab's player as present, and wake the tab at every change."""
        self._tabs.append(tab)
        tab.on_rename.append(self._people_changed)
        self._tabs_changed()
        try:
            yield
        finally:
            self._tabs.remove(tab)
            tab.on_rename.remove(self._people_changed)
            self._tabs_changed()

    def wake(self, but: Tab | None = None) -> None:
        for tab in self._tabs:
            if tab is not but:
                tab.wake()

    async def record(self, decide: Callable[[], Action | None]) -> bool:
        """Append the action that `decide` returns, if any. False if nothing was appended.

        If another writer has added to the log in the meantime, `decide` is called again.
        """

        async def attempt() -> bool:
            action = decide()
            return action is not None and await self.log.append(action)

        return await self._commit(attempt)

    async def catch_up(self) -> None:
        async with self._turn:
            await self._catch_up()

    async def _commit(self, attempt: Callable[[], Awaitable[bool]], by: Tab | None = None) -> bool:
        """Run `attempt`, which says whether it appended an action.

        This process may not have the log's latest actions. So if an attempt has a write conflict,
        is refused or has no effect, this reads the log again. If there are new actions, it retries.
        The tab `by` is not woken, as its handler shows the move.
        """
        async with self._turn:
            while True:
                try:
                    if await attempt():
                        if self._elsewhere:  # a later worker hears it in answer to its first note
                            self._tell(None)
                        self._changed(but=by)
                        return True
                    if not await self._catch_up():
                        return False
                except WriteConflict:
                    if not await self._catch_up():
                        raise Refused("table.no_such_game") from None
                except (Unavailable, asyncio.CancelledError):
                    self._stale.set()  # it may have been saved: do not try it again
                    raise
                except Refused:
                    if not await self._catch_up():
                        raise

    async def _catch_up(self) -> bool:
        if news := await self.log.catch_up():
            self._changed()
        elif self.log.outdated:
            self.wake()
        return news

    def _changed(self, but: Tab | None = None) -> None:
        self.wake(but)

    def _tabs_changed(self) -> None:
        if self._tabs and not self._tracking:
            self._tracking = asyncio.create_task(self._track())
        elif self._tracking and not self._tabs:
            self._tracking.cancel()
            self._tracking = None
        self._people_changed()

    def _people_changed(self) -> None:
        """Someone on this worker came, left, took a seat or changed their name."""
        self._has_news = True
        self._recount.set()

    async def _track(self) -> None:
        """Keep `people` and the log up to date, for as long as a page shows this."""
        try:
            with channel.listen(self.id, self._hear), polling.watch(self.log, self._stale.set):
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(retry_forever(self._track_people))
                    while await self._stale.wait():
                        self._stale.clear()
                        await retry_forever(self.catch_up)
        finally:
            self._tell(self.visitors)

    async def _track_people(self) -> None:
        told = 0.0
        while True:
            self._recount.clear()
            if self._has_news or time.monotonic() - told > _HEARTBEAT_SECONDS:
                self._has_news, told = False, time.monotonic()
                self._tell(self.visitors)
            await self._update_people()
            # Wait a moment, so that a crowd's arrival causes a few updates and not hundreds.
            await asyncio.sleep(_BATCH_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(_HEARTBEAT_SECONDS if channel.worker else None):
                    await self._recount.wait()

    async def _update_people(self) -> None:
        silent_since = time.monotonic() - 3 * _HEARTBEAT_SECONDS
        self._elsewhere = {
            worker: heard for worker, heard in self._elsewhere.items() if heard[0] > silent_since
        }
        here = self.visitors.union(*(people for _, people in self._elsewhere.values()))
        listed = self.listed(here)
        people = People(here, await players.profiles(listed)) if listed else People()
        if people != self.people:
            self.people = people
            self.wake()

    def _tell(self, here: frozenset[str] | None) -> None:
        channel.tell(self.id, msgspec.msgpack.encode(_Note(channel.worker, self.log.length, here)))

    def _hear(self, message: bytes) -> None:
        note = msgspec.msgpack.decode(message, type=_Note)
        if note.length > self.log.length:
            self._stale.set()
        if note.here is None:
            return
        if not note.here:
            self._elsewhere.pop(note.worker, None)
        else:
            if note.worker not in self._elsewhere:
                self._tell(self.visitors)
            self._elsewhere[note.worker] = time.monotonic(), note.here
        self._recount.set()
