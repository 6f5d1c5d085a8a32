"""The app's wraps, its States and its Socket.IO server, for which Reflex has no settings."""

import functools
from collections.abc import Callable

import reflex as rx
from reflex.app import default_error_boundary
from reflex.event import EventSpec
from reflex.istate.manager.memory import StateManagerMemory
from socketio import AsyncServer

from rxgames.reflex_compat.events import dropped

_OVERLAY, _BOUNDARY = (5, "Overlay"), (55, "ErrorBoundary")


def replace_overlay(app: rx.App, overlay: Callable[[], rx.Component]) -> None:
    """Put a component above every page, in place of Reflex's own signs of a lost connection.

    Its script is loaded before Reflex connects, which a page's scripts may not be.
    """
    del app.app_wraps[_OVERLAY]  # raises if Reflex has moved it
    app.app_wraps[_OVERLAY] = lambda _stateful: rx.fragment(overlay())


def replace_crash_page(app: rx.App, page: Callable[[], rx.Component]) -> None:
    """Choose what is shown when a page cannot be rendered. Reflex still logs the error."""
    del app.app_wraps[_BOUNDARY]
    app.app_wraps[_BOUNDARY] = lambda _stateful: default_error_boundary(
        fallback_render=rx.Var.create(page())
    )


def expire_states_after(app: rx.App, seconds: int) -> None:
    """Reflex's setting for this would also expire its records of open sockets in Redis."""
    if isinstance(manager := app.state_manager, StateManagerMemory):
        manager.token_expiration, purge = seconds, manager._purge_expired_tokens
        # Reflex looks at every State each time that one is due, so a second's worth go together.
        manager._purge_expired_tokens = lambda: (next_due := purge()) and next_due + 1


def skip_origin_check(app: rx.App) -> None:
    """Let a page of any origin open the socket. A middleware must then check the origin."""
    _server(app)[0].eio.cors_allowed_origins = []


def connected(app: rx.App, connection: str) -> Callable[[], bool]:
    """A function that tells whether this connection is still open."""
    server, namespace = _server(app)
    return functools.partial(server.manager.is_connected, connection, namespace)


def keep_while_connected(app: rx.App, connection: str, name: str, value: object) -> None:
    """Hold a reference to `value` until the connection closes."""
    server, namespace = _server(app)
    if (environ := server.get_environ(connection, namespace)) is not None:
        environ[f"rxgames.{name}"] = value


def tell(app: rx.App, connection: str, event: EventSpec) -> None:
    """Have a page run one of the browser's own events, from outside of any handler."""
    server, namespace = _server(app)
    server.start_background_task(
        server.emit, "event", dropped(event), connection, namespace=namespace
    )


def answer(app: rx.App, question: str, handler: Callable[..., object]) -> None:
    """Answer `ask` in scripts/connection.js at once, without waiting for the tab's events.

    The handler gets the id of the connection that asks, and whatever that has sent.
    """
    server, namespace = _server(app)
    server.on(question, handler, namespace=namespace)


def _server(app: rx.App) -> tuple[AsyncServer, str]:
    if not (app.sio and app.event_namespace):
        raise RuntimeError("The app has no socket.")
    return app.sio, app.event_namespace.namespace
