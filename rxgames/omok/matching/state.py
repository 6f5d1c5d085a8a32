"""The State of a search for an opponent. It is apart from the game's, which goes on meanwhile."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any

import reflex as rx
from msgspec.structs import replace

from rxgames.omok import setups
from rxgames.omok.kind import OMOK
from rxgames.omok.matching import line as rules
from rxgames.omok.matching.line import Line
from rxgames.omok.matching.view import Search, view
from rxgames.omok.rules.board import COLOURS
from rxgames.table import Refused, limits, live
from rxgames.table.state import Visitor, ensure_room
from rxgames.table.storage import tickets

_ROUTE = f"/{OMOK.name}"
_POLL_SECONDS = 1


class MatchingState(Visitor, rx.State):
    search: rx.Field[Search] = rx.field(default_factory=Search)

    _rule: str = ""

    @rx.event(temporal=True)
    async def look(self, rule: str) -> None:
        await self._change(rules.join, setups.rule_named(rule))

    @rx.event
    async def stop(self) -> None:
        """Stop looking. This also declines an offer."""
        await self._change(rules.leave)

    @rx.event(temporal=True)
    async def accept(self) -> None:
        """The second player to accept makes the game. Each one's own page then goes to it."""
        player, line = self._player(), await self._change(rules.accept, self._tab_id())
        if rules.agreed(line, player):
            await limits.new_game(player, self.router.session.client_ip)
            setup = setups.between_strangers(line[player].rule)
            setup = replace(setup, side=secrets.choice(COLOURS), by=player)
            game = await live.create(OMOK, setup)
            await ensure_room(game, strangers=True)
            await self._change(rules.match, game.id)

    @rx.event(background=True, supersedes=True)
    async def watch(self, game: str, rule: str, invites: bool, opposed: bool) -> Any:
        """Keep the player in the line, and show it, for as long as the page has a use for it.

        The page shows `game`. That `invites` if it has a seat for an opponent, and is `opposed` if
        the player has one there, which ends the search.
        """
        tab = self._tab()
        while True:
            async with self:
                self._rule = rule
                is_open = tab.connected() and self.router.url.path.rstrip("/") == _ROUTE
                try:
                    found = await self._keep_up(is_open=is_open, opposed=opposed)
                except Refused as refusal:  # the database is out of reach
                    found = ""
                    self._set(search=replace(self.search, others=refusal.words))
                is_wanted = invites or self.search.step not in ("", "missed")
            if is_open and found not in ("", game):
                return rx.redirect(f"{_ROUTE}?game={found}")
            if tab.retired or not (is_open and is_wanted):
                return None
            await asyncio.sleep(_POLL_SECONDS)

    async def _keep_up(self, *, is_open: bool, opposed: bool) -> str:
        """Returns the game that this tab has been matched for, if any."""
        tab = self._tab_id()
        if opposed:
            await self._change(rules.leave)
            return ""
        ticket = (await self._change(rules.note_page, tab, is_open)).get(self._player())
        return ticket.game if ticket and ticket.tab == tab else ""

    async def _change(self, change: Callable[..., Line], *more: object) -> Line:
        """Call `change` with the line, the time, the player and `more`, and show the outcome."""
        now, player = await tickets.now(), self._player()

        def changed(line: Line) -> Line:
            return rules.settled(change(rules.settled(line, now), now, player, *more), now)

        line = await tickets.change(rules.Ticket, changed)
        self._set(search=view(line, now, player, self._rule))
        return line

    def _tab_id(self) -> str:
        """A hash, because in a browser without storage the tab's token is the player's secret."""
        return live.player_id(self.router.session.client_token)
