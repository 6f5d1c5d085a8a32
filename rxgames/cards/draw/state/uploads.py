"""The mixin of a State that takes files."""

from collections.abc import Awaitable
from typing import Any

import reflex as rx

from rxgames.cards.draw import pieces
from rxgames.table import Refused
from rxgames.table.state import Visitor
from rxgames.table.uploads import File


class Uploads(Visitor, mixin=True):
    received: rx.Field[int] = rx.field(0)
    """Counts the files dealt with, so that the browser knows when to stop showing progress."""

    @rx.event
    def discard(self) -> None:
        """Forget the previous file after a failed upload, so it is not taken for the new one."""
        self._forget()
        self._set(alert=None)

    async def _receive(self, arriving: Awaitable[File | None]) -> None:
        """`_read` a file, or show why it was refused.

        None means that the file is still incomplete.
        """
        try:
            if not (file := await arriving):
                return
            await self._read(file)
            self._set(alert=None)
        except Refused as refusal:
            self._forget()
            self._refuse(refusal.words)
        self.received += 1

    async def _add_piece(self, piece: dict[str, Any]) -> File | None:
        session = self.router.session
        key = f"{type(self).__name__} {session.client_token}"
        return await pieces.add(key, piece, self._tab().player, session.client_ip)

    async def _read(self, file: File) -> None:
        raise NotImplementedError

    def _forget(self) -> None:
        """Clear what the page showed about an earlier file."""
        raise NotImplementedError
