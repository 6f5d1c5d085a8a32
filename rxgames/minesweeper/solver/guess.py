"""Choose a guess when no cell is safe.

The safest cell is not always the best, because it may reveal nothing and leave the next guess just
as bad. A 50:50 guess that can never be avoided is taken at once, because its risk is the same later
and its number may help now. Near the end of the game, the best choice is found by an exact search.
Otherwise, each of the few safest cells is tried with every number that it could show. Its score is
the chance of surviving both it and the next move, with a bonus for the chance that the next move
needs no guess.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations, islice
from typing import NamedTuple

from rxgames.minesweeper.solver.grid import Cells, indexes, with_count
from rxgames.minesweeper.solver.limits import Contradiction, Deadline, TooLarge
from rxgames.minesweeper.solver.odds import Odds, weigh
from rxgames.minesweeper.solver.position import Position
from rxgames.minesweeper.solver.reasons import Guess
from rxgames.minesweeper.solver.sweep import Box, Sweep, stretches

PROGRESS_BONUS = 0.1
SECOND_CHOICE_WEIGHT = 0.2
NEARLY_AS_SAFE = 0.9
MAX_CANDIDATES = 12
INTERIOR_CANDIDATES = 4
MAX_EFFORT = 40_000  # candidates times sweep steps, so that a big board tries fewer
MAX_LAYOUTS = 1200
MAX_CELLS = 60
MAX_SETS = 6000

Layouts = int
"""A set of layouts, one bit each."""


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
        if (perfect := _perfect_guess(odds, deadline)) is not None:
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


class _Move(NamedTuple):
    at: int
    survives: Layouts
    outcomes: list[Layouts]


def _perfect_guess(odds: Odds, deadline: Deadline) -> int | None:
    """The cell that wins most often, or None if too much is left to search.

    The layouts are listed. Opening a cell loses those with a mine there and splits the rest by the
    number it shows. The best play wins the most layouts, which a search over these sets finds. It
    opens a safe cell that tells something before trying any guess, and skips a guess that survives
    fewer layouts than another already wins.
    """
    position = odds.position
    if odds.layouts > MAX_LAYOUTS or position.undecided.bit_count() > MAX_CELLS:
        return None
    boxes = [box for stretch in stretches(position.clues()) for box in stretch]
    sweep = Sweep([*boxes, Box((), indexes(position.interior))], deadline)
    layouts = sweep.layouts(position.mines_left)
    moves = [_move(position, at, layouts) for at in indexes(position.undecided)]
    try:
        return _Search(deadline).best((1 << len(layouts)) - 1, moves)[1]
    except TooLarge:
        return None


def _move(position: Position, at: int, layouts: Sequence[Cells]) -> _Move:
    cell = 1 << at
    neighbours = position.grid.around(cell)
    by_number: dict[int, Layouts] = defaultdict(int)
    for place, mines in enumerate(layouts):
        if not mines & cell:
            by_number[(mines & neighbours).bit_count()] |= 1 << place
    return _Move(at, sum(by_number.values()), list(by_number.values()))


class _Search:
    def __init__(self, deadline: Deadline) -> None:
        self._deadline = deadline
        self._known: dict[Layouts, int] = {}

    def best(self, layouts: Layouts, moves: Sequence[_Move]) -> tuple[int, int]:
        """How many of `layouts` perfect play wins, and the cell it opens next."""
        moves = sorted(moves, key=lambda move: (move.survives & layouts).bit_count(), reverse=True)
        most, best = 0, moves[0].at
        for place, (at, survives, outcomes) in enumerate(moves):
            alive = (survives & layouts).bit_count()
            if alive <= most:
                break
            parts = [part for outcome in outcomes if (part := outcome & layouts)]
            if parts == [layouts]:
                continue
            certain = alive == layouts.bit_count()
            wins = self._wins_among(parts, moves[place + 1 :] if certain else moves, most)
            if wins > most:
                most, best = wins, at
            if certain:
                break
        return most, best

    def _wins_among(self, parts: Sequence[Layouts], moves: Sequence[_Move], to_beat: int) -> int:
        """The total wins in `parts`. Stops early if they cannot exceed `to_beat`."""
        wins = sum(part.bit_count() for part in parts)
        for part in parts:
            wins -= part.bit_count() - self._wins(part, moves)
            if wins <= to_beat:
                break
        return wins

    def _wins(self, layouts: Layouts, moves: Sequence[_Move]) -> int:
        if layouts.bit_count() == 1:
            return 1
        if layouts not in self._known:
            self._deadline.check()
            if len(self._known) > MAX_SETS:
                raise TooLarge("the endgame has too many lines")
            possible = [move for move in moves if move.survives & layouts]
            self._known[layouts] = self.best(layouts, possible)[0]
        return self._known[layouts]
