"""The score pad's sheet."""

from typing import Any

import reflex as rx
from reflex.event import passthrough_event_spec

from rxgames.cards.deck.components import SCRIPTS
from rxgames.cards.deck.components.people import SEATED_ONLY, hand_at, seat_name
from rxgames.cards.deck.state import DeckState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import t


class ScoreCell(SCRIPTS["score-cell.jsx"].component()):
    value: rx.Var[str]
    label: rx.Var[str]
    sign_label: rx.Var[str]
    disabled: rx.Var[bool]

    on_write: rx.EventHandler[passthrough_event_spec(str)]


def scores_button(**props: Any) -> rx.Component:
    return ui.button(t("deck.scores"), **ui.opens("deck-scores"), **props)


def score_sheet() -> rx.Component:
    seats = rx.Var.range(State.view.seats.to(int))
    head = rx.el.tr(
        rx.el.th(t("deck.round"), scope="col"),
        rx.foreach(seats, lambda seat: rx.el.th(seat_name(seat), scope="col")),
    )
    totals = rx.el.tr(
        rx.el.th(t("deck.total"), scope="row"),
        rx.foreach(seats, lambda seat: rx.el.td(hand_at(seat).total | 0)),
    )
    rows = rx.foreach(State.view.scores.to(list[list[str]]), _row)
    wipe = State.clear_scores(State.game_id)
    clear = ui.button(t("deck.do_clear"), tone="primary", on_click=wipe, **SEATED_ONLY)
    clearing = ui.confirmation(t("deck.clear_scores"), rx.el.p(t("deck.ask_clear")), clear)
    by_hand = rx.fragment(
        ui.note(t("deck.scores_note")),
        rx.cond(State.view.scores.length() > 1, clearing),
    )
    table = rx.el.table(rx.el.thead(head), rx.el.tbody(rows), rx.el.tfoot(totals))
    pad = rx.el.div(table, class_name="score-pad scrolls")
    below = ui.alert(State.alert), rx.cond(~State.view.refereed, by_hand)
    return ui.popover("deck-scores", t("deck.scores"), pad, *below)


def _row(cells: rx.Var[list[str]], row: rx.Var[int]) -> rx.Component:
    def cell(points: rx.Var[str], seat: rx.Var[int]) -> rx.Component:
        field = ScoreCell.create(
            value=points,
            label=t("deck.cell", row=row.to(int) + 1, seat=seat.to(int) + 1),
            sign_label=t("deck.sign"),
            disabled=~State.seat.seated,
            on_write=State.write_score(State.game_id, row, seat),
        )
        return rx.el.td(rx.cond(State.view.refereed, points, field))

    return rx.el.tr(rx.el.th(row.to(int) + 1, scope="row"), rx.foreach(cells, cell))
