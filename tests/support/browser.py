"""Chromium, driven by Playwright."""

import re
import shutil
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# The layout can change while axe measures it, so what it finds is looked for once more.
VIOLATIONS = """async (runOnly) => {
  const options = { resultTypes: ["violations"], ...(runOnly && { runOnly }) };
  const found = async () => (await axe.run(options)).violations.flatMap(
    (rule) => rule.nodes.map((node) => `${rule.id}: ${node.html.slice(0, 120)}`));
  return (await found()).length ? found() : [];
}"""

# Cells, cards and pieces are the board, and do not count.
CONTROLS_IN_VIEW = """() => [
  ...document.querySelectorAll("a, button, input, select, textarea, summary")].filter((one) => {
    const box = one.getBoundingClientRect();
    return one.checkVisibility({ visibilityProperty: true, opacityProperty: true })
      && !one.closest("[role=grid], [aria-hidden=true], .card, [data-tile]")
      && box.width > 1 && box.bottom > 0 && box.top < innerHeight && box.left < innerWidth;
  }).map((one) => one.ariaLabel ?? (one.textContent || one.name))"""

KEEP_SOCKET = """window.WebSocket = class extends WebSocket {
  constructor(url, ...more) {
    super(url, ...more);
    if (String(url).includes("/_event")) window.lastSocket = this;
  }
}"""

# The server deals with a tab's events in order. This one changes nothing, and gets an answer.
# It goes twice, because the page holds an irreversible event back for one round trip.
_CATCH_UP = """async (name) => {
  const frames = () =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const answer = () => new Promise((done) => {
    lastSocket.addEventListener("message", ({ data }) => data.includes("is_hydrated") && done());
    lastSocket.send(`42/_event,${JSON.stringify(["event", { name, payload: { value: true } }])}`);
  });
  await frames();
  await answer();
  await answer();
  await frames();
}"""
_HARMLESS = "reflex___state____state.set_is_hydrated"

# The headless shell comes first, because it opens a new visitor's window far sooner.
_PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
_QUIET = ["background-networking", "component-update", "sync", "quic"]


@contextmanager
def chromium(*arguments):
    from playwright.sync_api import sync_playwright

    on_path = filter(None, map(shutil.which, _PROGRAMS))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=next(on_path, None),
            args=[*(f"--disable-{feature}" for feature in _QUIET), "--no-proxy-server", *arguments],
        )


def ready(page):
    """Wait until a game's page takes input, and its address names the game."""
    page.wait_for_selector("main[data-status]")
    page.wait_for_function("location.search.startsWith('?game=')", polling=50)
    return page


def move_back_end(page):
    """Have a page that is about to open find its back end at another origin."""

    def move(route):
        answer, port = route.fetch(), urlsplit(route.request.url).port
        moved = re.sub(r"localhost:\d+", f"127.0.0.1:{port}", answer.text())
        route.fulfill(response=answer, body=moved)

    page.route("**/reflex-env*.js", move)


def settings(page):
    """Open a game's settings sheet, unless it is open, and return it."""
    sheet = page.locator("#settings")
    if not sheet.is_visible():
        page.locator(".extras [popovertarget=settings]").click()
    return sheet


def change_setting(page, name, role="button"):
    """Press a control in the settings sheet, and close the sheet."""
    settings(page).get_by_role(role, name=name, exact=True).click()
    page.evaluate("document.getElementById('settings')?.hidePopover()")


def check_calm(page):
    """On a small phone, at most 12 controls are in view, and the page's message is too."""
    page.set_viewport_size({"width": 390, "height": 664})
    caught_up(page)
    message = page.locator("main [role=status]:visible, main.document h1").first
    expect(message).to_be_in_viewport(ratio=0.99)
    assert len(controls := page.evaluate(CONTROLS_IN_VIEW)) <= 12, controls


def caught_up(page):
    """Wait until the server has answered all that the page has sent, and the page shows it.

    After this, a test can assert that something has not happened.
    """
    page.evaluate("window.isCaughtUp = false")
    page.evaluate(f"(name) => void ({_CATCH_UP})(name).then(() => (isCaughtUp = true))", _HARMLESS)
    page.wait_for_function("isCaughtUp", polling=30)


def expect(*arguments):
    """Playwright's `expect`, without importing Playwright for a run that skips these tests."""
    from playwright.sync_api import expect

    expect.set_options(timeout=15_000)
    return expect(*arguments)


def until(page, condition, seconds=15):
    """Wait for something that only the test can see. The page's events arrive meanwhile."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        page.wait_for_timeout(50)
    return result


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    """Real touches, which the browser may turn into scrolling or pinching."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)

    def down(self, *points):
        self._send("touchStart", points)

    def move(self, *points):
        self._send("touchMove", points)

    def rest(self, milliseconds):
        """Keep still. How long is part of the gesture, as in a long press."""
        time.sleep(milliseconds / 1000)

    def up(self):
        self._send("touchEnd", ())

    def flick(self, start, end):
        """A swipe that leaves a glide behind. Its times are given, to suit a busy machine."""
        began = time.time()
        self._send("touchStart", [start], timestamp=began)
        for step in range(1, 6):
            point = [one + (other - one) * step / 5 for one, other in zip(start, end, strict=True)]
            self._send("touchMove", [point], timestamp=began + step * 0.016)
        self._send("touchEnd", (), timestamp=began + 0.085)

    def _send(self, kind, points, **more):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches, **more}
        self._devtools.send("Input.dispatchTouchEvent", event)
