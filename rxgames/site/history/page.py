"""The history page."""

import reflex as rx

from rxgames.site.games import KINDS, TITLES
from rxgames.site.history.rows import SHELF, Row
from rxgames.site.history.state import HistoryState as State
from rxgames.site.history.state import history_address
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.moment import moment
from rxgames.ui.page import Page


def _page() -> rx.Component:
    is_shelf = State.kind == SHELF
    listing = rx.cond(
        State.games,
        rx.el.ul(rx.foreach(State.games, _row), class_name="past-games", data_shelf=is_shelf),
        ui.note(rx.cond(is_shelf, t("history.empty_shelf"), t("history.none"))),
    )
    pages = rx.el.nav(
        rx.cond(State.newer, ui.link_button(t("history.newer"), State.newer)),
        rx.cond(State.older, ui.link_button(t("history.older"), State.older)),
        aria_label=t("history.pages"),
        class_name="buttons",
    )
    return rx.el.main(
        rx.el.h1(t("history.title")),
        _kinds(),
        ui.alert(State.alert),
        rx.cond(State.loaded, rx.fragment(listing, rx.cond(State.newer | State.older, pages))),
        class_name="document history",
    )


def _kinds() -> rx.Component:
    """On a phone, they are behind a button."""
    labels = {"": "history.all"} | {kind: TITLES[kind] for kind in KINDS}
    labels[SHELF] = "history.shelf"
    links = (
        rx.el.a(
            t(label),
            href=history_address(kind=kind),
            aria_current=rx.cond(State.kind == kind, "page", "false"),
        )
        for kind, label in labels.items()
    )
    chosen = rx.match(State.kind, *((kind, t(label)) for kind, label in labels.items()), "")
    menu = {"id": "kinds", "custom_attrs": {"popover": "auto"}, "key": State.kind}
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


HISTORY = Page("/history", "history.title", "history.blurb", _page, [State.look_up])
