"""Mouse, touch and keyboard in a real browser."""

import re

import pytest

from tests.support.browser import (
    PHONE,
    VIOLATIONS,
    caught_up,
    change_setting,
    check_calm,
    expect,
    ready,
    settings,
)
from tests.ui.passing import appears

O_WINS = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)]
FOUR_EACH = [(row, col) for col in range(4, 8) for row in (7, 0)]
NOTE_REQUESTS = """() => {
  window.tookPresses = [];
  const seen = new Set();
  new MutationObserver(() => {
    for (const answer of document.querySelectorAll("[data-part=progress] [data-unbidden]")) {
      if (!seen.has(answer)) tookPresses.push(getComputedStyle(answer).pointerEvents !== "none");
      seen.add(answer);
    }
  }).observe(document.body, { subtree: true, childList: true });
}"""
NOTE_MARKS = """() => {
  window.marks = new Set();
  new MutationObserver(() => marks.add(document.querySelector(".moments")?.textContent))
    .observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def cell(page, row, col):
    return page.get_by_role("row").nth(row).get_by_role("gridcell").nth(col)


def stones(page):
    return page.locator("[data-cell]:not([data-cell=empty])")


def play(page, moves):
    for move in moves:
        cell(page, *move).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def rule(page):
    return page.locator("#settings [aria-pressed=true]").first


def has_status(page, status):
    expect(page.locator("main")).to_have_attribute("data-status", status)


def test_tic_tac_toe_at_one_screen(browse):
    page = browse("/tic-tac-toe?opponent=human")
    play(page, [(0, 0), (0, 0)])
    expect(page.get_by_role("alert")).to_contain_text("taken")
    expect(page.get_by_role("status")).to_contain_text("X’s turn")
    play(page, O_WINS[1:])
    has_status(page, "won")
    expect(page.locator("[data-mark=win]")).to_be_attached()
    play(page, [(2, 2)])
    assert [one.get_attribute("data-cell") for one in stones(page).all()] == list("oooxx")
    press(page, "Undo")
    expect(page.get_by_role("status")).to_contain_text("This is practice")
    expect(stones(page)).to_have_count(4)
    press(page, "New game")
    has_status(page, "ready")
    page.reload()
    expect(ready(page).locator("[data-wins]")).to_have_text(["1", "0"])


def test_clicks_while_the_computer_thinks_are_not_queued(browse):
    page = browse("/tic-tac-toe?opponent=perfect")
    with appears(page, "[role=status]", "thinking"):
        page.get_by_role("gridcell").evaluate_all("cells => cells.forEach(cell => cell.click())")
    expect(page.get_by_role("status")).to_contain_text("X played B2")
    expect(cell(page, 1, 1)).to_have_attribute("data-cell", "x")
    caught_up(page)
    assert stones(page).count() == 2


def test_a_stone_shows_before_the_server_answers(browse, network):
    page = browse("/omok?opponent=human", relayed=True)
    network.stall()
    play(page, [(7, 7), (7, 8)])
    assert [one.get_attribute("data-cell") for one in stones(page).all()] == ["black", "white"]
    assert page.locator("main").get_attribute("data-status") == "ready"


@pytest.mark.parametrize(("route", "run"), [("tic-tac-toe", 3), ("omok", 5)])
def test_a_game_can_be_won_by_keyboard_alone(browse, route, run):
    page = browse(f"/{route}?opponent=human")
    while page.evaluate("document.activeElement.role") != "gridcell":
        page.keyboard.press("Tab")
    column = ["Enter", "ArrowDown", "Space", "ArrowUp", "ArrowRight"]
    for key in ["Home", "PageUp", *column * (run - 1), "Enter"]:
        page.keyboard.press(key)
    has_status(page, "won")
    expect(cell(page, 0, run - 1)).to_be_focused()
    page.keyboard.press("u")
    expect(stones(page)).to_have_count(2 * run - 2)


def test_on_a_phone_one_tap_aims_and_the_next_places(browse):
    page = browse("/omok?opponent=human", PHONE)
    cell(page, 3, 3).tap()
    cell(page, 7, 7).tap()
    expect(page.locator("[data-mark=aim]")).to_be_attached()
    assert stones(page).count() == 0
    cell(page, 7, 7).tap()
    expect(stones(page)).to_have_accessible_name("H8, Black")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_forbidden_point_is_marked_and_refused(browse):
    page = browse("/omok?opponent=human&rule=renju")
    play(page, [(7, 8), (0, 0), (7, 9), (0, 2), (8, 7), (0, 4), (9, 7), (0, 6)])
    expect(page.locator("[data-forbidden]")).to_have_accessible_name("H8, forbidden: double three")
    play(page, [(7, 7)])
    expect(page.get_by_role("alert")).to_contain_text("double three")
    assert stones(page).count() == 8


def test_pressing_the_chosen_option_keeps_the_game_and_another_starts_one(browse):
    page = browse("/omok?opponent=human")
    play(page, [(7, 7)])
    press(page, "Settings")
    press(page, "Freestyle")
    page.keyboard.press("Escape")
    play(page, [(7, 8)])
    expect(page.get_by_role("status")).to_contain_text("White played I8")
    press(page, "Settings")
    press(page, "Renju")
    expect(page.get_by_role("dialog").get_by_text("Black may not")).to_be_visible()
    assert stones(page).count() == 0
    page.goto(page.url.partition("?")[0] + "?opponent=easy")
    expect(rule(page)).to_have_text("Renju")


def test_the_default_rule_follows_the_browser_then_the_language_switch(browse):
    page = browse("/omok", locale="ko-KR")
    expect(rule(page)).to_have_text("오목룰")
    press(page, "English")
    page.goto(page.url.partition("?")[0] + "?opponent=easy")
    expect(rule(page)).to_have_text("Freestyle")


def test_a_finished_game_can_be_stepped_through_and_downloaded(browse):
    page = browse("/omok?opponent=human")
    page.evaluate(NOTE_MARKS)
    play(page, [*FOUR_EACH, (12, 12), (0, 8)])
    press(page, "Move 9 misses a win and allows one")
    expect(stones(page)).to_have_count(8)
    assert page.evaluate("[...marks].filter(Boolean)") == [page.locator(".moments").text_content()]
    expect(page.get_by_text("Move 9 misses it")).to_be_visible()
    expect(page.locator("[data-mark=imagined]")).to_have_text(["1"])
    page.keyboard.press("n")
    expect(stones(page)).to_have_count(9)
    page.get_by_role("slider").press("Home")
    expect(stones(page)).to_have_count(0)
    page.keyboard.press("n")  # with the focus still on the slider
    expect(stones(page)).to_have_count(1)
    with page.expect_download() as download:
        press(page, "Download the game as SGF")
    assert download.value.path().read_text().count(";W[") == 5
    press(page, "Rematch")
    has_status(page, "ready")
    play(page, [(7, 7)])
    expect(stones(page)).to_have_count(1)


def test_the_ending_leads_with_the_rematch_and_its_link_opens_at_the_deciding_move(browse):
    page = browse("/omok?opponent=human")
    play(page, [*FOUR_EACH, (7, 8)])
    has_status(page, "won")
    expect(page.locator("[data-part=progress] .button").first).to_have_text("Rematch")
    page.goto(f"{page.url}&review=1")
    expect(page.get_by_role("button", name="Close review")).to_be_visible()
    expect(stones(page)).to_have_count(6)
    press(page, "Close review")
    expect(stones(page)).to_have_count(9)


def test_a_loss_on_a_phone_is_explained_reviewed_and_tried_again(browse, axe):
    winner = browse("/omok?opponent=online")
    page = browse(winner.url, PHONE, viewport={"width": 390, "height": 664})
    for count, move in enumerate([*FOUR_EACH, (7, 8)]):
        expect(stones((winner, page)[count % 2])).to_have_count(count)
        play((winner, page)[count % 2], [move])
    expect(page.get_by_role("status")).to_contain_text("Move 6 (G15) let Black force a win")
    expect(page.locator("[data-mark=faded]")).to_have_count(3)
    check_calm(page)
    press(page, "Review")
    expect(stones(page)).to_have_count(6)
    expect(page.locator(".finding")).to_contain_text("Move 6 was better at")
    for part in (".goban", ".stepper", ".finding"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.add_script_tag(path=axe)
    assert page.evaluate(VIOLATIONS) == []
    press(page, "Try again from here")
    expect(page.get_by_role("status")).to_contain_text("Your turn (White)")
    expect(stones(page)).to_have_count(5)


def test_the_analysis_board_is_calm_on_a_phone_with_a_game_and_its_review(browse):
    page = browse("/omok?moves=h8a15i8c15j8e15k8l8g8", PHONE)
    check_calm(page)
    press(page, "Review")
    expect(page.get_by_text("Move 6 (E15) let Black force a win")).to_be_visible()
    expect(page.locator(".moments button:visible")).to_have_text(["Move 6 allows a win"])
    check_calm(page)
    change_setting(page, "Empty board")
    expect(stones(page)).to_have_count(0)


def test_the_board_takes_the_width_of_an_upright_tablet(browse):
    page = browse("/omok", PHONE, viewport={"width": 768, "height": 1024})
    assert page.locator(".goban").bounding_box()["width"] > 560
    expect(page.locator("[data-part=progress]")).to_be_in_viewport(ratio=1)


def test_an_opened_game_is_reviewed(browse):
    page = browse("/omok?moves=h8a15i8c15j8e15k8l8g8")
    press(page, "Review")
    expect(page.get_by_text("Move 6 (E15) let Black force a win")).to_be_visible()
    press(page, "Move 6 allows a win")
    expect(stones(page)).to_have_count(6)
    expect(page.locator("[data-mark=sign]")).to_have_text(["??"])


def test_a_review_leaves_the_buttons_of_the_variations_where_they_are(browse):
    page = browse("/omok?moves=h8a15i8c15j8e15k8l8g8&at=2")
    play(page, [(14, 14)])
    press(page, "Main line")
    caught_up(page)
    place = page.locator(".variations").bounding_box()
    press(page, "Review")
    expect(page.locator(".moments")).to_be_visible()
    assert page.locator(".variations").bounding_box() == place


def test_online_undo_resign_and_rematch(browse):
    host = browse("/omok?opponent=online")
    guest = browse(host.url)
    play(host, [(7, 7)])
    expect(stones(guest)).to_have_count(1)
    press(host, "Undo")
    press(guest, "Allow")
    expect(stones(host)).to_have_count(0)
    press(guest, "Resign")
    guest.get_by_role("dialog").get_by_role("button", name="Resign").click()
    has_status(host, "won")
    has_status(guest, "lost")
    press(host, "Rematch")
    expect(host.get_by_role("status")).to_contain_text("Waiting for your opponent to accept")
    press(guest, "Accept")
    expect(guest.get_by_role("status")).to_contain_text("Your turn (Black)")
    expect(guest.locator("[data-wins]")).to_have_text(["0", "1"])


def test_a_player_is_told_that_the_opponent_has_gone(browse):
    host = browse("/tic-tac-toe?opponent=online")
    guest = browse(host.url)
    expect(host.locator(".company li")).to_have_count(2)
    guest.close()
    expect(host.get_by_role("status")).to_contain_text("Your opponent is away")


def test_a_clock_from_the_address_can_be_ended(browse):
    page = browse("/tic-tac-toe?clock=10")
    change_setting(page, "No clock")
    expect(page.get_by_role("timer")).to_have_count(0)


def test_a_friend_on_a_small_phone_sees_whose_turn_it_is_and_every_request(browse):
    host = browse("/omok?opponent=online&clock=3+2")
    guest = browse(host.url, PHONE, viewport={"width": 320, "height": 568})
    play(host, [(7, 7)])
    expect(guest).to_have_title(re.compile("^● Your turn · Omok"))
    for _ in range(2):
        cell(guest, 7, 8).tap()
    expect(guest).to_have_title("Omok · rxgames")
    expect(guest.locator(".times .resting")).to_have_text("3:00")
    guest.evaluate(NOTE_REQUESTS)
    press(host, "Undo")
    expect(guest.get_by_role("status")).to_contain_text("take back 2 stones")
    expect(guest.get_by_role("button", name="Allow")).to_be_in_viewport(ratio=1)
    assert guest.locator("[href='/omok-analysis']").count() == 0
    press(guest, "Decline")
    press(host, "Offer a draw")
    press(guest, "Accept the draw")
    assert guest.evaluate("tookPresses") == [False] * 4  # both answers to the undo and the draw
    has_status(host, "draw")


def test_neither_answer_takes_a_press_at_once_when_one_request_replaces_another(browse):
    host = browse("/omok?opponent=online")
    guest = browse(host.url)
    play(host, [(7, 7)])
    expect(stones(guest)).to_have_count(1)
    play(guest, [(7, 8)])
    expect(stones(host)).to_have_count(2)
    guest.evaluate(NOTE_REQUESTS)
    press(host, "Offer a draw")
    expect(guest.get_by_role("button", name="Accept the draw")).to_be_visible()
    press(host, "Undo")
    expect(guest.get_by_role("button", name="Allow")).to_be_visible()
    assert guest.evaluate("tookPresses") == [False] * 4


def test_from_a_review_to_a_variation_and_on_against_the_computer(browse, axe):
    page = browse("/omok?opponent=human")
    play(page, [*FOUR_EACH, (7, 8)])
    page.get_by_role("slider").fill("6")
    page.get_by_role("link", name="Analyse").click()
    page.wait_for_selector("main.analysis[data-status]")  # the review says the same words
    expect(page.get_by_text("Black has a forced win")).to_be_visible()
    expect(stones(page)).to_have_count(6)
    page.keyboard.press("p")
    play(page, [(7, 7)])
    expect(page.locator("[data-mark=suggested]").first).to_be_attached()
    page.add_script_tag(path=axe)
    assert page.evaluate(VIOLATIONS) == []
    press(page, "Main line")
    expect(stones(page)).to_have_count(5)
    press(page, "6. H8")
    expect(cell(page, 7, 7)).to_have_attribute("data-cell", "white")
    settings(page).get_by_role("link", name="Play the computer from here").click()
    expect(page.get_by_role("status")).to_contain_text("Your turn (Black)")
    expect(stones(page)).to_have_count(6)


def test_an_undone_or_refused_variation_leaves_the_position_that_it_began_from(browse):
    page = browse("/omok?moves=h8a1i8a3j9a5j10a7c3c4&rule=renju&at=8")
    counter = page.get_by_role("status")
    play(page, [(7, 9)])
    expect(page.get_by_role("alert")).to_contain_text("double three")
    expect(counter).to_contain_text("8 / 10")
    play(page, [(0, 14)])
    expect(counter).to_contain_text("9 / 9")
    press(page, "Undo")
    expect(counter).to_contain_text("8 / 10")
    press(page, "Undo")
    expect(counter).to_contain_text("Renju · 7 / 10")


def test_the_analysis_board_counts_and_steps_over_stones_that_are_not_confirmed(browse):
    page = browse("/omok?moves=h8i9")
    counter = page.get_by_role("status")
    page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    play(page, [(0, 0), (0, 1)])
    expect(counter).to_contain_text("4 / 4")
    page.keyboard.press("p")
    expect(stones(page)).to_have_count(3)


def test_a_position_is_copied_pasted_and_opened_from_a_file(browse):
    page = browse("/omok?moves=H8+i9")
    press(page, "White")
    expect(page.get_by_role("status")).to_contain_text("3 / 3")
    play(page, [(0, 0)])
    press(page, "Copy, paste, open")
    expect(page.get_by_label("The moves on show")).to_have_value("h8i9--a15")
    page.get_by_label("Paste moves").fill("h8 i9 z1")
    press(page, "Open")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Move 3")
    expect(page.get_by_label("Paste moves")).to_have_value("h8 i9 z1")
    file = {"name": "game.sgf", "mimeType": "text/plain", "buffer": b"(;SZ[15];B[bb])"}
    page.locator("input[type=file]").set_input_files(file)
    expect(stones(page)).to_have_count(1)
    expect(stones(page)).to_have_accessible_name("B14, Black")
    press(page, "Copy, paste, open")
    page.locator("input[type=file]").set_input_files("tests/omok/records/lost-by-foul.sgf")
    expect(page.get_by_role("note")).to_contain_text("Black lost by a foul")


def test_a_puzzle_is_refuted_on_the_board_and_then_solved_by_hints(browse):
    page = browse("/omok-puzzles")
    play(page, [(0, 0)])
    expect(page.locator("[data-mark=imagined]").first).to_be_attached()
    page.keyboard.press("u")
    for status in ("win in 2", "still wins"):
        expect(page.get_by_role("status")).to_contain_text(status)
        press(page, "Hint")
        hint = re.search(r"try (\w+)", page.get_by_text("Hint: try").inner_text())[1]
        page.get_by_role("gridcell", name=f"{hint}, empty").click()
    has_status(page, "won")
