"""The sheet that lists someone's drafts, and the prize draws that they ran or joined."""

from typing import Any

import reflex as rx

from rxgames.cards.draw.components.draft_controls import last_mode
from rxgames.cards.draw.drafts.state import DraftsState as State
from rxgames.cards.draw.drafts.yours import Listed
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.moment import moment


def your_draws_sheet() -> rx.Component:
    def part(title: str, rows: rx.Component) -> rx.Component:
        return rx.el.section(rx.el.h3(t(title)), rx.el.ul(rows))

    return ui.popover(
        "past",
        t("drafts.yours"),
        rx.el.div(ui.button(t("drafts.new"), tone="primary", on_click=State.new(last_mode))),
        ui.alert(State.alert),
        rx.cond(State.drafts, part("drafts.drafts", rx.foreach(State.drafts, _draft))),
        rx.cond(State.past, part("drafts.sealed", rx.foreach(State.past, _draw))),
        rx.cond(State.drafts.length() + State.past.length() == 0, ui.note(t("drafts.no_draws"))),
    )


def deletion(label: str, warning: str, on_click: Any) -> rx.Component:
    delete = ui.button(t("drafts.delete_for_good"), on_click=on_click, **ui.STARTS)
    return ui.confirmation(t(label), rx.el.div(ui.note(t(warning)), delete))


def _draft(draft: rx.vars.ObjectVar[Listed]) -> rx.Component:
    delete = deletion("drafts.delete", "drafts.warn_delete", State.delete(draft.id))
    opener = ui.button(t("drafts.open"), on_click=State.open(draft.id))
    return _row(draft, delete, State.copy_draft, opener)


def _draw(draw: rx.vars.ObjectVar[Listed]) -> rx.Component:
    delete = deletion("drafts.delete", "draw.warn_delete", State.delete_draw(draw.id))
    opener = ui.link_button(t("drafts.open"), f"/draw?game={draw.id}")
    return _row(draw, delete, State.copy_draw, opener)


def _row(one: Any, delete: rx.Component, on_copy: Any, opener: rx.Component) -> rx.Component:
    about = rx.el.div(rx.el.bdi(spoken(one["title"])), ui.note(moment(one.at)))
    copy = ui.button(t("drafts.copy"), tone="quiet", on_click=on_copy(one.id), **ui.STARTS)
    return rx.el.li(about, rx.cond(one.own, rx.fragment(delete, copy)), opener, key=one.id)
