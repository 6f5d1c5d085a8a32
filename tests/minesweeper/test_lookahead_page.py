"""The look-ahead in a real browser, whose network is held still."""

import json

from tests.minesweeper.page import Board
from tests.support.browser import expect

ROW = [".*....*.*"]

# The markup of each covered cell, and how it is drawn.
LOOKS = """() => [...document.querySelectorAll("[data-cell=covered]")].map((cell) => {
  const style = getComputedStyle(cell);
  return cell.outerHTML + [...style].map((name) => style.getPropertyValue(name)).join();
})"""


def begun(browse, **options):
    """The two open numbers prove the next cell safe, and it opens an area."""
    board = Board.open(browse, ROW, relayed=True, **options)
    for col in (0, 2):
        board.cell(0, col).click()
    board.shows("1#1######")
    return board


def test_a_proven_cell_opens_with_no_answer_and_a_guess_waits_for_one(browse, network):
    board = begun(browse)
    network.stall()
    for col in (3, 7):
        board.cell(0, col).click()
    assert board.rows() == ["1#1001###"]
    expect(board.cell(0, 7)).to_have_attribute("data-pressed", "")
    expect(board.page.locator("main")).to_have_attribute("data-status", "playing")
    network.mend()
    expect(board.page.locator("main")).to_have_attribute("data-status", "won")


def test_a_chord_on_a_flag_that_is_not_yet_confirmed_opens_at_once(browse, network):
    board = begun(browse)
    network.stall()
    board.cell(0, 2).click()
    assert board.rows() == ["1#1######"]
    board.cell(0, 1).click(button="right")
    board.cell(0, 2).click()
    assert board.rows() == ["1F1001###"]
    network.mend()


def test_the_server_takes_back_what_was_drawn_after_a_guess_that_lost(browse, network):
    board = begun(browse)
    network.stall()
    for col in (8, 3):
        board.cell(0, col).click()
    assert board.rows() == ["1#1001###"]
    network.mend()
    board.shows("1*1###*#X")


def test_a_teammate_knows_what_the_other_has_proved_and_the_servers_board_wins(browse, network):
    host = Board.open(browse, ROW)
    host.page.get_by_role("button", name="Invite").click()
    host.page.get_by_role("switch", name="Let teammates play").click()
    expect(host.page.get_by_role("switch", name="Let teammates play")).to_be_checked()
    host.page.keyboard.press("Escape")
    mate = Board(browse(host.page.url.replace("localhost", "relayed.test")))
    for col in (0, 2):
        host.cell(0, col).click()
    mate.shows("1#1######")
    network.stall()
    mate.cell(0, 3).click()
    assert mate.rows() == ["1#1001###"]
    host.cell(0, 4).click(button="right")
    expect(host.page.locator(".mines-left > :last-child")).to_have_text("2")
    host.cell(0, 7).click()
    host.shows("1#1#F##2#")
    network.mend()
    for board in (host, mate):
        board.shows("1#10F##2#")


def test_the_page_gives_no_sign_of_which_cells_it_knows(browse, network):
    board = begun(browse)
    assert len(set(board.page.evaluate(LOOKS))) == 1
    held = []
    for col in (3, 7):
        board.buttons(("down", "left", 0, col))
        held.append(board.page.evaluate(LOOKS)[col - 2])
        board.buttons(("up", "left", -1, -1))
    assert "data-pressed" in held[0] and held[0] == held[1]


def test_it_works_after_a_reload_and_offline_and_the_moves_arrive_later(browse, network):
    board = begun(browse)
    board.page.reload()
    board.shows("1#1######")
    board.page.wait_for_selector("main[data-status]")
    network.cut()
    banner = board.page.get_by_text("Connection lost")
    expect(banner).to_be_visible()
    board.cell(0, 3).click()
    assert board.rows() == ["1#1001###"]
    network.mend()
    expect(banner).to_be_hidden()
    Board(browse(board.page.url.replace("relayed.test", "localhost"))).shows("1#1001###")
    board.shows("1#1001###")


def test_every_click_reaches_the_server_once_also_one_that_changes_nothing(browse, network):
    frames = []
    listen = lambda socket: socket.on("framesent", lambda frame: frames.append(frame))  # noqa: E731
    board = begun(browse, socket=listen)
    frames.clear()
    for buttons in ("left", "right", "right left", "middle"):
        for step in ("down", "up"):
            board.buttons(*((step, button, 0, 2) for button in buttons.split()))
    board.cell(0, 7).click()
    board.shows("1#1####2#")
    events = (
        json.loads(one.partition(",")[2])[1] for one in frames if one.startswith("42/_event,[")
    )
    names = [event["name"].rpartition(".")[2] for event in events]
    assert names == ["open_cell", "mark_cell", "chord", "chord", "open_cell"]
