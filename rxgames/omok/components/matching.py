"""Find an opponent: the button, who is waiting, and the offer of a game."""

from typing import Any

import reflex as rx

from rxgames.omok.components.progress import TitleNote
from rxgames.omok.components.scoreboard import rematch_offered
from rxgames.omok.matching.state import MatchingState as State
from rxgames.omok.state import OmokState
from rxgames.table.page import asking
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t


def matching() -> rx.Component:
    """Beside an online game with a free seat, and beside any game while the search goes on."""
    panel, step = OmokState.panel, State.search.step
    online = (panel.opponent == "online") & OmokState.seat.seated & ~panel.over
    invites = online & panel.awaits_guest & ~rematch_offered(OmokState)
    opposed = online & ~panel.awaits_guest
    watch: Any = State.watch
    has_offer = (step == "offered") | (step == "accepted") | (step == "matched")
    return rx.fragment(
        rx.cond(~has_offer & (invites | (step != "")), _search()),
        rx.el.div(rx.cond(has_offer, _offer()), class_name="notice", aria_live="assertive"),
        asking(
            OmokState,
            rx.Var.create(True),
            lambda game: watch(game, panel.rule, invites, opposed),
            about=f"{invites} {opposed} {step}",
        ),
    )


def _search() -> rx.Component:
    search = State.search
    is_looking = search.step == "waiting"
    press = rx.cond(is_looking, State.stop, State.look(OmokState.panel.rule))
    return ui.panel(
        rx.el.div(
            rx.cond(search.words, rx.el.p(spoken(search.words))),
            ui.note(
                spoken(search.others, otherwise=""),
                " ",
                rx.cond(is_looking & OmokState.panel.awaits_guest, t("matching.meanwhile"), ""),
            ),
            aria_live="polite",
        ),
        ui.alert(State.alert),
        ui.buttons(
            ui.button(
                rx.cond(is_looking, t("matching.stop"), t("matching.find")),
                on_click=press,
                **ui.STARTS,
            ),
            rx.cond(search.step == "missed", ui.button(t("frame.close"), on_click=State.stop)),
        ),
        data_part="matching",
    )


def _offer() -> rx.Component:
    """It floats, and takes no focus: a key or a tap that is meant for the board must not answer."""
    search = State.search
    is_asked = search.step == "offered"
    answers = ui.buttons(
        ui.button(t("matching.accept"), tone="primary", on_click=State.accept, disabled=~is_asked),
        ui.button(t("omok.decline"), on_click=State.stop),
        ui.timer(search.seconds),
    )
    return ui.panel(
        rx.el.div(rx.el.p(spoken(search.words))),
        ui.alert(State.alert),
        rx.cond(search.step != "matched", answers),
        rx.cond(is_asked, TitleNote.create(text=t("matching.title"))),
        data_floats=True,
        data_part="offer",
    )
