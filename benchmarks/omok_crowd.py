"""Ten games of omok thinking at once: how late their moves are, and what Minesweeper feels of it.

Everything goes over the real socket, and is timed on the wall clock. Quiet rounds alternate with
crowded ones, so that whatever else the machine is doing falls on both.
"""

import asyncio
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks import harness, report
from rxgames.omok.computer import SECONDS
from tests.support.client import ROOT, Client
from tests.support.server import Server, site

OMOK = f"{ROOT}.rxgames___omok___state____omok_state"
GAMES = 10
ROUNDS = 5
CLICKS = 150
BETWEEN_CLICKS = 0.03


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, site(harness.HOME, Path(scratch)) as server:
        asyncio.run(_measure(server))


async def _measure(server: Server) -> None:
    quiet: list[float] = []
    crowded: list[float] = []
    replies: list[float] = []
    async with AsyncExitStack() as stack:
        players = [
            await stack.enter_async_context(Client(server, OMOK, "/omok?opponent=hard"))
            for _ in range(GAMES)
        ]
        first = await asyncio.gather(*(_exchange(player, 7, 7) for player in players))
        report.figure("Slowest reply while the processes start", max(first), "s")
        for seed in range(ROUNDS):
            quiet += await _clicks(server, seed)
            clicking = asyncio.create_task(_clicks(server, seed))
            while not clicking.done():
                replies += await asyncio.gather(*map(_think, players))
            crowded += clicking.result()
    report.figure(f"Median reply of {GAMES} at once", statistics.median(replies), "s")
    report.figure(f"Slowest of {len(replies)} replies", max(replies), "s", most=1.1 * SECONDS)
    for name, cut in (("Median", 9), ("95th percentile", 18)):
        busy, idle = (statistics.quantiles(times, n=20)[cut] for times in (crowded, quiet))
        what = f"{name} of a Minesweeper click meanwhile"
        report.ratio(what, busy, idle, "ms", against="on a quiet server", most=1.5)


async def _think(player: Client) -> float:
    """Set the computer a quiet position, on which it spends all its time, then take it back."""
    seconds = await _exchange(player, 9, 8)
    await player.move("undo")
    return seconds


async def _exchange(player: Client, row: int, col: int) -> float:
    before, start = len(player["position"]["moves"]), time.perf_counter()
    await player.move("place", row=row, col=col)
    await player.until(lambda: len(player["position"]["moves"]) == before + 2)
    return time.perf_counter() - start


async def _clicks(server: Server, seed: int) -> list[float]:
    """Milliseconds from each click to its answer."""
    game, times = harness.script(30, 16, 99, seed, most=CLICKS), []
    async with Client(server, harness.MINESWEEPER, game.address) as player:
        for handler, row, col in game.moves:
            await asyncio.sleep(BETWEEN_CLICKS)
            start = time.perf_counter()
            await player.move(handler, row=row, col=col)
            times.append(1000 * (time.perf_counter() - start))
    return times


if __name__ == "__main__":
    main()
