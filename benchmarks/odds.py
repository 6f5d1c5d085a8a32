"""Exact odds beside ms-toollib's, and what hints and a review cost, on Expert positions."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

import ms_toollib

from benchmarks import report
from benchmarks.minefield import EXPERT, Minefield
from rxgames.minesweeper.solver.hints import hint
from rxgames.minesweeper.solver.odds import probabilities
from rxgames.minesweeper.solver.reasons import Guess
from rxgames.minesweeper.solver.review import judge

POSITIONS = 1000
MINES = EXPERT[2]
_PEER_COVERED = 10


def mid_game_positions(rng: Random) -> Iterator[list[str]]:
    """One position a game, with 25% to 75% of the safe cells open, reached by the safest moves."""
    while True:
        game = Minefield.dealt(*EXPERT, (0, 0), rng)
        goal = rng.uniform(0.25, 0.75) * (len(game.neighbours) - MINES)
        while not game.over and len(game.shown) < goal:
            chances = probabilities(game.rows, MINES)
            safe = [cell for cell, chance in chances.items() if chance == 0]
            game.open(safe or [min(chances, key=chances.__getitem__)])
        if not game.over:
            yield game.rows


def peer_board(rows: Sequence[str]) -> list[list[int]]:
    return [[int(cell) if cell.isdigit() else _PEER_COVERED for cell in row] for row in rows]


def _milliseconds(call: Callable[[], object]) -> float:
    """The least CPU time of three calls."""
    times = []
    for _ in range(3):
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def _p99(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=100)[-1]


def _compare_odds(positions: Sequence[list[str]]) -> None:
    ours, theirs, gap = [], [], 0.0
    for rows in positions:
        peer = partial(ms_toollib.cal_probability_onboard, peer_board(rows), MINES)
        ours.append(_milliseconds(partial(probabilities, rows, MINES)))
        theirs.append(_milliseconds(peer))
        expected = peer()[0]
        for (row, col), chance in probabilities(rows, MINES).items():
            gap = max(gap, abs(chance - expected[row][col]))
    for name, summary, most in ("median", statistics.median, 2), ("p99", _p99, 5):
        what = f"Odds on {len(positions)} mid-game Expert positions, {name}"
        report.ratio(what, summary(ours), summary(theirs), "ms", against="ms-toollib", most=most)
    report.figure("Largest difference from ms-toollib", gap, "in chance", most=1e-9)


def _time_hints_and_review(rng: Random, games: int) -> None:
    """Follow every hint, one cell at a time, and judge each click."""
    hints, verdicts = [], []
    for _ in range(games):
        game = Minefield.dealt(*EXPERT, (0, 0), rng)
        while not game.over:
            hints.append(_milliseconds(partial(hint, game.rows, MINES)))
            step = hint(game.rows, MINES)
            assert step is not None
            click = [step.cell] if isinstance(step, Guess) else step.safe[:1]
            game.mark(() if isinstance(step, Guess) else step.mined, "F")
            verdicts.append(_milliseconds(partial(judge, game.rows, MINES, click)))
            game.open(click)
    report.figure(f"Hint, median of {len(hints)}", round(statistics.median(hints), 2), "ms")
    report.figure("Hint, p99", round(_p99(hints), 2), "ms")
    report.figure("Hint, slowest", round(max(hints), 2), "ms")
    report.figure("Judging a click, mean", round(statistics.mean(verdicts), 3), "ms")


def main() -> None:
    positions = mid_game_positions(Random(0))
    _compare_odds([next(positions) for _ in range(POSITIONS)])
    _time_hints_and_review(Random(0), games=20)


if __name__ == "__main__":
    main()
