"""What holds for every page of the site."""

import re
from urllib.parse import urlsplit

import httpx
import pytest

from tests.support.browser import LAPTOP, PHONE, VIOLATIONS, check_calm, expect

GAMES = [
    "/minesweeper",
    "/tic-tac-toe",
    "/omok",
    "/omok-puzzles",
    "/omok-analysis",
    "/cards",
    "/draw",
    "/jigsaw",
]
INTERLOCKING = "/jigsaw?picture=1&pieces=24"
PICKER = "/draw?pick=name"
PAGES = [
    "/",
    "/records",
    "/history",
    "/nowhere",
    *GAMES,
    INTERLOCKING,
    PICKER,
    "/cards?play=hearts",
]

COLOUR_RULES = ["color-contrast", "link-in-text-block"]
"""The themes differ only in their colours, so axe's other rules are checked in one."""

SUM_SHIFTS = """window.shifted = 0;
new PerformanceObserver((list) => list.getEntries().forEach((shift) => (shifted += shift.value)))
  .observe({ type: "layout-shift", buffered: true });"""

WATCH_TYPE = """new MutationObserver(() => {
  window.typeHadCome = [...document.fonts].some((font) => font.status === "loaded");
}).observe(document, { subtree: true, attributeFilter: ["data-hidden"] });"""

# A page waits two seconds for its type (ui/boot.js), and a busy machine can take longer.
AWAIT_TYPE = """{
  const later = setTimeout;
  const isForType = (ms) => ms === 2000 && "hidden" in document.documentElement.dataset;
  window.setTimeout = (run, ms, ...more) => later(run, isForType(ms) ? 15_000 : ms, ...more);
}"""


def settled(browse, address, device=LAPTOP, **options):
    is_game = urlsplit(address).path in GAMES and address != PICKER
    page = browse(address, device, game=is_game, **options)
    page.wait_for_load_state("networkidle")
    page.wait_for_function(
        "document.getAnimations().every((one) => one.playState !== 'running'"
        " || one.effect.getTiming().iterations === Infinity || one.timeline !== document.timeline)"
    )
    return page


@pytest.mark.parametrize("address", PAGES)
@pytest.mark.parametrize(
    ("device", "scheme", "locale"),
    [(LAPTOP, "light", "en-GB"), (PHONE, "dark", "ko-KR")],
    ids=["laptop-en", "phone-ko"],
)
def test_a_page_loads_cleanly(browse, server, axe, address, device, scheme, locale):
    requests = []

    def watch(page):
        page.add_init_script(SUM_SHIFTS)
        page.add_init_script(WATCH_TYPE)
        page.add_init_script(AWAIT_TYPE)
        page.on("request", lambda request: requests.append(request))

    page = settled(browse, address, device, before=watch, color_scheme=scheme, locale=locale)
    ours = (server.url, "data:", "blob:")
    assert [one.url for one in requests if not one.url.startswith(ours)] == []
    scripts = "".join(one.response().text() for one in requests if one.url.endswith(".js"))
    assert ("PixiJS" in scripts) == (address == INTERLOCKING)
    assert ("DndDescribedBy" in scripts) == address.startswith("/jigsaw")
    assert page.evaluate("shifted") == 0
    if device == LAPTOP and address in ("/", "/nowhere"):
        assert page.evaluate("typeHadCome") is True
    assert page.evaluate(
        "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
    )
    page.add_script_tag(path=axe)
    page.emulate_media(reduced_motion="reduce")
    for theme, rules in (("light", None), ("dark", COLOUR_RULES)):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_css("color-scheme", theme)
        assert page.evaluate(VIOLATIONS, rules) == []
    if device == PHONE:
        check_calm(page)
        page.locator("#menu > [lang=en]").dispatch_event("click")
        expect(page.locator("html")).to_have_attribute("lang", "en")
        check_calm(page)
    if address in GAMES and device == PHONE:
        check_the_board_fits_a_phone_on_its_side(page)
    elif address in GAMES:
        check_help_and_invitation(page, address)


def check_the_board_fits_a_phone_on_its_side(page):
    for width, height, least in ((844, 390, 290), (667, 375, 260)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            f"""() => {{
              const box = document.querySelector('.stage > *').getBoundingClientRect();
              return innerWidth === {width} && box.height > {least} && box.bottom <= {height};
            }}"""
        )


def check_help_and_invitation(page, address):
    page.emulate_media(color_scheme="light")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="How to play").locator("kbd").first).to_be_visible()
    page.keyboard.press("Escape")
    page.locator(".extras").get_by_role("button", name="Invite").click()
    expect(page.get_by_label("Link to this game")).to_have_value(
        re.compile(rf"{address}\?room=[\w-]{{16}}$")
    )
    assert page.evaluate(VIOLATIONS) == []


@pytest.mark.parametrize("address", ["/", "/records", "/history", *GAMES])
def test_a_page_has_a_link_preview(server, address):
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        markup = http.get(address).text  # all that a messenger reads
        for tag in ("<title>", 'rel="icon"', "og:title", "og:description"):
            assert tag in markup
        [tag] = re.findall(r'<meta [^>]*property="og:image"[^>]*>', markup)
        [image] = re.findall(r'content="([^"]+)"', tag)
        assert http.get(image).headers["content-type"] == "image/png"
