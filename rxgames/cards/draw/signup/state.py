"""The sign-up's page: a guest's phone, or with `stage` in its address the host's stage."""

import asyncio
from typing import Any

import reflex as rx

from rxgames.cards.draw.drafts.guests import address
from rxgames.cards.draw.setups import short
from rxgames.cards.draw.signup.rolls import roll_of
from rxgames.cards.draw.signup.view import Sight, sight
from rxgames.table import Refused, limits
from rxgames.table.links import Link
from rxgames.table.live import Tab
from rxgames.table.retry import retry_forever
from rxgames.table.state import Visitor
from rxgames.table.storage import signups

_EVERY_SECONDS = 1
_SUSPENSE_SECONDS = 4
"""A phone waits this long with a result, so that it does not tell before the stage has."""
_KEEP_STATE_TICKS = 20
"""A State that nothing uses for a minute expires."""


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
        stage = "stage" in self.router.url.query_parameters
        return sight(await roll_of(self._signup(), age), tab.player, stage=stage)

    def _show(self, seen: Sight) -> None:
        self._set(sight=seen)
        if seen.staged and not self.link.address.endswith(path := address(self._signup())):
            self.link = self._link(path)

    def _signup(self) -> str:
        return self.router.url.query_parameters.get("code", "")[:40]


def _is_result(seen: Sight) -> bool:
    return bool(seen.ticket and seen.ticket.standing in ("won", "lost"))
