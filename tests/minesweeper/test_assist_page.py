"""Hints, odds, the review, board files and the records, in a real browser."""

import re

import pytest

from tests.minesweeper.boards import mbf
from tests.minesweeper.page import Board, first_move
from tests.support.browser import PHONE, caught_up, change_setting, expect, ready, settings

ONE_TWO_ONE = [".*.*.", ".....", ".....", ".....", "....."]
OPENED = ["11211", "00000", "00000", "00000"]


def opened(browse):
    board = Board.open(browse, ONE_TWO_ONE)
    board.cell(4, 0).click()
    board.shows("#####", *OPENED)
    return board


def test_a_hint_lights_the_board_and_the_odds_cover_it(browse):
    page = opened(browse).page
    for name, light in (("Hint", "B"), ("Why?", "cell"), ("Show the move", "safe")):
        page.get_by_role("button", name=name).click()
        expect(page.locator(f"[data-light={light}]").first).to_be_visible()
    change_setting(page, "Odds", "switch")
    expect(page.locator("[data-odds]")).to_have_text(["0", "100", "0", "100", "0"])
    expect(page.get_by_role("gridcell").nth(1)).to_have_accessible_name(
        "covered, 100%, must be a mine"
    )
    expect(page.get_by_role("gridcell").nth(7)).to_have_accessible_name(
        "2 mines next to it, number B of the hint"
    )
    page.get_by_role("gridcell").nth(1).click(button="right")
    expect(page.locator("[data-cell=flag]")).to_have_text("100")


def test_the_grade_is_chosen_in_the_settings_and_kept(browse):
    page = browse("/minesweeper?grade=easy")
    grade = settings(page).get_by_role("combobox", name="Grade")
    expect(grade).to_have_value("easy")
    grade.select_option("medium")
    expect(grade).to_have_value("medium")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Daily").click()
    expect(page.locator("select.grade")).to_have_count(0)
    page.get_by_role("button", name="Expert").click()
    expect(page.get_by_role("gridcell")).to_have_count(480)
    page.get_by_role("gridcell").nth(100).click()
    expect(page.get_by_role("status")).to_contain_text("two numbers together")


def test_the_further_figures_are_one_press_away_and_stay_open(browse):
    board = opened(browse)
    page, figures = board.page, board.page.locator(".further-figures dd")
    board.cell(0, 1).click()
    expect(page.get_by_role("button", name="More figures")).to_be_visible()
    expect(figures).to_have_count(0)
    page.get_by_role("button", name="More figures").click()
    expect(figures).to_have_text(["2", "0", "0", "1", "4", re.compile(r"0:\d\d\.\d\d")])
    page.reload()
    expect(figures.first).to_have_text("2")


def test_a_loss_is_explained_reviewed_and_tried_again(browse):
    board = opened(browse)
    page = board.page
    board.cell(0, 1).click()
    expect(page.get_by_role("status")).to_contain_text("safe by the 1-2-1 pattern")
    expect(page.locator("[data-light=safe]")).to_have_count(3)
    page.get_by_role("button", name="Review").click()
    scrubber = page.get_by_role("slider")
    expect(scrubber).to_have_value("2")
    expect(page.locator(".verdict")).to_contain_text("B needs two mines")
    scrubber.fill("0")
    board.shows(*["#####"] * 5)
    page.get_by_role("button", name="Try again from here").click()
    expect(page.locator("main")).to_have_attribute("data-status", "ready")
    expect(scrubber).to_be_hidden()
    board.shows("#####", *OPENED)
    expect(page.locator("[data-light]")).to_have_count(0)


@pytest.mark.parametrize("control", ["button", "rect"])
def test_a_pause_in_a_win_leads_to_its_moment(browse, control):
    board = opened(browse)
    page = board.page
    for col in (0, 2):
        board.cell(0, col).click()
    board.shows("1#2##", *OPENED)
    caught_up(page)
    page.wait_for_timeout(600)
    board.cell(0, 4).click()
    page.locator(f".pace {control}").last.click()
    expect(page.locator(".verdict")).to_contain_text("The ringed move took")
    board.shows("1#2##", *OPENED)
    expect(board.cell(0, 4)).to_have_attribute("data-light", "played")


def test_on_a_phone_the_guess_the_safe_cell_and_the_words_share_the_screen(browse):
    rows = ["*" + "." * 8, *["*" * 9] * 24, ".*.*.*.*.", *["." * 9] * 4]
    board = Board.open(browse, rows, device=PHONE)
    page = board.page
    for place in ((29, 0), (0, 0)):
        board.tap(*place)
    expect(page.get_by_role("status")).to_contain_text("needless guess")
    expect(page.get_by_role("button", name="Try again from here")).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Review").tap()
    expect(page.locator(".verdict .note")).to_be_visible()
    for part in (".verdict", "[data-light=guess]", "[data-light=safe]"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.9)


def test_a_board_file_goes_in_and_comes_out_the_same(browse):
    board, data = Board(browse("/minesweeper")), mbf(6, 5, [(4, 0), (0, 5)])
    page = board.page

    def open_sheet():
        for name in ("Settings", "Import or export"):
            page.get_by_role("button", name=name).click()

    open_sheet()
    for content in (data[:-1], data):
        page.locator("[type=file]").set_input_files(
            {"name": "a.mbf", "mimeType": "", "buffer": content}
        )
        if content != data:
            expect(page.get_by_role("alert")).to_contain_text("takes 8 bytes, but it has 7")
    expect(page.get_by_role("gridcell")).to_have_count(30)
    board.cell(4, 0).click()
    open_sheet()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save as .mbf").click()
    assert saving.value.path().read_bytes() == data


def win(board, server, side):
    board.cell(4, 4).click()
    expect(board.cell(4, 4)).to_have_attribute("data-cell", "0")
    mines = first_move(server, board)["layout"]
    safe = [
        divmod(at, side)
        for at, face in enumerate("".join(board.rows()))
        if face == "#" and at not in mines
    ]
    board.page.wait_for_timeout(1000 * len(safe) / 12)  # a faster game would not be ranked
    board.buttons(*((step, "left", *place) for place in safe for step in ("down", "up")))
    expect(board.page.locator("main")).to_have_attribute("data-status", "won")


def test_a_ranked_win_reaches_the_records_with_its_replay(browse, server):
    board = Board(browse("/minesweeper?width=16&height=16&mines=40"))
    win(board, server, 16)
    game = board.page.url
    board.page.get_by_role("link", name="Records").click()
    expect(board.page.locator(".tallies")).to_contain_text("100%")
    board.page.get_by_role("row").filter(has_text="you").get_by_role("link").click()
    expect(ready(board.page).get_by_role("slider")).to_be_visible()

    board.page.go_back()
    expert = board.page.get_by_role("button", name="Expert")
    expect(board.page.locator(".tallies")).to_be_visible()
    expert.click()
    expect(expert).to_have_attribute("aria-pressed", "true")
    board.page.locator(".tallies a").first.click()
    expect(ready(board.page).get_by_role("slider")).to_be_visible()
    board.page.go_back()
    expect(board.page).to_have_url(re.compile("/records.*level=expert"))
    board.page.reload()
    expect(board.page.locator(".tallies")).to_be_visible()
    expect(expert).to_have_attribute("aria-pressed", "true")

    page = browse("/records", game=False)
    intermediate = page.get_by_role("button", name="Intermediate")
    intermediate.click()
    expect(intermediate).to_have_attribute("aria-pressed", "true")
    page.get_by_role("switch", name="No guessing").click()
    page.get_by_role("link", name="Replay").click()
    assert ready(page).url == game
    expect(page.get_by_role("slider")).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text("Cleared in")


def test_the_records_fit_a_small_phone(browse, server):
    page = browse("/minesweeper?grade=medium", PHONE)
    board = Board(page)
    for _ in range(2):
        win(board, server, 9)
        finished = page.url
        page.keyboard.press("F2")
        expect(page).not_to_have_url(finished)
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(page.url.replace("minesweeper", "records"))
    page.get_by_role("button", name="3BV/s").tap()
    expect(page.get_by_role("img", name="3BV/s, last 2 wins")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    gaps = page.evaluate("""() => [...document.querySelectorAll("th + th")].map((heading) => {
        const [left, right] = [heading.previousSibling, heading].map((one) => {
            const text = new Range();
            text.selectNodeContents(one);
            return text.getBoundingClientRect();
        });
        return right.left - left.right;
    })""")
    assert len(gaps) == 3 and min(gaps) >= 7


def test_the_mine_counter_follows_the_review(browse):
    board = Board.open(browse, [".*.*.", ".....", ".....", "....."])
    board.cell(3, 0).click()
    board.cell(0, 0).click(modifiers=["Control"])
    board.cell(0, 3).click()
    board.page.get_by_role("button", name="Review").click()
    counter = board.page.locator(".mines-left > :last-child")
    for key, left in (("Home", "2"), ("End", "1")):
        board.page.get_by_role("slider").press(key)
        expect(counter).to_have_text(left)
