"""What there is to learn from a click that was a guess. Runs in the pool."""

from typing import Literal

import msgspec

from rxgames.minesweeper.actions import Chord, OpenCell
from rxgames.minesweeper.game import UNMARKED, Code
from rxgames.minesweeper.hints.finding import as_advice, percent
from rxgames.minesweeper.hints.view import explained
from rxgames.minesweeper.results.clicks import Click
from rxgames.minesweeper.solver.hints import lead_near
from rxgames.minesweeper.solver.limits import TooLarge
from rxgames.minesweeper.solver.review import Verdict, judge
from rxgames.minesweeper.view import rows_of
from rxgames.ui.words import Words, joined, say

SECONDS = 2
"""The time for judging one click, and as much again for explaining it."""

Kind = Literal["mark", "start", "certain", "forced-guess", "needless-guess", "unknown"]


class Lesson(msgspec.Struct, frozen=True):
    sentence: Words
    why: Words | None
    """A hint's reasoning for the cells that were safe."""
    lights: dict[int, str]
    """By cell: a hint's lights, `guess`, and for a chord `played` and each `wrong` flag."""


class _Proof(msgspec.Struct, frozen=True):
    safe: tuple[int, ...] = ()
    pattern: str = ""
    why: Words | None = None
    lights: dict[int, str] = {}


def assess(click: Click, seconds: float = SECONDS) -> tuple[Kind, Lesson | None]:
    """What sort of move a click was. A guess has a lesson, and so has every click that lost."""
    before, width = click.before, click.before.setup.width
    if not isinstance(click.move, OpenCell | Chord):
        return "mark", None
    if not before.opened and (not before.laid or before.setup.start is not None):
        return "start", None
    if seconds <= 0:
        return "unknown", None
    aimed = before.around(click.cell) if isinstance(click.move, Chord) else [click.cell]
    opened = [divmod(at, width) for at in aimed if before.cells[at] in UNMARKED]
    verdict = judge(rows_of(before), before.setup.mines, opened, time_limit=seconds)
    hit = [at for at in aimed if click.after.cells[at] == Code.CLICKED_MINE]
    if hit and (wrong := [at for at in aimed if before.cells[at] == Code.FLAG]):
        return verdict.kind, _wrong_flag(click, wrong, hit, verdict, seconds)
    if verdict.riskiest is None:
        return verdict.kind, Lesson(say("review.unknown"), None, {hit[0]: "guess"}) if hit else None
    guess = before.index(*verdict.riskiest)
    proof = _proof(click, guess, verdict, seconds)
    return verdict.kind, Lesson(_guess(verdict, proof), proof.why, proof.lights | {guess: "guess"})


def _guess(verdict: Verdict, proof: _Proof) -> Words:
    chance, lowest = percent(verdict.chance or 0), percent(verdict.lowest_chance)
    if not proof.safe:
        key = "sure_mine" if chance == 100 else "riskier" if lowest < chance else "forced"
        return say(f"review.{key}", percent=chance, lowest=lowest)
    key = "review.safe_by_pattern" if proof.pattern else "review.safe"
    safe = say(key, count=len(proof.safe), pattern=proof.pattern)
    key = "review.needless_mine" if chance == 100 else "review.needless"
    return say(key, percent=chance, safe=safe)


def _wrong_flag(
    click: Click, wrong: list[int], hit: list[int], verdict: Verdict, seconds: float
) -> Lesson:
    number = click.before.cells[click.cell] - Code.OPENED
    proofs = [_proof(click, flag, verdict, seconds / len(wrong)) for flag in wrong]
    proof = next((one for one in proofs if set(wrong).intersection(one.safe)), proofs[0])
    why = proof.why
    if why and set(wrong).isdisjoint(proof.safe):
        why = joined(" ", [say("review.flag_guessed", count=len(proof.safe)), why])
    marks = dict.fromkeys(hit, "guess") | dict.fromkeys(wrong, "wrong")
    lights = {click.cell: "played"} | proof.lights | marks
    return Lesson(say("review.wrong_flag", number=number, count=len(wrong)), why, lights)


def _proof(click: Click, near: int, verdict: Verdict, seconds: float) -> _Proof:
    """The cells that were safe instead, if there were any."""
    if verdict.safe_cell is None:
        return _Proof()
    rows, setup = rows_of(click.before), click.before.setup
    try:
        lead = lead_near(rows, setup.mines, divmod(near, setup.width), time_limit=seconds)
    except TooLarge:
        safe = click.before.index(*verdict.safe_cell)
        return _Proof((safe,), lights={safe: "safe"})
    advice = as_advice(lead, rows)
    return _Proof(advice.safe, advice.pattern, *explained(advice))
