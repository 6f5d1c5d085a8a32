"""The history page. Its address says which games it shows, so that Back returns to it."""

import math
from contextlib import suppress
from urllib.parse import urlencode

import reflex as rx

from rxgames.site.games import KINDS, TITLES
from rxgames.site.history import rows
from rxgames.site.history.rows import SHELF, Row
from rxgames.table import Refused, one_of
from rxgames.table.live.log import is_id
from rxgames.table.state import Visitor
from rxgames.table.storage.history import Cursor
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.moment import moment
from rxgames.ui.page import Page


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
        self.loaded = True
        try:
            kind = asked.get("kind", "") and one_of(asked["kind"], (*KINDS, SHELF), "kind")
            cursor = _cursor(asked.get("after") or asked.get("before", ""))
        finally:
            is_newer = bool(cursor and asked.get("after"))
            page = await rows.page(self._player(), kind, cursor, newer=is_newer)
            after, before = _beside(kind, "after", page.newer), _beside(kind, "before", page.older)
            self._set(kind=kind, games=page.rows, newer=after, older=before)


def _address(**parameters: str) -> str:
    query = urlencode({name: value for name, value in parameters.items() if value})
    return f"/history?{query}" if query else "/history"


def _beside(kind: str, side: str, cursor: Cursor | None) -> str:
    return _address(kind=kind, **{side: f"{cursor[0]}~{cursor[1]}"}) if cursor else ""


def _cursor(text: str) -> Cursor | None:
    if not text:
        return None
    seconds, _, game = text.partition("~")
    with suppress(ValueError):
        if math.isfinite(played_at := float(seconds)) and is_id(game):
            return Cursor(played_at, game)
    raise Refused("history.bad_page")


def _page() -> rx.Component:
    is_shelf, newer, older = HistoryState.kind == SHELF, HistoryState.newer, HistoryState.older
    games = rx.foreach(HistoryState.games, _row)
    listing = rx.cond(
        HistoryState.games,
        rx.el.ul(games, class_name="past-games", data_shelf=is_shelf),
        ui.note(rx.cond(is_shelf, t("history.empty_shelf"), t("history.none"))),
    )
    pages = rx.el.nav(
        rx.cond(newer, ui.link_button(t("history.newer"), newer)),
        rx.cond(older, ui.link_button(t("history.older"), older)),
        aria_label=t("history.pages"),
        class_name="buttons",
    )
    return rx.el.main(
        rx.el.h1(t("history.title")),
        _kinds(),
        ui.alert(HistoryState.alert),
        rx.cond(HistoryState.loaded, rx.fragment(listing, rx.cond(newer | older, pages))),
        class_name="document history",
    )


def _kinds() -> rx.Component:
    """On a phone, they are behind a button."""
    labels = {"": "history.all"} | {kind: TITLES[kind] for kind in KINDS}
    labels[SHELF] = "history.shelf"
    links = (
        rx.el.a(
            t(label),
            href=_address(kind=kind),
            aria_current=rx.cond(HistoryState.kind == kind, "page", "false"),
        )
        for kind, label in labels.items()
    )
    chosen = rx.match(HistoryState.kind, *((kind, t(label)) for kind, label in labels.items()), "")
    menu = {"id": "kinds", "custom_attrs": {"popover": "auto"}, "key": HistoryState.kind}
    return rx.el.div(
        ui.button(ui.icon("menu"), chosen, title=t("history.kind"), **ui.opens("kinds")),
        rx.el.nav(*links, aria_label=t("history.kind"), class_name="kinds", **menu),
    )


def _row(row: rx.vars.ObjectVar[Row]) -> rx.Component:
    about = rx.el.div(
        rx.el.p(rx.el.b(spoken(row.game)), " ", rx.el.bdi(spoken(row.title))),
        ui.note(
            moment(row.played_at),
            rx.cond(row.caveats, rx.el.span(spoken(row.caveats))),
            rx.cond(row.others, rx.el.span(spoken(row.others))),
        ),
    )
    result = rx.el.p(
        rx.el.b(spoken(row.outcome)),
        rx.el.span(row.time, class_name="note"),
        data_result=row.result,
    )
    picture = rx.cond(row.picture, rx.el.img(src=row.picture, alt=""))
    return rx.el.li(rx.el.a(about, picture, result, href=row.address), key=row.address)


HISTORY = Page("/history", "history.title", "history.blurb", _page, [HistoryState.look_up])
