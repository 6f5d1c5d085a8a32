"""Choosing a game: the offers on the cloth, and the settings with each game's rules card."""

from typing import Any

import reflex as rx

from rxgames.cards.deck.components.gathering import choose, draft, set_table
from rxgames.cards.deck.components.people import SEATED_ONLY
from rxgames.cards.deck.game import MAX_DECKS
from rxgames.cards.deck.setups import PRESETS, SEATS, USUAL_SEATS, WITH_JOKERS
from rxgames.cards.deck.state import DeckState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t, texts
from rxgames.ui.words import Words, say

_view = State.view
_NAMES = texts("deck.name_{}", PRESETS)


def offers() -> rx.Component:
    """They lie in the empty hand of whoever decides what is played."""
    buttons = (
        ui.button(_NAMES[name], on_click=State.start_match(name, 0), **ui.STARTS) for name in SEATS
    )
    shown = rx.el.div(rx.el.p(t("deck.offers")), *buttons, class_name="offers")
    return rx.cond(_view.at_rest & State.seat.hosting, shown)


def game_name(name: rx.Var[str] | str) -> Any:
    return rx.match(name, *_NAMES.items(), "")


def chooser() -> rx.Component:
    """Reading a game's rules changes nothing. Only the button below them does."""

    def drafted(name: str, otherwise: Any) -> Any:
        return rx.cond(draft[name].is_none(), otherwise, draft[name])

    game = drafted("game", _view.game).to(str)
    house = drafted("house", ~_view.refereed & _has_referee(_view.game)).to(bool)
    seats = drafted("seats", rx.cond(_view.refereed & (game == _view.game), _view.seats, 0)).to(int)
    refereed = _has_referee(game) & ~house
    usual = rx.cond(State.roster.people.length() > USUAL_SEATS, 0, USUAL_SEATS)

    def counts(allowed: range) -> rx.Component:
        label, numbers = t("deck.players"), {number: str(number) for number in allowed}
        options = ui.choice(label, numbers, seats | usual, lambda one: choose(seats=one))
        return rx.el.div(label, options, class_name="deck-contents")

    label, jokers = t("deck.start", name=game_name(game)), rx.Var.create(WITH_JOKERS).contains(game)
    start = _starting(label, State.start_match(game, seats), tone="primary")
    lay = _starting(label, set_table(game, _view.decks, jokers), tone="primary", **SEATED_ONLY)
    switch = ui.switch(t("deck.house_rules"), house, on_click=choose(house=~house))
    return rx.fragment(
        rx.el.h3(t("deck.games")),
        ui.choice(t("deck.games"), _NAMES, game, lambda one: choose(game=one, seats=None)),
        rx.cond(_has_referee(game), switch),
        rx.cond(_has_referee(game) & house, ui.note(t("deck.house_note"))),
        *(rx.cond(refereed & (game == name), counts(allowed)) for name, allowed in SEATS.items()),
        rx.cond(refereed, start, rx.cond(_view.refereed | (game != _view.game), lay)),
        *(rx.cond(game == name, _rules(name)) for name in PRESETS),
    )


def deck_contents() -> rx.Component:
    def change(count: int) -> Any:
        """A press on the number that is chosen already must not gather the cards."""
        return rx.cond(_view.decks == count, rx.noop(), set_table(_view.game, count, _view.jokers))

    counts = texts("deck.decks_{}", range(1, MAX_DECKS + 1))
    decks = ui.choice(t("deck.decks"), counts, _view.decks, change, **SEATED_ONLY)
    toggle = set_table(_view.game, _view.decks, ~_view.jokers)
    jokers = ui.switch(t("cards.jokers"), _view.jokers, on_click=toggle, **SEATED_ONLY)
    new_table = rx.cond(State.seat.hosting, t("deck.new_table"), t("cards.own_table"))
    return rx.fragment(
        rx.el.h3(t("cards.deck")),
        rx.el.div(decks, jokers, class_name="deck-contents"),
        ui.note(t("deck.change_note")),
        ui.alert(State.alert),
        _starting(new_table, State.open_deck(_view.jokers)),
    )


def _starting(label: ui.Text, event: Any, **props: Any) -> rx.Component:
    return ui.button(label, on_click=event, **ui.closes("settings"), **ui.STARTS, **props)


def _has_referee(name: rx.Var[str] | str) -> rx.Var[bool]:
    return rx.Var.create(list(SEATS)).contains(name)


def _rules(name: str) -> rx.Component:
    card = say(f"deck.rules_{name}")
    lines = zip(card.en.splitlines(), card.ko.splitlines(), strict=True)
    return rx.el.ul(*(rx.el.li(spoken(Words(*line))) for line in lines), class_name="rules-card")
