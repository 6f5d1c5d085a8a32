"""Graded boards: CPU beside boards without a grade, and an independent check of each grade."""

import statistics
import time
from random import Random

from benchmarks import report
from benchmarks.checker import grade_of, stops_and_chains
from benchmarks.no_guess import Board, bias
from rxgames.minesweeper.setups import GRADES, LEVELS
from rxgames.minesweeper.solver.generator import no_guess
from rxgames.minesweeper.solver.grades import Grade

BOARDS = 200


def timed_board(
    size: tuple[int, int, int], grade: Grade | None, rng: Random
) -> tuple[Board, float]:
    """A board whose first click falls anywhere, and its milliseconds of CPU."""
    width, height, mines = size
    click, start = (rng.randrange(height), rng.randrange(width)), time.process_time()
    rows = no_guess(width, height, mines, click, rng, grade=grade, time_limit=None)
    return Board(rows, click), 1000 * (time.process_time() - start)


def main() -> None:
    rng = Random(0)
    for level, size in LEVELS.items():
        plain = statistics.median(timed_board(size, None, rng)[1] for _ in range(BOARDS))
        for grade in GRADES:
            name = f"{level.title()}, {grade}"
            boards, costs = zip(
                *(timed_board(size, grade, rng) for _ in range(BOARDS)), strict=True
            )
            median, most = statistics.median(costs), 100 if level == "expert" else None
            report.figure(f"{name}, median CPU", round(median, 2), "ms", most=most)
            report.figure(
                f"{name}, relative CPU", round(median / plain, 1), "× a board without a grade"
            )
            report.figure(f"{name}, most CPU", round(max(costs)), "ms")
            confirmed = sum(grade_of(*board) == grade for board in boards)
            report.figure(f"{name}, confirmed by the checker", confirmed, "boards", least=BOARDS)
            stops, chains = zip(*(stops_and_chains(*board) for board in boards), strict=True)
            report.figure(f"{name}, mean stops", round(statistics.mean(stops), 1), "a board")
            report.figure(f"{name}, mean chains", round(statistics.mean(chains), 2), "a board")
            for place, times in bias(boards).items():
                report.figure(f"{name}, mines {place}", round(times, 2), "× a plain deal")


if __name__ == "__main__":
    main()
