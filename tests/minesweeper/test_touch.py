"""Fingers that pan, glide and pinch, none of which may play."""

import pytest

from tests.minesweeper.page import Board
from tests.support.browser import PHONE, Fingers, caught_up, centre, expect

LARGE = "/minesweeper?width=40&height=100&mines=800"
INTERMEDIATE = "/minesweeper?width=16&height=16&mines=40"
OVERFLOW = "it => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]"


def phone(browse, address):
    """A board, fingers for it, and the moves that it sends."""
    moves = []

    def note(frame):
        if "_cell" in frame or '.chord"' in frame:
            moves.append(frame)

    page = browse(address, PHONE, socket=lambda socket: socket.on("framesent", note))
    return Board(page), Fingers(page), moves


def makes_only_this_move(board, moves):
    """Moves are sent in order, so a stray one would have come before this."""
    board.page.locator(".minefield").press("ArrowUp")
    board.page.keyboard.press("f")
    expect(board.page.locator("[data-cell=flag]")).to_have_count(1)
    caught_up(board.page)
    assert len(moves) == 1 and "mark_cell" in moves[0]


def pinch(fingers, x, y, before, after):
    fingers.down((x - before, y), (x + before, y))
    for step in range(1, 6):
        reach = before + (after - before) * step / 5
        fingers.move((x - reach, y), (x + reach, y))
    fingers.up()


def cell_size(board):
    return board.cell(0, 0).bounding_box()["width"]


@pytest.mark.parametrize("rest", [0, 450])
def test_a_touch_that_stops_a_glide_makes_no_move(browse, rest):
    board, fingers, moves = phone(browse, LARGE)
    page = board.page
    page.evaluate("addEventListener('touchstart', e => window.stopped = !e.cancelable, true)")
    for _ in range(5):  # on a busy machine, a glide may be over before the touch
        page.locator(".field-window").evaluate("it => it.scrollTo(0, 0)")
        fingers.flick((200, 600), (200, 300))
        fingers.down((200, 400))
        if page.evaluate("stopped"):
            break
        fingers.move((200, 450))
        fingers.up()
    assert page.evaluate("stopped")
    fingers.rest(rest)
    fingers.up()
    makes_only_this_move(board, moves)


@pytest.mark.parametrize("tool", ["Dig", "Flag"])
def test_resting_a_finger_and_then_panning_makes_no_move(browse, tool):
    board, fingers, moves = phone(browse, "/minesweeper?width=30&height=16&mines=99")
    board.page.get_by_role("button", name=tool).tap()
    fingers.down((200, 500))
    fingers.rest(450)
    for y in range(480, 380, -20):
        fingers.move((200, y))
    fingers.up()
    expect(board.page.locator(".field-window")).not_to_have_js_property("scrollTop", 0)
    makes_only_this_move(board, moves)


def test_a_long_press_shows_its_flag_and_plays_it_as_the_finger_lifts(browse):
    board, fingers, moves = phone(browse, INTERMEDIATE)
    fingers.down(centre(board.cell(2, 2)))
    expect(board.cell(2, 2)).to_have_attribute("data-cell", "flag")
    assert moves == []
    fingers.up()
    Board(browse(board.page.url)).shows(*board.rows())
    assert board.rows()[2].startswith("##F#") and len(moves) == 1


def test_a_pinch_goes_down_to_the_whole_board_and_up_about_the_cell_between_the_fingers(browse):
    board, fingers, moves = phone(browse, INTERMEDIATE)
    window = board.page.locator(".field-window")
    assert window.evaluate(OVERFLOW)[0] > 0
    pinch(fingers, 200, 400, 150, 30)
    assert (window.evaluate(OVERFLOW), cell_size(board)) == ([0, 0], 22)

    x, y = centre(board.cell(5, 9))
    pinch(fingers, x, y, 40, 80)
    assert cell_size(board) == 44
    assert centre(board.cell(5, 9)) == pytest.approx((x, y), abs=3)
    assert board.page.evaluate("visualViewport.scale") == 1
    makes_only_this_move(board, moves)


def test_a_large_board_can_be_pinched_into_view_too(browse):
    board, fingers, _ = phone(browse, LARGE)
    pinch(fingers, 200, 400, 170, 10)
    assert board.page.locator(".field-window").evaluate(OVERFLOW) == [0, 0]


@pytest.mark.parametrize("address", [INTERMEDIATE, "/minesweeper?width=30&height=16"])
def test_an_upright_tablet_shows_the_whole_board_with_cells_for_a_finger(browse, address):
    page = browse(address, PHONE | {"viewport": {"width": 820, "height": 1106}})
    assert cell_size(Board(page)) >= 28
    assert page.locator(".field-window").evaluate(OVERFLOW) == [0, 0]
