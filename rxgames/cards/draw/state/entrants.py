"""The list of entrants that a host is preparing."""

from typing import Any

import reflex as rx

from rxgames.cards.draw.entrants import Preview, look_over
from rxgames.cards.draw.inbox import File
from rxgames.cards.draw.state.uploads import TYPED_BYTES, Uploads
from rxgames.cards.names import Choice
from rxgames.cards.names.workbooks import is_workbook
from rxgames.table import Refused, pool


class EntrantsState(Uploads, rx.State):
    preview: rx.Field[Preview] = rx.field(default_factory=Preview)
    every_row: rx.Field[bool] = rx.field(False)
    once: rx.Field[bool] = rx.field(False)

    _names: tuple[str, ...] = ()

    @rx.event
    async def receive(self, piece: dict[str, Any]) -> None:
        await self._receive(piece)

    @rx.event
    async def choose_column(self, column: str) -> None:
        index = int(column) if column.isdecimal() and len(column) < 5 else None
        await self._reconsider(Choice(index, self.every_row), self.once)

    @rx.event
    async def count_rows(self, every_row: bool) -> None:
        await self._reconsider(Choice(self.preview.column, every_row), self.once)

    @rx.event
    async def count_once(self, once: bool) -> None:
        await self._reconsider(Choice(self.preview.column, self.every_row), once)

    async def _reconsider(self, choice: Choice, once: bool) -> None:
        with self._refusals():
            file = self._inbox().file
            if not file or len(file.data) < file.size:
                raise Refused("names.interrupted")
            await self._look_over(file, choice, once)

    async def _read(self, file: File) -> None:
        if file.name or file.data.strip():
            await self._look_over(file, Choice(), self.once and not file.name)
        else:
            self._forget()

    async def _look_over(self, file: File, choice: Choice, once: bool) -> None:
        job = bytes(file.data), file.name, choice, once
        typed = not file.name and file.size <= TYPED_BYTES and not is_workbook(job[0])
        self._names, preview = look_over(*job) if typed else await pool.slow.run(look_over, *job)
        self._set(preview=preview, every_row=choice.every_row, once=once)

    def _forget(self) -> None:
        self._names = ()
        self._set(preview=Preview())
