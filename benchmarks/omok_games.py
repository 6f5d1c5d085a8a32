"""Matches of omok for the benchmarks. Every opening is played twice, with the colours exchanged.

Thinking is measured in CPU time, so a busy machine makes a match longer but no player weaker.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from random import Random

from benchmarks.report import figure
from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.levels import Level, choose_on
from rxgames.omok.rules.board import COLOURS, Move, Point
from rxgames.omok.rules.referee import Score, replay

SIZE = 15
RULE = "freestyle"  # the one that every opponent knows

Player = Callable[[Score], Move]


def computer(level: Level, seconds: float, rng: Random) -> Player:
    return lambda score: choose_on(
        score.board, score.turn, level, Budget(seconds, time.process_time), rng
    )


def match(ours: Player, theirs: Player, openings: Iterable[list[Point]]) -> Counter[str]:
    results: Counter[str] = Counter()
    for opening in openings:
        for colour in COLOURS:
            score = replay(opening, SIZE, RULE)
            while not score.result:
                score = score.play((ours if score.turn == colour else theirs)(score))
            results[{colour: "won", "draw": "drawn"}.get(score.result, "lost")] += 1
    return results


def report(what: str, results: Counter[str], *, least: int, most: int | None = None) -> None:
    unit = f"wins in {results.total()} ({results['lost']} lost, {results['drawn']} drawn)"
    figure(f"omok, {what}", results["won"], unit, least=least, most=most)
