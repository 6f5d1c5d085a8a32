"""The events that the server sends to a page. They call the functions in scripts/frame.jsx."""

from typing import Literal

import reflex as rx
from reflex.event import EventSpec
from reflex.vars import FunctionStringVar


def save(address: str) -> EventSpec:
    """Have the browser save a file. `address` is a path on the back end."""
    return _call("downloadFromServer", address)


def trouble(reason: Literal["trouble", "too_fast"] = "trouble") -> EventSpec:
    """Tell a page that its event failed. The page says so and drops its predictions."""
    return _call("troubleFromServer", reason)


def player_event(
    what: Literal["renewed", "retired", "gone", "thinned"], *secrets: str
) -> EventSpec:
    """Tell a page what became of its secret, or of its player's games (scripts/leaving.js)."""
    return _call("playerFromServer", what, *secrets)


def _call(name: str, *arguments: str) -> EventSpec:
    return rx.call_function(FunctionStringVar.create(name).partial(*arguments))
