"""Whether the review of an omok game is whole, and what it costs beside the analysis board.

`python -m benchmarks.omok_review FIRST COUNT` takes other games than the first 40. Each game is
played by two of the computer's lower levels, and is the same on every machine. Times are CPU time.
"""

import sys
import time
from collections import Counter
from random import Random

from benchmarks.report import figure
from rxgames.omok.engine.advice import advise
from rxgames.omok.engine.analysis import Finding, next_to_study, study
from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.levels import choose_on
from rxgames.omok.rules.board import colour_after
from rxgames.omok.rules.referee import Score, replay

RULES = ("freestyle", "standard", "omok", "renju")
WEAKER = ("18k", "15k", "easy")
STRONGER = ("9k", "medium")


def game(number: int) -> Score:
    rng = Random(number)
    score = replay([], 15, RULES[number % 4])
    levels = rng.sample([rng.choice(WEAKER), rng.choice(STRONGER)], 2)
    while not score.result:
        level = levels[len(score.moves) % 2]
        score = score.play(choose_on(score.board, score.turn, level, Budget.endless(), rng))
    return score


def review(score: Score, jobs: list[float]) -> dict[int, Finding]:
    findings: dict[int, Finding] = {}
    while (after := next_to_study(score, findings)) is not None:
        started = time.process_time()
        findings[after] = study(score, after, findings)
        jobs.append(time.process_time() - started)
    return findings


def compare(score: Score, findings: dict[int, Finding], counts: Counter[str]) -> None:
    """The analysis board's forced wins do not depend on its time, so it is given none."""
    for after, finding in findings.items():
        before = score.cut_to(after)
        if finding.line:
            ending = replay([*before.moves, *finding.line], 15, score.board.rule)
            counts["lines"] += 1
            counts["short"] += ending.result != colour_after(after)
        else:
            counts["missed"] += bool(advise(before.board, before.turn, 0).win)


def main(first: int = 0, count: int = 40) -> None:
    jobs: list[float] = []
    counts: Counter[str] = Counter()
    for score in map(game, range(first, first + count)):
        compare(score, review(score, jobs), counts)
    what = f"omok, reviews of {count} games"
    figure(f"{what}, wins of the analysis board that they miss", counts["missed"], "wins", most=0)
    figure(f"{what}, lines that stop short", counts["short"], f"of {counts['lines']}", most=0)
    figure(f"{what}, each", sum(jobs) / count, f"s in {len(jobs) / count:.0f} jobs")
    figure(f"{what}, longest job", max(jobs), "s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
