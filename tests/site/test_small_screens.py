"""On the smallest phone, a long word widens nothing, and Reflex's badge covers nothing."""

import re

import pytest
from reflex_components_core.core.sticky import sticky

from rxgames.site.pages import INNER_PAGES
from tests.cards.test_draw_page import button, cards, organise
from tests.omok.test_page import O_WINS, play, press, stones
from tests.support.browser import PHONE, expect

SMALLEST = PHONE | {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
NICKNAME, NAME = "W" * 24, "W" * 80

# The page, or a sheet, that scrolls sideways, and text that sticks out of its panel.
TOO_WIDE = """() => [...document.querySelectorAll("html, .sheet, .panel, .alert, li")]
  .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right > 320)
  .map((one) => `${one.scrollWidth} ${one.outerHTML.slice(0, 150)}`)"""

WIDE_SHEETS = """() => [...document.querySelectorAll(".sheet")].filter((sheet) => {
  sheet.showPopover();
  const wide = sheet.scrollWidth > sheet.clientWidth;
  sheet.hidePopover();
  return wide;
}).map((sheet) => sheet.id)"""

ADD_BADGE = """([href, style]) => {
  const sheet = document.head.appendChild(document.createElement("style"));
  sheet.textContent = `.badge { ${style}; width: 30px; height: 30px }`;
  document.body.prepend(Object.assign(document.createElement("a"), { href, className: "badge" }));
}"""

# What would show at the badge's corners if it were not there, and whatever is at the page's end.
UNDER_BADGE = """() => [0, 1e5].flatMap((top) => {
  scrollTo(0, top);
  const badge = document.querySelector(".badge");
  const box = badge.getBoundingClientRect();
  const shown = [box.top + 1, box.bottom - 1].map((y) =>
    document.elementsFromPoint(box.x + 15, y).find((one) => one !== badge));
  const stuck = [...document.querySelectorAll("button, input, summary, main a, .alert")].filter(
    (one) => top && one.checkVisibility() && one.getBoundingClientRect().bottom > box.top);
  return [...shown, ...stuck].filter((one) => one !== document.body);
}).map((one) => one.outerHTML.slice(0, 100))"""


def fits(page):
    assert page.evaluate(TOO_WIDE) == []


def go(page, route):
    page.locator(f"a[href='{route}']").first.dispatch_event("click")


def add_badge(page):
    """The site under test has none, so this one has the link and the place of Reflex's."""
    badge = sticky()
    style = badge.add_style()
    rules = [f"{name}: {style[name]!s}" for name in ("position", "bottom", "right")]
    rules = "; ".join([*rules, f"z-index: {style['zIndex']!s}"]).replace('"', "")
    page.evaluate(ADD_BADGE, [str(badge.href).strip('"'), rules])


@pytest.mark.parametrize("locale", ["en", "ko"])
def test_every_page_fits_and_keeps_clear_of_the_badge(browse, locale):
    page = browse("/jigsaw?pieces=12", SMALLEST, locale=locale)
    add_badge(page)
    linked = (one for one in INNER_PAGES if one.route != "/signup")  # only a QR code leads there
    for one in sorted(linked, key=lambda one: one.route != "/jigsaw"):
        go(page, route := one.route)
        link = page.locator(f"#menu [href='{one.under or route}']")
        expect(link).to_have_attribute("aria-current", "page")
        expect(page).to_have_url(re.compile(rf"{route}/?($|\?)"))
        page.wait_for_selector("main[data-status], main.document")
        fits(page)
        assert page.evaluate(UNDER_BADGE) == [], route
        assert page.evaluate(WIDE_SHEETS) == [], route


def test_a_long_nickname_widens_nothing_and_the_badge_covers_no_notice(browse):
    host = browse("/tic-tac-toe?opponent=online", SMALLEST)
    guest = browse(host.url, SMALLEST)
    add_badge(guest)
    expect(guest.locator(".name-prompt[data-floats=true]")).to_be_visible()
    assert guest.evaluate(UNDER_BADGE) == []
    for page in (host, guest):
        page.get_by_label("What should the others call you?").fill(NICKNAME)
        press(page, "OK")
    for count, move in enumerate(O_WINS):
        play((host, guest)[count % 2], [move])
        expect(stones((guest, host)[count % 2])).to_have_count(count + 1)
    press(host, "Rematch")
    expect(guest.get_by_role("button", name="Accept")).to_be_visible()
    fits(host)
    fits(guest)
    assert guest.evaluate(UNDER_BADGE) == []
    for route, shown in (("/history", NICKNAME), ("/", "Pick a game")):
        go(guest, route)
        expect(guest.locator("main.document")).to_contain_text(shown)
        fits(guest)
        assert guest.evaluate(UNDER_BADGE) == []
    guest.goto(f"{guest.url}#player={host.evaluate('localStorage.player')}")
    expect(guest.locator(".introduction")).to_contain_text(NICKNAME)
    fits(guest)


def test_long_titles_prizes_and_entrants_widen_nothing(browse):
    page = browse("/draw", SMALLEST)
    organise(page, "Names on the cards", f"{NAME} × 0")
    page.locator("[name=title]").fill(NAME)
    rows = f"Name,{NAME}\n{NAME},1\n{NAME},1\n{NAME[1:]},3\n"
    file = {"name": f"{NAME}.csv", "mimeType": "", "buffer": rows.encode()}
    page.locator(".list-file [type=file]").set_input_files(file)
    expect(page.locator(".source")).to_contain_text(f"{NAME}.csv")
    button(page, "Shuffle and seal").click()
    expect(page.locator("#organise .alert")).to_contain_text(NAME[:20])
    fits(page)
    page.locator("[name=prizes]").fill(f"{NAME} × 2")
    expect(page.locator(".prize-lines")).to_contain_text("× 2")
    fits(page)
    page.get_by_role("switch", name="Count repeated names once").click()
    button(page, "Shuffle and seal").click()
    expect(page.get_by_role("status")).to_contain_text(NAME)
    cards(page).first.tap()
    expect(page.locator(".winners")).to_contain_text(NAME)
    fits(page)
    go(page, "/draw")
    for route in ("/history", "/"):
        go(page, route)
        expect(page.locator("main.document")).to_contain_text(NAME)
        fits(page)


def test_the_sheet_of_a_draft_ends_above_the_badge(browse):
    page = browse("/draw", SMALLEST)
    add_badge(page)
    organise(page, "Prizes on the cards", "Tea × 2")
    sheet = page.locator("#organise").bounding_box()
    assert sheet["y"] + sheet["height"] <= page.locator(".badge").bounding_box()["y"]
