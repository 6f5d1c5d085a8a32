"""What can happen in a draw. Cards count from 0 here, and from 1 wherever people read them."""

from typing import Literal

import msgspec

from rxgames.table import Action

Mode = Literal["quick", "prizes", "names"]
"""What the labels are: a win or a blank, the host's prizes or a blank, or the entrants' names."""

Pickers = Literal["anyone", "links", "host"]

BLANK = ""


class Prize(msgspec.Struct, frozen=True):
    name: str
    quantity: int


class NewDraw(Action, frozen=True):
    """Sets a draw up. No later action changes any of this."""

    mode: Mode
    prizes: tuple[Prize, ...]
    labels: tuple[str, ...]
    salt: str
    title: str = ""
    pickers: Pickers = "host"
    tickets: tuple[str, ...] = ()
    """The secrets of the single-use links."""


class Claim(Action, frozen=True):
    """A guest arrives by a single-use link. It is used up only when they pick."""

    ticket: str


class Pick(Action, frozen=True):
    card: int
    name: str = ""


class PassOver(Action, frozen=True):
    """The winner on this card is absent, so their prize is to be drawn again."""

    card: int


class Close(Action, frozen=True):
    """Ends the draw and publishes every label."""

    cancelled: bool = False


Move = Claim | Pick | PassOver | Close
