"""How a game describes its pages, and its card in the lobby, to the site."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import reflex as rx


class Page(NamedTuple):
    """`title` and `description` are catalogue keys."""

    route: str
    title: str
    description: str
    body: Callable[[], rx.Component]
    on_load: Sequence[Any] = ()
    under: str = ""
    """For a page that is not in the menu, the route of the menu's page that it belongs to."""


class Card(NamedTuple):
    """`links` are pairs of a catalogue key and an address, the main one first."""

    title: str
    blurb: str
    art: Callable[[], rx.Component]
    links: Sequence[tuple[str, str]]
