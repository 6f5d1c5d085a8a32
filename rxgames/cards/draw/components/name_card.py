"""A card on its side that turns over to show one name, as large as fits. See picker.css."""

from typing import Any

import reflex as rx

from rxgames.cards.components.card import back
from rxgames.cards.draw.components import SCRIPTS


class CardName(SCRIPTS["card-name.jsx"].component()):
    name: rx.Var[str]


def name_card(name: Any, turn: Any, **props: Any) -> rx.Component:
    """Face down while `name` is empty. It turns over again whenever `turn` changes."""
    front = rx.el.span(CardName.create(name=name), class_name="card-side")
    return rx.el.div(rx.el.div(back(), rx.cond(name, front), key=turn), class_name="slip", **props)
