"""What a game's page does in the browser, whatever the game. Each script says more."""

import reflex as rx

from rxgames.table.components import SCRIPTS
from rxgames.ui.words import Words


class Address(rx.Component):
    library = SCRIPTS["address.js"]
    tag = "Address"

    game_id: rx.Var[str]
    loaded: rx.Var[bool]


class Refusal(rx.Component):
    library = SCRIPTS["refusal.jsx"]
    tag = "Refusal"

    words: rx.Var[Words | None]
    text: rx.Var[str]


class Shortcuts(rx.Component):
    library = SCRIPTS["shortcuts.js"]
    tag = "Shortcuts"


class Steady(rx.Component):
    library = SCRIPTS["steady.jsx"]
    tag = "Steady"

    ignoring: rx.Var[list[str]]
