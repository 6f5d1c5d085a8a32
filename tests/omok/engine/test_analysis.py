"""The review: what the engine finds, and the marks and the verdict that are made of it."""

import asyncio
from functools import cache
from random import Random

import pytest

from rxgames.omok import notation
from rxgames.omok.commentary.review import review, tell
from rxgames.omok.engine.advice import advise
from rxgames.omok.engine.analysis import next_to_study, study
from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.levels import choose_on
from rxgames.omok.rules.board import colour_after
from rxgames.omok.rules.referee import replay
from rxgames.table import Refused, pool

LONG_RENJU = (
    "h8i7g7e5i9j10j8l6h10g11h13m7g8i8h9h7k9j9k10j11g6g5g9g10f8i11h11e9d8e8e7d6e6d5f5d3d7g4f6i6k8k7"
    "f4f7f3e4g2f2b9c8i5j4k5j5b10c9b7b8c7a7d10j6c10d12e10f10a10"
)


def played(text, rule="freestyle"):
    return notation.played(notation.read(text), rule)


@cache
def studied(score):
    findings = {}
    while (after := next_to_study(score, findings)) is not None:
        findings[after] = study(score, after, findings)
    return findings


def reviewed(text, result=None, rule="freestyle"):
    score = played(text, rule)
    return tell(score, result or score.result, studied(score))


def marks(told):
    return " ".join(f"{mark.move}{mark.sign}" for mark in told.marks)


def ends_in_five(score, after, line):
    return replay([*score.moves[:after], *line], 15, score.board.rule).result == colour_after(after)


def test_a_blunder_is_not_credited_to_the_move_before_it():
    told = reviewed("H8 C12 I8 D12 J8 E12 A1 O1 K8 L8 G8")
    assert (marks(told), told.step) == ("6?? 7?? 8?? 9!", 8)
    assert told.verdict.en == "Move 8 (O1) let Black force a win; F12 would have won."


@pytest.mark.parametrize(
    ("set_up", "signs", "verdict"),
    [
        (5, "6?? 7?? 8?? 9!", "Move 8 (O1) let Black"),
        (7, "8?? 9!", "Move 8 (O1) let Black"),
        (8, "9!", "From move 9 on"),
        (10, "11!", "From move 11 on"),
        (11, "", "No forced win"),
    ],
)
def test_stones_that_were_set_up_are_not_reviewed_as_moves(set_up, signs, verdict):
    score = played("H8 C12 I8 D12 J8 E12 A1 O1 K8 L8 G8")
    told = tell(score, score.result, studied(score), set_up)
    assert (marks(told), told.verdict.en[: len(verdict)]) == (signs, verdict)
    assert all(moment.after >= set_up for moment in told.moments)


def test_a_win_that_was_never_played_marks_no_winning_move():
    told = reviewed("H8 H9 I8 I9 J8 G10", result="white")
    assert (marks(told), [moment.after for moment in told.moments]) == ("6??", [6])
    assert (told.verdict.en.startswith("There was a forced win, but"), told.step) == (True, 6)


@pytest.mark.parametrize(("winner", "signs"), [("white", "6??"), ("black", "6?? 7!")])
def test_only_the_winner_has_a_winning_move(winner, signs):
    assert marks(reviewed("H8 A15 I8 C15 J8 E15 K8 L8", winner)) == signs


def test_a_three_left_to_be_blocked_is_a_missed_win():
    assert marks(reviewed("F8 A15 G8 O15 H8 A1 H1 I8")) == "6?? 7?"


def test_a_forced_block_is_not_blamed_for_the_win_that_follows():
    assert reviewed("H8 G8 I8 A1 J8 A3 K9 A5 K10 O1 K8 L8 K11 K12 K7").marks[-1].move == 9


def test_a_move_is_not_blamed_if_every_other_loses_too():
    told = reviewed("h8g8g9h9f7i10i7k12j11g10j6e10f10", rule="omok")
    assert marks(told) == "6?? 7!"
    assert told.verdict.en == "Move 6 (I10) let Black force a win; I7 would have held."


def test_a_threat_that_only_puts_the_end_off_does_not_hold():
    """Black has two forks, far apart. White has a four at A4 and a three at L15, and no more."""
    score, findings = played("D12 A1 E12 A2 F11 A3 F10 O15 K4 M15 L4 O12 M5 J15 M6 H1"), {}
    while (after := next_to_study(score, findings)) > 13:
        findings[after] = study(score, after, findings)
    assert findings[14].line
    assert findings[14].keeps is not False


def test_every_line_of_a_long_game_ends_in_five():
    score = played(LONG_RENJU, "renju")
    lines = {after: one.line for after, one in studied(score).items() if one.line}
    assert len(lines) == 26
    assert [after for after, line in lines.items() if not ends_in_five(score, after, line)] == []


@pytest.mark.parametrize("rule", ["freestyle", "standard", "omok", "renju"])
def test_what_a_review_claims_agrees_with_the_rules_and_the_analysis_board(rule):
    rng, score = Random(rule), replay([], 15, rule)
    while not score.result:
        level = ("9k", "18k")[len(score.moves) % 2]
        score = score.play(choose_on(score.board, score.turn, level, Budget.endless(), rng))
    for after, finding in studied(score).items():
        before = score.cut_to(after)
        if finding.line:
            assert ends_in_five(score, after, finding.line)
        else:
            assert not advise(before.board, before.turn, 0).win
        if (
            finding.keeps is False
            and not (held := score.cut_to(after + 1).play(finding.reply)).result
        ):
            assert not advise(held.board, held.turn, 0).win


async def test_a_review_grows_is_shared_goes_on_after_a_refusal_and_is_kept(monkeypatch):
    score, jobs = played("B8 A15 C8 C15 D8 E15 E8 F8 A8"), []

    async def run(work, *arguments):
        jobs.append(arguments[1])
        await asyncio.sleep(0)
        if len(jobs) == 3:
            raise Refused("table.busy")
        return work(*arguments)

    async def watch():
        return [told async for told in review(score, score.result)]

    monkeypatch.setattr(type(pool.slow), "run", staticmethod(run))
    cut_short = await watch()
    assert [(one.left, bool(one.stopped)) for one in cut_short] == [
        (9, False),
        (8, False),
        (7, False),
        (7, True),
    ]
    assert (cut_short[-1].verdict, len(cut_short[-1].moments)) == (None, 1)
    first, second = await asyncio.gather(watch(), watch())
    assert [first[-1]] == [second[-1]] == await watch() == [tell(score, "black", studied(score))]
    assert jobs == [8, 7, 6, 6, 5, 4, 3, 2, 1, 0]
