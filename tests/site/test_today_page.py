"""Sharing, sound, link previews and the home screen, in the browser."""

import html
import io
import re

import httpx
from PIL import Image

from rxgames.site.pages import LOBBY, MENU
from rxgames.ui.words import say
from tests.minesweeper.page import Board
from tests.support.browser import PHONE, expect, ready, until
from tests.ui.passing import appears

ROWS = ["*.*..", *["....."] * 4]
LISTEN = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };"""


def win(board):
    for place in ((4, 4), (0, 1)):
        board.cell(*place).click()
    expect(board.page.locator("main")).to_have_attribute("data-status", "won")


def test_a_result_goes_to_the_clipboard_or_to_a_phones_share_sheet(browse, server):
    laptop = Board.open(browse, ROWS, permissions=["clipboard-read", "clipboard-write"])
    win(laptop)
    with appears(laptop.page, "button", "Copied"):
        laptop.page.get_by_role("button", name="Share the result").click()
    copied = laptop.page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(rf"Minesweeper · .* · Won in 0:.*\n{server.url}/minesweeper", copied)

    phone = Board.open(browse, ROWS, device=PHONE, locale="ko-KR")
    phone.page.evaluate("navigator.share = async (data) => { window.shared = data.text }; 0")
    win(phone)
    phone.page.get_by_role("button", name="결과 공유").click()
    assert re.fullmatch(r"지뢰찾기 · .*\n.*/minesweeper\?lang=ko", phone.page.evaluate("shared"))


def test_a_result_is_copied_where_the_browser_refuses_its_clipboard(browse):
    board = Board.open(browse, ROWS, permissions=["clipboard-read"])
    page = board.page
    page.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error('refused')); 0")
    win(board)
    with appears(page, "button", "Copied"):
        page.get_by_role("button", name="Share the result").click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("Minesweeper · ")


def test_moves_and_endings_sound_until_the_site_is_muted(browse):
    board = Board.open(browse, ROWS, script=LISTEN)
    page = board.page
    win(board)
    page.wait_for_function("notes === 2 + 3")  # two clicks, and the three notes of a win
    page.reload()
    ready(page).get_by_role("button", name="Mute").click()
    assert page.evaluate("notes") == 0
    page.get_by_role("link", name="Tic-tac-toe").click()
    cells = page.locator(".tictactoe[data-status] [data-cell=empty]")
    cells.first.click()
    expect(cells).to_have_count(7)
    assert page.evaluate("notes") == 0
    page.get_by_role("button", name="Mute").click()
    cells.first.click()
    page.wait_for_function("notes > 0")


def test_muting_reaches_a_tab_that_is_already_open(browse, server):
    board = Board.open(browse, ROWS, script=LISTEN)
    other = board.page.context.new_page()
    other.goto(server.url + "/tic-tac-toe")
    ready(other).get_by_role("button", name="Mute").click()
    expect(board.page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    win(board)
    assert board.page.evaluate("notes") == 0


def test_the_lobby_counts_down_and_asks_again_at_midnight(browse):
    sent = []

    def watch(page):
        page.clock.install()
        page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))

    page = browse("/", game=False, before=watch)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d\d:\d\d:\d\d"))
    expect(page.locator("#today a")).to_have_text([re.compile("Not played yet")] * 3)
    page.clock.fast_forward("24:00:00")
    until(page, lambda: any("today_state.look_up" in frame for frame in sent))


def test_a_link_preview_names_the_game_in_the_links_language(server):
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        for page in (LOBBY, *MENU):
            for query, language in (("?room=x", "en"), ("?room=x&lang=ko", "ko")):
                markup = html.unescape(http.get(page.route + query).text)
                assert f'content="{getattr(say(page.title), language)} · rxgames"' in markup
                assert f'content="{getattr(say(page.description), language)}"' in markup


def test_an_invitation_from_a_korean_page_asks_for_a_korean_preview(browse):
    host = browse("/tic-tac-toe", locale="ko-KR")
    host.get_by_role("button", name="초대").click()
    expect(link := host.locator("#invite input")).to_have_value(re.compile(r"\?room=.+&lang=ko$"))
    assert browse(link.input_value()).url == host.url
    host.keyboard.press("Escape")
    host.get_by_role("button", name="English").click()
    expect(link).to_have_value(re.compile(r"\?room=[^&]+$"))


def test_the_manifest_is_valid_and_its_icons_have_their_sizes(browse, server):
    page = browse("/omok", PHONE)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["display"]) == ([], "kStandalone")
    icons = page.request.get(found["url"]).json()["icons"]
    images = [page.request.get(server.url + icon["src"]).body() for icon in icons]
    assert [Image.open(io.BytesIO(image)).size for image in images] == [(192, 192), (512, 512)]
