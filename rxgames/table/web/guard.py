"""The socket is a public API: every event passes through here before its handler."""

import functools
import inspect
import logging
import re
import typing

import msgspec
import reflex as rx

from rxgames.reflex_compat import events
from rxgames.reflex_compat.app import connected, keep_while_connected, tell
from rxgames.reflex_compat.events import BaseState, Event, StateUpdate
from rxgames.table import limits, pool
from rxgames.table.live.tab import Tab, player_id, tab_of
from rxgames.table.rules.actions import Refused
from rxgames.table.web.visitor import Visitor
from rxgames.ui.events import player_event, trouble

log = logging.getLogger(__name__)

_PRESS = re.compile(r"[0-9a-z]{1,16}\.[0-9]{1,15}")
"""See ui/scripts/press-ids.js."""

_NOT_FOR_CLIENTS = (".setvar", ".sit", ".follow")
"""Reflex's `setvar` can set any var. The other two start a task that only `on_load` may start."""


class Guard(rx.Middleware):
    """Drops an event that comes too fast, or whose arguments do not fit its handler's.

    It takes the id of the press out of any other, and has the handler's State send it back.
    Only the server's own events pass unchecked. An event of unknown origin is dropped.
    """

    async def preprocess(self, app: rx.App, state: BaseState, event: Event) -> StateUpdate | None:
        if connection := events.connection_of(event):
            return await _check(app, state, event, connection)
        if not events.is_from_server():
            log.error("Dropped %s, which came from neither a socket nor a handler.", event.name)
            return events.dropped(trouble())
        if event.name.endswith(".follow"):
            _keep_tab(app, state)
        pool.whose.set(player_id(tab_of(events.token_of(state)).secret))
        return None


async def _check(
    app: rx.App, state: BaseState, event: Event, connection: str
) -> StateUpdate | None:
    arguments, press = _arguments(event.name), event.payload.pop("_press", None)
    try:
        await limits.events.spend(connection)
    except Refused:
        return events.dropped(trouble("too_fast"))
    if event.name.endswith(_NOT_FOR_CLIENTS):
        return events.dropped()
    if arguments:
        try:
            msgspec.convert(events.arguments_of(event), arguments)
        except (ValueError, TypeError, AttributeError):
            return events.dropped()
    tab = await _identified_tab(app, state, event)
    if tab.retired:
        return events.dropped(player_event("retired", tab.secret))
    pool.whose.set(player_id(tab.secret))
    if events.handler_of(event.name).is_background:
        return None  # it overtakes earlier presses, so its answer would be taken for theirs
    press = press if isinstance(press, str) and _PRESS.fullmatch(press) else ""
    tab.press, tab.is_repeat = press, press == tab.press != ""
    if tab.press and isinstance(handling := await events.state_of(event, state), Visitor):
        handling.answered = tab.press
    return None


async def _identified_tab(app: rx.App, state: BaseState, event: Event) -> Tab:
    """The database is asked when a page connects or brings another secret, and never for a move."""
    tab = tab_of(events.token_of(state))
    # Only some of Reflex's own events carry the secret, and a State may expire before it is read.
    sent = events.stored_value(event, "secret")
    secret = sent if sent and isinstance(sent, str) else tab.secret
    if events.is_first(event) or secret != tab.secret or not tab.identified:
        await _keep_tab(app, state).identify(secret)
    return tab


def _keep_tab(app: rx.App, state: BaseState) -> Tab:
    """Tie the Tab to its connection, so that the Tab is kept until the connection closes."""
    session = state.router.session
    tab = tab_of(session.client_token)
    connection = session.session_id
    tab.connected = connected(app, connection)
    tab.on_retire = lambda secret: tell(app, connection, player_event("retired", secret))
    keep_while_connected(app, connection, "tab", tab)
    return tab


@functools.cache
def _arguments(event: str) -> type[msgspec.Struct] | None:
    """The parameters of an event's handler, unless it is Reflex's own."""
    handler = events.handler_of(event).fn
    if not handler.__module__.startswith("rxgames."):
        return None
    hints = typing.get_type_hints(handler)
    _self, *parameters = inspect.signature(handler).parameters.values()
    defaults = {p.name: p.default for p in parameters if p.default is not p.empty}
    fields = [(p.name, hints[p.name], defaults.get(p.name, msgspec.NODEFAULT)) for p in parameters]
    return msgspec.defstruct("Arguments", fields, forbid_unknown_fields=True)
