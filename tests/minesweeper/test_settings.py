"""The settings sheet, and what the browser remembers of it."""

from tests.minesweeper.page import Board
from tests.minesweeper.test_touch import INTERMEDIATE, OVERFLOW, cell_size
from tests.support.browser import PHONE, VIOLATIONS, expect, ready

FIELD = ["*....", ".....", ".....", "...*.", "...*."]


def choose(page, *names):
    page.get_by_role("button", name="Settings").click()
    for name in names:
        page.get_by_role("dialog").get_by_text(name, exact=True).click()


def test_every_choice_holds_after_a_reload(browse, axe):
    board = Board.open(browse, FIELD)
    page = board.page
    expect(page.get_by_role("switch", name="Question marks")).to_be_hidden()
    choose(page, "Fixed", "Classic", "Both buttons only", "Question marks")
    slider = page.get_by_role("slider")
    for key, size in (("End", 48), ("Home", 16), ("ArrowRight", 17)):
        slider.press(key)
        expect(board.cell(0, 0)).to_have_css("width", f"{size}px")
    page.add_script_tag(path=axe)
    assert page.evaluate(VIOLATIONS) == []
    page.reload()
    ready(page)

    assert cell_size(board) == 17
    expect(board.cell(4, 4)).to_have_css("background-color", "rgb(192, 192, 192)")
    board.cell(0, 1).click(button="right", click_count=2)
    board.cell(0, 0).click(button="right")
    board.cell(1, 1).click(click_count=2)
    board.cell(4, 4).click()
    board.shows("F####", "#1###", "#####", "#####", "####2")
    board.cell(1, 1).click(button="middle")
    expect(board.cell(0, 1)).to_have_attribute("data-cell", "1")
    choose(page)
    expect(slider).to_have_value("17")


def test_question_marks_that_were_turned_off_with_the_first_release_stay_off(browse):
    stored = "localStorage.setItem('questions', 'false')"
    board = Board.open(browse, FIELD, script=stored)
    board.cell(0, 0).click(button="right", click_count=2)
    board.cell(0, 1).click(button="right")
    board.shows("#F###", *["#####"] * 4)


def test_intermediate_fits_a_phone_if_the_player_chooses_so(browse):
    page = browse(INTERMEDIATE, PHONE)
    window = page.locator(".field-window")
    assert window.evaluate(OVERFLOW)[0] > 0
    choose(page, "Fit")
    expect(Board(page).cell(0, 0)).to_have_css("width", "22px")
    assert window.evaluate(OVERFLOW) == [0, 0]
