"""A game of omok, looked back on: its forced wins, its mistakes and what decided it, in words."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Literal

import msgspec
from msgspec.structs import replace

from rxgames.omok.engine.analysis import Finding, Findings, next_to_study, study
from rxgames.omok.notation import point_names
from rxgames.omok.rules.board import colour_after
from rxgames.omok.rules.referee import Result, Score
from rxgames.omok.view import Line, index
from rxgames.table import Refused, pool
from rxgames.table.cache import Cache
from rxgames.ui.words import Words, joined, say


class Moment(Line, frozen=True):
    """A forced win that the player to move had."""

    note: Words
    instead: int | None
    """Where the other player should have played their last move, if a point is known."""


class Mark(msgspec.Struct, frozen=True):
    """A move that won the game (`!`), missed a win (`?`), or allowed one (`??`)."""

    move: int
    """Its number, from 1."""
    sign: Literal["!", "?", "??"]
    label: Words
    step: int
    """How many moves to show, so that the win in question is on the board."""


class Review(msgspec.Struct, frozen=True):
    """As far as it has come. It goes from the end of the game to its start."""

    left: int
    """How many positions are still to be studied."""
    verdict: Words | None = None
    step: int | None = None
    """How many moves lead to the moment that the verdict is about."""
    moments: tuple[Moment, ...] = ()
    marks: tuple[Mark, ...] = ()
    stopped: Words | None = None
    """Why it does not go on."""


@dataclass
class _Progress:
    findings: dict[int, Finding] = field(default_factory=dict)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


_progress: Cache[_Progress] = Cache(200)


async def review(score: Score, result: Result | None, set_up: int = 0) -> AsyncIterator[Review]:
    """The review so far, and again after each small job, until it is whole.

    Everyone who asks about the same game shares the work. It goes on from where it was left.
    """
    progress = _progress.add(f"{score.board.rule} {score.moves}", _Progress())
    findings = progress.findings
    while (told := tell(score, result, findings, set_up)).left:
        yield told
        try:
            async with progress.turn:
                if next_to_study(score, findings) == (after := told.left - 1):
                    near = {at: findings[at] for at in range(after, after + 3) if at in findings}
                    findings[after] = await pool.slow.run(study, score, after, near)
        except Refused as refusal:
            told = replace(told, stopped=refusal.words)
            break
    yield told


def tell(score: Score, result: Result | None, findings: Findings, set_up: int = 0) -> Review:
    """Give the `result`, because a game may not have ended on the board.

    The first `set_up` moves were not played. The last of them is studied only for its best reply.
    """
    next_, last_set_up = next_to_study(score, findings), set_up - 1
    left = 0 if next_ is None or next_ < last_set_up else next_ + 1
    known = {at: one for at, one in sorted(findings.items()) if at >= max(left, last_set_up)}
    if last := known.get(last_set_up):
        known[last_set_up] = Finding() if last.keeps else replace(last, line=())
    moments = tuple(_moment(known, after) for after, one in known.items() if one.line)
    start = _start_of_win(result, known)
    if start is not None and (start - 2 in known or not left):
        verdict = _verdict(score, known, start)
    else:
        key = "omok.not_decided" if moments else "omok.no_forced_win"
        start, verdict = None, None if left else say(key)
    winning = start + 1 if start is not None and known[start].keeps else None
    marks = (_mark(known, move, winning) for move, point in enumerate(score.moves, 1) if point)
    step = len(score.moves) if verdict and start is None else start
    return Review(left, verdict, step, moments, tuple(filter(None, marks)))


def _start_of_win(result: Result | None, known: Findings) -> int | None:
    """The position from which the winner had a forced win, and kept it to the end."""
    for after in list(known)[:-3:-1]:
        may_have_won = result in (None, colour_after(after))
        if may_have_won and known[after].line and known[after].keeps is not False:
            while after - 2 in known and known[after - 2].keeps:
                after -= 2
            return after
    return None


def _verdict(score: Score, known: Findings, start: int) -> Words:
    side, before = say(f"omok.{colour_after(start)}"), known.get(start - 2)
    if not before or not before.reply:
        return say("omok.decided", side=side, move=start + 1)
    how = "tried" if before.keeps is None else "won" if known[start - 1].line else "held"
    point, instead = point_names([score.moves[start - 1]]), point_names([before.reply])
    return say(f"omok.could_have_{how}", side=side, move=start, point=point, instead=instead)


def _misses(known: Findings, move: int) -> bool:
    return move - 1 in known and bool(known[move - 1].line) and known[move - 1].keeps is False


def _moment(known: Findings, after: int) -> Moment:
    line = known[after].line
    key = "omok.win_missed" if _misses(known, after + 1) else "omok.win_held"
    note = say(key, side=say(f"omok.{colour_after(after)}"), line=point_names(line), move=after + 1)
    if instead := known[after - 2].reply if after - 2 in known else None:
        note = joined(" ", [say("omok.instead", move=after, instead=point_names([instead])), note])
    return Moment(after, tuple(map(index, line)), note, instead and index(instead))


def _mark(known: Findings, move: int, winning: int | None) -> Mark | None:
    """A move allows a win if it gives the other side one, where another move holds."""
    gives_win = move in known and bool(known[move].line)
    allows = gives_win and move - 2 in known and known[move - 2].keeps is False
    if _misses(known, move):
        label = say("omok.move_misses_and_allows" if allows else "omok.move_misses", move=move)
        return Mark(move, "??" if allows else "?", label, step=move - 1)
    if allows:
        return Mark(move, "??", say("omok.move_allows", move=move), step=move)
    return Mark(move, "!", say("omok.move_wins", move=move), move - 1) if move == winning else None
