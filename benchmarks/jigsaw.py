"""The interlocking jigsaw: from a phone's JPEG to 1,000 pieces, and 2,000 pieces against 200."""

import asyncio
import math
import statistics
import tempfile
from pathlib import Path
from typing import Any

from benchmarks import camera, harness, report
from rxgames.jigsaw import setups
from rxgames.jigsaw.cutter import jobs
from rxgames.jigsaw.pictures.preparing import prepare
from tests.jigsaw.page import Table, cut_in
from tests.jigsaw.puzzles import homeward
from tests.support.browser import LAPTOP, chromium, ready
from tests.support.client import ROOT, Client
from tests.support.server import Server, site

PIECES, FEW, MANY = 1000, 200, 2000
STATE = f"{ROOT}.rxgames___jigsaw___state____jigsaw_state"

_TRAYS = 8
_TURNS = 10
_PACE_SECONDS = 0.01  # under the limit on events
_DRAG = Path(__file__).with_name("jigsaw_drag.js")


def main() -> None:
    _cutting()
    with tempfile.TemporaryDirectory() as scratch, site(harness.HOME, Path(scratch)) as server:
        _dropping(server)
        _dragging(server)


def _cutting() -> None:
    data = camera.apart(camera.jpeg, camera.TWELVE_MP)
    plain, _ = camera.apart(camera.cost, camera.open_and_resize, data)
    seconds, memory = camera.apart(camera.cost, _upload_and_cut, data)
    images = _upload_and_cut(data).images
    what = f"12 MP JPEG to {PIECES} pieces"
    report.ratio(what, seconds, plain, "s CPU", against="open-and-resize", most=2)
    report.figure(f"{what}, peak memory", memory, "MB", most=400)
    report.figure(f"{what}, download", sum(map(len, images.values())) / 1e6, "MB", most=3)


def _upload_and_cut(data: bytes) -> jobs.Made:
    """Both jobs that the pool does, with the stored photo in between."""
    whole, _, size = prepare(data, PIECES)
    order = setups.ordered(setups.Choice(size=size, interlocking=True, pieces=str(PIECES)))
    return jobs.make(lambda _share: None, order, whole)


def _dropping(server: Server) -> None:
    """Whole jigsaws, first sorted into trays, then solved from those in the order of their ids."""
    few = [asyncio.run(_solve(server, FEW)) for _ in range(5)]
    many = asyncio.run(_solve(server, MANY))
    for figure, (what, unit, most) in enumerate([("bytes", "B", 1.1), ("CPU", "ms", 2)]):
        baseline = statistics.median(run[figure] for run in few)
        what = f"{what} per drop from a tray, {MANY} pieces"
        report.ratio(what, many[figure], baseline, unit, against=f"{FEW} pieces", most=most)


async def _solve(server: Server, pieces: int) -> tuple[float, float]:
    async with Client(server, STATE, f"/jigsaw?pieces={pieces}") as player:
        await player.until(lambda: player["panel"] and player["panel"]["cut"], 90)
        cut = cut_in(server, player["game_id"])
        count = len(cut.solution)
        piles = [(f"Tray {tray}", list(range(tray, count, _TRAYS))) for tray in range(_TRAYS)]
        await player.move("fill_trays", piles=piles)
        assert len(player["trays"]) == _TRAYS
        player.frames.clear()
        before = harness.cpu(server)
        for piece in range(count):
            drop = homeward(cut, piece, 3, -3)
            await player.move("drop", piece=piece, x=drop.x, y=drop.y, turn=drop.turn)
            await asyncio.sleep(_PACE_SECONDS)
        assert player["status"] == "won"
        return sum(map(len, player.frames)) / count, 1000 * (harness.cpu(server) - before) / count


def _dragging(server: Server) -> None:
    """The two tables take turns, so that whatever else the machine does slows both alike."""
    with chromium() as browser:
        hands = [_holding(server, browser, pieces) for pieces in (FEW, MANY)]
        turns = [
            [hand.evaluate("hand => hand.circle(30)") for hand in hands] for _ in range(_TURNS)
        ]
        idle = sum(hand.evaluate("hand => hand.letGo()") for hand in hands)
    for what, unit in (("frame", "ms"), ("script", "ms"), ("drawn", "triangles")):
        few, many = (statistics.median(turn[one][what] for turn in turns[1:]) for one in (0, 1))
        label = f"{what}, for each step of a drag with a tray open, {MANY} pieces"
        report.ratio(label, many, few, unit, against=f"{FEW} pieces", most=1.5)
    report.figure("frames drawn by an idle table", idle, "frames", most=0)


def _holding(server: Server, browser: Any, pieces: int) -> Any:
    """Only the edge pieces are in a tray, so most pieces are on the table, all in sight."""
    page = browser.new_page(**LAPTOP)
    page.set_default_timeout(90_000)
    page.goto(f"{server.url}/jigsaw?pieces={pieces}")
    table = Table(server, ready(page))
    page.get_by_role("button", name="Trays").click()
    table.move(page.get_by_role("button", name="Sort out edges").click)
    page.get_by_role("option").first.wait_for()
    table.settle()
    kept = set(table.kept()[1])
    lying = [spot for piece, spot in table.spots().items() if piece not in kept]
    middle = table.cut.layout.middle  # at the window's edge, a drag would pan the table
    start = table.on_screen(*min(lying, key=lambda spot: math.dist(spot, middle)))
    page.mouse.move(*start)
    page.mouse.down()
    return page.evaluate_handle(_DRAG.read_text(encoding="utf-8"), list(start))


if __name__ == "__main__":
    main()
