"""Each private part of Reflex's Python that the project uses, tried against the installed one."""

import asyncio
import inspect
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import granian.server
import pytest
import reflex as rx
from reflex import reflex as commands
from reflex.istate.manager.memory import StateManagerMemory
from reflex.istate.manager.token import BaseStateToken
from reflex.utils import build
from reflex.utils import exec as running_reflex

from rxgames.minesweeper.state import MinesweeperState
from rxgames.reflex_compat import browser_name, events
from rxgames.reflex_compat.app import expire_states_after
from rxgames.reflex_compat.export import change_backend_archive
from rxgames.reflex_compat.functions import exported, returning
from rxgames.reflex_compat.server import compile_in_another_process, reload_on, set_server_options
from rxgames.site.today.panel import Countdown
from rxgames.table.profile import ProfileState
from rxgames.ui.events import trouble
from rxgames.ui.language import glossary
from rxgames.ui.scripts import SCRIPTS
from rxgames.ui.words import say
from tests.support.processor import running
from tests.support.server import CHECKOUT
from tests.support.states import blank


class ChainState(rx.State):
    @rx.event
    def first(self):
        return ChainState.second

    @rx.event
    def second(self):
        pass


class Recorder(rx.Middleware):
    def __init__(self, verdict=None):
        self.seen, self.verdict = [], verdict

    async def preprocess(self, app, state, event):
        self.seen.append((event.name.rpartition(".")[2], events.is_from_server()))
        return self.verdict


def test_a_var_reaches_the_browser_under_its_browser_name():
    state = blank(MinesweeperState, "/", "someone")
    state.status = "won"
    assert state.get_delta()[state.get_full_name()][browser_name("status")] == "won"


def test_a_states_token_is_that_of_its_router():
    state = blank(MinesweeperState, "/", "someone", token="the token")
    assert events.token_of(state) == state.router.session.client_token == "the token"


async def test_only_an_event_that_a_handler_started_is_from_the_server():
    async with running(recorder := Recorder()) as tab:
        await tab.send(f"{ChainState.get_full_name()}.first")
    assert recorder.seen == [("first", False), ("second", True)]


async def test_a_dropped_event_does_not_reach_its_handler():
    async with running(recorder := Recorder(events.dropped())) as tab:
        await tab.send(f"{ChainState.get_full_name()}.first")
    assert recorder.seen == [("first", False)]


def test_an_event_sent_instead_of_a_dropped_one_calls_the_frames_script():
    [event] = events.dropped(trouble("too_fast")).events
    assert event.name == "_call_function"
    assert 'troubleFromServer("too_fast"' in event.payload["function"].replace(")(", "(")


def test_a_form_becomes_a_dict():
    form = {"__reflex_form_data__": [["nickname", "Hana"]]}
    event = events.Event("rename", payload={"form": form, "other": 1})
    assert events.arguments_of(event) == {"form": {"nickname": "Hana"}, "other": 1}


def test_a_handler_is_found_by_its_event_name():
    [event] = events.Event.from_event_type(ProfileState.edit)
    assert events.handler_of(event.name).fn is ProfileState.edit.fn
    assert not events.handler_of(event.name).is_background


def test_an_export_leaves_out_what_is_unwanted_and_adds_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(build, "zip_app", build.zip_app)
    for name in ("kept.py", "unwanted/file.py", "added.json"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).touch()
    change_backend_archive(lambda: [Path("unwanted")], lambda: {"added.json": b"new"})
    build.zip_app(frontend=False)
    assert zipfile.ZipFile("backend.zip").namelist() == ["kept.py", "added.json"]
    assert zipfile.ZipFile("backend.zip").read("added.json") == b"new"
    assert "build.zip_app(" in Path(build.__file__).with_name("export.py").read_text()


def test_the_server_that_reflex_makes_gets_the_options(monkeypatch):
    made = []
    monkeypatch.setattr(granian.server, "Server", granian.server.Server)
    monkeypatch.setattr(granian.Granian, "serve", lambda server: made.append(server))
    monkeypatch.setattr(running_reflex, "_backend_start_method", lambda: None)
    set_server_options(backpressure=77)
    running_reflex.run_granian_backend_prod("127.0.0.1", 1, rx.constants.LogLevel.ERROR, "a:b")
    assert [server.backpressure for server in made] == [77]


def test_a_development_run_reloads_when_a_text_changes(monkeypatch):
    made = []
    patterns = running_reflex.HOTRELOAD_IGNORE_PATTERNS
    monkeypatch.setattr(running_reflex, "HOTRELOAD_IGNORE_PATTERNS", patterns)
    monkeypatch.setattr(granian.server.Server, "serve", lambda server: made.append(server))
    monkeypatch.setattr(running_reflex, "set_dev_start_method", lambda: None)
    monkeypatch.setattr(running_reflex, "reset_dev_backend_reload_marker", lambda: None)
    monkeypatch.setenv("REFLEX_DEV_BACKEND_RELOAD_ACTIVE", "")
    reload_on("toml")
    running_reflex.run_granian_backend("127.0.0.1", 1, rx.constants.LogLevel.ERROR)
    ignored = re.compile("|".join(made[0].reload_ignore_patterns))
    assert [name for name in ("omok.toml", "games.db") if ignored.match(name)] == ["games.db"]


def test_a_production_run_compiles_in_another_process(monkeypatch):
    class Compiling(Exception):
        pass

    def pool(max_workers):
        raise Compiling

    monkeypatch.setattr(commands, "_compile_app", commands._compile_app)
    monkeypatch.setattr(running_reflex, "set_dev_start_method", lambda: None)
    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", pool)
    compile_in_another_process()
    assert "_compile_app(avoid_dirty_check=False)" in inspect.getsource(commands._run_prod)
    with pytest.raises(Compiling):
        commands._compile_app(avoid_dirty_check=False)


def test_a_script_is_published_under_the_folder_of_its_package():
    assert SCRIPTS["store.js"].endswith("/external/rxgames/ui/scripts/store.js")
    assert Countdown.library.endswith("/external/rxgames/site/today/countdown.jsx")


def test_a_component_is_imported_from_its_script_under_the_name_of_its_class():
    class Dial(SCRIPTS["board.jsx"].component()):
        most: rx.Var[int]

    dial = Dial.create(most=3)
    assert [each.tag for each in dial._get_all_imports()[SCRIPTS["board.jsx"]]] == ["Dial"]
    assert str(dial).startswith("jsx(Dial,{most:3}")


def test_a_component_imports_the_function_that_it_calls():
    called = exported("$/script.js", "remember").call(returning({"a": 1}))
    component = rx.el.p(called)
    assert [each.tag for each in component._get_all_imports()["$/script.js"]] == ["remember"]
    assert re.sub(r"[()\s]", "", str(called)) == 'remember=>{["a"]:1}'


def test_a_glossary_is_kept_under_its_texts_so_that_an_edited_one_replaces_it():
    keys = ("frame.copy", "frame.copy", "frame.close")
    first, same, other = (re.findall(r'"\w{16}"', str(glossary({"a": say(key)}))) for key in keys)
    assert first == same != other


def test_the_wraps_and_the_origin_check_are_where_they_are_replaced():
    """In a process of its own, since Reflex allows only one app."""
    code = """
import reflex as rx
from rxgames.reflex_compat.app import replace_crash_page, replace_overlay, skip_origin_check
app = rx.App()
wraps = lambda: "".join(str(wrap(True)) for wrap in app.app_wraps.values())
allowed = lambda: app.sio.eio._cors_allowed_origins({})
assert "Overlay" in wraps() and allowed() != []
replace_overlay(app, lambda: rx.el.p("ours"))
skip_origin_check(app)
assert "Overlay" not in wraps() and "ours" in wraps() and allowed() == []
assert "An error occurred" in wraps()
replace_crash_page(app, lambda: rx.el.p("sorry"))
assert "An error occurred" not in wraps() and "sorry" in wraps()
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=CHECKOUT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


async def test_a_state_is_dropped_once_it_has_expired():
    app = SimpleNamespace(state_manager=StateManagerMemory())
    expire_states_after(app, 0)
    async with app.state_manager.modify_state(BaseStateToken(ident="tab", cls=rx.State)):
        assert app.state_manager.states
    await asyncio.sleep(0.05)
    assert not app.state_manager.states
