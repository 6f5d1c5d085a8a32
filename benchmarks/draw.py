"""How a draw grows with its entrants, and how long the last of 200 guests waits for a card."""

import asyncio
import statistics
import tempfile
import time
import tracemalloc
from pathlib import Path
from random import Random

from benchmarks import harness, report
from rxgames.cards import read_names
from rxgames.cards.draw.actions import Close, Pick, Prize
from rxgames.cards.draw.receipt import receipt, verify
from rxgames.cards.draw.reducer import begin, reduce
from rxgames.cards.draw.setups import of_names
from rxgames.cards.draw.view import view
from tests.cards.crowd import party, rush
from tests.support import cluster, server

GUESTS = 200


def whole_draw(listed: bytes) -> None:
    """From a Korean CSV file, through ten winners, to a verified receipt."""
    game = begin(of_names(read_names(listed, "list.csv"), [Prize("Tea", 10)], Random(1)))
    for card in range(10):
        game = reduce(game, Pick(card))
        view(game)
    verify(receipt(reduce(game, Close())))


def cost(entrants: int) -> tuple[float, float]:
    """Milliseconds of CPU, the best of seven, and the peak in megabytes."""
    rows = "".join(f"{n:05},참가자{n:05},영업\n" for n in range(entrants))
    listed = f"번호,이름,부서\n{rows}".encode("cp949")
    times = []
    for _ in range(7):
        start = time.process_time()
        whole_draw(listed)
        times.append(time.process_time() - start)
    tracemalloc.start()
    whole_draw(listed)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times) * 1000, peak / 1e6


async def crowd(workers: list[server.Server], name: str) -> None:
    async with party(workers, GUESTS, "Tea × 50") as (_, guests):
        waits = await rush(guests)
    report.figure(f"{GUESTS} guests at once, {name}: median wait", statistics.median(waits), "s")
    report.figure(f"{GUESTS} guests at once, {name}: the last one waits", max(waits), "s")


def main() -> None:
    for what, unit, large, small in zip(
        ("time", "memory"), ("ms", "MB"), cost(10_000), cost(1000), strict=True
    ):
        report.ratio(f"10,000 entrants, {what}", large, small, unit, against="1,000", most=12)

    with tempfile.TemporaryDirectory() as folder:
        with server.site(harness.HOME, Path(folder)) as site:
            asyncio.run(crowd([site], "one process"))
        if not cluster.installed():
            return print("Two workers: skipped, as PostgreSQL and Redis are not installed.")
        with cluster.cluster(harness.HOME, Path(folder)) as running:
            return asyncio.run(crowd(running.workers, "two workers"))


if __name__ == "__main__":
    main()
