"""The bar under the cloth: what a player does with their hand, and with selected cards.

A button with a `data-command` is carried out by intents.js, which knows the selection.
"""

from typing import Any

import reflex as rx
from reflex.vars import use_hook_var

from rxgames.cards.deck.actions import Suit
from rxgames.cards.deck.components import SCRIPTS
from rxgames.cards.deck.components.people import seat_name
from rxgames.cards.deck.components.playing_card import suit_sign
from rxgames.cards.deck.game import SUITS
from rxgames.cards.deck.state import DeckState as State
from rxgames.cards.deck.view import Hand
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import prefer, preference
from rxgames.ui.words import say

_view, _game = State.view, State.game_id
_FOLDED: dict[str, Any] = {"data_also_folded": True}


@rx.memo
def bar() -> rx.Component:
    mode = use_hook_var(SCRIPTS["cloth.jsx"], "useBarMode", str)
    take = _command("take_top", tone="primary"), _command("to_hand", t("deck.take_all"))
    for_mode = rx.match(
        mode,
        ("idle", _idle()),
        ("choose", rx.el.p(rx.cond(_view.mine.choosing, t("deck.choose_pass"), t("deck.choose")))),
        ("hand", _for_hand()),
        ("pass", rx.fragment(rx.el.p(t("deck.pass_to")), rx.foreach(_view.hands, _pass_to))),
        ("deck", rx.fragment(*take, _command("flip"))),
        ("discards", rx.fragment(*take, _command("to_pile"))),
        ("pile", rx.fragment(*take, _command("lay"), _command("flip"))),
        rx.fragment(*map(_command, ("to_hand", "play", "lay", "flip"))),
    )
    # Their keys work while a selection's buttons have taken their place.
    folded: dict[str, Any] = {"hidden": (mode != "idle") & (mode != "choose"), **_FOLDED}
    escape = {"data_command": "cancel", "aria_keyshortcuts": "Escape"}
    cancel = rx.cond(mode != "idle", ui.icon_button("close", t("deck.cancel"), **escape))
    undo = ui.button(t("undo.undo"), on_click=State.undo(_game), aria_keyshortcuts="U", **folded)
    by_hand = rx.fragment(for_mode, _sort(**folded), undo, cancel)
    controls = rx.cond(State.seat.seated, rx.cond(_view.refereed, _in_a_match(mode), by_hand))
    return rx.el.div(controls, class_name="bar", role="group", aria_label=t("deck.hand_controls"))


def _command(name: str, label: ui.Text | None = None, key: str | None = None, **props: Any) -> Any:
    label = t(f"deck.{name}") if label is None else label
    return _button(label, data_command=name, aria_keyshortcuts=key, **props)


def _button(label: ui.Text | rx.Component, **props: Any) -> rx.Component:
    """Another button takes this one's place, and must not get the second half of a double tap."""
    return ui.button(label, **ui.STARTS, **props)


def _idle() -> rx.Component:
    passed, discards = _view.mine.passed.length(), _view.discards.length()
    pick_up = _command("pick_up", t("deck.pick_up", number=passed), "A", tone="primary")
    trick = _command("take_trick", key="A", disabled=discards == 0)
    draw = ui.button(t("cards.draw"), data_command="draw", aria_keyshortcuts="D", **_FOLDED)
    title, shuffle = t("deck.shuffle_discards"), State.shuffle_discards(_game)
    reshuffle = _button(t("deck.reshuffle"), tone="primary", title=title, on_click=shuffle)
    from_deck = rx.cond((_view.deck.length() == 0) & (discards > 1), reshuffle, draw)
    take = rx.cond(passed > 0, pick_up, rx.cond(_view.setup.discards == "trick", trick, from_deck))
    return _unless_calling(take, _command("select", key="V", **_FOLDED))


def _in_a_match(mode: rx.Var[str]) -> rx.Component:
    mine, label = _view.mine, t("deck.pass_cards", number=_view.mine.passes)
    passing = _command(
        "pass_to", label, "A", tone="primary", data_seat=mine.passes_to, disabled=mode != "pass"
    )
    tone = rx.cond(mine.playable.length() == 0, "primary", "plain")
    draw = _command("draw", t("cards.draw"), "D", tone=tone)
    return _unless_calling(rx.cond(mine.choosing, passing), rx.cond(mine.may_draw, draw))


def _unless_calling(*buttons: rx.Component) -> rx.Component:
    return rx.cond(_view.mine.may_call >= 0, rx.fragment(*map(_call, SUITS)), rx.fragment(*buttons))


def _for_hand() -> rx.Component:
    lay, play = _command("lay"), _command("play")
    return rx.fragment(
        rx.cond(_view.setup.melds, rx.fragment(lay, play), rx.fragment(play, lay)),
        _command("to_pile"),
        rx.cond(~_view.alone, _command("pass")),
    )


def _pass_to(hand: rx.vars.ObjectVar[Hand], seat: rx.Var[int]) -> rx.Component:
    button = _button(seat_name(seat), data_command="pass_to", data_seat=seat)
    return rx.cond((hand.holder != "") & (seat != _view.own), button)


def _call(suit: Suit) -> rx.Component:
    label = t("deck.call", suit=say(f"cards.suit_{suit}"))
    calling = State.call_suit(_game, _view.mine.may_call, suit)
    return _button(suit_sign(suit), aria_label=label, title=label, on_click=calling)


def _sort(**props: Any) -> rx.Component:
    """Sorts in the order last used or, if the hand is in that order already, in the other."""
    last = preference("hand_order", "suit")
    other = rx.cond(last == "suit", "rank", "suit")
    orders = _view.mine.orders
    order: Any = rx.cond(orders.contains(last) & ~orders.contains(other), other, last)
    return ui.button(
        t("cards.sort"),
        rx.el.small(rx.cond(order == "suit", t("deck.by_suit"), t("deck.by_rank"))),
        on_click=[State.sort_hand(_game, order), prefer("hand_order", order)],
        aria_keyshortcuts="O",
        **props,
    )
