"""Replacing a private link, being forgotten, deleting everything, and saving the link first."""

import re

from tests.cards.test_drafts_page import box
from tests.jigsaw.images import blotches, saved
from tests.minesweeper.page import Board
from tests.site.test_players import button, cookies, player, question, with_a_game
from tests.support.browser import PHONE, expect, move_back_end, ready
from tests.support.server import wait_until

STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}, history.state, location.href])"


def ask(page, step):
    button(page, "Your name").click()
    page.get_by_text("Privacy and deleting").click()
    button(page, step).click()


def confirm(page, answer):
    with page.expect_event("load"):
        button(page, answer).click()


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return ready(tab)


def borrow(page, link):
    page.goto(link)
    expect(question(page)).to_be_visible()  # in the lobby, the link loads the page a moment later
    page.wait_for_load_state()
    confirm(page, "Switch to this player")


def test_a_new_link_keeps_the_player_and_shuts_out_the_old_one(browse, server):
    page = with_a_game(browse)
    old, game, tab = player(page), page.url, another_tab(page)
    other = browse("/", game=False)
    borrow(other, f"{server.url}/#player={old}")
    other.goto(game)
    ready(other)

    ask(page, "Replace my private link")
    with tab.expect_event("load"):
        confirm(page, "Replace the link")
    link = page.get_by_role("textbox", name="Your private link")
    expect(link).to_have_value(f"{server.url}/#player={player(page)}")
    assert cookies(page) == [player(page)] != [old]
    expect(other.get_by_role("dialog", name="has forgotten its player")).to_be_visible()
    assert old not in page.evaluate(STORED) + other.evaluate(STORED) + "".join(cookies(other))
    Board(ready(tab)).cell(0, 0).click()
    expect(page.locator("main")).to_have_attribute("data-status", "lost")

    other.goto(f"{server.url}/#player={old}")
    expect(question(other).get_by_role("alert")).to_contain_text("was replaced")
    other.evaluate("secret => localStorage.player = secret", old)  # as if it had been switched off
    other.goto(game)
    expect(other.get_by_role("dialog", name="has forgotten its player")).to_be_visible()


def test_a_switch_of_player_reaches_the_other_tabs_and_they_say_so(browse, server):
    tab, other = with_a_game(browse), browse("/", game=False)
    game, page = tab.url, another_tab(tab)
    borrow(page, f"{server.url}/#player={player(other)}")
    expect(tab.get_by_role("dialog", name="has switched player")).to_be_visible()
    expect(tab).to_have_url(f"{server.url}/")
    tab.goto(game)
    expect(tab.get_by_text("You are watching")).to_have_count(1)


def test_a_borrowed_browser_forgets_its_guest_and_keeps_its_owner(browse, server):
    guest, page = with_a_game(browse), browse("/", PHONE, game=False)
    secret, owner, game = player(guest), player(page), guest.url.partition("=")[2]
    borrow(page, f"{server.url}/#player={secret}")
    page.goto(guest.url)
    tab = another_tab(ready(page))
    page.evaluate("player => localStorage['waiting_move:1'] = JSON.stringify({ player })", secret)

    ask(page, "Make this browser forget me")
    button(page.locator("#forget"), "Show my private link").click()
    expect(page.locator("#forget input")).to_have_value(f"{server.url}/#player={secret}")
    with tab.expect_event("load"):
        confirm(page, re.compile("^Forget me"))
    left = page.evaluate(STORED) + tab.evaluate(STORED)
    assert (player(page), cookies(page)) == (owner, [owner])
    assert secret[:6] not in left
    assert game not in left
    guest.goto(server.url)
    expect(guest.get_by_role("link", name="Resume")).to_be_visible()


def test_deleting_everything_asks_first_and_needs_a_connection(browse, server, network):
    page = ready(browse("/minesweeper", relayed=True))
    Board(page).cell(4, 4).click()
    secret, game = player(page), page.url
    ask(page, "Delete everything about me")
    expect(page.locator("#erase .introduction")).to_contain_text("1 game, 0 photos")
    network.cut()
    button(page, "Delete for good").click()
    expect(page.get_by_role("alert")).to_contain_text("not sent without a connection")
    expect(page.locator(".banners")).to_contain_text("Connection lost")
    network.mend()
    expect(page.get_by_text("Connection lost")).to_have_count(0)

    button(page, "Delete everything about me").click()
    confirm(page, "Delete for good")
    wait_until(lambda: cookies(page) == [player(page)] != [secret])
    assert secret not in page.evaluate(STORED)
    page.goto(f"{game.partition('/minesweeper')[0]}/#player={secret}")
    expect(question(page).locator(".introduction")).to_contain_text("0 games, 0 photos")


def test_after_deleting_the_largest_games_the_page_loads_again_and_says_so(browse):
    page = with_a_game(browse)
    secret, game = player(page), page.url
    ask(page, "Delete my largest games")
    confirm(page, "Delete the largest")
    expect(page.get_by_role("dialog", name="Deleting is finished")).to_be_visible()
    expect(page.locator("main")).to_have_attribute("data-status", "playing")
    assert (player(page), page.url) == (secret, game)


def two_origins(browse, address, **options):
    # A front end that is hosted apart has a policy of its own.
    return browse(address, before=move_back_end, bypass_csp=True, **options)


def test_with_two_origins_the_link_is_saved_before_the_first_photo_or_draft(browse, server):
    page = two_origins(browse, "/draw")
    for _ in range(2):  # closing the sheet is no way round the step
        page.keyboard.press("Escape")
        button(page, "Run a prize draw").click()
        link = page.get_by_role("textbox", name="Your private link")
        expect(link).to_have_value(f"{server.url}/#player={player(page)}")
        expect(box(page, "title")).to_be_hidden()
    button(page, "I have saved it").click()
    expect(box(page, "title")).to_be_visible()

    page = two_origins(browse, "/jigsaw")
    photo = {"name": "a.jpg", "mimeType": "", "buffer": saved(blotches(400, 300), "JPEG")}
    page.locator("input[type=file]").set_input_files(photo)
    button(page, "I have saved it").click()
    expect(page.locator(".gallery [src^='data:']")).to_have_count(1)
    page.reload()
    ready(page).locator("input[type=file]").set_input_files(photo)
    expect(page.locator(".gallery [src^='data:']")).to_have_count(2)
