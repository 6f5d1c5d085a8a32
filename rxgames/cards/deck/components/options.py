"""What a player can do with the whole deck."""

import reflex as rx

from rxgames.cards.deck.actions import Layout
from rxgames.cards.deck.state import DeckState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import prefer, preference

MOVES = (
    ("cards.shuffle", "S", State.shuffle),
    ("cards.draw", "D", State.draw_one),
    ("cards.flip_all", "F", State.flip_all),
    ("cards.sort", "O", State.sort),
    ("cards.gather", "G", State.gather),
)
LAYOUTS: dict[Layout, str] = {"stack": "Z", "fan": "X", "spread": "C"}


def options() -> list[rx.Component]:
    return [_moves(), _layouts(), _deal()]


def _moves() -> rx.Component:
    buttons = (
        ui.button(
            t(label),
            tone="plain" if place else "primary",
            on_click=handler(State.game_id),
            aria_keyshortcuts=key,
            disabled=~State.seat.seated,
        )
        for place, (label, key, handler) in enumerate(MOVES)
    )
    return rx.el.div(*buttons, class_name="moves")


def _layouts() -> rx.Component:
    layouts = (
        ui.option(
            t(f"cards.{layout}"),
            chosen=State.view.layout == layout,
            on_click=State.arrange(State.game_id, layout),
            aria_keyshortcuts=key,
            disabled=~State.seat.seated,
        )
        for layout, key in LAYOUTS.items()
    )
    return ui.segmented(t("cards.layout"), *layouts)


def _count(label: str, name: str, usual: str) -> rx.Component:
    setting = f"deal_{name}"
    return ui.number_field(
        t(label), name, preference(setting, usual), on_change=lambda text: prefer(setting, text)
    )


def _deal() -> rx.Component:
    return rx.el.form(
        _count("cards.cards_each", "cards", "5"),
        _count("cards.hand_count", "hands", "4"),
        ui.button(
            t("cards.deal"), type="submit", aria_keyshortcuts="E", disabled=~State.seat.seated
        ),
        on_submit=State.deal(State.game_id),
        class_name="counts",
    )
