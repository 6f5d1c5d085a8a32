"""The panel called Today: a player's progress with the day's puzzles."""

import time

import msgspec
import reflex as rx
from reflex.event import no_args_event_spec

from rxgames.site.games import DAILIES
from rxgames.table import UNFINISHED, caveat_words, daily, days, stopwatch, with_caveats
from rxgames.table.page import DailyOffer
from rxgames.table.state import Visitor
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.scripts import publish
from rxgames.ui.sharing import share_button
from rxgames.ui.words import Words, joined, say


class Tick(msgspec.Struct, frozen=True):
    words: Words = Words("", "")
    solved: bool = False
    caveats: Words | None = None


class Day(msgspec.Struct, frozen=True):
    ticks: tuple[Tick, ...] = (Tick(),) * len(DAILIES)
    """One tick for each of `DAILIES`, in the same order."""
    streak: Words = Words("", "")
    seconds_left: float = 0
    report: Words | None = None
    """The text to share, once one of the day's puzzles is solved."""


class TodayState(Visitor, rx.State):
    day: rx.Field[Day] = rx.field(default_factory=Day)

    @rx.event
    async def look_up(self) -> None:
        self.day = await _day_of(self._player())


async def _day_of(player: str) -> Day:
    day = days.today()
    ticks = [_tick((await daily.attempts_of(one.daily, [day], player)).get(day)) for one in DAILIES]
    count = await daily.streak([one.daily for one in DAILIES], player, day)
    streak = say("today.streak", count=count) if count else say("today.no_streak")
    lines = [
        joined(": ", [say(one.title), with_caveats(tick.words, tick.caveats)])
        for one, tick in zip(DAILIES, ticks, strict=True)
    ]
    report = joined("\n", [say("today.daily_of", day=day), *lines, streak])
    has_solved = any(tick.solved for tick in ticks)
    return Day(tuple(ticks), streak, days.end_of(day) - time.time(), report if has_solved else None)


def _tick(attempt: daily.Attempt | None) -> Tick:
    if attempt is None or attempt.status == "ready":
        return Tick(say("today.new"))
    if attempt.status != "won":
        return Tick(say("today.unfinished" if attempt.status in UNFINISHED else "today.missed"))
    seconds = attempt.seconds
    words = say("today.solved_in", time=stopwatch(seconds)) if seconds else say("today.solved")
    return Tick(words, attempt.solved, caveat_words(attempt.caveats))


class Countdown(publish(__file__)["countdown.jsx"].component()):
    seconds: rx.Var[float]
    on_stale: rx.EventHandler[no_args_event_spec]


def today_panel() -> rx.Component:
    day = TodayState.day
    countdown = Countdown.create(seconds=day.seconds_left, on_stale=TodayState.look_up)
    return ui.panel(
        rx.el.h2(t("today.title")),
        rx.el.p(t("today.next"), " ", countdown, class_name="next"),
        rx.el.ul(*(_puzzle(place, offer) for place, offer in enumerate(DAILIES))),
        rx.el.p(spoken(day.streak), class_name="streak"),
        rx.cond(day.report, share_button(t("frame.share"), spoken(day.report), "/")),
        id="today",
    )


def _puzzle(place: int, offer: DailyOffer) -> rx.Component:
    tick = TodayState.day.ticks.to(list[Tick])[place]
    parts = ui.icon("check"), rx.el.b(t(offer.title)), rx.el.small(spoken(tick.words))
    caveats = rx.cond(tick.caveats, rx.el.small(spoken(tick.caveats), class_name="caveats"))
    return rx.el.li(rx.el.a(*parts, caveats, href=offer.address, data_solved=tick.solved))
