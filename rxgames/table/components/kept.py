"""The seats whose players have left: whom they wait for, and the host's way to give them away."""

import reflex as rx

from rxgames.table.rooms.view import KeptSeat, Person
from rxgames.table.state import Table
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.preferences import prefer, preference


def kept_seats(state: type[Table]) -> rx.Component:
    kept = state.kept
    waiting = ui.panel(rx.foreach(kept.seats, lambda seat: _seat(state, seat)), data_part="kept")
    floats = preference("seat_news", "") != kept.news_id
    read = prefer("seat_news", kept.news_id)
    close = ui.icon_button("close", t("frame.close"), on_click=read)
    moving = [state.take_seat(state.game_id), read]
    move = ui.button(t("seats.move"), tone="primary", on_click=moving)
    news = ui.panel(
        rx.el.div(rx.el.p(spoken(kept.news)), rx.cond(floats, close)),
        rx.cond(kept.may_move, move),
        data_floats=floats,
    )
    shows = kept.news.bool() & (floats | kept.may_move)
    return rx.fragment(
        rx.cond(kept.seats, waiting),
        rx.el.div(rx.cond(shows, news), class_name="notice", aria_live="polite"),
    )


def _seat(state: type[Table], seat: rx.vars.ObjectVar[KeptSeat]) -> rx.Component:
    def choice(heir: rx.vars.ObjectVar[Person]) -> rx.Component:
        name = rx.el.bdi(spoken(heir.name), **ui.untranslated())
        return ui.button(name, on_click=state.give_seat(state.game_id, seat.number, heir.id))

    give = ui.confirmation(
        t("seats.give"),
        ui.note(t("seats.give_note")),
        ui.buttons(rx.foreach(seat.heirs, choice)),
    )
    wait = ui.note(t("seats.host_gives"))
    return rx.el.div(rx.el.p(spoken(seat.words)), rx.cond(seat.heirs, give, wait))
