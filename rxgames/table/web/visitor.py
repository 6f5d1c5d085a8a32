"""The mixin for every State that needs to know who its visitor is."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import msgspec
import reflex as rx

from rxgames.reflex_compat.events import is_background, token_of
from rxgames.table.changes import Changes
from rxgames.table.links import Link, link
from rxgames.table.live.tab import Tab, tab_of
from rxgames.table.rules.actions import Refused
from rxgames.ui.words import Words

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


@rx.serializer(to=dict)
def _serialize_struct(value: msgspec.Struct) -> dict[str, object]:
    return msgspec.to_builtins(value)


@rx.serializer(to=list)
def _serialize_changes(value: Changes) -> list[object]:
    """Without the names of its fields, because it is sent with every move."""
    return [value.version, value.changes]


class Stale(Refused):
    """The press is a repeat, or the page has gone on since. `_refusals` shows nothing for it."""

    def __init__(self) -> None:
        super().__init__("table.gone_on")


def quiet(handler: Handler) -> Handler:
    """Marks a handler that the page calls by itself. It shows no refusal, and the alert stays."""
    vars(handler)["is_quiet"] = True
    return handler


def _showing_refusals(handler: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
    @functools.wraps(handler)
    async def handle(state: "Visitor", /, *arguments: Any, **named: Any) -> Any:
        with suppress(Refused) if hasattr(handler, "is_quiet") else state._refusals():
            return await handler(state, *arguments, **named)

    return handle


class Visitor(rx.State, mixin=True):
    """An `async` handler runs inside `_refusals`, unless it yields or runs in the background."""

    # The browser makes the secret (ui/boot.js). The server never writes it, so a State that
    # was wiped cannot overwrite who the player is.
    secret: str = rx.LocalStorage(name="player")
    answered: rx.Field[str] = rx.field("")
    """The id of the last press that this State has handled. The guard sets it."""
    alert: rx.Field[Words | None] = rx.field(None)
    refusals: rx.Field[int] = rx.field(0)
    """Counts the refusals, so that the page notices a second one with the same text."""

    _refused: str = ""
    """The catalogue key of the last refusal that `_refusals` showed."""

    def __init_subclass__(cls, **options: Any) -> None:
        for name, member in vars(cls).copy().items():
            is_handler = inspect.iscoroutinefunction(member) and not name.startswith("_")
            if is_handler and not is_background(member):
                setattr(cls, name, _showing_refusals(member))
        super().__init_subclass__(**options)

    def _tab(self) -> Tab:
        tab = tab_of(token_of(self))
        tab.assume(self.secret)
        return tab

    def _player(self) -> str:
        """The visitor's id."""
        return self._tab().player

    def _link(self, path: str) -> Link:
        return link(self.router.url.origin, path)

    def _once(self) -> None:
        """Do nothing more if this press has been handled already."""
        if self._tab().is_repeat:
            raise Stale

    def _set(self, **values: object) -> None:
        """Assign the vars that differ. Reflex resends whatever is assigned, equal or not."""
        for name, value in values.items():
            if getattr(self, name) != value:
                setattr(self, name, value)

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        """Clear the last alert. If the block raises a refusal, show that as the new alert."""
        self._set(alert=None)
        try:
            yield
        except Stale:
            pass
        except Refused as refusal:
            self._refuse(refusal.words)
            self._refused = refusal.reason

    def _refuse(self, words: Words) -> None:
        self.alert = words
        self.refusals += 1
