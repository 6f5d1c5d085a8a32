"""No-guess boards: CPU beside Simon Tatham's Mines, an independent check, and signs of repair."""

import os
import resource
import shutil
import subprocess
import time
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from benchmarks import report
from benchmarks.checker import needs_no_guess
from benchmarks.minefield import Cell, Minefield
from rxgames.minesweeper.solver.generator import no_guess

SIZES = [(30, 16, 99), (30, 16, 130), (30, 30, 225)]
BOARDS = 1000


class Board(NamedTuple):
    rows: Sequence[str]
    first_click: Cell


def boards(width: int, height: int, mines: int, count: int, rng: Random) -> list[Board]:
    """Boards whose first click falls anywhere, as it does in `sgt-mines --generate`."""
    clicks = [(rng.randrange(height), rng.randrange(width)) for _ in range(count)]
    return [Board(no_guess(width, height, mines, click, rng), click) for click in clicks]


def bias(sample: Sequence[Board]) -> dict[str, float]:
    """Mines in telltale places, as a multiple of what a plain random deal puts there."""
    found: dict[str, int] = {}
    expected: dict[str, float] = {}
    for board in sample:
        for place, (mines, fair) in _telltales(board).items():
            found[place] = found.get(place, 0) + mines
            expected[place] = expected.get(place, 0) + fair
    return {place: found[place] / expected[place] for place in found}


def _telltales(board: Board) -> dict[str, tuple[int, float]]:
    """What the board has of each telltale, and what a plain deal has on average."""
    game, click = Minefield.of(board.rows), board.first_click
    field = game.neighbours.keys() - {click, *game.neighbours[click]}
    distance = {cell: max(abs(cell[0] - click[0]), abs(cell[1] - click[1])) for cell in field}
    by_distance = sorted(field, key=lambda cell: (distance[cell], cell))
    places = {
        "in corners": {cell for cell in field if len(game.neighbours[cell]) == 3},
        "on edges": {cell for cell in field if len(game.neighbours[cell]) == 5},
        "in the nearest tenth": set(by_distance[: len(field) // 10]),
        "in the farthest tenth": set(by_distance[-(len(field) // 10) :]),
    }
    density = len(game.mines) / len(field)
    both_mined = density * (len(game.mines) - 1) / (len(field) - 1)

    def touching(cells: set[Cell]) -> int:
        return sum(len(cells.intersection(game.neighbours[cell])) for cell in cells)

    return {
        name: (len(cells & game.mines), len(cells) * density) for name, cells in places.items()
    } | {"touching each other": (touching(game.mines), touching(field) * both_mined)}


def _sgt_milliseconds(width: int, height: int, mines: int) -> float:
    program = shutil.which("sgt-mines", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if program is None:
        raise SystemExit("sgt-mines is missing: install Debian's sgt-puzzles")
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [program, "--generate", str(BOARDS), f"{width}x{height}n{mines}"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / BOARDS


def _timed_boards(width: int, height: int, mines: int, count: int) -> tuple[list[Board], float]:
    start = time.process_time()
    sample = boards(width, height, mines, count, Random(0))
    return sample, 1000 * (time.process_time() - start) / count


def main() -> None:
    for width, height, mines in SIZES:
        name = f"No-guess {width}×{height}/{mines}"
        sample, ours = _timed_boards(width, height, mines, BOARDS)
        theirs = _sgt_milliseconds(width, height, mines)
        report.ratio(f"{name}, CPU per board", ours, theirs, "ms", against="sgt-mines", most=1.5)
        confirmed = sum(needs_no_guess(*board) for board in sample)
        report.figure(f"{name}, confirmed by the checker", confirmed, "boards", least=BOARDS)
        for place, times in bias(sample).items():
            report.figure(f"{name}, mines {place}", round(times, 3), "× a plain deal")
    _, large = _timed_boards(100, 100, 2000, count=20)
    report.figure("No-guess 100×100/2000, CPU per board", round(large, 1), "ms")


if __name__ == "__main__":
    main()
