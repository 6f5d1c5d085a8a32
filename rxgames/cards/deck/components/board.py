"""The cloth, with its marks and the memoised cards on it."""

from collections.abc import Mapping
from typing import Any

import reflex as rx
from reflex.event import no_args_event_spec, passthrough_event_spec
from reflex.vars import use_hook_var

from rxgames.cards.deck.actions import PlaceKind
from rxgames.cards.deck.components import SCRIPTS
from rxgames.cards.deck.components.bar import bar
from rxgames.cards.deck.components.games import offers
from rxgames.cards.deck.components.people import hand_at, seat_name
from rxgames.cards.deck.components.playing_card import card_names, playing_card, suit_sign
from rxgames.cards.deck.state import DeckState as State
from rxgames.cards.deck.view import View
from rxgames.table.page import Predicting, predicting
from rxgames.ui.language import glossary, t

_SCRIPT = SCRIPTS["cloth.jsx"]
_PLACE_KIND: Any = PlaceKind  # Reflex takes a Literal here, though its types ask for a class


class Cloth(Predicting, _SCRIPT.component()):
    view: rx.Var[View]
    label: rx.Var[str]
    bar: rx.Var[rx.Component]

    on_move: rx.EventHandler[passthrough_event_spec(list[int], _PLACE_KIND, int, int, int, int)]
    on_turn: rx.EventHandler[passthrough_event_spec(list[int], bool)]
    on_draw: rx.EventHandler[no_args_event_spec]


def _seat_label(seat: rx.Var[int], count: rx.Component) -> rx.Component:
    hand, is_own = hand_at(seat), seat == State.view.own
    turn = rx.el.span(rx.cond(is_own, t("deck.your_turn"), t("deck.turn")))
    return rx.el.p(
        rx.cond(State.view.turn == seat, rx.el.em(turn)),
        rx.el.span(rx.cond(is_own, t("cards.your_hand"), seat_name(seat))),
        rx.cond(State.view.refereed & (State.view.game == "hearts"), rx.fragment(), count),
        rx.cond(hand.shown, rx.el.small(t("deck.shown"))),
        rx.cond(hand.total.is_not_none(), rx.el.small(t("deck.points", number=hand.total))),
    )


def _discards_label(count: rx.Component, names: rx.Var[Mapping[str, str]]) -> rx.Component:
    view = State.view
    suit = rx.el.span(names.to(dict)[view.called], class_name="unseen")
    trick = rx.cond(view.discards.length() == 0, rx.el.p(t("deck.trick")))
    return rx.fragment(
        rx.cond(view.setup.discards == "trick", trick, rx.el.p(t("deck.discards"), count)),
        rx.cond(view.called, rx.el.strong(suit_sign(view.called), suit)),
    )


@rx.memo
def laid_cards() -> rx.Component:
    names = glossary(card_names())

    def spot(place: rx.vars.ObjectVar[dict[str, Any]]) -> rx.Component:
        index, count = place["index"].to(int), rx.el.b(place["count"])
        is_own = index == State.view.own
        pile_name = rx.cond(is_own, t("deck.your_pile"), t("deck.pile", number=index + 1))
        taken = hand_at(index).taken
        by_count = rx.el.p(rx.cond(place["near"], pile_name, ""), count)
        label = rx.match(
            place["kind"],
            ("hand", _seat_label(index, count)),
            ("deck", rx.el.p(t("cards.deck"), count)),
            ("discards", _discards_label(count, names)),
            ("pile", rx.cond(taken.is_not_none(), rx.el.p(rx.el.b("+", taken)), by_count)),
            ("player", rx.el.p(rx.el.span(rx.cond(is_own, t("deck.you"), seat_name(index))))),
            rx.cond(place["count"] == 0, rx.el.p(t("deck.new_spread"))),
        )
        return rx.el.div(
            label,
            class_name="spot",
            data_spot=place["name"],
            data_kind=place["kind"],
            data_index=index,
            data_near=place["near"],
            data_aimed=place["aimed"],
            custom_attrs={"style": place["style"]},
        )

    def laid(one: rx.vars.ObjectVar[dict[str, Any]]) -> rx.Component:
        shown = ("face", "pile", "place", "chosen", "playable", "barred")
        parts = {name: one[name] for name in shown}
        return rx.fragment(playing_card(**parts, names=names), key=one["key"])

    return rx.fragment(
        rx.foreach(
            use_hook_var(_SCRIPT, "useSpots", list[dict[str, Any]]),
            lambda place: rx.fragment(spot(place), key=place["name"]),
        ),
        rx.foreach(use_hook_var(_SCRIPT, "useCards", list[dict[str, Any]]), laid),
    )


def board() -> rx.Component:
    return Cloth.create(
        laid_cards(),
        offers(),
        bar=bar(),
        view=State.view,
        label=t("cards.table"),
        on_move=State.move_cards(State.game_id),
        on_turn=State.turn_cards(State.game_id),
        on_draw=State.draw_one(State.game_id),
        **predicting(State),
    )
