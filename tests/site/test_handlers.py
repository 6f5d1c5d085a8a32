"""Any client can call any public handler of a State. So each one has to be used by a page."""

import inspect
import re

import pytest
import reflex as rx
from reflex.utils.format import format_event_handler
from reflex_base.components.memo import MEMOS

from rxgames.cards.draw.signup.state import SignUpState
from rxgames.minesweeper.state import MinesweeperState
from rxgames.reflex_compat import events
from rxgames.site.pages import EVERY_PAGE, MENU
from rxgames.table.profile import profile_button
from rxgames.table.state import Table
from rxgames.ui.frame import framed

FOLLOW = {
    inspect.unwrap(one.follow.fn).__code__.co_qualname for one in (MinesweeperState, SignUpState)
}
EVENT_NAME = re.compile(r"reflex___state____state(?:\.\w+)+")


@pytest.fixture(scope="module")
def sent():
    """The names of the events in the compiled pages and their memos, and of those sent on load."""
    pages = [framed(page, MENU, profile_button)() for page in EVERY_PAGE]
    memos = [memo.component for memo in list(MEMOS.values()) if hasattr(memo, "export_name")]
    code = " ".join(f"{one.render()} {one._get_all_hooks()}" for one in (*pages, *memos))
    on_load = (format_event_handler(handler) for page in EVERY_PAGE for handler in page.on_load)
    return {*EVENT_NAME.findall(code), *on_load}


def handlers(state=rx.State):
    """The code of the site's own handlers, each with the name of its event."""
    for child in state.get_substates():
        yield from handlers(child)
    for handler in state.event_handlers.values():
        function = inspect.unwrap(handler.fn)
        if function.__module__.startswith("rxgames."):
            yield format_event_handler(handler), function.__code__


def unused(sent):
    """A mixin's handler needs the page of only one State. `sit` hands on to `follow`."""
    used = {code for name, code in handlers() if name in sent}
    return {code.co_qualname for _, code in handlers() if code not in used} - FOLLOW


def test_every_handler_is_used_by_a_page(sent):
    assert unused(sent) == set()


def test_a_handler_that_loses_its_button_is_found(sent):
    without = sent - {format_event_handler(MinesweeperState.practise)}
    assert unused(without) - unused(sent) == {"MinesweeperState.practise"}


def test_only_what_any_page_may_send_later_is_stored_as_a_move():
    """The outbox stores an event that has a `game_id`, until it is answered."""
    others = set()
    for name, code in handlers():
        state = rx.State.get_class_substate(name.rpartition(".")[0])
        is_irreversible = state.event_handlers[code.co_name].event_actions.get("temporal")
        if "game_id" in code.co_varnames[: code.co_argcount] and not is_irreversible:
            assert not events.handler_of(name).is_background, name
            if not issubclass(state, Table):
                others.add(code.co_qualname)
    # Opening the chooser does nothing at another game, and dismissing a game twice does no harm.
    assert others == {"ChooserState.open_form", "LobbyState.dismiss"}
