"""A card, its back, and the cards' corner of the lobby."""

from typing import Any

import reflex as rx


def card(
    front: rx.Component, *more: rx.Component, up: rx.Var[bool], number: Any = "", **props: Any
) -> rx.Component:
    """Holds only the side that shows. motion.js moves it, and turns it when that side changes."""
    side = rx.cond(up, front, back(number))
    return rx.el.button(side, *more, type="button", class_name="card", tab_index=-1, **props)


def back(number: Any = "") -> rx.Component:
    return rx.el.i(class_name="card-side card-back", data_number=number, aria_hidden=True)


def art() -> rx.Component:
    ace = rx.el.span(class_name="card-side")
    return rx.el.div(back(), back(), back(), back(), ace, class_name="cards-art")


def draw_art() -> rx.Component:
    winner = rx.el.span(class_name="card-side")
    return rx.el.div(back(), back(), back(), back(), winner, back(), class_name="draw-art")
