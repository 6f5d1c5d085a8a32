"""A finished game, step by step, with a verdict on each opening. Runs in the pool."""

import time
from collections.abc import Sequence

import msgspec

from rxgames.minesweeper.actions import Move, NewGame
from rxgames.minesweeper.boards.layers import changes
from rxgames.minesweeper.reducer import begin
from rxgames.minesweeper.results import coach
from rxgames.minesweeper.results.clicks import clicks, longest_pauses
from rxgames.minesweeper.view import rows_of

_SECONDS_IN_ALL = 8


class Step(msgspec.Struct, frozen=True):
    seconds: float
    changes: str
    """The cells that the step changed, in the format of a layer (layers.py)."""
    cell: int
    verdict: coach.Kind
    lesson: coach.Lesson | None


class Review(msgspec.Struct, frozen=True):
    board: str
    """The faces before the first step."""
    steps: tuple[Step, ...]
    pauses: dict[int, float]
    """The longest waits, by the index of the step that followed."""
    certain: int
    forced: int
    needless: int


def review(setup: NewGame, moves: Sequence[Move]) -> Review:
    """The last click is judged even if the others have used up the time."""
    deadline = time.monotonic() + _SECONDS_IN_ALL
    first = shown = "".join(rows_of(begin(setup)))
    steps = []
    for click in clicks(setup, moves):
        if click.is_step:
            was, shown = shown, "".join(rows_of(click.after))
            has_time = click.after.halted or time.monotonic() < deadline
            judged = coach.assess(click, coach.SECONDS if has_time else 0)
            steps.append(Step(click.seconds, changes(was, shown), click.cell, *judged))
    verdicts = [step.verdict for step in steps]
    counts = map(verdicts.count, ("certain", "forced-guess", "needless-guess"))
    return Review(first, tuple(steps), longest_pauses([step.seconds for step in steps]), *counts)
