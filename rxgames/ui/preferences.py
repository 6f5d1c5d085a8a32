"""Choices that stay in the browser, such as the language."""

from typing import TypeVar

import reflex as rx
from reflex.event import EventSpec
from reflex.vars import use_hook_var

from rxgames.reflex_compat.functions import exported
from rxgames.ui.scripts import SCRIPTS

Value = TypeVar("Value", bool, int, str)

_SCRIPT = SCRIPTS["preferences.js"]

language: rx.Var[str] = use_hook_var(_SCRIPT, "useLanguage", str)
_preferences = use_hook_var(_SCRIPT, "usePreferences", dict)


def preference(name: str, default: Value) -> rx.Var[Value]:
    """The value chosen under `name`, or else the default."""
    chosen = _preferences.to(dict)[name]
    return rx.cond(chosen.is_none(), default, chosen).to(type(default))


def prefer(name: str, value: object) -> EventSpec:
    """The event that stores a preference."""
    return in_browser(_SCRIPT, "prefer", name, value)


def in_browser(script: str, function: str, *arguments: object) -> EventSpec:
    """The event that calls a function exported by one of the site's scripts."""
    called = exported(script, function)
    return rx.call_function(called.partial(*arguments) if arguments else called)
