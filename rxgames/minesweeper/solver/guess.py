"""Choose a guess when no cell is safe.

The safest cell is not always the best, because it may reveal nothing and leave the next guess just
as bad. A 50:50 guess that can never be avoided is taken at once, because its risk is the same later
and its number may help now. Near the end of the game, the best choice is found by an exact search.
Otherwise, each of the few safest cells is tried with every number that it could show. Its score is
the chance of surviving both it and the next move, with a bonus for the chance that the next move
needs no guess.
"""

from contextlib import suppress
from itertools import combinations, islice

from rxgames.minesweeper.solver.endgame import perfect_guess
from rxgames.minesweeper.solver.grid import Cells, indexes, with_count
from rxgames.minesweeper.solver.limits import Contradiction, Deadline, TooLarge
from rxgames.minesweeper.solver.odds import Odds, weigh
from rxgames.minesweeper.solver.position import Position
from rxgames.minesweeper.solver.reasons import Guess

PROGRESS_BONUS = 0.1
SECOND_CHOICE_WEIGHT = 0.2
NEARLY_AS_SAFE = 0.9
MAX_CANDIDATES = 12
INTERIOR_CANDIDATES = 4
MAX_EFFORT = 40_000  # candidates times sweep steps, so that a big board tries fewer


def guess(odds: Odds, flags: Cells, deadline: Deadline) -> Guess:
    grid = odds.position.grid
    pair = _coin_toss(odds.position)
    at = min(pair, key=lambda at: flags >> at & 1) if pair else _best_guess(odds, deadline)
    return Guess(grid.cell(at), odds.chance(at), odds.lowest_chance, grid.cells(pair or ()))


def _coin_toss(position: Position) -> tuple[int, int] | None:
    """Two cells with at most one mine between them, which no other cell can ever tell apart."""
    around = position.grid.around
    for clue in position.clues():
        if clue.needs == 1:
            for first, second in combinations(sorted(clue.cells), 2):
                witnesses = around(1 << first) ^ around(1 << second)
                if not witnesses & ~(position.mined | 1 << first | 1 << second):
                    return first, second
    return None


def _best_guess(odds: Odds, deadline: Deadline) -> int:
    """The index of the cell to open. When time runs out, the best found by then."""
    candidates = _candidates(odds)
    best, best_score = candidates[0], 0.0
    with suppress(TooLarge):
        if (perfect := perfect_guess(odds, deadline)) is not None:
            return perfect
        for at in candidates[: MAX_EFFORT // (odds.effort + 1)]:
            if (score := _score(odds, at, best_score, deadline)) > best_score:
                best, best_score = at, score
    return best


def _candidates(odds: Odds) -> list[int]:
    """The cells worth trying, safest first."""
    cells = [*sorted(odds.frontier), *_promising_interior(odds.position)]
    least_safety = NEARLY_AS_SAFE * (1 - odds.lowest_chance)
    cells = [at for at in cells if 1 - odds.chance(at) >= least_safety]
    return sorted(cells, key=odds.chance)[:MAX_CANDIDATES]


def _promising_interior(position: Position) -> list[int]:
    """The cells away from the numbers that have the fewest such neighbours, as corners do."""
    interior = position.interior
    neighbours = position.grid.count_around(interior)
    cells = (at for count in range(9) for at in indexes(with_count(interior, neighbours, count)))
    return list(islice(cells, INTERIOR_CANDIDATES))


def _score(odds: Odds, at: int, to_beat: float, deadline: Deadline) -> float:
    """Score the guess `at`. Stops early, with at most `to_beat`, if it cannot exceed that."""
    position = odds.position
    neighbours = position.grid.around(1 << at) ^ 1 << at
    least = (neighbours & position.mined).bit_count()
    most = least + (neighbours & position.undecided).bit_count()
    score = (1 - odds.chance(at)) * (1 + PROGRESS_BONUS)
    for number in range(least, most + 1):
        if score <= to_beat:
            break
        with suppress(Contradiction):
            after = weigh(position.supposing(at, number), deadline)
            if after.position.undecided and not after.position.safe:
                score -= after.layouts / odds.layouts * (_next_risk(after) + PROGRESS_BONUS)
    return score


def _next_risk(odds: Odds) -> float:
    """The risk of the next guess. The safest cell may be a poor one, so the second counts too."""
    chances = list(odds.frontier.values())
    chances += [odds.interior] * min(2, odds.position.undecided.bit_count() - len(chances))
    safest, runner_up = sorted(chances)[:2]
    return safest + SECOND_CHOICE_WEIGHT * (runner_up - safest)
