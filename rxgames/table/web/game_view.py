"""The part of a game's State that shows the game.

It has the vars that every page uses, and the task that keeps them up to date. `table.state.Table`
adds the handlers, and says which hooks a game may override.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar
from urllib.parse import parse_qsl

import msgspec
import reflex as rx

from rxgames.table.links import Link
from rxgames.table.live import AnyGame, Tab
from rxgames.table.live.base import Live
from rxgames.table.rooms import address, next_game
from rxgames.table.rooms import view as company
from rxgames.table.rooms.address import OtherRoute
from rxgames.table.rooms.challenges.view import Standings, seconds_to_start, standings
from rxgames.table.rooms.membership import LOOK_SECONDS, Membership
from rxgames.table.rooms.next_game import Starter
from rxgames.table.rooms.view import Kept, Roster, Seat
from rxgames.table.rooms.visit import Visit, visits
from rxgames.table.rules.actions import Action, Refused
from rxgames.table.rules.caveats import caveat_words, with_caveats
from rxgames.table.rules.clock import stopwatch
from rxgames.table.rules.kind import Kind
from rxgames.table.web.room_view import RoomView
from rxgames.ui.words import Words, joined, say

_RETRY_SECONDS = 1


class SharedResult(msgspec.Struct, frozen=True):
    """A result to share, which reveals nothing about the board."""

    words: Words
    address: str
    """Where a friend starts a game of their own. The replay would show them the solution."""


class GameView(RoomView, mixin=True):
    _kind: ClassVar[Kind[Any]]

    game_id: rx.Field[str] = rx.field("")
    status: rx.Field[str] = rx.field("ready")
    seconds: rx.Field[int] = rx.field(0)
    seat: rx.Field[Seat] = rx.field(default_factory=Seat)
    roster: rx.Field[Roster] = rx.field(default_factory=Roster)
    kept: rx.Field[Kept] = rx.field(default_factory=Kept)
    asks: rx.Field[bool] = rx.field(False)
    """Whether the host has yet to say if the room comes to this game."""
    challenge: rx.Field[Standings | None] = rx.field(None)
    shared_result: rx.Field[SharedResult | None] = rx.field(None)
    caveat: rx.Field[Words | None] = rx.field(None)
    reviewing: rx.Field[bool] = rx.field(False)
    """While this is true, the page stays at its game when the others go on to another."""
    left: rx.Field[str] = rx.field("")
    """The game that the page has just left automatically, for the link back to it."""
    stalled: rx.Field[Words | None] = rx.field(None)
    """Why the game is waiting, while an automatic move keeps failing."""

    _shown: tuple[str, int, str] | None = None

    async def _from_address(self, parameters: Mapping[str, str]) -> Action | None:
        """The game that an address asks for, or None if it asks for none."""
        return None

    async def _another(self, previous: Any | None) -> Action:
        """A new game like the previous one, or the default game."""
        raise NotImplementedError

    def _own_copy(self, setup: Any) -> Action:
        """The viewer's copy of a challenge's setup, if copies are to differ."""
        return setup

    def _show(self, view: Any) -> None:
        """Put a view into the State's vars."""
        self._set(view=view)

    def _reset(self) -> None:
        """Clear the vars that belong to the current game, because another is about to be shown."""

    async def _arrived(self, live: AnyGame, parameters: Mapping[str, str]) -> None:
        """Called once the page shows a game, with the parameters of any address that opened it."""

    def _tick(self, game: Any) -> float | None:
        """Show what changes without any action. Returns the seconds until the next change."""
        return None

    @rx.event
    async def sit(self) -> Any:
        """On load: open a game, then follow it. Reflex cancels both when the page is left."""
        try:
            await self._open(self._tab())
        except OtherRoute as other:
            return rx.redirect(str(other), replace=True)
        return type(self).follow

    def _watched(self, tab: Tab) -> tuple[Live[Any], ...]:
        return (visit.live, *visit.company) if (visit := self._visit(tab)) else ()

    def _until_tick(self, tab: Tab) -> float | None:
        visit = self._visit(tab)
        if not visit or visit.live.log.outdated:
            return _RETRY_SECONDS  # the database is out of reach
        if self.challenge and self.challenge.countdown:
            return seconds_to_start(visit.challenge) % 1 + 0.001
        clock, at = visit.clock()
        seconds = self._tick(visit.live.game) or clock.until_tick(at)
        return seconds or (LOOK_SECONDS if self.notice else None)

    async def _go_with_room(self, tab: Tab) -> str | None:
        """Go on to the room's next game, or open a game if the page has none that is good."""
        try:
            with suppress(Refused):
                if not (visit := self._visit(tab)):
                    await self._open(tab)
                elif (live := visit.live).log.outdated:  # deleted, or without a name or its photo
                    with self._refusals():
                        await self._go_to(tab, {"game": live.id})
                    if self.game_id != live.id:
                        self._set(alert=say("table.deleted"))
                elif room := await visit.keep_up(reviewing=self.reviewing):
                    new = await address.to_rooms_game(self._starter(tab), room, asks=False)
                    await self._enter(tab, new, left="" if live.untouched else live.id)
        except OtherRoute as other:
            return str(other)
        return None

    def _starter(self, tab: Tab) -> Starter:
        hooks = self._from_address, self._another, self._own_copy
        return Starter(self._kind, self._membership(tab), self.router.session.client_ip, *hooks)

    def _visit(self, tab: Tab) -> Visit | None:
        visit = visits.get(tab)
        is_ours = visit and visit.live.kind is self._kind and visit.player == tab.player
        return visit if is_ours else None

    async def _open(self, tab: Tab) -> None:
        visits.pop(tab, None)
        before = self.game_id
        parameters = dict(parse_qsl(self.router.url.query, keep_blank_values=True))
        with self._refusals():
            await Membership.load(tab)
            await self._go_to(tab, parameters)
            if parameters.get("game") != before:  # a reload does not ask again
                self._ask_host(tab)

    def _ask_host(self, tab: Tab) -> None:
        """Ask whether the room comes along, if it could."""
        visit = self._visit(tab)
        room = visit and visit.membership.hosted
        self._set(asks=bool(visit and room and next_game.may_bring(room, visit.live, tab.player)))

    async def _go_to(self, tab: Tab, parameters: Mapping[str, str]) -> None:
        live, refusal = await address.open_address(self._starter(tab), parameters)
        await self._enter(tab, live, {} if refusal else parameters)
        if refusal:
            raise refusal

    async def _enter(
        self, tab: Tab, live: AnyGame, parameters: Mapping[str, str] = {}, left: str = ""
    ) -> None:
        visit = Visit(live, self._membership(tab), invited_to=parameters.get("room", ""))
        await visit.begin(tab)
        tab.wake()
        if live.id != self.game_id:
            self._set(reviewing=False)
            self._reset()
        if not self.link.address.endswith((live.id, *(one.id for one in visit.company))):
            self._set(link=Link())
        if "review" in parameters and live.finished:
            self._set(reviewing=True)
        self._shown = None
        self._set(left=left)
        self._render(tab)
        await self._arrived(live, parameters)

    def _render(self, tab: Tab) -> None:
        if not (visit := self._visit(tab)):
            return
        live, before, (clock, at) = visit.live, self._shown, visit.clock()
        self._set(seconds=clock.reading(at), stalled=live.stalled)
        if (shown := (live.id, live.log.length, tab.player)) != before:
            view = self._kind.view(live.game, tab.player)
            self._show(view)
            self._set(game_id=live.id, status=view.status)
            self._set(shared_result=_shared_result(live, tab.player))
            self._set(caveat=_caveat(live, tab.player))
            self._shown = shown
        if (sources := company.sources(visit)) != visit.drawn or before is None:
            self._set(seat=company.seat(visit), roster=company.roster(visit))
            self._set(kept=company.kept(visit, self.roster))
            origin = self.router.url.origin
            self._set(challenge=standings(visit.challenge, tab.player, visit.sent, origin))
            self._show_room(visit.membership, live)
            self._set(asks=self.asks and bool(self.room and self.room.bring))
            visit.drawn = sources


def _shared_result(live: AnyGame, player: str) -> SharedResult | None:
    """A player's win, or any result of theirs in a daily game."""
    kind, summary, day = live.kind, live.log.summary, live.log.day
    if not live.finished or player not in live.party.movers or summary.void:
        return None
    won = summary.winner == player if summary.winner else summary.status == "won"
    if not (day or (won and kind.contest(summary.level))):
        return None
    if won and summary.seconds and not kind.rank:
        outcome = say("today.won_in", time=stopwatch(summary.seconds))
    else:
        outcome = say("history.won" if won else "today.missed")
    if won:
        outcome = with_caveats(outcome, caveat_words(summary.caveats))
    what = say("today.daily_of", day=day) if day else kind.level_name(summary.level)
    address = f"/{kind.name}?daily=1" if day else f"/{kind.name}"
    return SharedResult(joined(" · ", [what, outcome]), address)


def _caveat(live: AnyGame, viewer: str) -> Words | None:
    """What a won game's page adds to its result. Its players know what help they had."""
    summary = live.log.summary
    if summary.status != "won" or not summary.caveats:
        return None
    if "fast" in summary.caveats:
        return say("caveats.why_fast")
    words = say("caveats.won", caveats=caveat_words(summary.caveats))
    return None if viewer in live.party.movers else words
