"""The picker's handlers. Each reads the list from the database, so two tabs never pick one name."""

import asyncio
from collections.abc import Callable
from secrets import SystemRandom
from typing import Any

import msgspec
import reflex as rx

from rxgames.cards.draw.drafts.draft import Text, storable
from rxgames.cards.draw.picker import hat as hats
from rxgames.cards.draw.picker.hat import Hat, Slip
from rxgames.cards.draw.picker.view import View, view
from rxgames.cards.draw.state import DrawState
from rxgames.cards.names.limits import MAX_ROWS
from rxgames.table import Refused, deleting, limits, whole_number
from rxgames.table.state import Visitor
from rxgames.table.storage import drafts

_ATTEMPTS = 10


class PickerState(Visitor, rx.State):
    box: rx.Field[Text] = rx.field(default_factory=Text)
    view: rx.Field[View] = rx.field(default_factory=View)
    picks: rx.Field[int] = rx.field(0)
    """Counts this tab's picks, so that the card turns for each."""

    @rx.event
    async def sit(self) -> Any:
        """On load: the picker shares its route with the draw, and opens no game."""
        if self.router.url.query_parameters.get("pick") == "name":
            return await self.reload()
        return await (await self.get_state(DrawState)).sit()

    @rx.event
    async def reload(self) -> None:
        await self._change(lambda hat: hat)

    @rx.event
    async def write(self, text: str, seen: int, writer: str) -> None:
        await self._change(lambda hat: hats.write(hat, hat.box.written(text, seen, writer)))

    @rx.event
    async def choose_column(self, index: str) -> None:
        column = whole_number(index, 0, MAX_ROWS, "drafts.column")
        await self._change(lambda hat: hats.reread(hat, column))

    @rx.event(temporal=True)
    async def pick(self, text: str) -> None:
        """Pick, but only from the `text` that this tab's box shows."""

        def edit(hat: Hat) -> Hat:
            if hat.box.text != storable(text):
                raise Refused("picker.not_saved")
            return hats.pick(hat, SystemRandom())

        self._once()
        await self._change(edit)
        self.picks += 1

    @rx.event
    async def put_back(self, name: str, number: int) -> None:
        await self._change(lambda hat: hats.put_back(hat, Slip(name, number)))

    @rx.event
    async def start_over(self) -> None:
        await self._change(hats.start_over)

    @rx.event
    async def undo(self) -> None:
        await self._change(hats.undo_start_over)

    @rx.event(temporal=True)
    async def delete(self) -> None:
        player = self._player()
        await deleting.delete_draft(player, player)
        self._show(Hat())

    async def _change(self, edit: Callable[[Hat], Hat]) -> None:
        """If another tab saves first, the edit is made again after that."""
        player = self._player()
        for _ in range(_ATTEMPTS):
            stored = await drafts.read(player, player)
            before = msgspec.json.decode(stored.body, type=Hat) if stored else Hat()
            self._show(before)  # in case the edit is refused
            hat = await asyncio.to_thread(edit, before)
            if hat == before or await self._save(hat, stored):
                return self._show(hat)
        raise Refused("table.busy")

    async def _save(self, hat: Hat, stored: drafts.Stored | None) -> bool:
        player = self._player()
        contents = drafts.Contents(msgspec.json.encode(hat).decode(), (), {})
        if stored:
            return await drafts.save(player, player, stored.revision, contents)
        await limits.new_game(player, self.router.session.client_ip)
        return await drafts.create(player, player, 1, contents)

    def _show(self, hat: Hat) -> None:
        self._set(box=hat.box, view=view(hat))
