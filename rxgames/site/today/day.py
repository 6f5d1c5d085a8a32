"""A player's progress with the day's puzzles."""

import time

import msgspec

from rxgames.site.games import DAILIES
from rxgames.table import UNFINISHED, daily, stopwatch
from rxgames.table.daily import Attempt
from rxgames.ui.words import Words, joined, say


class Tick(msgspec.Struct, frozen=True):
    words: Words = Words("", "")
    solved: bool = False


class Day(msgspec.Struct, frozen=True):
    ticks: tuple[Tick, ...] = (Tick(),) * len(DAILIES)
    """One tick for each of `DAILIES`, in the same order."""
    streak: Words = Words("", "")
    seconds_left: float = 0
    report: Words | None = None
    """The text to share, once one of the day's puzzles is solved."""


async def day_of(player: str) -> Day:
    day = daily.today()
    ticks = [_tick((await one.daily.attempts([day], player)).get(day)) for one in DAILIES]
    count = await daily.streak([one.daily for one in DAILIES], player, day)
    streak = say("today.streak", count=count) if count else say("today.no_streak")
    lines = [
        joined(": ", [say(one.title), tick.words]) for one, tick in zip(DAILIES, ticks, strict=True)
    ]
    report = joined("\n", [say("today.daily_of", day=day), *lines, streak])
    has_solved = any(tick.solved for tick in ticks)
    return Day(
        tuple(ticks), streak, daily.end_of(day) - time.time(), report if has_solved else None
    )


def _tick(attempt: Attempt | None) -> Tick:
    if attempt is None or attempt.status == "ready":
        return Tick(say("today.new"))
    if not attempt.solved:
        return Tick(say("today.unfinished" if attempt.status in UNFINISHED else "today.missed"))
    if attempt.seconds:
        return Tick(say("today.solved_in", time=stopwatch(attempt.seconds)), solved=True)
    return Tick(say("today.solved"), solved=True)
