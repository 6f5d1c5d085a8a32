"""The history's State. The address says which page it shows, so that Back returns to it."""

import math
from contextlib import suppress
from urllib.parse import urlencode

import reflex as rx

from rxgames.site.games import KINDS
from rxgames.site.history import rows
from rxgames.site.history.rows import Row
from rxgames.table import Refused, one_of
from rxgames.table.live.log import is_id
from rxgames.table.state import Visitor
from rxgames.table.storage.history import Cursor


class HistoryState(Visitor, rx.State):
    loaded: rx.Field[bool] = rx.field(False)
    kind: rx.Field[str] = rx.field("")
    games: rx.Field[tuple[Row, ...]] = rx.field(())
    newer: rx.Field[str] = rx.field("")
    """The address of the page before this one, if there is one."""
    older: rx.Field[str] = rx.field("")

    @rx.event
    async def look_up(self) -> None:
        """Show the page that the address names, or else a message and the first page."""
        asked, kind, cursor = self.router.url.query_parameters, "", None
        with self._refusals():
            try:
                kind = asked.get("kind", "") and one_of(asked["kind"], (*KINDS, rows.SHELF), "kind")
                cursor = _cursor(asked.get("after") or asked.get("before", ""))
            finally:
                await self._show(kind, cursor, newer=bool(cursor and asked.get("after")))
        self.loaded = True

    async def _show(self, kind: str, cursor: Cursor | None, *, newer: bool) -> None:
        page = await rows.page(self._player(), kind, cursor, newer=newer)
        after, before = _beside(kind, "after", page.newer), _beside(kind, "before", page.older)
        self._set(kind=kind, games=page.rows, newer=after, older=before)


def history_address(**parameters: str) -> str:
    query = urlencode({name: value for name, value in parameters.items() if value})
    return f"/history?{query}" if query else "/history"


def _beside(kind: str, side: str, cursor: Cursor | None) -> str:
    return history_address(kind=kind, **{side: f"{cursor[0]}~{cursor[1]}"}) if cursor else ""


def _cursor(text: str) -> Cursor | None:
    if not text:
        return None
    seconds, _, game = text.partition("~")
    with suppress(ValueError):
        if math.isfinite(played_at := float(seconds)) and is_id(game):
            return Cursor(played_at, game)
    raise Refused("history.bad_page")
