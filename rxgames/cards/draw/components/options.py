"""Above the cloth: the size of a quick draw, or an event's title and who is picking."""

import reflex as rx

from rxgames.cards.draw.actions import Prize
from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.components.room import ended, quick, running
from rxgames.cards.draw.components.stage import heading, staged, toggle_stage
from rxgames.cards.draw.drafts.state import DraftsState
from rxgames.cards.draw.state import DrawState as State
from rxgames.table.page import Settings
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import in_browser

_winners = State.terms.prizes.to(list[Prize])[0].quantity


def options() -> list[rx.Component]:
    picks_here = (State.terms.hosting | (State.terms.pickers != "host")) & ~ended
    event = rx.el.div(*heading(State.terms), class_name="event")
    return [rx.cond(~quick, rx.fragment(event, rx.cond(picks_here, _picker()))), _tools()]


def settings() -> Settings:
    form = rx.el.form(
        ui.number_field(t("draw.cards"), "cards", State.terms.cards),
        ui.number_field(t("draw.winners"), "winners", _winners),
        ui.button(t("draw.deal"), type="submit"),
        on_submit=State.start_quick,
        class_name="counts",
        key=f"{State.terms.cards} {_winners}",
    )
    is_dealt = quick & State.terms.cards.bool()
    size = rx.cond(is_dealt, f"{_winners} / {State.terms.cards}", "")
    return Settings(setup=[rx.cond(is_dealt, form)], chosen=size)


def _picker() -> rx.Component:
    """board.jsx reads the name from here. picker.js empties a host's form after each pick."""
    asks = rx.cond(State.terms.hosting, t("draw.whose_turn"), t("draw.your_name"))
    number = ui.number_field(t("draw.number"), "number", "", placeholder=f"1–{State.terms.cards}")
    note_sent = in_browser(SCRIPTS["picker.js"], "noteSent")
    by_number = rx.fragment(number, ui.button(t("draw.pick"), type="submit", on_click=note_sent))
    name = rx.el.input(name="name", auto_complete="off", disabled=~State.standing.may_pick)
    reminder = rx.el.p(t("draw.name_or_again"), class_name="reminder")
    return rx.el.form(
        rx.cond(State.terms.mode == "prizes", rx.fragment(ui.field(asks, name), reminder)),
        rx.cond(~State.terms.laid_out, by_number),
        on_submit=State.pick_number(State.game_id),
        class_name="counts picker",
    )


def _tools() -> rx.Component:
    terms = State.terms
    organise = ui.button(t("draw.organise"), **ui.opens("organise"))
    back = ui.button(t("drafts.back"), on_click=DraftsState.open(terms.draft), data_part="back")
    screens = ui.button(t("draw.screens"), on_click=State.hide_remote, **ui.opens("screens"))
    projector = rx.cond(staged, t("draw.leave_projector"), t("draw.projector"))
    may_organise = quick | (terms.hosting & ended) | (terms.own & terms.rehearsal)
    return rx.el.div(
        rx.cond(terms.draft, back, rx.cond(may_organise, organise)),
        rx.cond(~quick & running, screens),
        ui.button(projector, on_click=toggle_stage, aria_keyshortcuts="P"),
        class_name="buttons draw-tools",
    )
