"""The socket is a public API: every event passes through here before its handler."""

import functools
import inspect
import typing
from collections.abc import Callable

import msgspec
import reflex as rx
from reflex.state import BaseState, StateUpdate
from reflex_base.event import Event
from reflex_base.utils.form import form_data_as_dict

from rxgames.table import limits
from rxgames.table.actions import Refused
from rxgames.table.tab import tab_of
from rxgames.ui.frame import trouble


class Guard(rx.Middleware):
    """Drops an event that comes too fast, or whose arguments do not fit its handler's."""

    async def preprocess(self, app: rx.App, state: BaseState, event: Event) -> StateUpdate | None:
        try:
            if connection := event.router_data.get("sid"):  # not for the server's own events
                await limits.events.spend(connection)
        except Refused:
            return StateUpdate(events=Event.from_event_type(trouble("too_fast")))
        if event.name.endswith("hydrate_and_load"):
            _keep_tab(app, event)
        path, _, name = event.name.rpartition(".")
        if name == "setvar":  # Reflex gives every State this handler, which sets any var at all
            return StateUpdate()
        handler = type(state).get_class_substate(path).event_handlers[name].fn
        if handler.__module__.startswith("rxgames."):
            try:
                given = {name: form_data_as_dict(value) for name, value in event.payload.items()}
                msgspec.convert(given, _arguments(handler))
            except (ValueError, TypeError, AttributeError):
                return StateUpdate()
        return None


def _keep_tab(app: rx.App, event: Event) -> None:
    """Hang the Tab on its connection, so that it lasts as long as that does."""
    if app.sio and app.event_namespace:
        connection = app.sio.get_environ(event.router_data["sid"], app.event_namespace.namespace)
        if connection is not None:
            connection["rxgames.tab"] = tab_of(event.router_data["token"])


@functools.cache
def _arguments(handler: Callable[..., object]) -> type[msgspec.Struct]:
    hints = typing.get_type_hints(handler)
    _self, *parameters = inspect.signature(handler).parameters.values()
    fields = [
        (p.name, hints[p.name]) if p.default is p.empty else (p.name, hints[p.name], p.default)
        for p in parameters
    ]
    return msgspec.defstruct("Arguments", fields, forbid_unknown_fields=True)
