"""The cloth, the memoised cards on it, and the spotlight."""

from typing import Any

import reflex as rx
from reflex.event import passthrough_event_spec
from reflex.vars import use_hook_var

from rxgames.cards.components.card import back, card
from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.components.room import quick
from rxgames.cards.draw.state import DrawState as State
from rxgames.table.page import Predicting, predicting
from rxgames.ui.language import t

_SCRIPT = SCRIPTS["board.jsx"]
_laid_out = State.terms.laid_out

_Card = rx.vars.ObjectVar[dict[str, Any]]


class Board(Predicting, _SCRIPT.component()):
    lib_dependencies = ["canvas-confetti@1.9.3"]  # noqa: RUF012

    label: rx.Var[str] = t("draw.board")
    on_pick: rx.EventHandler[passthrough_event_spec(int, str)]


def _texts(one: _Card, quick: rx.Var[bool]) -> tuple[Any, Any, Any]:
    """A card's headline, its detail and its note."""
    words = one["headline"].to(str)
    prize, blank = rx.cond(quick, t("draw.win"), words), rx.cond(words, words, t("draw.blank"))
    note = rx.cond(one["passed"], t("draw.passed"), one["byline"].to(str))
    return rx.cond(one["side"] == "prize", prize, blank), one["detail"].to(str), note


def _front(one: _Card, quick: rx.Var[bool], number: Any) -> rx.Component:
    headline, detail, note = _texts(one, quick)
    return rx.el.span(
        rx.el.i(number),
        rx.el.b(headline, custom_attrs={"style": {"--span": one["span"]}}),
        rx.cond(detail, rx.el.em(detail)),
        rx.el.small(note),
        class_name="card-side label",
        data_side=one["side"],
        aria_hidden=True,
    )


@rx.memo
def draw_card(laid: rx.Var[Any], quick: rx.Var[bool], numbered: rx.Var[bool]) -> rx.Component:
    """board.jsx passes the same object for as long as the card stays the same."""
    one = laid.to(dict)
    number, is_down = one["number"], one["face"] == "back"
    name, (headline, detail, note) = t("draw.card", number=number), _texts(one, quick)
    spoken = rx.cond(is_down, name, f"{name}: {headline} {detail} {note}")
    return card(
        _front(one, quick, rx.cond(is_down, "", number)),
        rx.el.span(spoken, class_name="unseen"),
        up=one["side"] != "back",
        number=rx.cond(numbered, number, ""),
        data_card=one["face"],
        data_picked=one["picked"],
        data_own=one["own"],
        data_chosen=one["chosen"],
        aria_disabled=one["closed"],
        disabled=~numbered,
        aria_hidden=~numbered,
    )


@rx.memo
def draw_cards() -> rx.Component:
    def spotlit(one: _Card) -> rx.Component:
        number = one["number"]
        face = rx.cond(one["side"] == "back", back(number), _front(one, quick, number))
        return rx.el.div(face, class_name="spotlit", key=number)

    def free(one: _Card) -> rx.Component:
        number, taken = one["number"], one["taken"]
        return rx.el.button(number, type="button", value=number, disabled=taken, tab_index=-1)

    laid = use_hook_var(_SCRIPT, "useLaid").to(dict[str, list[dict[str, Any]]])
    cards, lit, numbers = laid["cards"], laid["spotlit"], laid["numbers"]
    spotlight = rx.el.div(
        rx.foreach(lit, spotlit),
        class_name="spotlight",
        data_side=lit[0]["side"],
        data_many=lit.length() > 1,
        aria_hidden=True,
        key=lit[0]["number"],
    )
    # Keyboard users pick a card by number in this form, so the cards need not be tab stops.
    group: dict[str, Any] = {"role": "group", "aria_label": t("draw.free_numbers"), "tab_index": 0}
    by_number = rx.el.div(rx.foreach(numbers, free), class_name="numbers", **group)
    return rx.fragment(
        rx.foreach(cards, lambda one: draw_card(laid=one, quick=quick, numbered=_laid_out)),
        rx.cond(numbers.length() > 0, by_number),
        rx.cond(lit.length() > 0, spotlight),
    )


def board() -> rx.Component:
    return Board.create(draw_cards(), on_pick=State.pick(State.game_id), **predicting(State))
