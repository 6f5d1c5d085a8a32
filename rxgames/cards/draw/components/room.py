"""The draw as one screen shows it. It lags behind the State until a card has been revealed."""

import msgspec
import reflex as rx
from reflex.event import passthrough_event_spec
from reflex.vars import use_hook_var

from rxgames.cards.draw.components import SCRIPTS
from rxgames.cards.draw.game import Turn
from rxgames.cards.draw.state import DrawState as State
from rxgames.cards.draw.view import Standing, Terms
from rxgames.table.changes import Changes

_SCRIPT = SCRIPTS["room.jsx"]


quick = State.terms.mode == "quick"
ended = State.standing.ending != ""
running = State.terms.hosting & ~ended


class Shown(msgspec.Struct):
    standing: Standing
    terms: Terms
    turns: tuple[Turn, ...]
    winners: tuple[Turn, ...]
    """The winners, with the newest first."""
    won: int
    """How many of the `winners` were not passed over."""
    projecting: bool
    busy: bool
    """Whether a result is being held back."""
    digits: str
    """The number that the host is typing on the stage."""


class Room(_SCRIPT.component()):
    terms: rx.Var[Terms] = State.terms
    standing: rx.Var[Standing] = State.standing
    game_id: rx.Var[str] = State.game_id
    told: rx.Var[Changes] = State.told

    on_advance: rx.EventHandler[passthrough_event_spec(int, str)]
    on_pick: rx.EventHandler[passthrough_event_spec(int, str)]


def room(*page: rx.Component) -> rx.Component:
    game = State.game_id
    return Room.create(*page, on_advance=State.advance(game), on_pick=State.pick(game))


def shown() -> rx.vars.ObjectVar[Shown]:
    """For use in an `@rx.memo` component inside the `room`."""
    return use_hook_var(_SCRIPT, "useShown").to(rx.vars.ObjectVar, Shown)
