"""Real games by practised players, replayed as mouse events."""

import json

from tests.minesweeper.page import Board
from tests.minesweeper.recordings import classic_address, timed_mouse_events
from tests.support.browser import caught_up, expect

# Both buttons; a loss with the middle button; flags before the start; releases off the board.
QUICK = ["avf_02", "avf_12", "rmv_02", "mvf_01"]
EVERY = [
    *(f"avf_{number:02}" for number in range(1, 44)),
    *(f"evf_{number:02}" for number in range(1, 4)),
    *("mvf_01", "mvf_03"),
    *(f"rmv_{number:02}" for number in range(1, 12)),
]


def pytest_generate_tests(metafunc):
    if "name" in metafunc.fixturenames:
        metafunc.parametrize("name", EVERY if metafunc.config.getoption("--slow") else QUICK)


def mouse_events(recorded):
    return (event[1:] for event in timed_mouse_events(recorded))


def load(shared_data, name):
    game = json.loads((shared_data / "minesweeper" / "replays" / f"{name}.json").read_text())
    return game, classic_address(game)


def test_a_recorded_game_reaches_its_result(browse, shared_data, name):
    game, address = load(shared_data, name)
    board = Board(browse(address, {"viewport": {"width": 1920, "height": 1080}}))
    board.buttons(*mouse_events(game["events"]))
    result = "won" if game["won"] else "lost"
    expect(board.page.locator("main")).to_have_attribute("data-status", result)


def test_thirty_events_a_second_on_a_slow_network_give_the_same_board(browse, network, shared_data):
    game, address = load(shared_data, "avf_02")
    events = list(mouse_events(game["events"]))[:150]
    direct = Board(browse(address))
    direct.buttons(*events)
    slow = Board(browse(address, relayed=True))
    network.delay = 0.075
    slow.buttons(*events, per_second=30)
    for board in (direct, slow):
        caught_up(board.page)
    slow.page.reload()  # which leaves only what the server has
    assert "".join(direct.rows()).count("F") > 2
    slow.shows(*direct.rows())
