"""What crosses the network, what is redrawn, and what happens when the network is bad."""

import json
import re
import time

from rxgames.minesweeper.boards.layers import Layers
from tests.minesweeper.boards import compose
from tests.minesweeper.page import Board, first_move
from tests.support.browser import caught_up, expect, ready, until

FIELD = ["*....", ".....", ".....", "...*.", "...*."]

# React keeps the props of its last render of an element on the element.
WATCH_RENDERS = """() => {
  const cells = [...document.querySelectorAll('[role=gridcell]')];
  const props = cell => cell[Object.keys(cell).find(key => key.startsWith('__reactProps'))];
  const before = cells.map(props);
  window.rendered = () => cells.flatMap((cell, at) => props(cell) === before[at] ? [] : [at]);
}"""

# What the first frame after each press of a button shows.
WATCH_FRAMES = """() => addEventListener('mousedown', ({ target }) => requestAnimationFrame(() => {
  (window.frames_ ??= []).push('pressed' in target.dataset ? 'pressed' : target.dataset.cell);
}))"""

# Each new reading of the mine counter.
WATCH_COUNTER = """() => {
  const counter = document.querySelector('.mines-left > :last-child');
  window.readings = [];
  new MutationObserver(() => readings.push(counter.textContent))
    .observe(counter, { characterData: true, childList: true, subtree: true });
}"""


def test_a_move_redraws_only_the_cells_that_changed_and_a_tick_none(browse):
    board = Board.open(browse, FIELD)
    board.page.evaluate(WATCH_RENDERS)
    board.cell(1, 1).click()
    board.cell(0, 0).click(button="right")
    board.shows("F####", "#1###", "#####", "#####", "#####")
    assert board.page.evaluate("rendered()") == [0, 6]

    board.page.evaluate(WATCH_RENDERS)
    timer = board.page.get_by_role("timer")
    for _ in range(2):
        expect(timer).not_to_have_text(timer.text_content())
    assert board.page.evaluate("rendered()") == []


def test_a_press_and_a_flag_show_in_the_next_frame_on_a_slow_network(browse, network):
    board = Board.open(browse, FIELD, relayed=True)
    network.stall()
    board.page.evaluate(WATCH_FRAMES)
    for button, place in (("right", (0, 0)), ("right", (0, 0)), ("left", (1, 1))):
        board.cell(*place).click(button=button, delay=40)
    board.page.wait_for_function("window.frames_?.length === 3", polling=50)
    network.mend()
    board.shows("?####", "#1###", "#####", "#####", "#####")
    assert board.page.evaluate("frames_") == ["flag", "question", "pressed"]


def test_the_counter_follows_a_flag_at_once_and_counts_it_once(browse, network):
    board = Board.open(browse, FIELD, relayed=True)
    network.stall()
    board.page.evaluate(WATCH_COUNTER)
    board.cell(0, 0).click(button="right")
    assert board.page.evaluate("readings") == ["2"]
    board.cell(1, 1).click()
    network.mend()
    board.shows("F####", "#1###", "#####", "#####", "#####")
    assert set(board.page.evaluate("readings")) == {"2"}


def test_nothing_sent_to_a_spectator_depends_on_the_hidden_mines(browse):
    one = watched(browse, [*FIELD[:3], "...*.", "...*."])
    other = watched(browse, [*FIELD[:3], ".....", "*...*"])
    assert ("recent_rx_state_", '"6:1,23:F"') in one["frames"]
    assert one["frames"] ^ other["frames"] == set()
    assert one == other


def watched(browse, rows):
    """All that reaches a spectator, who unlike the player did not bring the layout along."""
    player = Board.open(browse, rows)
    frames, responses = [], []

    def record(page):
        page.on("response", lambda response: responses.append(response))
        page.on("websocket", lambda ws: ws.on("framereceived", lambda f: frames.append(f)))

    spectator = Board(browse(player.page.url, before=record))
    for face, button, place in (("1", "left", (1, 1)), ("flag", "right", (4, 3))):
        player.cell(*place).click(button=button)
        expect(spectator.cell(*place)).to_have_attribute("data-cell", face)
    spectator.page.wait_for_load_state("networkidle")
    return {
        "frames": values_in(map(without_ids, frames)),
        "responses": {response.body() for response in responses if response.ok},
        "markup": spectator.page.get_by_role("grid").inner_html(),
    }


def without_ids(frame):
    """Ids are random. A long run of open cells looks like one, so it is masked too."""
    return re.sub(r"[0-9a-f-]{24,}|(?<=game=)[\w-]{16}", "ID", frame)


def values_in(frames):
    """Each var that was sent, with each of its values."""
    sent = set()
    for frame in frames:
        if frame.startswith('42/_event,["event"'):
            update = json.loads(frame.removeprefix("42/_event,"))[1]
            assert not update.get("events")
            for changes in update.get("delta", {}).values():
                sent |= {(name, json.dumps(value)) for name, value in changes.items()}
    about_the_visit = ("game_id", "seconds", "roster", "room_", "rx_router")
    return {(name, value) for name, value in sent if not name.startswith(about_the_visit)}


def test_a_game_with_random_mines_sends_nothing_but_its_view(browse):
    frames = []
    listen = lambda ws: ws.on("framereceived", lambda frame: frames.append(frame))  # noqa: E731
    address = "/minesweeper?width=30&height=16&mines=99"
    board = Board(browse(address, socket=listen))
    frames.clear()
    board.cell(8, 8).click()
    expect(board.cell(8, 8)).to_have_attribute("data-cell", "0")
    sent = {name.removesuffix("_rx_state_"): json.loads(value) for name, value in values_in(frames)}
    layers = Layers("#" * 480)._asdict() | sent
    assert compose(layers["snapshot"], layers["earlier"], layers["recent"]) == "".join(board.rows())
    ahead = {"ahead_snapshot", "ahead_earlier", "ahead"}
    assert sent.keys() <= {"snapshot", "earlier", "recent", "status", "answered", *ahead}


def test_reload_and_a_second_tab_show_the_same_game(browse):
    board = Board.open(browse, FIELD)
    board.cell(1, 1).click()
    rows = ["#####", "#1###", "#####", "#####", "#####"]
    board.shows(*rows)
    board.page.reload()
    board.shows(*rows)

    second = Board(board.page.context.new_page())
    second.page.goto(board.page.url.partition("?")[0])
    assert ready(second.page).url == board.page.url
    second.cell(0, 0).click(button="right")
    board.shows("F####", *rows[1:])


def test_moves_made_offline_land_when_the_connection_returns(browse, network):
    board = Board.open(browse, FIELD, relayed=True)
    network.cut()
    banner = board.page.get_by_text("Connection lost")
    expect(banner).to_be_visible()
    board.cell(1, 1).click()
    board.cell(0, 0).click(button="right")
    network.mend()
    expect(banner).to_be_hidden()
    board.shows("F####", "#1###", "#####", "#####", "#####")
    expect(board.page.get_by_role("timer")).not_to_have_text("0:00")


def test_a_move_queued_offline_stays_out_of_the_next_game(browse, network):
    board = Board.open(browse, FIELD, relayed=True)
    first = board.page.url
    network.cut()
    expect(board.page.get_by_text("Connection lost")).to_be_visible()
    board.page.keyboard.press("F2")
    board.cell(0, 0).click(button="right")
    network.mend()
    expect(board.page).not_to_have_url(first)
    caught_up(board.page)
    board.shows(*["#####"] * 5)


def test_after_kill_9_the_board_is_back_and_the_clock_has_run_on(browse, server):
    board = Board.open(browse, FIELD)
    board.cell(1, 1).click()
    rows = ["#####", "#1###", "#####", "#####", "#####"]
    board.shows(*rows)
    server.kill()
    expect(board.page.get_by_text("Connection lost")).to_be_visible()
    stopped = board.page.get_by_role("timer").text_content()
    server.start()
    board.cell(0, 0).click(button="right")
    expect(board.page.get_by_text("Connection lost")).to_be_hidden()
    expect(board.page.get_by_role("timer")).not_to_have_text(stopped)
    expect(board.page.locator(".mines-left > :last-child")).to_have_text("2")
    board.shows("F####", *rows[1:])
    started = first_move(server, board)["at"]

    def is_on_time():
        minutes, seconds = map(int, board.page.get_by_role("timer").text_content().split(":"))
        return abs(60 * minutes + seconds - (time.time() - started)) < 3

    until(board.page, is_on_time)
