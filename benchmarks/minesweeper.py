"""What a Minesweeper move costs: the server's CPU, bytes, and the time until it is painted."""

import asyncio
import gzip
import statistics
from typing import Any

from benchmarks import harness, report
from tests.minesweeper.boards import address
from tests.support.browser import centre, chromium
from tests.support.client import Client
from tests.support.server import Server

# From the release of the button until the frame with the opened cell has been drawn. Waiting for
# the display's next frame is no work of the page's, so Chromium runs without a frame-rate limit.
_TIME_CLICKS = """() => addEventListener("mouseup", ({ target }) => {
  const start = performance.now();
  window.painted = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(target, { attributeFilter: ["data-cell"] });
  });
}, true)"""


def main() -> None:
    with harness.servers() as (ours, bare, _):
        move, event = asyncio.run(harness.cpu_per_move(ours, bare))
        report.ratio(
            "Server CPU per saved move", move, event, "ms", against="an empty event", most=1.5
        )
        for name, size in (("Expert", (30, 16, 99)), ("100×100", (100, 100, 2000))):
            sizes = asyncio.run(_bytes_per_move(ours, harness.script(*size, seed=1)))
            report.figure(f"Median bytes per move, {name}", statistics.median(sizes), "B", most=400)
            report.figure(f"Mean bytes per move, {name}", round(statistics.mean(sizes)), "B")
        with chromium("--disable-frame-rate-limit", "--disable-gpu-vsync") as browser:
            _click_to_paint(browser, ours, bare)
            _script_size(browser, ours)


async def _bytes_per_move(server: Server, game: harness.Script) -> list[int]:
    async with Client(server, harness.MINESWEEPER, game.address) as player:
        player.frames.clear()
        await harness.play(player, game)
        return [len(frame.encode()) for frame in player.frames if "answers" in frame]


def _click_to_paint(browser: Any, ours: Server, bare: Server) -> None:
    rows = ["*" * 30 if row % 3 == 0 else "." * 30 for row in range(30)]  # a click opens one cell
    times: dict[str, list[float]] = {f"{ours.url}/minesweeper?{address(rows)}": [], bare.url: []}
    for _ in range(3):
        for url, measured in times.items():
            page = browser.new_page(viewport={"width": 1400, "height": 1060})
            page.goto(url)
            page.wait_for_selector("main[data-status]")
            page.evaluate(_TIME_CLICKS)
            for index in range(30, 90):
                page.mouse.click(*centre(page.get_by_role("gridcell").nth(index)), delay=40)
                measured.append(page.evaluate("window.painted"))
            page.close()
    memoised, plain = map(statistics.median, times.values())
    report.ratio("Click to paint, 30×30", memoised, plain, "ms", against="nested foreach", most=0.6)


def _script_size(browser: Any, server: Server) -> None:
    page, responses = browser.new_page(), []
    page.on("response", lambda response: responses.append(response))
    page.goto(f"{server.url}/minesweeper", wait_until="networkidle")
    scripts = {
        response.url: response.body() for response in responses if response.url.endswith(".js")
    }
    size = sum(len(gzip.compress(script)) for script in scripts.values())
    report.figure("The Minesweeper page's JavaScript, gzipped", round(size / 1000), "kB", most=200)


if __name__ == "__main__":
    main()
