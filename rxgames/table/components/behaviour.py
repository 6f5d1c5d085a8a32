"""What every game's page does in the browser. Each script has the details."""

from typing import Any

import reflex as rx
from reflex.event import no_args_event_spec, passthrough_event_spec

from rxgames.table.components import SCRIPTS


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
