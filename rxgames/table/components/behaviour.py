"""What the pages do in the browser. Each script has the details."""

from typing import Any

import reflex as rx
from reflex.event import no_args_event_spec, passthrough_event_spec

from rxgames.table.components import SCRIPTS
from rxgames.ui.language import t


class Address(SCRIPTS["address.js"].component()):
    game_id: rx.Var[str]
    left: rx.Var[str]
    loaded: rx.Var[bool]


class Asking(SCRIPTS["asking.js"].component()):
    scene: rx.Var[str]
    about: rx.Var[str]
    on_ask: rx.EventHandler[passthrough_event_spec(str)]


class Question(SCRIPTS["question.jsx"].component()):
    label: rx.Var[str]
    on_close: rx.EventHandler[no_args_event_spec]


class Refusal(SCRIPTS["refusal.jsx"].component()):
    count: rx.Var[int]
    text: rx.Var[str]


class Shortcuts(SCRIPTS["shortcuts.js"].component()):
    pass


class Sounds(SCRIPTS["sounds.js"].component()):
    scene: rx.Var[str]
    status: rx.Var[str]
    moves: rx.Var[Any]


class Steady(SCRIPTS["steady.jsx"].component()):
    ignoring: rx.Var[list[str]]


class Offline(SCRIPTS["offline.jsx"].component()):
    messages: rx.Var[dict[str, str]]


@rx.memo
def offline_banners() -> rx.Component:
    """They stand above every page, so that outbox.js is loaded before Reflex connects."""
    plain = ("offline", "keep_open", "needs_connection", "unconfirmed", "trouble", "too_fast")
    messages = {name: t(f"frame.{name}") for name in plain}
    waiting = {"one": t("frame.waiting", count=1), "many": t("frame.waiting", count="{count}")}
    return Offline.create(messages=messages | waiting)
