"""Protection against unintended presses: asking first, and ignoring a double click."""

from typing import Any

import reflex as rx
from reflex.event import no_args_event_spec

from rxgames.table.components import SCRIPTS
from rxgames.ui.controls import Text


class SinglePresses(SCRIPTS["presses.js"].component()):
    pass


class Question(SCRIPTS["question.jsx"].component()):
    label: rx.Var[str]
    on_close: rx.EventHandler[no_args_event_spec]


def question(title: Text, *content: rx.Component, on_close: Any) -> rx.Component:
    """A sheet that is open for as long as it is on the page. Escape calls `on_close`."""
    return Question.create(rx.el.h2(title), *content, label=title, on_close=on_close)
