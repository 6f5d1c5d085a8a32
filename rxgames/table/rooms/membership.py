"""The room that a player is in, as one of their pages keeps it in view."""

import time
from contextlib import suppress
from weakref import WeakKeyDictionary

from rxgames.table.live import AnyGame, Tab
from rxgames.table.live.log import now
from rxgames.table.rooms import live as rooms
from rxgames.table.rooms import seating
from rxgames.table.rooms.actions import Arrive
from rxgames.table.rooms.live import LiveRoom
from rxgames.table.storage import store
from rxgames.table.storage.database import Unavailable

LOOK_SECONDS = 2
"""How often a page that is not at the room's game looks whose turn it is there."""


class Membership:
    """A player is in the room that they entered last. A prize draw's room does not count.

    A room of strangers counts only on its game's page, so neither can lead the other elsewhere.
    """

    def __init__(self, player: str) -> None:
        self.player = player
        self.room: LiveRoom | None = None
        self.game: AnyGame | None = None
        """The room's current game, unless that is a race."""
        self._looked = "", 0.0
        self._stored = ""

    @classmethod
    async def load(cls, tab: Tab) -> "Membership":
        membership = cls(tab.player)
        membership._stored = await store.room_of(tab.player)
        membership.room = await rooms.find(membership._stored)
        await membership.refresh()
        memberships[tab] = membership
        return membership

    @property
    def hosted(self) -> LiveRoom | None:
        """The room, if it would follow this player."""
        room = self.room
        return room if room and room.state.host == self.player and room.is_awake else None

    async def enter(self, room: LiveRoom) -> None:
        if self.player not in room.state.members:
            return
        self.room = room
        if self._stored != room.id and not room.state.strangers:
            self._stored = room.id
            with suppress(Unavailable):  # a game opens even while the disk is full
                await store.enter_room(self.player, room.id)

    async def leave(self) -> None:
        await seating.leave(self.room, self.player)
        await self.refresh()

    async def refresh(self) -> None:
        room = self.room
        if not room or room.log.outdated or self.player not in room.state.members:
            self.room = self.game = None
            return
        current, at = self._looked
        if current != room.state.current or time.monotonic() - at >= LOOK_SECONDS:
            self.game = None if room.state.race else await room.game()
            self._looked = room.state.current, time.monotonic()
        if self.game and self.game.is_event:
            self.room = self.game = None
            return
        if room.state.notes_visit(self.player, now()):
            with suppress(Unavailable):
                await room.record(
                    lambda: Arrive(by=self.player) if self.player in room.state.members else None
                )
        await room.keep_tally(self.game)


memberships: WeakKeyDictionary[Tab, Membership] = WeakKeyDictionary()
