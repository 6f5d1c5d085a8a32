"""What draws of 10,000 entrants cost a site that has 1 GB, and those who play beside them."""

import asyncio
import statistics
import tempfile
import time
import uuid
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import httpx

from benchmarks import bystanders, harness, report
from rxgames.cards.draw.drafts.state import DraftsState
from rxgames.cards.draw.state import DrawState
from rxgames.site.history.page import HistoryState
from rxgames.site.lobby import LobbyState
from tests.cards.crowd import PATIENCE, Organiser
from tests.support.client import Client
from tests.support.server import Server, site

ENTRANTS = 10_000
REHEARSALS = 200
LISTED = 20
DOWNLOADS = 60

_REPEATS = 15


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        site(harness.HOME, Path(folder), RXGAMES_MEMORY_MB=1000) as server,
    ):
        wide, narrow, small = (uuid.uuid4().hex for _ in range(3))
        asyncio.run(_rehearse_again_and_again(server, wide))
        game_id = asyncio.run(_rehearse(server, narrow, entrant_list(ENTRANTS, 3), LISTED))
        asyncio.run(_rehearse(server, small, entrant_list(10, 3), LISTED))
        asyncio.run(_close(server, narrow, game_id))
        server.kill()
        server.start()  # so that no game is in memory
        asyncio.run(_lists(server, wide, narrow, small))
        asyncio.run(_downloads(server, narrow, game_id))


def entrant_list(entrants: int, columns: int) -> bytes:
    headings = ["번호", "이름", "부서", *(f"항목{n}" for n in range(3, columns))]
    rows = (
        [row, f"참가자{row:05}", f"{row % 40}팀", *(row * n % 99991 for n in range(3, columns))]
        for row in range(1, entrants + 1)
    )
    return "\n".join(",".join(map(str, row)) for row in (headings, *rows)).encode()


def _worker_megabytes(server: Server) -> float:
    """The largest process is the worker. The pool's processes come and go."""
    return max(each.memory_full_info().pss for each in harness.processes(server)) / 1e6


async def _rehearse(server: Server, secret: str, listed: bytes | None, times: int) -> str:
    """Rehearse in a new tab. Without a list, of the host's last draft."""
    async with Organiser(server, secret) as host:
        await host.prepare("names", listed, prizes="Tea × 10")
        for _ in range(times):
            game_id = await host.seal(rehearsal=True)
    return game_id


async def _rehearse_again_and_again(server: Server, secret: str) -> None:
    sizes, at_a_time = [], 20
    for done in range(0, REHEARSALS, at_a_time):
        await _rehearse(server, secret, None if done else entrant_list(ENTRANTS, 60), at_a_time)
        sizes.append(_worker_megabytes(server))
    what = f"The worker's memory after {REHEARSALS} rehearsals with 60 columns"
    report.ratio(what, sizes[-1], sizes[40 // at_a_time - 1], "MB", against="after 40", most=1.1)
    report.figure("Its highest reading", round(max(sizes)), "MB")


async def _close(server: Server, secret: str, game_id: str) -> None:
    async with Client(server, DrawState, f"/draw?game={game_id}", secret) as host:
        await host.move("advance", step=0)
        await host.move("close", cancelled=False, everyone=True)


async def _lists(server: Server, wide: str, narrow: str, small: str) -> None:
    async def your_draws(secret: str) -> float:
        async with Client(server, DraftsState, "/404", secret) as host:
            start = time.perf_counter()
            await host.send("list_draws")
            await host.until(lambda: len(host["past"] or ()) == LISTED)
            return time.perf_counter() - start

    async def page(state: type, address: str, var: str, secret: str) -> float:
        start = time.perf_counter()
        async with Client(server, state, address, secret) as visitor:
            await visitor.until(lambda: visitor[var])
            return time.perf_counter() - start

    history = partial(page, HistoryState, "/history", "games")
    await _compare("Your prize draws, 20 with 60 columns", your_draws, wide, small)
    await _compare("/history, 20 with 3 columns", history, narrow, small)
    await _compare(
        "The lobby's Continue", partial(page, LobbyState, "/", "unfinished"), wide, small
    )

    async def keep_opening() -> None:
        for _ in range(20):
            await asyncio.gather(history(narrow), asyncio.sleep(0.2))

    await bystanders.measure(server, "while that history is opened again and again", keep_opening)


async def _compare(
    what: str, seconds: Callable[[str], Awaitable[float]], large: str, small: str
) -> None:
    await seconds(small)  # the first event of a State costs more, whatever it lists
    pairs = [(await seconds(large), await seconds(small)) for _ in range(_REPEATS)]
    ours, usual = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
    report.ratio(what, ours, usual, "ms", against="20 small draws", most=2)
    report.figure(f"{what}, the first time after a restart", round(1000 * pairs[0][0], 1), "ms")


async def _downloads(server: Server, secret: str, game_id: str) -> None:
    """The downloads run in another process, so that receiving them delays no bystander."""
    loop = asyncio.get_running_loop()

    async def download(name: str) -> None:
        address = f"{server.url}/_download/draw/{name}?game={game_id}"
        failed = await loop.run_in_executor(crowd, _failures, address)
        report.figure(f"Downloads of {name} that failed", failed, f"of {DOWNLOADS}", most=0)
        await asyncio.sleep(1)  # enough moves for a percentile, however quick that was

    with ProcessPoolExecutor(1) as crowd:
        await loop.run_in_executor(crowd, int)  # it starts before anything is measured
        async with Client(server, DrawState, f"/draw?game={game_id}", secret):
            for name in ("sealed.txt", "receipt.txt"):
                what = f"during {DOWNLOADS} downloads of {name}"
                await bystanders.measure(server, what, partial(download, name))


def _failures(address: str) -> int:
    with (
        httpx.Client(timeout=PATIENCE, trust_env=False) as http,
        ThreadPoolExecutor(DOWNLOADS) as guests,
    ):
        answers = guests.map(http.get, [address] * DOWNLOADS)
        return sum(answer.status_code != httpx.codes.OK for answer in answers)


if __name__ == "__main__":
    main()
