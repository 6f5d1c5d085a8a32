"""A game's one settings sheet, and the button that opens it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import reflex as rx

from rxgames.ui import controls as ui
from rxgames.ui.language import t


class Settings(NamedTuple):
    """While the sheet has nothing in it, its button is hidden."""

    content: Sequence[rx.Component] = ()
    setup: Sequence[rx.Component] = ()
    """The choice of game, such as its level. It is above the board, or on a phone in the sheet."""
    chosen: Any = ""
    """A word for that choice. A phone shows it on the button. The sheet closes when it changes."""


def above_board(settings: Settings) -> rx.Component:
    return rx.cond(~ui.narrow, rx.fragment(*settings.setup))


def button(settings: Settings) -> rx.Component:
    label = rx.el.span(t("table.settings")), " ", rx.el.b(settings.chosen)
    return ui.button(ui.icon("settings"), *label, **ui.opens("settings"))


def popover(settings: Settings) -> rx.Component:
    content = rx.cond(ui.narrow, rx.el.div(*settings.setup, class_name="setup")), *settings.content
    return rx.fragment(ui.popover("settings", t("table.settings"), *content, key=settings.chosen))
