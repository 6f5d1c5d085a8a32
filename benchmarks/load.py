"""How much the site carries, over its real socket on loopback. The clients share the machine."""

import asyncio
import itertools
import os
import statistics
import time
from pathlib import Path

from benchmarks import harness, players, report
from benchmarks.harness import EMPTY, MINESWEEPER
from rxgames.minesweeper.actions import FlagCell, NewGame, NormalizeCell
from rxgames.minesweeper.kind import MINESWEEPER as KIND
from rxgames.table.live.game_log import GameLog
from tests.support import cluster as clusters
from tests.support.client import Client
from tests.support.server import Server

_LARGE = "/minesweeper?width=100&height=100&mines=2000"


def main() -> None:
    with harness.servers() as (ours, bare, scratch):
        asyncio.run(_room_of_eight(ours, bare))
        asyncio.run(_resuming(ours, scratch))
        asyncio.run(_memory(ours))
        if not clusters.installed():
            print("PostgreSQL and Redis are not installed, so they were not measured")
            return
        with clusters.cluster(harness.HOME, scratch) as cluster:
            asyncio.run(_cost_of_sharing(cluster, ours))
            held = asyncio.run(players.held(cluster.workers))
            report.figure("Players held by two workers with PostgreSQL and Redis", held, "")


async def _room_of_eight(ours: Server, bare: Server) -> None:
    async def rate(clients: list[Client], handler: str) -> float:
        async def hurry(seat: int, client: Client) -> None:
            for index in range(seat, 2400, 8):
                flag = {"row": index // 100, "col": index % 100, **harness.FLAG}
                await client.move(handler, **flag if client.server is ours else {})

        start = time.monotonic()
        await asyncio.gather(*itertools.starmap(hurry, enumerate(clients)))
        seconds = time.monotonic() - start
        await asyncio.gather(*(client.close() for client in clients))
        return 2400 / seconds

    moves, events = [], []
    for _ in range(3):
        host = await Client(ours, MINESWEEPER, _LARGE).connect()
        await host.share()
        guests = [await Client(ours, MINESWEEPER, host.address).connect() for _ in range(7)]
        moves.append(await rate([host, *guests], "mark_cell"))
        events.append(
            await rate([await Client(bare, EMPTY, "/").connect() for _ in range(8)], "nothing")
        )
    room, empty = statistics.median(moves), statistics.median(events)
    what = f"A room of 8 ({room:.0f} moves a second) against empty events ({empty:.0f} a second)"
    report.figure(what, round(room / empty, 2), "×", least=0.2)


async def _cost_of_sharing(cluster: clusters.Cluster, alone: Server) -> None:
    services = cluster.postgres, cluster.redis
    shared, plain = [], []
    for _ in range(3):
        shared.append((await players.play(cluster.workers, 100, Client, services)).cpu_ms_per_move)
        plain.append((await players.play([alone], 100)).cpu_ms_per_move)
    ours, sqlite = statistics.median(shared), statistics.median(plain)
    what = (
        f"CPU per move with PostgreSQL and Redis ({ours:.2f} ms) against SQLite ({sqlite:.2f} ms)"
    )
    report.figure(what, round(ours / sqlite, 2), "×")


async def _resuming(server: Server, scratch: Path) -> None:
    os.environ["RXGAMES_DATABASE_URL"] = f"sqlite:///{scratch}/games.db"

    async def resume(actions: int, turn: int) -> float:
        log = await GameLog.create(f"{actions:08}{turn:08}", KIND, NewGame(100, 100, 9, by="0"))
        for number in range(actions - 1):
            mark = NormalizeCell if number % 2 else FlagCell
            await log.append(mark(*divmod(number // 2, 100), by="0"))
        start = time.monotonic()
        async with Client(server, MINESWEEPER, f"/minesweeper?game={log.id}") as player:
            assert player["game_id"] == log.id
            return 1000 * (time.monotonic() - start)

    short, long = [
        statistics.median([await resume(actions, turn) for turn in range(5)])
        for actions in (1000, 10_000)
    ]
    report.ratio("Resuming 10,000 actions", long, short, "ms", against="1,000", most=12)


async def _memory(server: Server) -> None:
    """Half-way, the caches are full and the first tabs' States have expired."""

    async def come_and_go(games: int) -> None:
        start = time.monotonic()
        for number in range(games):
            async with Client(server, MINESWEEPER, "/minesweeper") as player:
                await player.move("open_cell", row=4, col=4)
                assert player["status"] != "ready"
            # Steadily, and under the limit on new games from one address.
            await asyncio.sleep(start + number / 60 - time.monotonic())

    sizes = []
    for _ in range(2):
        await come_and_go(5000)
        sizes.append(sum(each.memory_info().rss for each in harness.processes(server)[1:]) / 1e6)
    what = "Memory after 10,000 games opened and left"
    report.ratio(what, sizes[1], sizes[0], "MB", against="after 5,000", most=1.05)


if __name__ == "__main__":
    main()
