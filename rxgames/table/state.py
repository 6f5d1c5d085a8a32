"""The table: the mixin that makes a State class out of a Kind."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import reflex as rx
from msgspec.structs import replace

from rxgames.table.live import AnyGame, Tab
from rxgames.table.live import game as games
from rxgames.table.rooms import address, next_game, seating
from rxgames.table.rooms.address import OtherRoute
from rxgames.table.rooms.challenges import play
from rxgames.table.rooms.live import ensure_room, room_of
from rxgames.table.rooms.visit import Visit
from rxgames.table.rules.actions import Action
from rxgames.table.web.game_view import GameView
from rxgames.table.web.visitor import Stale, Visitor, quiet

__all__ = ["HOOKS", "MEMBERS", "OtherRoute", "Table", "Visitor", "ensure_room", "quiet"]

HOOKS = ("_from_address", "_another", "_own_copy", "_show", "_reset", "_arrived", "_tick")
"""The methods of `Table` that a game may override. `GameView` says what each is for."""

MEMBERS = (
    *("_dispatch", "_start", "_leave"),  # play a move, start a game, leave a room for a game
    *("_refusals", "_refuse", "_refused", "_once"),  # show a refusal, ignore a double click
    *("_find", "_player", "_tab", "_link"),  # the game on show, who is looking, a link for them
    *("_set", "_redraw"),  # send what has changed
    *("_race", "_send", "_recall_sent"),  # those of `ChallengeTable`
)
"""The other members with an underscore that a game may use. The rest are the table's own."""


class Table(GameView, mixin=True):
    """Holds one viewer's view of one game. The game itself stays in its LiveGame.

    A subclass names its `_kind`, declares a `view` var or overrides `_show`, and says in `_another`
    how a game is set up. Its handlers call `_dispatch` or `_start`, and may raise Refused.
    """

    starts: rx.Field[int] = rx.field(0)
    """Counts the games started on request, so that the form for a new game knows when to close."""

    @rx.event
    async def again(self, game_id: str) -> None:
        """Start a new game like this one, or join the one that another member has started."""
        previous, tab = await self._find(game_id), self._tab()
        setup = await self._another(previous.game)
        visit, starter = self._visit(tab), self._starter(tab)
        if visit and _in_race(visit) and (previous.finished or self.seat.hosting):
            new = await play.start_race(starter, setup, previous)
        else:
            new = await next_game.start(starter, setup, previous, again=True)
        await seating.want_seat(await room_of(new or previous), tab.player)
        await self._go_on(tab, previous, new, way_back=False)

    @rx.event
    async def invite(self) -> None:
        with self._handling() as tab:
            if visit := self._visit(tab):
                self.link = self._link(await address.invitation(visit.live, visit.membership))
                await visit.refresh()

    @rx.event(temporal=True)
    async def bring_everyone(self, game_id: str) -> None:
        live, tab = await self._find(game_id), self._tab()
        self._once()
        await self._go_on(tab, live, await next_game.bring(self._starter(tab), live))

    @rx.event
    def play_alone(self) -> None:
        self._set(asks=False)

    @rx.event
    async def share(self, game_id: str, teammates: bool) -> None:
        await self._in_room(game_id, seating.share, teammates)

    @rx.event
    async def join_next(self, game_id: str) -> Any:
        """Go on to the game that the others are at. Between opponents, this accepts a rematch."""
        await self._find(game_id)
        room = await self._rejoin(tab := self._tab())
        try:
            await self._go_to(tab, {"room": room.id, "next": "1"})
        except OtherRoute as other:
            return rx.redirect(str(other))

    @rx.event
    async def take_seat(self, game_id: str) -> None:
        await self._in_room(game_id, seating.take_seat)

    @rx.event(temporal=True)
    async def give_seat(self, game_id: str, seat: int, member: str) -> None:
        await self._in_room(game_id, seating.give_seat, seat, member)

    @rx.event(temporal=True)
    async def free_seat(self, game_id: str, member: str) -> None:
        await self._in_room(game_id, seating.free_seat, member)

    @rx.event(temporal=True)
    async def hand_over(self, game_id: str, member: str) -> None:
        await self._in_room(game_id, seating.hand_over, member)

    @rx.event(temporal=True)
    async def leave_room(self, game_id: str) -> None:
        """Leave the room. A player who is at one of its games gets a new game of their own."""
        with self._handling() as tab:
            live, membership = await self._find(game_id), self._membership(tab)
            if membership.room and membership.room.id != live.party.room:
                await membership.leave()
            else:
                await self._leave(game_id, await self._another(None))

    async def _dispatch(self, game_id: str, intent: Action) -> None:
        """Play an action in the game that it names, then show the outcome or the refusal."""
        with self._handling() as tab:
            live = await games.find(self._kind, game_id)
            await play.check_started(live)
            clock = self._kind.clock(live.game)
            await live.play(replace(intent, by=tab.player, press=tab.press), mover=tab)
            if self._kind.clock(live.game) != clock:
                tab.wake()  # the next tick falls at another time now
            if live.finished and (visit := self._visit(tab)) and visit.challenge:
                await play.keep_up(live, visit.challenge, tab.player)  # the page may close at once

    async def _start(self, setup: Action, *, alone: bool = False) -> None:
        """Start a new game in place of the one shown. May raise Refused.

        The room follows if this player decides what it plays next, unless `alone` is set.
        """
        self._once()
        tab = self._tab()
        visit, starter = self._visit(tab), self._starter(tab)
        if not visit or alone:
            new = await next_game.create(starter, setup)
        elif self._resizes_race(visit, setup):
            new = await play.start_race(starter, setup, visit.live)
        else:
            new = await next_game.start(starter, setup, visit.live)
        await self._go_on(tab, visit and visit.live, new)
        self.starts += 1

    def _resizes_race(self, visit: Visit, setup: Action) -> bool:
        """Whether people are waiting for a race, and this player chooses what it is on."""
        room, race = visit.room, visit.challenge
        if not (room and race and _in_race(visit) and race.state.starts_at is None):
            return False
        decides = visit.player in (room.state.host, race.state.setup.by)
        return decides and room.is_at(visit.live) and self._kind.racing.fits(setup)

    async def _go_on(
        self, tab: Tab, shown: AnyGame | None, new: AnyGame | None, *, way_back: bool = True
    ) -> None:
        """Show `new`, or else the room's game, with a link back if the player was still playing."""
        in_play = way_back and self.status == "playing" and self.seat.seated
        left = shown.id if shown and shown is not new and in_play and not shown.untouched else ""
        room = self._membership(tab).room
        was_with_room = shown and room and shown.party.room == room.id
        if new:
            await self._enter(tab, await address.arrive(new, tab.player), left=left)
        elif room := (shown and await room_of(shown)) or room:
            with suppress(OtherRoute):  # the notice then says where the others are
                new = await address.to_rooms_game(self._starter(tab), room, asks=True)
                await self._enter(tab, new, left=left)
        if was_with_room:
            self._ask_host(tab)

    async def _leave(self, game_id: str, setup: Action) -> None:
        """Leave the current game's room, and start another game. May raise Refused."""
        tab, live = self._tab(), await self._find(game_id)
        new = await next_game.create(self._starter(tab), setup)
        await seating.leave(await room_of(live), tab.player, live)
        await self._enter(tab, await address.arrive(new, tab.player))

    async def _find(self, game_id: str) -> AnyGame:
        """The game on show, if it is the one that a press was made at."""
        if not (visit := self._visit(self._tab())) or visit.live.id != game_id:
            raise Stale
        live = await games.find(self._kind, game_id)
        await play.admit(live, self._player())
        return live

    def _redraw(self) -> None:
        """Show a change to the game that did not come through `_dispatch`."""
        self._render(self._tab())

    async def _in_room(
        self, game_id: str, change: Callable[..., Awaitable[None]], *more: Any
    ) -> None:
        """Call `change` with the game, the viewer and `more`, then show the outcome or refusal."""
        with self._handling() as tab:
            await change(await self._find(game_id), tab.player, *more)
            if visit := self._visit(tab):
                await visit.refresh()


def _in_race(visit: Visit) -> bool:
    """Whether the page shows the player's own copy in a race."""
    is_own = visit.live.party.is_copy and visit.live.party.creator == visit.player
    return is_own and visit.challenge is not None and visit.challenge.state.setup.race
