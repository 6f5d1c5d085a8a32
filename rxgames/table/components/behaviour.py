"""What every game's page does in the browser. Each script has the details."""

from typing import Any

import reflex as rx
from reflex.event import passthrough_event_spec

from rxgames.table.components import SCRIPTS


class Address(rx.Component):
    library = SCRIPTS["address.js"]
    tag = "Address"

    game_id: rx.Var[str]
    left: rx.Var[str]
    loaded: rx.Var[bool]


class Asking(rx.Component):
    library = SCRIPTS["asking.js"]
    tag = "Asking"

    scene: rx.Var[str]
    about: rx.Var[str]
    on_ask: rx.EventHandler[passthrough_event_spec(str)]


class Refusal(rx.Component):
    library = SCRIPTS["refusal.jsx"]
    tag = "Refusal"

    count: rx.Var[int]
    text: rx.Var[str]


class Shortcuts(rx.Component):
    library = SCRIPTS["shortcuts.js"]
    tag = "Shortcuts"


class Sounds(rx.Component):
    library = SCRIPTS["sounds.js"]
    tag = "Sounds"

    scene: rx.Var[str]
    status: rx.Var[str]
    moves: rx.Var[Any]


class Steady(rx.Component):
    library = SCRIPTS["steady.jsx"]
    tag = "Steady"

    ignoring: rx.Var[list[str]]
