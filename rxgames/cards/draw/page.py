"""The draw's page."""

import reflex as rx

from rxgames.cards.draw.actions import Prize
from rxgames.cards.draw.components import papers, tally
from rxgames.cards.draw.components.board import board
from rxgames.cards.draw.components.organise import field, organise_sheet
from rxgames.cards.draw.components.room import room, shown, toggle_projector
from rxgames.cards.draw.state import DrawState as State
from rxgames.cards.draw.state import PapersState as Papers
from rxgames.table.components import game_page, instructions, table
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import language

_quick = State.terms.mode == "quick"
_ended = State.standing.ending != ""
_running = State.terms.hosting & ~_ended


def _page() -> rx.Component:
    return room(
        table(
            State,
            "draw",
            options=[rx.cond(_quick, _counts(), _heading()), _tools()],
            board=board(),
            side=[
                ui.panel(tally.draw_news(), rx.cond(_quick, _quick_steps(), _steps())),
                rx.cond(~_quick, rx.fragment(tally.door(), tally.draw_tally())),
                _fingerprint(),
                organise_sheet(),
                papers.end_sheet(),
                papers.check_sheet(),
                papers.links_sheet(),
            ],
            link_plays=State.terms.pickers == "anyone",
            how_to_play=instructions(
                ["draw.help_quick", "draw.help_organise", "draw.help_fair"],
                [
                    ("← ↑ → ↓", "cards.key_move"),
                    ("Space Enter", "draw.key_pick"),
                    ("R", "draw.reveal"),
                    ("F2", "draw.again"),
                    ("P", "draw.projector"),
                ],
            ),
        )
    )


def _counts() -> rx.Component:
    winners = State.terms.prizes.to(list[Prize])[0].quantity
    form = rx.el.form(
        ui.number_field(t("draw.cards"), "cards", State.terms.cards),
        ui.number_field(t("draw.winners"), "winners", winners),
        ui.button(t("draw.deal"), type="submit"),
        on_submit=State.start_quick,
        class_name="counts",
        key=f"{State.terms.cards} {winners}",
    )
    return rx.cond(State.terms.cards, form)


def _heading() -> rx.Component:
    picks_here = (State.terms.hosting | (State.terms.pickers != "host")) & ~_ended
    title = rx.cond(State.terms.title, State.terms.title, t("draw.untitled"))
    return rx.fragment(
        rx.el.h2(rx.el.bdi(title), class_name="event"), rx.cond(picks_here, _picker())
    )


def _picker() -> rx.Component:
    """board.jsx reads the name from here. A host's form is emptied after each pick."""
    asks = rx.cond(State.terms.hosting, t("draw.whose_turn"), t("draw.your_name"))
    number = rx.el.input(
        name="number",
        input_mode="numeric",
        auto_complete="off",
        placeholder=f"1–{State.terms.cards}",
    )
    by_number = rx.fragment(
        field(t("draw.number"), number), ui.button(t("draw.pick"), tone="primary", type="submit")
    )
    name = rx.el.input(name="name", auto_complete="off", disabled=~State.standing.may_pick)
    return rx.el.form(
        rx.cond(State.terms.mode == "prizes", field(asks, name)),
        rx.cond(~State.terms.laid_out, by_number),
        on_submit=State.pick_number(State.game_id),
        class_name="counts picker",
    )


@rx.memo
def projector_button() -> rx.Component:
    return ui.button(
        rx.cond(shown().projecting, t("draw.leave_projector"), t("draw.projector")),
        on_click=[toggle_projector, State.invite],
        aria_keyshortcuts="P",
    )


def _tools() -> rx.Component:
    organise = ui.button(t("draw.organise"), **ui.opens("organise"))
    return rx.el.div(
        rx.cond(_quick | (State.terms.hosting & _ended), organise),
        projector_button(),
        class_name="buttons draw-tools",
    )


def _quick_steps() -> rx.Component:
    reveal = ui.button(
        t("draw.reveal"),
        on_click=State.close(State.game_id, False),
        disabled=~_running,
        aria_keyshortcuts="R",
    )
    again = ui.button(
        t("draw.again"), tone="primary", on_click=State.again(State.game_id), aria_keyshortcuts="F2"
    )
    return rx.el.div(reveal, again, class_name="steps")


def _steps() -> rx.Component:
    pickers = State.terms.pickers
    links = ui.button(
        t("draw.links"), on_click=Papers.show_links(State.game_id), **ui.opens("links")
    )
    invite = ui.button(
        t("draw.invite"), tone="primary", on_click=State.invite, **ui.opens("invite")
    )
    return rx.el.div(
        rx.cond(_running & (pickers == "anyone"), invite),
        rx.cond(_running & (pickers == "links"), links),
        rx.cond(_running, ui.button(t("draw.end"), **ui.opens("end"))),
        rx.cond(
            State.terms.hosting | _ended,
            ui.button(t("draw.results"), on_click=Papers.save_results(State.game_id, language)),
        ),
        class_name="steps",
    )


def _fingerprint() -> rx.Component:
    own = ui.button(t("draw.own_draw"), tone="quiet", on_click=State.start_quick({}))
    return tally.fingerprint(
        rx.cond(
            _ended, papers.check_button(), rx.el.p(t("draw.fingerprint_note"), class_name="note")
        ),
        rx.cond(~_quick & (_ended | ~State.terms.hosting), own),
    )


PAGE = game_page(State, "draw", _page)
