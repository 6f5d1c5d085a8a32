"""The sheet with the set-ups, the rules card of the chosen one, and what is in the deck."""

import reflex as rx

from rxgames.cards.deck.components.gathering import set_table
from rxgames.cards.deck.game import MAX_DECKS
from rxgames.cards.deck.setups import PRESETS
from rxgames.cards.deck.state import DeckState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.words import Words, say

_view = State.view


def games_sheet() -> rx.Component:
    jokers = ui.switch(
        t("cards.jokers"),
        _view.jokers,
        on_click=set_table(_view.game, _view.decks, ~_view.jokers),
        disabled=~State.seat.seated,
    )
    decks = (
        _choice(t(f"deck.decks_{count}"), _view.decks == count, _view.game, count, _view.jokers)
        for count in range(1, MAX_DECKS + 1)
    )
    games = (
        _choice(t(f"deck.name_{name}"), _view.game == name, name, _view.decks, preset.jokers)
        for name, preset in PRESETS.items()
    )
    new_table = ui.button(
        rx.cond(State.seat.hosting, t("deck.new_table"), t("cards.own_table")),
        on_click=State.open_deck(_view.jokers),
        **ui.opens("deck-games"),
        **ui.STARTS,
    )
    return ui.popover(
        "deck-games",
        t("deck.games_title"),
        ui.segmented(t("deck.games"), *games),
        *(rx.cond(_view.game == name, _rules(name)) for name in PRESETS),
        rx.el.h3(t("cards.deck")),
        rx.el.div(ui.segmented(t("deck.decks"), *decks), jokers, class_name="deck-contents"),
        rx.el.p(t("deck.change_note"), class_name="note"),
        ui.alert(State.alert),
        new_table,
    )


def _choice(label: ui.Text, chosen: rx.Var[bool], *table: object) -> rx.Component:
    """A press on what is chosen already must not gather the cards."""
    choosing = rx.cond(chosen, rx.noop(), set_table(*table))
    return ui.option(label, chosen=chosen, on_click=choosing, disabled=~State.seat.seated)


def _rules(name: str) -> rx.Component:
    card = say(f"deck.rules_{name}")
    lines = zip(card.en.splitlines(), card.ko.splitlines(), strict=True)
    return rx.el.ul(*(rx.el.li(spoken(Words(*line))) for line in lines), class_name="rules-card")
