"""The sign-up's page: a guest's phone, or with `stage` in its address the host's stage."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Any

import reflex as rx

from rxgames.cards.draw.drafts import store
from rxgames.cards.draw.kind import DRAW
from rxgames.cards.draw.setups import short
from rxgames.cards.draw.signup.view import ADDRESS, Roll, Sight, of_draft, of_draw, sight
from rxgames.table import Refused, limits, live
from rxgames.table.cache import Cache
from rxgames.table.links import Link
from rxgames.table.live import Tab
from rxgames.table.retry import retry_forever
from rxgames.table.state import Visitor
from rxgames.table.storage import drafts, signups

_EVERY_SECONDS = 1
_SUSPENSE_SECONDS = 4
"""A phone waits this long with a result, so that it does not tell before the stage has."""
_KEEP_STATE_TICKS = 20
"""A State that nothing uses for a minute expires."""


@dataclass
class _Reading:
    """All the pages of a sign-up share one, so that a crowd costs no more queries."""

    roll: Roll | None = None
    begun: float = float("-inf")
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


_readings: Cache[_Reading] = Cache(20)


class SignUpState(Visitor, rx.State):
    sight: rx.Field[Sight | None] = rx.field(None)
    link: rx.Field[Link] = rx.field(default_factory=Link)

    @rx.event
    async def sit(self) -> Any:
        with self._refusals():
            self._show(await self._look(self._tab()))
        return SignUpState.follow

    @rx.event(temporal=True)
    async def join(self, form: dict[str, str]) -> None:
        if not (name := short(form.get("name", ""), "draw.a_name")):
            raise Refused("signup.no_name")
        tab = self._tab()
        await limits.new_game(tab.player, self.router.session.client_ip)
        await signups.join(self._signup(), tab.player, name)
        self._show(await self._look(tab))

    @rx.event(background=True, supersedes=True)
    async def follow(self) -> None:
        tab = self._tab()
        await retry_forever(lambda: self._keep_up(tab))

    async def _keep_up(self, tab: Tab) -> None:
        shown, ticks = None, 0
        while tab.connected() and not tab.retired:
            seen = await self._look(tab, age=_EVERY_SECONDS)
            if seen != shown or ticks % _KEEP_STATE_TICKS == 0:
                if shown and _is_result(seen) and not _is_result(shown):
                    await asyncio.sleep(_SUSPENSE_SECONDS)
                async with self:  # `join` may have shown something newer meanwhile
                    self._show(shown := await self._look(tab, age=_EVERY_SECONDS))
            ticks += 1
            await asyncio.sleep(_EVERY_SECONDS)

    async def _look(self, tab: Tab, age: float = 0) -> Sight:
        """The sign-up as it was at most `age` seconds ago."""
        signup, since = self._signup(), time.perf_counter() - age
        reading = _readings.get(signup) or _readings.add(signup, _Reading())
        async with reading.lock:  # those who wait here share the next reading
            if reading.begun <= since:
                begun = time.perf_counter()
                reading.roll, reading.begun = await _read(signup), begun
        return sight(reading.roll, tab.player, stage="stage" in self.router.url.query_parameters)

    def _show(self, seen: Sight) -> None:
        self._set(sight=seen)
        if seen.staged and not self.link.address.endswith(path := ADDRESS.format(self._signup())):
            self.link = self._link(path)

    def _signup(self) -> str:
        return self.router.url.query_parameters.get("code", "")[:40]


def _is_result(seen: Sight) -> bool:
    return bool(seen.ticket and seen.ticket.standing in ("won", "lost"))


async def _read(signup_id: str) -> Roll | None:
    while signup := await signups.find(signup_id):
        if signup.game:
            return of_draw(signup, (await live.find(DRAW, signup.game)).game)
        if stored := await drafts.read(signup.draft or "", signup.host):
            return of_draft(signup, await store.opened_of(stored, signup))
        # The draft has just been sealed or deleted.
    return None
