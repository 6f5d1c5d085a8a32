"""Mouse, touch and keyboard in a real browser."""

import re

import pytest

from tests.minesweeper.page import Board
from tests.support.browser import PHONE, Fingers, caught_up, centre, expect

FIELD = ["*....", ".....", ".....", "...*.", "...*."]
COVERED = ["#####"] * 5
ONE_OPEN = ["#####", "#1###", *COVERED[2:]]
CHORDED = ["F1000", "11000", "00111", "002##", "002##"]
NOTE_LONG_PRESS = "() => { window.isLong = false; navigator.vibrate = () => (isLong = true); }"


def status(board):
    return board.page.locator("main")


def test_right_click_cycles_the_marks_without_a_context_menu(browse):
    board = Board.open(browse, FIELD)
    board.page.evaluate("addEventListener('contextmenu', e => window.menu = !e.defaultPrevented)")
    for mark, left in (("flag", "2"), ("question", "3"), ("covered", "3")):
        board.cell(0, 0).click(button="right")
        expect(board.cell(0, 0)).to_have_attribute("data-cell", mark)
        expect(board.page.locator(".mines-left > :last-child")).to_have_text(left)
    assert board.page.evaluate("window.menu") is False


def test_a_cell_sinks_on_press_and_opens_where_it_is_released(browse):
    board = Board.open(browse, FIELD)
    board.buttons(("down", "left", 0, 0))
    expect(board.cell(0, 0)).to_have_attribute("data-pressed", "")
    board.buttons(("up", "left", 1, 1))
    board.shows(*ONE_OPEN)
    expect(board.page.locator("[data-pressed]")).to_have_count(0)


def test_releasing_off_the_board_cancels(browse):
    board = Board.open(browse, FIELD)
    board.buttons(("down", "left", 0, 0), ("up", "left", -1, -1))
    board.cell(1, 1).click()
    board.shows(*ONE_OPEN)


@pytest.mark.parametrize(
    "chord",
    [
        "down left, up left",
        "down middle, up middle",
        "down left, down right, up left, up right",
        "down left, down right, up right, up left",
        "down right, down left, up right, up left",
    ],
)
def test_every_way_to_chord(browse, chord):
    board = Board.open(browse, FIELD)
    board.cell(1, 1).click()
    board.cell(0, 0).click(button="right")
    board.buttons(*((*step.split(), 1, 1) for step in chord.split(", ")))
    board.shows(*CHORDED)


def test_flag_then_chord_without_letting_go_of_the_right_button(browse):
    board = Board.open(browse, FIELD, "&controls=classic")
    board.cell(1, 1).click()
    board.buttons(("down", "right", 0, 0), ("down", "left", 1, 1), ("up", "right", 1, 1))
    board.buttons(("up", "left", 3, 3))  # on a mine, where this last release must do nothing
    caught_up(board.page)
    board.shows(*CHORDED)


def test_a_win_gives_its_time_and_f2_starts_anew(browse):
    board = Board.open(browse, FIELD)
    where = board.page.get_by_role("grid").bounding_box()
    for place in ((0, 4), (3, 4), (4, 4)):
        board.cell(*place).click()
    expect(board.page.get_by_role("status")).to_have_text(re.compile(r"won in \d+\.\d\d seconds"))
    assert board.page.get_by_role("grid").bounding_box() == where
    won = board.page.url
    board.page.keyboard.press("F2")
    board.shows(*COVERED)
    expect(board.page).not_to_have_url(won)


def test_a_loss_shows_the_mines_and_locks_the_board(browse):
    board = Board.open(browse, FIELD)
    board.cell(0, 1).click(button="right")
    board.cell(0, 0).click()
    expect(status(board)).to_have_attribute("data-status", "lost")
    board.cell(1, 1).click()
    board.cell(2, 2).click(button="right")
    caught_up(board.page)
    board.shows("XW###", "#####", "#####", "###*#", "###*#")


def test_a_game_can_be_won_by_keyboard_alone(browse):
    board = Board.open(browse, FIELD)
    keyboard = board.page.keyboard
    for _ in range(30):
        keyboard.press("Tab")
        if board.page.locator("[role=gridcell]:focus").count():
            break
    for key in [
        "ArrowUp",
        "Space",
        "PageUp",
        "Home",
        "f",
        "PageDown",
        "End",
        "Enter",
        "ArrowUp",
        "Space",
    ]:
        keyboard.press(key)
    expect(status(board)).to_have_attribute("data-status", "won")
    keyboard.press("Tab")
    assert board.page.locator("[role=grid]:focus-within").count() == 0


def test_the_timer_ticks_and_a_pause_stops_it(browse):
    board = Board.open(browse, FIELD)
    timer = board.page.get_by_role("timer")
    board.cell(1, 1).click()
    expect(timer).not_to_have_text("0:00")
    board.page.keyboard.press("p")
    board.shows(*COVERED)
    caught_up(board.page)
    paused_at = timer.text_content()
    other = Board.open(browse, FIELD)
    other.cell(1, 1).click()
    expect(other.page.get_by_role("timer")).not_to_have_text("0:00")  # a second has passed
    assert timer.text_content() == paused_at
    board.page.get_by_role("button", name="Resume").click()
    board.shows(*ONE_OPEN)
    expect(timer).not_to_have_text(paused_at)


def test_the_custom_form_keeps_what_was_typed_until_it_is_right(browse):
    page = browse("/minesweeper")
    width = page.get_by_label("Width")
    expect(width).to_be_hidden()
    page.get_by_text("Custom").click()
    width.fill("4")
    width.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Width must be a whole number from 5 to 100.")
    expect(width).to_have_value("4")
    width.fill("12")
    width.press("Enter")
    expect(page.get_by_role("gridcell")).to_have_count(12 * 9)
    expect(width).to_be_hidden()


def test_tap_opens_and_long_press_flags(browse):
    board = Board.open(browse, FIELD, device=PHONE)
    fingers = Fingers(board.page)
    fingers.down(centre(board.cell(0, 0)))
    expect(board.cell(0, 0)).to_have_attribute("data-cell", "flag")
    fingers.up()
    for place in ((0, 0), (1, 1)):
        board.cell(*place).tap()
    board.shows("F####", *ONE_OPEN[1:])
    board.cell(1, 1).tap()
    board.shows(*CHORDED)


def test_the_flag_switch_swaps_tap_and_long_press_but_never_opens_a_flag(browse):
    board = Board.open(browse, FIELD, device=PHONE)
    board.page.get_by_role("button", name="Flag").tap()
    board.cell(0, 0).tap()
    fingers = Fingers(board.page)
    for place in ((0, 0), (1, 1)):
        board.page.evaluate(NOTE_LONG_PRESS)
        fingers.down(centre(board.cell(*place)))
        board.page.wait_for_function("isLong", polling=50)
        fingers.up()
    board.shows("F####", *ONE_OPEN[1:])


def test_scrolling_and_pinching_make_no_move(browse):
    board = Board(browse("/minesweeper?width=30&height=16&mines=99", PHONE))
    assert board.cell(0, 0).bounding_box()["width"] >= 28
    fingers = Fingers(board.page)
    fingers.down((200, 500))
    for y in range(480, 300, -20):
        fingers.move((200, y))
    fingers.up()
    expect(board.page.locator(".field-window")).not_to_have_js_property("scrollTop", 0)
    fingers.down((150, 400), (250, 400))
    fingers.rest(600)
    fingers.move((120, 400), (280, 400))
    fingers.up()
    caught_up(board.page)
    assert set("".join(board.rows())) == {"#"}


def test_expert_fits_a_laptop_without_scrolling(browse):
    page = browse("/minesweeper?width=30&height=16&mines=99")
    overflow = "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
    assert [page.locator(box).evaluate(overflow) for box in ("html", ".field-window")] == [
        [0, 0]
    ] * 2


def test_a_new_game_starts_by_digging_and_its_end_shows_the_whole_board(browse):
    page = browse("/minesweeper?width=30&height=16&mines=400", PHONE)
    page.get_by_role("button", name="Flag").tap()
    page.get_by_role("button", name="New game").tap()
    expect(page.get_by_role("button", name="Dig")).to_have_attribute("aria-pressed", "true")
    board = Board.open(browse, ["." * 29 + "*"] * 16, device=PHONE)
    window = board.page.locator(".field-window")
    window.evaluate("it => it.scrollTo(0, it.scrollHeight)")
    expect(window).not_to_have_css("mask-image", "none")
    board.tap(0, 29)
    expect(board.page.get_by_role("button", name="Play again")).to_be_in_viewport(ratio=1)
    expect(board.cell(15, 0)).to_be_in_viewport(ratio=0.9)
    expect(window).to_have_css("mask-image", "none")
