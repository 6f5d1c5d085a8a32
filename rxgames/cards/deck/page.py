"""The card table's page."""

import reflex as rx

from rxgames.cards.deck.actions import Layout
from rxgames.cards.deck.components import cloth
from rxgames.cards.deck.state import DeckState as State
from rxgames.table.components import game_page, instructions, table
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t

_MOVES = (
    ("cards.shuffle", "S", State.shuffle),
    ("cards.draw", "D", State.draw_one),
    ("cards.flip_all", "F", State.flip_all),
    ("cards.sort", "O", State.sort),
    ("cards.gather", "G", State.gather),
)
_LAYOUTS: dict[Layout, str] = {"stack": "Z", "fan": "X", "spread": "C"}


def _page() -> rx.Component:
    return table(
        State,
        "cards",
        options=[_moves(), _layouts(), _deal()],
        board=cloth(),
        side=[ui.panel(rx.el.p(spoken(State.view.news), role="status"), _new_deck())],
        how_to_play=instructions(
            ["cards.help_cards", "cards.help_hands"],
            [
                ("← ↑ → ↓", "cards.key_move"),
                ("Space Enter", "cards.key_flip"),
                ("H T B", "cards.key_send"),
                ("1–8", "cards.key_give"),
                *((key, label) for label, key, _ in _MOVES),
                ("E", "cards.deal"),
                (" ".join(_LAYOUTS.values()), "cards.key_layout"),
            ],
        ),
    )


def _moves() -> rx.Component:
    buttons = (
        ui.button(
            t(label),
            tone="plain" if place else "primary",
            on_click=handler(State.game_id),
            aria_keyshortcuts=key,
            disabled=~State.seat.seated,
        )
        for place, (label, key, handler) in enumerate(_MOVES)
    )
    return rx.el.div(*buttons, class_name="moves")


def _layouts() -> rx.Component:
    options = (
        ui.option(
            t(f"cards.{layout}"),
            chosen=State.view.layout == layout,
            on_click=State.arrange(State.game_id, layout),
            aria_keyshortcuts=key,
            disabled=~State.seat.seated,
        )
        for layout, key in _LAYOUTS.items()
    )
    return ui.segmented(t("cards.layout"), *options)


def _deal() -> rx.Component:
    return rx.el.form(
        ui.number_field(t("cards.cards_each"), "cards", 5),
        ui.number_field(t("cards.hand_count"), "hands", 4),
        ui.button(
            t("cards.deal"), type="submit", aria_keyshortcuts="E", disabled=~State.seat.seated
        ),
        on_submit=State.deal(State.game_id),
        class_name="counts",
    )


def _new_deck() -> rx.Component:
    jokers = State.view.jokers
    switch = ui.switch(t("cards.jokers"), jokers, on_click=State.open_deck(~jokers))
    return rx.cond(
        State.view.own == 0,
        rx.el.div(switch, rx.el.p(t("cards.jokers_note"), class_name="note")),
        ui.button(t("cards.own_table"), on_click=State.open_deck(jokers)),
    )


PAGE = game_page(State, "cards", _page)
