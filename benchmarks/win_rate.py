"""How often the hints win ordinary Expert games, from a first click that is only safe.

Certain cells are opened in bulk, since hints would open every one of them before any guess and
their order changes nothing. Each guess is the one that `hint` gives.
"""

import argparse
import math
import time
from random import Random

from benchmarks import report
from benchmarks.minefield import EXPERT, Minefield
from rxgames.minesweeper.solver.grid import indexes
from rxgames.minesweeper.solver.hints import hint
from rxgames.minesweeper.solver.limits import Deadline
from rxgames.minesweeper.solver.odds import weigh
from rxgames.minesweeper.solver.position import Position
from rxgames.minesweeper.solver.reasons import Guess


def play(game: Minefield) -> bool:
    """Play to the end as the hints would. True if that wins."""
    mines = len(game.mines)
    while not game.over:
        position = Position.read(game.rows, mines).settled()
        if not position.safe:
            position = weigh(position, Deadline(None)).position
        if position.safe:
            game.open(position.grid.cells(indexes(position.safe)))
        else:
            game.mark(position.grid.cells(indexes(position.mined)), "F")
            game.open([_guess(game.rows, mines).cell])
    return game.won


def _guess(rows: list[str], mines: int) -> Guess:
    guess = hint(rows, mines)
    assert isinstance(guess, Guess)
    return guess


def main(games: int = 10_000, seed: int = 0) -> None:
    width, height, mines = EXPERT
    first_click = _guess(["#" * width] * height, mines).cell
    rng = Random(seed)
    start = time.process_time()
    wins = sum(play(Minefield.dealt(*EXPERT, first_click, rng)) for _ in range(games))
    rate = wins / games
    report.figure(f"Expert games won by hints, of {games}", 100 * rate, "%", least=39)
    report.figure("Its standard error", round(100 * math.sqrt(rate * (1 - rate) / games), 2), "%")
    report.figure("CPU per game", round(1000 * (time.process_time() - start) / games, 1), "ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
