"""How many players one worker holds, and what a move costs it, beside an earlier commit.

The players send the events that the page sends, at three moves a second. They share the machine.
"""

import asyncio
import itertools
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from shutil import unpack_archive, which
from typing import NamedTuple

from benchmarks import harness, report
from benchmarks.harness import MINESWEEPER
from tests.support.client import Client
from tests.support.server import CHECKOUT, Process, Server, site, worker

_BASELINE = "1485ca8"
_IN_TIME_MS = 100
_STEP, _MOST = 25, 800
_MOVES = 60  # a shorter run would measure a burst
_RUNS = 5

_SLOW_SYNC = """
#define _GNU_SOURCE
#include <sys/syscall.h>
#include <unistd.h>
int fsync(int file) { usleep(5000); return syscall(SYS_fsync, file); }
int fdatasync(int file) { usleep(5000); return syscall(SYS_fdatasync, file); }
"""


class Run(NamedTuple):
    p95_ms: float
    cpu_ms_per_move: float


class _BaselineClient(Client):
    """That commit counts its answers, and takes no id with a move."""

    async def move(self, handler: str, **arguments: object) -> None:
        before = self["answers"]
        await self.send(handler, game_id=self["game_id"], **arguments)
        await self.until(lambda: self["answers"] != before)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        with _both(scratch, built=False) as (ours, baseline):
            asyncio.run(_cpu_per_move(ours, baseline))
            asyncio.run(_compare(ours, baseline, ""))
        if not which("cc"):
            print("There is no C compiler, so a slow disk was not measured")
            return
        slow = scratch / "slow.so"
        compiler = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", slow]
        subprocess.run(compiler, input=_SLOW_SYNC, text=True, check=True)
        with _both(scratch, built=True, LD_PRELOAD=slow) as (ours, baseline):
            asyncio.run(_compare(ours, baseline, ", with 5 ms added to each sync"))


async def held(servers: Sequence[Server], client: type[Client] = Client) -> int:
    """The largest crowd, in steps of 25, whose moves are answered in time in five runs of five."""

    async def is_in_time(steps: int) -> bool:
        return (await play(servers, steps * _STEP, client)).p95_ms < _IN_TIME_MS

    low, high = 0, _MOST // _STEP
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if await is_in_time(middle) else (low, middle)
    in_a_row = 1
    while low and in_a_row < _RUNS:
        low, in_a_row = (low, in_a_row + 1) if await is_in_time(low) else (low - 1, 0)
    return low * _STEP


async def play(
    servers: Sequence[Server],
    crowd: int,
    client: type[Client] = Client,
    services: Sequence[Process] = (),
) -> Run:
    games = [harness.script(30, 16, 99, seed, most=_MOVES) for seed in range(5)]
    waits: list[float] = []

    async def keep_playing(player: Client, game: harness.Script, first: float) -> None:
        for number, (handler, arguments) in enumerate(game.moves):
            due = first + number / 3  # a wait counts from here, even if the move went out late
            await asyncio.sleep(due - time.monotonic())
            await player.move(handler, **arguments)
            waits.append(1000 * (time.monotonic() - due))
        assert not player.troubles and not player["alert"]

    seats = list(zip(itertools.cycle(servers), itertools.cycle(games), range(crowd)))
    players = [await client(at, MINESWEEPER, game.address).connect() for at, game, _ in seats]
    await asyncio.sleep(0.5)
    start, before = time.monotonic(), harness.cpu(*servers, *services)
    # Each player starts at another moment, so that first moves do not all come together.
    await asyncio.gather(
        *(keep_playing(players[n], game, start + 2 * n / crowd) for _, game, n in seats)
    )
    spent = harness.cpu(*servers, *services) - before
    await asyncio.gather(*(player.close() for player in players))
    return Run(statistics.quantiles(waits, n=20)[-1], 1000 * spent / len(waits))


async def _cpu_per_move(ours: Server, baseline: Server) -> None:
    rounds = [
        (await play([ours], 250), await play([baseline], 250, _BaselineClient)) for _ in range(3)
    ]
    now, then = (
        statistics.median(run.cpu_ms_per_move for run in runs) for runs in zip(*rounds, strict=True)
    )
    report.ratio("CPU per move at 250 players", now, then, "ms", against=_BASELINE, most=1)


async def _compare(ours: Server, baseline: Server, how: str) -> None:
    now, then = await held([ours]), await held([baseline], _BaselineClient)
    what = f"Players held{how}: {now}, against {then} at {_BASELINE}"
    report.figure(what, round(now / then, 2), "×", least=None if how else 1.3)


@contextmanager
def _both(scratch: Path, *, built: bool, **env: object) -> Iterator[tuple[Server, Server]]:
    start, source = worker if built else site, CHECKOUT / ".cache" / _BASELINE
    if not source.is_dir():
        archive = scratch / "baseline.tar"
        subprocess.run(["git", "archive", "-o", archive, _BASELINE], cwd=CHECKOUT, check=True)
        unpack_archive(archive, source)
        needs = ["install", "--quiet", "--target", source, "ifaddr"]  # only that commit uses it
        subprocess.run([sys.executable, "-m", "pip", *needs], check=True)
        # That commit does not install uvloop, and Granian would take it if it could.
        (source / "uvloop.py").write_text("raise ImportError\n", encoding="utf-8")
    (theirs := scratch / _BASELINE).mkdir(exist_ok=True)
    baseline = start(source / "home", theirs, PYTHONPATH=source, **env)
    baseline.cwd = baseline.cwd or source
    with start(harness.HOME, scratch, **env) as ours, baseline:
        yield ours, baseline


if __name__ == "__main__":
    main()
