"""The part of a State that keeps the player's room in view, on a game's page and on any other."""

import asyncio
import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any

import reflex as rx

from rxgames.table import limits
from rxgames.table.links import Link
from rxgames.table.live import AnyGame, LiveGame, Tab
from rxgames.table.live.base import Live
from rxgames.table.retry import retry_forever
from rxgames.table.rooms import address, bar, seating
from rxgames.table.rooms.actions import Watch
from rxgames.table.rooms.bar import Bar, Notice
from rxgames.table.rooms.live import LiveRoom, open_room
from rxgames.table.rooms.membership import LOOK_SECONDS, Membership, memberships
from rxgames.table.rules.actions import Refused
from rxgames.table.web.visitor import Visitor

_MIN_GAP_SECONDS = 0.05
"""The shortest time between two updates for others' moves."""


class _Watching:
    """While a tab watches something, its player counts as present there."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._watched: dict[Live[Any], ExitStack] = {}

    async def wait(self, watched: Collection[Live[Any]], seconds: float | None) -> None:
        """Wait for news of these, for at most `seconds`."""
        if self._watch(watched):
            return  # there may have been news before the watch began
        earliest = time.monotonic() + _MIN_GAP_SECONDS
        await self._tab.sleep(seconds)
        crowds = [one.delay_for(self._tab) for one in watched if isinstance(one, LiveGame)]
        if (delay := max([*crowds, earliest - time.monotonic()])) > 0:
            await asyncio.sleep(delay)

    def close(self) -> None:
        self._watch(())

    def _watch(self, wanted: Collection[Live[Any]]) -> bool:
        """Watch these, and nothing else. True if any of them is new."""
        for gone in self._watched.keys() - wanted:
            self._watched.pop(gone).close()
        for new in (added := {*wanted} - self._watched.keys()):
            self._watched[new] = stack = ExitStack()
            stack.enter_context(new.visit(self._tab))
            if isinstance(new, LiveGame):
                stack.enter_context(new.kind.resources.while_open(lambda live=new: live.game))
        return bool(added)


class RoomView(Visitor, mixin=True):
    room: rx.Field[Bar | None] = rx.field(None)
    notice: rx.Field[Notice | None] = rx.field(None)
    link: rx.Field[Link] = rx.field(default_factory=Link)

    @rx.event(background=True, supersedes=True)
    async def follow(self) -> Any:
        """The background task. It ends by going to another page, if the room has gone there."""
        tab, elsewhere = self._tab(), None

        async def follow() -> None:
            nonlocal elsewhere
            with closing(_Watching(tab)) as watching:
                # Reflex does not cancel a task that starts after the disconnect. It stops itself.
                while tab.connected() and not tab.retired:
                    async with self:
                        if elsewhere := await self._go_with_room(tab):
                            return
                        self._render(tab)
                        seconds = self._until_tick(tab)
                    await watching.wait(self._watched(tab), seconds)

        await retry_forever(follow)
        return elsewhere and rx.redirect(elsewhere)

    @rx.event(temporal=True)
    async def decline(self) -> None:
        """Turn down the seat on offer, which then goes to the next in line."""
        with self._handling() as tab:
            if room := self._membership(tab).room:
                await room.play(Watch(tab.player, by=tab.player))

    @contextmanager
    def _handling(self) -> Iterator[Tab]:
        """Show the outcome of the block, or its refusal."""
        tab = self._tab()
        with self._refusals():
            yield tab
        self._render(tab)

    async def _rejoin(self, tab: Tab) -> LiveRoom:
        """The player's room, in which they now want a seat again."""
        if not (room := self._membership(tab).room):
            raise Refused("room.not_a_member")
        await room.catch_up()
        await seating.want_seat(room, tab.player)
        return room

    async def _go_with_room(self, tab: Tab) -> str | None:
        """Do the page's automatic work. Returns an address to follow the room to another page."""
        raise NotImplementedError

    def _render(self, tab: Tab) -> None:
        self._show_room(self._membership(tab), None)

    def _until_tick(self, tab: Tab) -> float | None:
        """The seconds until the page changes by itself, if it does."""
        membership = self._membership(tab)
        is_in_play = membership.game and membership.room and len(membership.room.here) > 1
        return LOOK_SECONDS if is_in_play else None

    def _watched(self, tab: Tab) -> tuple[Live[Any], ...]:
        return tuple(filter(None, [self._membership(tab).room]))

    def _membership(self, tab: Tab) -> Membership:
        known = memberships.get(tab)
        return known if known and known.player == tab.player else Membership(tab.player)

    def _show_room(self, membership: Membership, shown: AnyGame | None) -> None:
        self._set(room=bar.bar(membership, shown), notice=bar.notice(membership, shown))


class RoomState(RoomView, rx.State):
    """For the pages that have no game."""

    _current: str = ""
    """The room's game when the page last looked."""

    @rx.event
    async def sit(self) -> Any:
        """On load: follow an invitation, or keep the player's room in view."""
        tab = self._tab()
        with self._refusals():
            membership = await Membership.load(tab)
            self._note_room(membership)
            if (room_id := self.router.url.query_parameters.get("room")) is not None:
                found = await address.from_the_lobby(room_id, tab.player)
                if isinstance(found, str):
                    return rx.redirect(found, replace=True)
                await membership.enter(found)
                self._note_room(membership)
        return RoomState.follow

    @rx.event
    async def play_with_friends(self) -> None:
        """Make a room, unless the player is in one that is gathering."""
        with self._handling() as tab:
            membership = await Membership.load(tab)
            if not (membership.room and membership.room.is_gathering):
                await limits.new_game(tab.player, self.router.session.client_ip)
                await membership.enter(await open_room(tab.player))
            self._note_room(membership)
        tab.wake()

    @rx.event
    async def join_next(self) -> Any:
        return rx.redirect(address.next_address(await self._rejoin(self._tab()), asks=True))

    @rx.event(temporal=True)
    async def leave_room(self) -> None:
        with self._handling() as tab:
            await self._membership(tab).leave()

    async def _go_with_room(self, tab: Tab) -> str | None:
        """A member who waits in the lobby comes along. One who reads another page is told."""
        membership = self._membership(tab)
        await membership.refresh()
        room = membership.room
        if not room or room.state.current == self._current:
            return None
        self._current = room.state.current
        is_waiting = self.router.url.path.strip("/") == "" and room.state.host != tab.player
        return address.next_address(room, asks=False) if is_waiting else None

    def _note_room(self, membership: Membership) -> None:
        room = membership.room
        self._current = room.state.current if room else ""
        if not (room and self.link.address.endswith(room.id)):
            self._set(link=self._link(room.address) if room else Link())
