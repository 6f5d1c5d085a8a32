"""Ten games of omok thinking at once: how late their moves are, and what Minesweeper feels of it.

Everything goes over the real socket, and is timed on the wall clock. Ten games against *easy*,
which hardly thinks, are the baseline: they send as many moves. The kinds of round take turns, so
that whatever else the machine is doing falls on all of them.
"""

import asyncio
import statistics
import tempfile
import time
from collections import defaultdict
from itertools import chain
from pathlib import Path

from benchmarks import harness, report
from rxgames.omok.computer import SECONDS
from tests.support.client import ROOT, Client
from tests.support.server import Server, site

OMOK = f"{ROOT}.rxgames___omok___state____omok_state"
GAMES = 10
ROUNDS = 4
CLICKS = 150
BETWEEN_CLICKS = 0.02


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, site(harness.HOME, Path(scratch)) as server:
        asyncio.run(_measure(server))


async def _measure(server: Server) -> None:
    _, first = await _round(server, "hard", seed=0)
    report.figure("Slowest reply while the processes start", max(first), "s")
    clicks, replies = defaultdict(list), defaultdict(list)
    for seed in range(ROUNDS):
        for level in (None, "easy", "hard"):
            clicked, replied = await _round(server, level, seed)
            clicks[level] += clicked
            replies[level] += replied
    hard = replies["hard"]
    report.figure(f"Median reply with {GAMES} games thinking", statistics.median(hard), "s")
    report.figure(f"Slowest of {len(hard)} replies", max(hard), "s", most=1.1 * SECONDS)
    for name, cut in (("median", 9), ("95th percentile", 18)):
        alone, easy, busy = (statistics.quantiles(times, n=20)[cut] for times in clicks.values())
        report.figure(f"A Minesweeper click alone, {name}", alone, "ms")
        what = f"A click beside {GAMES} games thinking, {name}"
        report.ratio(what, busy, easy, "ms", against="beside easy games", most=1.5)


async def _round(server: Server, level: str | None, seed: int) -> tuple[list[float], list[float]]:
    """Milliseconds for each Minesweeper click, and seconds for each of the computer's replies."""
    clicking = asyncio.create_task(_clicks(server, seed))
    games = (_play(server, level, at / GAMES, clicking) for at in range(GAMES) if level)
    replies = await asyncio.gather(*games)
    return await clicking, list(chain(*replies))


async def _play(server: Server, level: str, delay: float, until: asyncio.Task) -> list[float]:
    """Once a second, set the computer a quiet position, on which *hard* spends all its time."""
    await asyncio.sleep(delay)
    async with Client(server, OMOK, f"/omok?opponent={level}") as player:
        times = [await exchange(player, 7, 7)]
        while not until.done():
            times.append(await exchange(player, 9, 8))
            await asyncio.sleep(SECONDS - times[-1])
            await player.move("undo")
        return times


async def exchange(player: Client, row: int, col: int) -> float:
    before, start = len(player["position"]["moves"]), time.perf_counter()
    await player.move("place", row=row, col=col)
    await player.until(lambda: len(player["position"]["moves"]) == before + 2)
    return time.perf_counter() - start


async def _clicks(server: Server, seed: int) -> list[float]:
    game, times = harness.script(30, 16, 99, seed, most=CLICKS), []
    async with Client(server, harness.MINESWEEPER, game.address) as player:
        await asyncio.sleep(2 * SECONDS)  # until all the games are thinking
        for handler, arguments in game.moves:
            await asyncio.sleep(BETWEEN_CLICKS)
            start = time.perf_counter()
            await player.move(handler, **arguments)
            times.append(1000 * (time.perf_counter() - start))
    return times


if __name__ == "__main__":
    main()
