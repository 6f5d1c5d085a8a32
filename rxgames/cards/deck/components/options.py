"""The buttons above a table without a referee, and the settings with all of its other moves."""

from typing import Any

import reflex as rx

from rxgames.cards.deck.actions import Layout
from rxgames.cards.deck.components import SCRIPTS, gathering
from rxgames.cards.deck.components.games import chooser, deck_contents, game_name
from rxgames.cards.deck.components.people import SEATED_ONLY
from rxgames.cards.deck.components.score_pad import scores_button
from rxgames.cards.deck.state import DeckState as State
from rxgames.table.page import Settings
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import in_browser, prefer, preference

LAYOUTS: dict[Layout, str] = {"stack": "Z", "fan": "X", "spread": "C"}

_view, _game = State.view, State.game_id
_give_turn = State.give_turn(_game, _view.next_turn)
_WIDE: dict[str, Any] = {"data_wide": True, "data_also_folded": True}
"""Props for what a phone has only in the settings. Its key still works."""


def options() -> list[rx.Component]:
    free = _view.game == "free"
    alone = free & _view.alone
    look = {"tone": rx.cond(alone, "primary", "plain"), **_wide_unless(_view.at_rest)}
    shuffle = _move(t("cards.shuffle"), State.shuffle(_game), "S", **look)
    tone = rx.cond(_view.mine.must_confirm, "plain", "primary")
    new_round = _move(t("cards.deal"), gathering.new_round(), "E", tone=tone, **ui.STARTS)
    next_turn = _move(t("deck.next_turn"), _give_turn, "N", **_WIDE)
    row = rx.el.div(
        rx.cond(free, rx.fragment(shuffle, rx.cond(alone, _with_the_deck()), _deal()), new_round),
        rx.cond(~alone, rx.fragment(next_turn, scores_button(data_wide=True))),
        class_name="moves",
    )
    return [rx.cond(~_view.refereed, row)]


def settings() -> Settings:
    by_hand = ~_view.refereed
    content = [rx.cond(by_hand, _moves()), chooser(), rx.cond(by_hand, deck_contents())]
    return Settings(content, chosen=rx.cond(_view.game == "free", "", game_name(_view.game)))


def _with_the_deck() -> rx.Component:
    """A phone has Shuffle and Fan until a card leaves the deck, and then Gather."""
    other: Any = rx.cond(_view.layout == "stack", "fan", "stack")
    fan = rx.cond(_view.layout == "stack", t("cards.fan"), t("cards.stack"))
    return rx.fragment(
        _move(t("cards.flip_all"), State.flip_all(_game), "F", **_WIDE),
        _move(t("deck.order_deck"), State.order_deck(_game), "R", **_WIDE),
        _move(t("cards.gather"), gathering.gather(), "G", **_wide_unless(~_view.at_rest)),
        rx.cond(ui.narrow & _view.at_rest, _move(fan, State.arrange(_game, other))),
        rx.el.div(_layouts(keys=True), data_wide=True),
    )


def _moves() -> rx.Component:
    """Shuffle and Gather keep their keys here. What shows or orders the deck has none."""

    def move(label: str, event: Any, key: str | None = None) -> rx.Component:
        return _move(t(label), event, key, data_also_folded=True, **ui.closes("settings"))

    def switch(label: str, on: Any, handler: Any) -> rx.Component:
        return ui.switch(
            t(label), on, on_click=handler(_game, ~on), **SEATED_ONLY, **ui.closes("settings")
        )

    return rx.fragment(
        ui.buttons(
            move("deck.shuffle_deck", State.shuffle(_game), "S"),
            move("cards.gather", gathering.gather(), "G"),
            move("deck.next_turn", _give_turn),
            ui.button(t("deck.scores"), on_click=ui.show_instead("deck-scores")),
            move("deck.shuffle_discards", State.shuffle_discards(_game)),
        ),
        rx.cond(ui.narrow & (_view.game == "free"), _deal(in_settings=True)),
        switch("deck.show_hand", _view.mine.shown, State.show_hand),
        switch("deck.reverse", _view.backwards, State.set_direction),
        rx.cond(~_view.alone, ui.note(t("deck.told"))),
        ui.buttons(
            move("cards.flip_all", State.flip_all(_game)),
            move("deck.order_deck", State.order_deck(_game)),
        ),
        _layouts(keys=False),
    )


def _wide_unless(needed: rx.Var[bool]) -> dict[str, Any]:
    return _WIDE | {"data_wide": rx.cond(needed, None, True)}


def _move(label: ui.Text, event: Any, key: str | None = None, **props: Any) -> rx.Component:
    return ui.button(label, on_click=event, aria_keyshortcuts=key, **SEATED_ONLY, **props)


def _layouts(*, keys: bool) -> rx.Component:
    def option(layout: Layout) -> rx.Component:
        key = {"aria_keyshortcuts": LAYOUTS[layout], "data_also_folded": True}
        props: dict[str, Any] = SEATED_ONLY | (key if keys else ui.closes("settings"))
        label, arrange = t(f"cards.{layout}"), State.arrange(_game, layout)
        return ui.option(label, chosen=_view.layout == layout, on_click=arrange, **props)

    return ui.segmented(t("cards.layout"), *map(option, LAYOUTS))


def _count(label: str, name: str, usual: str) -> rx.Component:
    typed = preference(setting := f"deal_{name}", usual)
    return ui.number_field(t(label), name, typed, on_change=lambda text: prefer(setting, text))


def _deal(*, in_settings: bool = False) -> rx.Component:
    """On a phone, only the settings show the numbers. The browser remembers them for both forms."""
    numbers = rx.el.div(
        _count("cards.cards_each", "cards", "5"),
        rx.cond(_view.alone, _count("cards.hand_count", "hands", "4")),
        class_name="numbers",
        data_wide=None if in_settings else True,
    )
    key: dict[str, Any] = {} if in_settings else {"aria_keyshortcuts": "E"}
    button = ui.button(t("cards.deal"), type="submit", **key, **SEATED_ONLY, **ui.STARTS)
    deal = [State.deal(_game), in_browser(SCRIPTS["asking.js"], "closeSettings")]
    return rx.el.form(numbers, button, on_submit=deal, class_name="counts")
