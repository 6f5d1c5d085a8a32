"""What a middleware needs to know about an event: who sent it, what it holds, what handles it."""

from typing import Any

import reflex as rx
from reflex.event import EventHandler, EventSpec
from reflex.state import BaseState, StateUpdate
from reflex_base.event import BACKGROUND_TASK_MARKER, Event
from reflex_base.event.context import EventContext
from reflex_base.utils.form import form_data_as_dict

from rxgames.reflex_compat import browser_name


def connection_of(event: Event) -> str | None:
    """The id of the connection over which an event came. Reflex sets it; a client cannot."""
    return event.router_data.get("sid")


def is_from_server() -> bool:
    """Whether the event being processed was started by a handler, rather than by a request."""
    try:
        return bool(EventContext.get().parent_txid)
    except LookupError:
        return False


def is_first(event: Event) -> bool:
    """Whether this is the event with which a browser opens each connection."""
    return event.name.endswith(".hydrate_and_load")


def stored_value(event: Event, var: str) -> object:
    """What an event says about an `rx.LocalStorage` var of any State, as a first event does."""
    storage = event.payload.get("vars")
    stored = storage.items() if isinstance(storage, dict) else ()
    return next((value for name, value in stored if name.endswith(f".{browser_name(var)}")), None)


def arguments_of(event: Event) -> dict[str, Any]:
    """An event's arguments as its handler will get them. A form travels in another shape."""
    return {name: form_data_as_dict(value) for name, value in event.payload.items()}


def handler_of(name: str) -> EventHandler:
    """What handles events of this name. One that `is_background` waits for no earlier event."""
    return _class_of(name).event_handlers[name.rpartition(".")[2]]


def is_background(function: object) -> bool:
    return hasattr(function, BACKGROUND_TASK_MARKER)


async def state_of(event: Event, root: BaseState) -> BaseState:
    """The State whose handler an event is for."""
    return await root.get_state(_class_of(event.name))


def _class_of(name: str) -> type[BaseState]:
    return rx.State.get_class_substate(name.rpartition(".")[0])


def dropped(instead: EventSpec | None = None) -> StateUpdate:
    """What a middleware returns to drop an event. The browser may get another `instead`."""
    return StateUpdate(events=Event.from_event_type(instead))


def token_of(state: Any) -> str:
    """The token of a State's tab. The public way, through `router`, would copy far more."""
    return state.rx_router_session.client_token
