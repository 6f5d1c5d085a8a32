"""Rooms and the history in a real browser."""

import re

import pytest

from tests.cards.seat import double_click
from tests.jigsaw.images import blotches, saved
from tests.jigsaw.test_page import choose_file
from tests.minesweeper.page import Board
from tests.omok.test_page import cell, play, press, stones
from tests.support.browser import PHONE, VIOLATIONS, caught_up, centre, check_calm, expect, ready

FIELD = ["*....", ".....", ".....", "...*.", "...*."]


def invitation(page):
    page.locator(".extras").get_by_role("button", name="Invite").click()
    link = page.get_by_label("Link to this game")
    expect(link).to_have_value(re.compile("room="))
    address = link.input_value()
    page.keyboard.press("Escape")
    return address


def violations(page, script):
    page.emulate_media(reduced_motion="reduce")
    page.add_script_tag(path=script)
    return page.evaluate(VIOLATIONS)


def test_play_with_friends_makes_a_link_although_it_was_pressed_before_the_script_ran(browse):
    early = """document.addEventListener("readystatechange", () =>
      document.querySelector("[popovertarget=friends]").click(), { once: true })"""
    field = browse("/", game=False, script=early).get_by_label("Link to your room")
    expect(field).to_have_value(re.compile(r"/\?room="))
    expect(field).to_be_visible()


def test_one_link_from_the_lobby_carries_friends_from_game_to_game(browse, server, axe):
    host = browse("/", PHONE, game=False)
    press(host, "Play with friends")
    field = host.get_by_label("Link to your room")
    expect(field).to_have_value(re.compile(r"/\?room="))
    friend = browse(field.input_value(), PHONE, game=False)
    expect(friend.locator(".room-bar")).to_contain_text("The host is choosing")
    assert violations(friend, axe) == []
    for route in ("cards", "omok"):
        host.goto(f"{server.url}/{route}")
        press(host, "Bring everyone")
        expect(friend).to_have_url(re.compile(rf"/{route}\?game="))
    expect(host.locator(".room-bar")).to_contain_text("Your turn")
    friend.goto(f"{server.url}/history")
    expect(friend.locator(".room-bar")).to_contain_text("to play")
    friend.locator(".room-bar > button").first.tap()
    press(friend, "Leave this room")
    expect(friend.locator(".room-bar")).to_have_count(0)


def test_a_link_sent_before_a_clock_was_chosen_opens_the_game_with_the_clock(browse):
    host = browse("/omok?opponent=online")
    link = invitation(host)
    press(host, "Settings")
    press(host, "30 s")
    host.keyboard.press("Escape")
    expect(host.get_by_role("timer")).to_be_visible()
    friend = browse(link, PHONE)
    expect(friend).to_have_url(host.url)
    friend.get_by_label("What should the others call you?").fill("하늘")
    press(friend, "OK")
    expect(host.locator(".scoreboard")).to_contain_text("하늘")
    expect(friend.locator(".name-prompt")).to_have_count(0)


def test_a_review_goes_on_until_its_reader_takes_the_seat_on_offer(browse, axe):
    host = browse("/omok?opponent=online")
    guest, reader = browse(host.url), browse(host.url, PHONE)
    press(reader, "Keep the name I was given")
    for col in range(9):
        play((host, guest)[col % 2], [(col % 2, col // 2)])
        expect(stones((guest, host)[col % 2])).to_have_count(col + 1)
    press(reader, "Review")
    reader.get_by_role("slider").fill("8")
    expect(stones(reader)).to_have_count(8)
    press(host, "Next game")
    expect(reader.get_by_text("You are next in line")).to_be_visible()
    assert violations(reader, axe) == []
    press(reader, "Not now")
    press(reader, "Previous move")
    expect(stones(reader)).to_have_count(7)
    press(reader, "Accept")
    expect(reader).to_have_url(host.url)


def test_a_double_tap_on_decline_does_not_accept(browse):
    host = browse("/tic-tac-toe?opponent=online")
    guest = browse(host.url, PHONE)
    press(guest, "Keep the name I was given")
    press(guest, "Resign")
    guest.locator("#resign").get_by_role("button", name="Resign").tap()
    press(host, "Rematch")
    point = centre(guest.get_by_role("button", name="Decline"))
    guest.touchscreen.tap(*point)
    expect(host.get_by_text("has declined")).to_be_visible()
    expect(guest.locator(".notice [data-floats=false]")).to_contain_text("Join them")
    guest.touchscreen.tap(*point)
    caught_up(guest)
    assert guest.url != host.url


def test_easy_asks_before_it_leaves_a_timed_game(browse, axe):
    host = browse("/omok?opponent=online&clock=60")
    guest = browse(host.url)
    play(host, [(7, 7)])
    expect(stones(guest)).to_have_count(1)
    question = guest.get_by_role("alertdialog")

    def choose_easy():
        press(guest, "Computer")
        press(guest, "12 kyu Easy")

    choose_easy()
    expect(question).to_contain_text("resigns")
    assert violations(guest, axe) == []
    guest.keyboard.press("Escape")
    expect(guest.locator(".question")).to_have_count(0)
    choose_easy()
    press(guest, "Resign and leave")
    expect(guest.locator(".scoreboard")).to_contain_text("Computer")
    expect(host.get_by_role("status")).to_contain_text("White resigned")


def test_a_friend_takes_over_the_seat_that_a_chat_apps_browser_held(browse):
    host = browse("/cards")
    link = invitation(host)
    in_a_chat_app = browse(link, PHONE)
    expect(host.locator(".company li")).to_have_count(2)
    press(host, "Deal")
    hand = "[data-pile='1']:not([data-card=back])"
    expect(in_a_chat_app.locator(hand)).to_have_count(5)
    friend = browse(link)
    host.locator(".room-bar > button").first.click()
    host.get_by_text("Manage").first.click()
    press(host, "Free the seat")
    host.keyboard.press("Escape")
    expect(in_a_chat_app.locator(hand)).to_have_count(0)
    host.get_by_text("Give the seat to someone else").click()
    host.locator("[data-part=kept] button").last.click()
    expect(in_a_chat_app.get_by_text("The host gave the seat of")).to_be_visible()
    press(friend, "Move to that seat")
    expect(friend.locator(hand)).to_have_count(5)
    press(friend, "Leave")
    press(friend, "Leave this room")
    expect(friend).not_to_have_url(host.url)
    expect(host.locator(".company li")).to_have_count(2)


def test_a_friend_who_comes_after_the_win_is_not_congratulated(browse):
    board = Board.open(browse, ["*....", *["....."] * 4])
    link = invitation(board.page)
    board.cell(4, 4).click()
    expect(board.page.get_by_role("status")).to_contain_text("You won")
    expect(browse(link).get_by_role("status")).to_contain_text("Cleared in")


@pytest.mark.parametrize("pause", [0, 250])
def test_a_double_click_on_shuffle_and_seal_makes_one_draw_and_no_pick(browse, server, pause):
    page = browse("/draw")
    press(page, "Run a prize draw")
    page.locator("[name=prizes]").fill("Tea")
    expect(page.locator(".prize-lines li")).to_have_count(1)  # which moves the button
    point = centre(page.get_by_role("button", name="Shuffle and seal"))
    double_click(page, point, pause, counted=False)
    expect(page.get_by_role("button", name="Shuffle and seal")).to_be_hidden()
    page.goto(server.url)
    expect(page.locator(".unfinished li")).to_have_text([re.compile("0 of 30 cards")])


def test_the_history_leads_to_a_review_and_continue_can_be_dismissed(browse, server, axe):
    board = Board.open(browse, FIELD, device=PHONE)
    page = board.page
    board.cell(1, 1).tap()
    board.cell(0, 0).tap()
    expect(page.locator("main")).to_have_attribute("data-status", "lost")
    page.goto(f"{server.url}/tic-tac-toe?opponent=human")
    cell(ready(page), 0, 0).tap()
    expect(page.locator("main")).to_have_attribute("data-status", "playing")
    page.goto(server.url)
    page.get_by_role("button", name="Remove from this list").tap()
    expect(page.get_by_role("heading", name="Continue")).to_have_count(0)

    page.goto(f"{server.url}/history")
    rows = page.locator(".past-games a")
    expect(rows).to_have_text([re.compile("Tic-tac-toe.*Unfinished"), re.compile("Mines.*Lost")])
    assert violations(page, axe) == []
    page.get_by_role("button", name="All", exact=True).tap()
    page.locator(".kinds").get_by_role("link", name="Minesweeper").tap()
    expect(rows).to_have_count(1)
    rows.tap()
    expect(page.get_by_role("heading", name="Review")).to_be_visible()
    page.go_back()
    expect(rows).to_have_count(1)


@pytest.mark.parametrize(
    "address", ["/minesweeper", "/omok?opponent=online", "/cards?play=hearts", "/jigsaw?pieces=24"]
)
def test_an_invited_friends_first_screen_is_calm(browse, address):
    friend = browse(invitation(browse(address)), PHONE)
    expect(friend.locator(".room-bar")).to_be_visible()
    expect(friend.get_by_label("What should the others call you?")).to_be_visible()
    check_calm(friend)


def test_a_seat_on_offer_has_one_button(browse):
    host = browse("/tic-tac-toe?opponent=online")
    guest = browse(host.url)
    press(guest, "Resign")
    guest.locator("#resign").get_by_role("button", name="Resign").click()
    finished = host.url
    press(host, "Rematch")
    expect(guest.get_by_role("button", name="Accept")).to_be_visible()
    expect(host).not_to_have_url(finished)
    guest.goto(host.url)
    expect(guest.get_by_role("button", name="Accept")).to_be_visible()
    expect(guest.get_by_role("button", name="Take a seat")).to_have_count(0)
    expect(guest.get_by_role("status")).not_to_contain_text("Invite a friend")
    press(guest, "Decline")
    press(guest, "Take a seat")
    expect(guest.get_by_role("button", name="Resign")).to_be_visible()


def test_invite_at_another_game_says_that_the_rooms_link_shows_a_photo(browse, server):
    host = browse("/jigsaw")
    press(host, "New picture")
    choose_file(host, saved(blotches(80, 60), "JPEG"))
    expect(host.get_by_alt_text("Your photo 1")).to_be_visible()
    press(host, "Start")
    expect(host.locator("#chooser")).to_be_hidden()
    guest = browse(link := invitation(host))
    guest.goto(f"{server.url}/minesweeper?daily=1")
    assert invitation(ready(guest)).partition("room=")[2] == link.partition("room=")[2]
    expect(guest.locator("#invite")).to_contain_text("a puzzle from a photo")
