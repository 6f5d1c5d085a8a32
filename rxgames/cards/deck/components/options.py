"""The buttons above the cloth, and the menu for those that a game with others rarely needs."""

from typing import Any

import reflex as rx

from rxgames.cards.deck.actions import Layout
from rxgames.cards.deck.components import gathering
from rxgames.cards.deck.components.games import games_sheet
from rxgames.cards.deck.components.score_pad import score_sheet, scores_button
from rxgames.cards.deck.state import DeckState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import prefer, preference

LAYOUTS: dict[Layout, str] = {"stack": "Z", "fan": "X", "spread": "C"}

_view, _game = State.view, State.game_id
_MENU = "deck-menu"


def options() -> list[rx.Component]:
    free = rx.cond(_view.alone, _with_the_deck_alone(), _in_free_play())
    return [rx.cond(_view.game == "free", free, _in_a_game())]


def sheets() -> list[rx.Component]:
    return [_menu(), games_sheet(), score_sheet(), gathering.gathering_question()]


def next_turn() -> rx.Component:
    return _move(t("deck.next_turn"), State.give_turn(_game, _view.next_turn), "N")


def _with_the_deck_alone() -> rx.Component:
    moves = _row(
        _move(t("cards.shuffle"), State.shuffle(_game), "S", tone="primary"),
        _move(t("cards.flip_all"), State.flip_all(_game), "F"),
        _move(t("deck.order_deck"), State.order_deck(_game), "R"),
        _move(t("cards.gather"), gathering.gather(), "G"),
        ui.button(t("deck.games"), **ui.opens("deck-games")),
    )
    deal = _deal(State.deal, _count("cards.hand_count", "hands", "4"))
    return rx.fragment(moves, _layouts(in_menu=False), deal)


def _in_free_play() -> rx.Component:
    return _row(
        _move(t("cards.shuffle"), State.shuffle(_game), "S"),
        _deal(State.deal_seated),
        ui.button(t("deck.games"), **ui.opens("deck-games")),
        ui.button(t("deck.more"), **ui.opens(_MENU)),
    )


def _in_a_game() -> rx.Component:
    deal, dealt = (t("cards.deal"), gathering.new_round(), "E"), _view.mine.must_confirm
    return _row(
        rx.cond(dealt, _move(*deal, **ui.STARTS), _move(*deal, tone="primary", **ui.STARTS)),
        next_turn(),
        scores_button(),
        ui.button(t("deck.rules"), **ui.opens("deck-games")),
        ui.button(t("deck.more"), **ui.opens(_MENU)),
    )


def _menu() -> rx.Component:
    """Shuffle and Gather keep their keys here. What shows or orders the deck has none."""
    shown, backwards, watching = _view.mine.shown, _view.backwards, ~State.seat.seated
    showing = State.show_hand(_game, ~shown)
    reversing = State.set_direction(_game, ~backwards)
    content = rx.fragment(
        ui.switch(
            t("deck.show_hand"), shown, on_click=showing, disabled=watching, **_closes_menu()
        ),
        ui.switch(
            t("deck.reverse"), backwards, on_click=reversing, disabled=watching, **_closes_menu()
        ),
        rx.el.div(
            _move(t("deck.shuffle_discards"), State.shuffle_discards(_game), **_closes_menu()),
            _move(
                t("deck.shuffle_deck"),
                State.shuffle(_game),
                "S",
                data_also_folded=True,
                **_closes_menu(),
            ),
            _move(
                t("cards.gather"), gathering.gather(), "G", data_also_folded=True, **_closes_menu()
            ),
            class_name="buttons",
        ),
        rx.el.h3(t("cards.deck")),
        rx.el.p(t("deck.told"), class_name="note"),
        rx.el.div(
            _move(t("cards.flip_all"), State.flip_all(_game), **_closes_menu()),
            _move(t("deck.order_deck"), State.order_deck(_game), **_closes_menu()),
            class_name="buttons",
        ),
        _layouts(in_menu=True),
    )
    needed = ~_view.alone | (_view.game != "free")
    return rx.cond(needed, ui.popover(_MENU, t("deck.more_title"), content))


def _closes_menu() -> dict[str, Any]:
    return {"custom_attrs": {"popoverTarget": _MENU, "popoverTargetAction": "hide"}}


def _row(*buttons: rx.Component) -> rx.Component:
    return rx.el.div(*buttons, class_name="moves")


def _move(label: ui.Text, event: Any, key: str | None = None, **props: Any) -> rx.Component:
    return ui.button(
        label, on_click=event, aria_keyshortcuts=key, disabled=~State.seat.seated, **props
    )


def _layouts(*, in_menu: bool) -> rx.Component:
    layouts = (
        ui.option(
            t(f"cards.{layout}"),
            chosen=_view.layout == layout,
            on_click=State.arrange(_game, layout),
            disabled=~State.seat.seated,
            **(_closes_menu() if in_menu else {"aria_keyshortcuts": key}),
        )
        for layout, key in LAYOUTS.items()
    )
    return ui.segmented(t("cards.layout"), *layouts)


def _count(label: str, name: str, usual: str) -> rx.Component:
    setting = f"deal_{name}"
    return ui.number_field(
        t(label), name, preference(setting, usual), on_change=lambda text: prefer(setting, text)
    )


def _deal(handler: Any, *more: rx.Component) -> rx.Component:
    return rx.el.form(
        _count("cards.cards_each", "cards", "5"),
        *more,
        ui.button(
            t("cards.deal"),
            type="submit",
            aria_keyshortcuts="E",
            disabled=~State.seat.seated,
            **ui.STARTS,
        ),
        on_submit=handler(_game),
        class_name="counts",
    )
