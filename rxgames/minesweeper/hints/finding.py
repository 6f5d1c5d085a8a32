"""Hints and odds, in the form that the log keeps. These functions run in the pool."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import asdict

from rxgames.minesweeper.actions import Advice, Odds, Reason
from rxgames.minesweeper.solver import hints
from rxgames.minesweeper.solver.limits import TooLarge
from rxgames.minesweeper.solver.odds import probabilities
from rxgames.minesweeper.solver.reasons import Deduction, Guess, Lead

_SECONDS = 2


def odds(rows: Sequence[str], mines: int) -> Odds:
    try:
        chances = probabilities(rows, mines, time_limit=_SECONDS)
    except TooLarge:
        return Odds(known=False)
    percents = {row * len(rows[0]) + col: percent(chance) for (row, col), chance in chances.items()}
    [(usual, _)] = Counter(percents.values()).most_common(1)
    return Odds(True, usual, {index: own for index, own in percents.items() if own != usual})


def percent(chance: float) -> int:
    """Rounded, but to 0 or 100 only if that is certain.

    >>> percent(0), percent(0.001), percent(1 / 3), percent(0.999), percent(1)
    (0, 1, 33, 99, 100)
    """
    return int(chance * 100) if chance in (0, 1) else min(99, max(1, round(chance * 100)))


def advise(rows: Sequence[str], mines: int) -> Advice | None:
    """A hint, or None if the position is too large to work out."""
    try:
        hint = hints.hint(rows, mines, time_limit=_SECONDS)
    except TooLarge:
        return None
    return None if hint is None else as_advice(hint, rows)


def as_advice(hint: Lead | Guess, rows: Sequence[str]) -> Advice:
    def indices(cells: Iterable[tuple[int, int]]) -> tuple[int, ...]:
        return tuple(row * len(rows[0]) + col for row, col in cells)

    def told(proof: Deduction, mined: Iterable[tuple[int, int]]) -> Reason:
        numbers, pattern = indices(number.cell for number in proof.numbers), proof.pattern
        reduced = bool(pattern) and any(number.needs != number.shows for number in proof.numbers)
        return Reason(proof.reason, proof.values, numbers, indices(mined), pattern, reduced)

    faces = "".join(rows)
    if isinstance(hint, Guess):
        by_chance = "guess" if hint.chance <= hint.lowest_chance + 1e-9 else "telling_guess"
        reason = "coin_toss" if hint.coin_toss else by_chance
        last = Reason(reason, {"percent": percent(hint.chance)}, numbers=(), mined=())
        way, cells = (), hint.coin_toss or [hint.cell]
        safe, guess = (), indices([hint.cell])
    else:
        way = tuple(told(step, step.mined) for step in hint.way)
        last, cells = told(hint.last, hint.mined), hint.last.outlined
        safe, guess = indices(hint.safe), ()
    return Advice(
        **asdict(last),
        cells=indices(cells),
        safe=safe,
        guess=guess,
        wrong_flag=any(faces[at] == "F" for at in safe),
        way=way,
        opens=True,
        marked=any(faces[at] != "#" for at in (*safe, *guess, *last.mined)),
    )
