"""Browsers that block storage, translate the page, live in an app, or are old."""

import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.minesweeper.page import Board
from tests.omok.test_page import O_WINS, has_status, play, press, stones
from tests.support.browser import PHONE, VIOLATIONS, caught_up, expect, move_back_end, ready, until

FIELD = ["*....", ".....", ".....", "...*.", "...*."]
TRANSLATOR = Path(__file__).with_name("translator.js").read_text()

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  const get = () => { throw new DOMException("Access is denied.", "SecurityError"); };
  Object.defineProperty(window, name, { get, configurable: true });
}"""

ANDROID = "Mozilla/5.0 (Linux; Android 14; wv) Version/4.0 Chrome/130.0.0.0 Mobile Safari/537.36"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
PRETEND = (
    "agent => Object.defineProperty(navigator, 'userAgent', { value: agent, configurable: true })"
)


def without_site_data(page):
    page.add_init_script(BLOCK_STORAGE)
    page.route("**/_player", lambda route: route.fulfill(body="null"))  # no cookie either


def player(page):
    return page.evaluate("localStorage.getItem('player')")


def test_without_site_data_a_game_is_played_and_a_waiting_move_is_not_called_stored(
    browse, network
):
    page = browse("/tic-tac-toe?opponent=human", before=without_site_data, relayed=True)
    expect(page.locator(".browser-note")).to_contain_text("blocks site data")
    play(page, O_WINS[:-1])
    caught_up(page)  # it was O's turn at the start too
    expect(page.get_by_role("status")).to_contain_text("O’s turn")
    network.cut()
    expect(page.locator(".banners")).to_contain_text("Connection lost")
    play(page, O_WINS[-1:])
    expect(page.locator(".banners")).to_contain_text("Keep this page open")
    network.mend()
    has_status(page, "won")


def test_without_site_data_a_private_link_still_brings_its_player_back(browse):
    page = browse(f"/?next=/tic-tac-toe#player={'5' * 32}", before=without_site_data, game=False)
    press(page, "Switch to this player")
    assert player(ready(page)) == "5" * 32


def test_a_translated_page_says_what_an_untranslated_one_does(browse):
    pages = plain, translated = [Board.open(browse, FIELD).page for _ in range(2)]
    translated.evaluate(TRANSLATOR)

    def in_both(selector, **options):
        for page in pages:
            page.locator(selector).click(**options)

    def agree(selector, containing):
        expect(plain.locator(selector)).to_contain_text(containing)
        expect(translated.locator(selector)).to_have_text(
            plain.locator(selector).text_content().upper()
        )

    in_both("[role=gridcell] >> nth=0", button="right")
    agree(".mines-left", "2")
    in_both("[role=gridcell] >> nth=6")
    in_both("[aria-keyshortcuts=H]")
    expect(plain.locator("[data-light]").first).to_be_visible()
    agree(".side [role=status]", "")
    in_both("#menu [href='/cards']")
    for key, news in (("r", "sorted"), ("e", "dealt")):
        for page in pages:
            page.wait_for_selector("main.cards[data-status]")
            page.keyboard.press(key)
        agree(".side", re.compile(news, re.IGNORECASE))
    in_both("#menu > [lang=ko]")
    agree(".side", "나눴습니다")


def test_react_can_add_and_remove_beside_translated_text(browse):
    host = browse("/cards", reduced_motion="reduce")
    status = host.get_by_role("status")
    host.keyboard.press("r")
    expect(status).to_contain_text("Sorted")
    host.evaluate(TRANSLATOR)
    guest = browse(host.url)
    guest.keyboard.press("s")
    told = guest.get_by_role("status")
    expect(told).to_have_text(re.compile(r"\S\n.*shuffled"), use_inner_text=True)
    name, news = told.inner_text().splitlines()
    expect(status).to_have_text(name + news.upper())


def test_an_apps_browser_hands_the_player_and_the_game_to_the_real_one(browse, server, axe):
    app = browse("/omok?opponent=online", PHONE, user_agent=f"{ANDROID} KAKAOTALK/10.9 (INAPP)")
    app.emulate_media(reduced_motion="reduce")
    opener = app.get_by_role("link", name="Open in browser")
    app.locator(".browser-note > .plain").click()
    address = urlsplit(opener.get_attribute("href"))
    [link] = parse_qs(address.query)["url"]
    assert address[:3] == ("kakaotalk", "web", "/openExternal")
    assert (link.startswith(f"{server.url}/?"), link.split("#")[1]) == (
        True,
        f"player={player(app)}",
    )
    app.add_script_tag(path=axe)
    assert app.evaluate(VIOLATIONS) == []

    start, secret = link.split("#")
    for agent, expected in {
        ANDROID: f"{link.replace('http', 'intent', 1)}#Intent;scheme=http;end",
        f"{IPHONE} Instagram": f"x-safari-{link}",
        f"{IPHONE} Safari Line/14.1": f"{start}&openExternalBrowser=1#{secret}",
    }.items():
        app.evaluate(PRETEND, agent)
        app.locator(".browser-note > .plain").dispatch_event("click")
        expect(app.locator("#way-out a")).to_have_attribute("href", expected)

    real = browse(link, PHONE, game=False, user_agent=f"{IPHONE} Safari/604.1")
    press(real, "Switch to this player")
    assert (ready(real).url, player(real)) == (app.url, player(app))
    expect(real.locator(".browser-note")).to_have_count(0)
    expect(real.locator(".company li:has-text('away')")).to_have_count(0)  # no seat went astray
    real.goto(link)  # now that it is the same player, there is nothing to ask
    expect(real).to_have_url(app.url)


@pytest.mark.parametrize(
    ("asked", "reached"), [("/records", "/records"), ("//localhost/records", "/")]
)
def test_a_private_link_leads_on_only_within_the_site(browse, server, asked, reached):
    page = browse(f"/?next={asked}#player={'6' * 32}", game=False)
    press(page, "Stay as I am" if reached == asked else "Switch to this player")
    expect(page).to_have_url(server.url + reached)


def test_a_download_from_another_origin_leaves_the_page_connected(browse, server):
    page = browse(
        "/omok?opponent=online",
        before=move_back_end,
        bypass_csp=True,  # a front end that is hosted apart has a policy of its own
    )
    guest = browse(page.url)
    for mover, move in ((page, (7, 7)), (guest, (7, 8))):
        play(mover, [move])
        expect(stones(guest if mover is page else page)).to_have_count(move[1] - 6)
    press(guest, "Resign")
    guest.get_by_role("dialog").get_by_role("button", name="Resign").click()
    with page.expect_download() as download:
        press(page, "Download the game as SGF")
    assert download.value.url.startswith(f"http://127.0.0.1:{server.port}/_download/")
    assert ";B[hh];W[ih]" in download.value.path().read_text()
    press(guest, "Rematch")
    expect(page.get_by_role("button", name="Accept")).to_be_visible()


def lacking(feature):
    """Makes a page's browser find an unknown word wherever the styles name this feature."""

    def rename(route):
        answer = route.fetch()
        route.fulfill(
            response=answer, body=answer.text().replace(feature, f"{feature[0]}x{feature[1:]}")
        )

    return lambda page: page.route("**/*.css", rename)


def test_only_a_browser_without_popovers_is_told_that_it_is_too_old(browse):
    note = "This browser is too old"
    expect(
        browse("/", game=False, before=lacking(":popover-open")).get_by_text(note)
    ).to_be_visible()
    page = browse("/", game=False, before=lacking("light-dark("))  # the build does without that
    expect(page.get_by_role("heading", name="Pick a game")).to_be_visible()
    expect(page.get_by_text(note)).to_be_hidden()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 242, 234)")


def test_boards_keep_their_size_without_css_round(browse):
    page = browse("/minesweeper", PHONE)
    old = browse("/minesweeper", PHONE, before=lacking("round("))
    for game in ("tic-tac-toe", "omok", "jigsaw", "minesweeper"):
        widths = []
        for one in (page, old):
            one.locator(f"#menu [href='/{game}']").dispatch_event("click")
            cell = one.locator(f"main.{game.replace('-', '')}[data-status] [role=gridcell]").first
            widths.append(until(one, cell.bounding_box)["width"])
        assert widths[1] == pytest.approx(widths[0], abs=1), game
