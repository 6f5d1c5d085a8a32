"""The lobby, the header and the sheets, in a real browser."""

import math
import re
from urllib.parse import urlsplit

import pytest

from tests.minesweeper.page import Board
from tests.support.browser import PHONE, VIOLATIONS, centre, check_calm, expect, ready, settings

FIELD = ["*....", ".....", ".....", "...*.", "...*."]


def test_continue_leads_back_to_the_game_and_back_to_the_lobby(browse):
    board = Board.open(browse, FIELD)
    page, game = board.page, board.page.url
    board.cell(1, 1).click()
    page.get_by_role("link", name="rxgames").click()
    page.get_by_role("link", name="Resume").click()
    assert ready(page).url == game
    page.go_back()
    expect(page.get_by_role("heading", name="Pick a game")).to_be_visible()
    page.go_back()
    board.shows("#####", "#1###", "#####", "#####", "#####")


def test_the_language_follows_the_browser_until_one_is_chosen(browse):
    page = browse("/minesweeper", locale="ko-KR")
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    expect(page).to_have_title("지뢰찾기 · rxgames")
    page.get_by_role("button", name="English").click()
    page.reload()
    expect(page.get_by_role("button", name="New game")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_the_address_can_choose_the_language_of_a_refusal(browse):
    page = browse("/minesweeper?lang=ko&width=3")
    expect(page.get_by_role("alert")).to_contain_text("5부터 100까지")


def test_the_theme_follows_the_browser_until_one_is_chosen(browse):
    page = browse("/minesweeper", color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 23, 28)")
    page.get_by_role("button", name="light and dark").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 242, 234)")


def test_an_unknown_address_is_a_404_with_a_way_out(browse, server):
    page = browse("/nowhere", game=False)
    expect(page.get_by_role("heading", name="Page not found")).to_be_visible()
    assert page.request.get(f"{server.url}/nowhere").status == 404
    page.get_by_role("link", name="Pick a game").click()
    expect(page).to_have_url(f"{server.url}/")


def test_two_phones_share_a_game_by_its_link_over_plain_http(browse, server):
    host = Board(browse(f"http://party.test:{server.port}/minesweeper", PHONE))
    host.page.get_by_role("button", name="Invite").tap()
    host.page.get_by_role("switch", name="Let teammates play").tap()
    link = host.page.get_by_label("Link to this game")
    expect(link).to_have_value(re.compile(r"^http://party.test:\d+/minesweeper\?room="))
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    host.page.get_by_role("button", name="Copy").tap()
    expect(host.page.get_by_role("button", name="Copied")).to_be_visible()

    guest = Board(browse(link.input_value(), PHONE))
    guest.cell(4, 4).tap()
    expect(host.cell(4, 4)).to_have_attribute("data-cell", "0")
    guest.page.get_by_role("button", name="Your name").tap()
    guest.page.get_by_label("Nickname").fill("<b>하늘</b>")
    guest.page.get_by_role("button", name="Save").tap()
    expect(host.page.locator(".company")).to_contain_text("<b>하늘</b>")


def test_a_nickname_begun_before_the_script_ran_can_be_typed_on(browse, server):
    # `browse` waits for a page's scripts, so begin at one that has none, with nothing cached.
    page, held = browse("/healthz", game=False, before=lambda page: None), []
    page.route("**/assets/*.js", lambda route: held.append(route))
    page.goto(server.url, wait_until="commit")
    page.get_by_role("button", name="Your name").click()
    page.get_by_label("Nickname").press_sequentially("Min")
    page.evaluate("document.addEventListener('translated', () => (window.started = true))")
    page.route("**/assets/*.js", lambda route: route.continue_())
    for route in held:
        route.continue_()
    page.wait_for_function("window.started")
    page.keyboard.type("a Kim")
    expect(page.get_by_label("Nickname")).to_have_value("Mina Kim")


def test_a_private_link_carries_a_player_to_another_device_and_loses_nobody(browse):
    first, second = Board.open(browse, FIELD), Board.open(browse, FIELD)
    first.cell(1, 1).click()
    second.cell(1, 1).click()
    games = [urlsplit(board.page.url).query for board in (first, second)]
    first.page.get_by_role("button", name="Your name").click()
    first.page.get_by_role("button", name="Show my private link").click()

    page = second.page
    page.goto(first.page.get_by_role("textbox", name="Your private link").input_value())
    page.get_by_role("button", name="Switch to this player").click()
    resume = page.get_by_role("link", name="Resume")
    expect(resume).to_have_attribute("href", re.compile(games[0]))
    assert "#" not in page.url
    page.get_by_role("button", name="Your name").click()
    page.get_by_role("button", name="earlier player").click()
    expect(resume).to_have_attribute("href", re.compile(games[1]))


def test_responses_are_compressed_cached_and_carry_security_headers(browse):
    responses = []
    browse("/minesweeper", before=lambda page: page.on("response", lambda r: responses.append(r)))
    page, *rest = responses
    assert (page.status, page.headers["cache-control"]) == (200, "no-cache")
    assert "frame-ancestors 'self'" in page.headers["content-security-policy"]
    assert page.headers["x-content-type-options"] == "nosniff"
    script = max((r for r in rest if r.url.endswith(".js")), key=lambda r: len(r.body()))
    assert script.headers["content-encoding"] == "gzip"
    assert "immutable" in script.headers["cache-control"]


def test_back_leaves_the_page_however_many_games_were_begun_on_it(browse, server):
    page = browse("/", game=False)
    page.get_by_role("navigation").get_by_role("link", name="Minesweeper").click()
    first = ready(page).url
    page.get_by_role("button", name="Expert").click()
    expect(page).not_to_have_url(first)
    last = page.url
    page.go_back()
    expect(page).to_have_url(f"{server.url}/")
    page.go_forward()
    expect(page.get_by_role("gridcell")).to_have_count(480)
    assert page.url == last


def test_back_returns_to_a_game_that_an_option_replaced(browse):
    board = Board.open(browse, FIELD)
    page = board.page
    board.cell(1, 1).click()
    way_back = page.get_by_role("link", name="Back to the game you left")
    for go_back in (page.go_back, way_back.click):
        page.get_by_role("button", name="Expert").click()
        expect(way_back).to_be_visible()
        go_back()
        board.shows("#####", "#1###", "#####", "#####", "#####")
        expect(way_back).to_have_count(0)


def test_a_link_opens_its_own_game_after_the_lobby_was_reloaded(browse):
    page = browse("/minesweeper")
    page.get_by_role("gridcell").first.click()
    expect(page.locator("main")).not_to_have_attribute("data-status", "ready")
    page.get_by_role("link", name="rxgames").click()
    expect(page.get_by_role("heading", name="Pick a game")).to_be_visible()
    page.reload(wait_until="networkidle")
    expect(page.get_by_role("link", name="Resume")).to_be_visible()
    page.locator("#today").get_by_role("link", name="Minesweeper").click()
    expect(page.get_by_role("button", name="Daily")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("address", "opener"),
    [("/minesweeper", "Menu"), ("/minesweeper", "Custom"), ("/tic-tac-toe", "How to play")],
)
def test_the_tap_that_closes_something_makes_no_move(browse, address, opener):
    page = browse(address, PHONE, viewport={"width": 800, "height": 900})
    sent = []
    cdp = page.context.new_cdp_session(page)
    cdp.send("Network.enable")
    cdp.on("Network.webSocketFrameSent", lambda frame: sent.append(str(frame)))
    box = page.get_by_role("gridcell").last.bounding_box()
    page.get_by_role("button", name=opener).tap()
    page.add_style_tag(content=".sheet { max-height: 90px; margin-top: 0 }")
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
        expect(page.locator(":popover-open")).to_have_count(0)
    expect(page.locator("main")).not_to_have_attribute("data-status", "ready")
    assert sum("game_id" in frame for frame in sent) == 1


def test_a_refusal_appears_beside_its_cause_each_time(browse):
    page = browse("/omok?opponent=human")
    alert = page.get_by_role("alert")
    for index in (48, 176):
        point = page.get_by_role("gridcell").nth(index)
        point.click()
        expect(point).not_to_have_attribute("data-cell", "empty")
        expect(alert).to_have_count(0)
    for index in (48, 176):
        point = page.get_by_role("gridcell").nth(index)
        point.click()
        expect(alert).to_contain_text("taken")
        assert math.dist(centre(alert), centre(point)) < 60


def test_a_refusal_of_a_form_stays_while_it_is_put_right(browse):
    page = browse("/cards")
    page.get_by_label("Hands", exact=True).fill("9")
    page.keyboard.press("Enter")
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("from 1 to 8")
    assert math.dist(centre(alert), centre(page.locator(".counts"))) < 80
    page.get_by_label("Hands", exact=True).click()
    expect(alert).to_be_visible()
    page.get_by_role("status").click()
    expect(alert).to_have_count(0)


def test_keys_make_no_move_behind_a_sheet(browse):
    page = browse("/draw")
    game = page.url
    page.get_by_role("button", name="Run a prize draw").click()
    page.locator("[name=title]").fill("Party")
    page.keyboard.press("F2")
    page.keyboard.press("Escape")
    page.keyboard.press("r")  # answered after any that F2 would have sent
    expect(page.locator("main")).to_have_attribute("data-status", "draw")
    assert page.url == game
    expect(page.locator("[name=title]")).to_have_value("Party")


def test_the_header_fits_the_narrowest_window_that_has_a_row_of_links(browse):
    page = browse("/cards", {"viewport": {"width": 960, "height": 600}})
    expect(page.locator("#menu")).to_be_visible()
    scroll_bar = 15
    tools = page.locator(".tools").bounding_box()
    assert tools["x"] + tools["width"] <= 960 - scroll_bar + 1


def test_a_phone_folds_the_level_and_the_language_and_a_first_game_stays_calm(browse, axe):
    page = browse("/minesweeper", PHONE, reduced_motion="reduce")
    expect(page.get_by_role("status")).to_contain_text("A number counts the mines")
    settings(page).get_by_role("button", name="Expert").tap()
    expect(page.locator("#settings")).to_be_hidden()
    page.get_by_role("gridcell").first.tap()
    expect(page.locator("main")).to_have_attribute("data-status", "playing")
    check_calm(page)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="한국어").tap()
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    page.locator(".tools > [popovertarget=profile]").tap()
    page.add_script_tag(path=axe)
    assert page.evaluate(VIOLATIONS) == []


def test_sound_returns_after_an_interruption(browse):
    interrupted = """const audio = AudioContext.prototype;
    Object.defineProperty(audio, "state", { value: "interrupted" });
    audio.resume = async () => void (window.resumed = true);"""
    page = browse("/tic-tac-toe", script=interrupted)
    page.get_by_role("gridcell").first.click()
    page.wait_for_function("window.resumed")


def test_large_text_keeps_todays_labels_apart(browse):
    page = browse("/", PHONE, game=False)
    page.add_style_tag(content="#today :is(h2, p, b, small) { font-size: 26px !important }")
    expect(page.locator("#today small").first).to_have_text("Not played yet")
    assert page.locator("#today, #today a").evaluate_all(
        "all => all.every(one => one.scrollWidth <= one.clientWidth"
        " && one.scrollHeight <= one.clientHeight)"
    )
