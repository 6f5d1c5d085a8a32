"""The parts of Reflex's browser runtime that the project uses.

The first test reads the installed runtime, so that a change is named without a build. The browser
tests here and in tests/table/test_offline.py show that the parts still behave as they did.
"""

import json
from pathlib import Path

import pytest
import reflex as rx
import reflex_base

from rxgames.minesweeper.state import MinesweeperState
from rxgames.reflex_compat import browser_name
from tests.minesweeper.page import Board
from tests.support.browser import caught_up, expect, ready
from tests.support.server import CHECKOUT

BASE = Path(reflex_base.__file__).parent
STATE = ".templates/web/utils/state.js"
REGISTRY = ".templates/web/utils/context-registry.js"
CONTEXT = "compiler/templates.py"

# React keeps the props of its last render of an element on the element.
PROPS_CHANGED = """() => {
  const element = document.querySelector(".side button");
  const props = element[Object.keys(element).find(key => key.startsWith("__reactProps"))];
  const changed = props !== window.lastProps;
  window.lastProps = props;
  return changed;
}"""


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (STATE, "export const getToken = () =>"),
        (STATE, "export const getBackendURL = (url_str) =>"),
        (STATE, 'import env from "$/env.json"'),
        (STATE, "env.PING"),
        (STATE, "export const applyEventActions = ( target, event_actions = {}, args = [],"),
        (STATE, 'import io from "socket.io-client"'),
        (STATE, "socket.current.reconnect = () =>"),
        (STATE, 'socket.current.on("event", (update) =>'),
        (STATE, "e.event_actions = event_actions"),
        (STATE, "e.handler = handler"),
        (REGISTRY, "export const eventLoop = {"),
        (REGISTRY, "const store = useContext(StateStoreContext)"),
        (REGISTRY, "store.getSnapshot(name)"),
        (CONTEXT, "return eventLoop.addEvents(events, args, event_actions)"),
        (CONTEXT, "eventLoop.addEvents = addEventsLocal"),
    ],
)
def test_the_runtime_still_has(file, code):
    assert code in " ".join((BASE / file).read_text().split())


def test_the_script_knows_the_names_that_the_server_sends():
    script = (CHECKOUT / "rxgames/reflex_compat/scripts/connection.js").read_text()
    assert f'const ROOT = "{rx.State.get_full_name()}"' in script
    assert f'const MARKER = "{browser_name("")}"' in script


def test_the_page_hears_of_trouble_from_the_server(browse):
    page = browse("/minesweeper")
    event = {"name": f"{MinesweeperState.get_full_name()}.close_review"}
    frame = f"42/_event,{json.dumps(['event', event])}"
    page.evaluate("frame => { for (let n = 0; n < 3000; n++) lastSocket.send(frame); }", frame)
    expect(page.get_by_role("alert")).to_contain_text("Too many moves")


def test_a_page_that_cannot_be_rendered_says_so_in_the_visitors_language(browser, site):
    with browser.new_page(locale="ko-KR") as page:
        page.add_init_script("document.getElementById = () => { throw new Error('broken') }")
        page.goto(site.url)
        expect(page.get_by_role("alert")).to_contain_text("새로고침해 주세요")


def test_steady_keeps_a_move_from_rendering_the_panels(browse):
    board = Board.open(browse, ["*....", ".....", ".....", "...*.", "...*."])
    board.page.wait_for_load_state("networkidle")
    board.cell(0, 0).click(button="right")
    board.shows("F####", *["#####"] * 4)
    board.cell(0, 0).click(button="right")
    expect(board.page.locator(".mines-left > :last-child")).to_have_text("3")
    caught_up(board.page)
    assert board.page.evaluate(PROPS_CHANGED)
    board.cell(0, 0).click(button="right")
    caught_up(board.page)
    assert not board.page.evaluate(PROPS_CHANGED)


def test_the_outbox_works_on_a_page_whose_script_comes_after_the_connection(browse, network):
    page = browse("/nowhere", relayed=True, game=False)
    page.get_by_role("button", name="Your name and colour").click()
    page.locator("#profile > .button").first.click()
    expect(page.locator("#profile input[readonly]")).not_to_be_empty()
    page.keyboard.press("Escape")
    page.locator('#menu a[href="/cards"]').click()
    ready(page)
    network.cut()
    page.get_by_role("button", name="Shuffle", exact=True).click()
    expect(page.locator(".banners")).to_contain_text("1 move is waiting")
