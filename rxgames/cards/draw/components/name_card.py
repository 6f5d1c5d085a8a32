"""A card on its side that turns over to show one name, as large as fits. See picker.css."""

from typing import Any

import reflex as rx

from rxgames.cards.components.card import back
from rxgames.cards.draw.components import SCRIPTS
from rxgames.reflex_compat.functions import exported


def card_name(name: Any) -> rx.Component:
    style = rx.Var.create({"--span": exported(SCRIPTS["grid.js"], "spanOf").call(name)})
    return rx.el.b(name, custom_attrs={"style": style, "translate": "no"})


def name_card(name: Any, turn: Any, **props: Any) -> rx.Component:
    """Face down while `name` is empty. It turns over again whenever `turn` changes."""
    front = rx.el.span(card_name(name), class_name="card-side")
    return rx.el.div(rx.el.div(back(), rx.cond(name, front), key=turn), class_name="slip", **props)
