"""A game's or a room's stored list of actions, and the state that replaying it gives."""

import asyncio
import logging
import re
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeGuard

import msgspec
from msgspec.structs import replace

from rxgames.table.rules.actions import Action, Refused
from rxgames.table.storage import store
from rxgames.table.storage.database import Unavailable

PAGE = 500
"""A long log is read this many actions at a time, so that other queries get their turn."""

_SLICE_SECONDS = 0.0005
_ID = re.compile(r"[\w-]{16}", re.ASCII)


class WriteConflict(Exception):
    """Another worker added to the log first."""


class Unreadable(Refused):
    """A log that does not replay, as after going back to an older release. It is left as it is."""

    def __init__(self) -> None:
        super().__init__("table.unreadable")


class Log(ABC):
    """Not safe for two writers at once. Its `Live` object makes them take turns."""

    def __init__(self, log_id: str, first: Action) -> None:
        self.id = log_id
        self.length = 1
        self.last = first
        self.revision = 0
        self.outdated = False
        """Whether the stored log has been deleted or rewritten since this one was loaded."""

    @abstractmethod
    async def append(self, action: Action) -> bool:
        """Timestamp, reduce and save an action. False if it changes nothing, and is not saved."""

    @abstractmethod
    async def _read(self, start: int) -> Sequence[str]:
        """The stored actions from number `start` on: all of them, or at least a `PAGE`."""

    @abstractmethod
    def _replay_one(self, body: str) -> Action:
        """Decode and reduce an action that is stored already."""

    def now(self) -> float:
        """The time that an action would be stamped with."""
        return now()

    def is_behind(self, head: store.Head | None) -> bool:
        return not head or head.length > self.length or head.revision != self.revision

    async def catch_up(self) -> bool:
        """Read and apply the actions that other workers have added. False if there were none."""
        head, before = (await store.heads([self.id])).get(self.id), self.length
        self.outdated = not head or head.revision != self.revision
        if not head or head.length <= before:
            return False
        async for page in self._pages(before):
            await self._replay(page)
        return self.length > before

    async def _pages(self, start: int) -> AsyncIterator[Sequence[str]]:
        while page := await self._read(start):
            yield page
            if len(page) < PAGE:
                return
            start += len(page)

    async def _replay(self, bodies: Sequence[str]) -> None:
        """A long log must not hold up other players, so this pauses after each slice of time."""
        with replaying(self.id):
            pause_at = time.perf_counter() + _SLICE_SECONDS
            for body in bodies:
                if (overrun := time.perf_counter() - pause_at) > 0:
                    # Another player's move needs many turns of the event loop. So after a slow
                    # action, sleep long enough for all of them.
                    await asyncio.sleep(overrun if overrun > _SLICE_SECONDS else 0)
                    pause_at = time.perf_counter() + _SLICE_SECONDS
                self.last = self._replay_one(body)
                self.length += 1

    def _stamped(self, action: Action) -> Action:
        return replace(action, at=max(self.last.at, self.now()))

    async def _save(self, action: Action, body: str, writing: Awaitable[bool]) -> None:
        try:
            if not await writing:
                raise WriteConflict
        except Unavailable as failure:  # the action may have been saved, and only the answer lost
            stored: Sequence[str] = ()
            with suppress(Unavailable):
                stored = (await self._read(self.length))[:1]
            if not stored and failure.unanswered:  # the database may yet carry the write out
                raise Unavailable("table.unconfirmed") from failure
            if body not in stored:
                raise
        self.last = action
        self.length += 1


def new_id() -> str:
    """An id is also a link's only secret, so it has to be unguessable."""
    return secrets.token_urlsafe(12)


def is_id(text: object) -> TypeGuard[str]:
    return isinstance(text, str) and bool(_ID.fullmatch(text))


def now() -> float:
    return round(time.time(), 3)


def encode(value: msgspec.Struct) -> str:
    return msgspec.json.encode(value).decode()


@contextmanager
def replaying(log_id: str) -> Iterator[None]:
    """Turns the errors of a log that cannot be decoded or reduced into Unreadable."""
    try:
        yield
    except (msgspec.DecodeError, ValueError, LookupError) as error:
        logging.getLogger(__name__).warning("Log %s does not replay: %s", log_id, error)
        raise Unreadable from error
