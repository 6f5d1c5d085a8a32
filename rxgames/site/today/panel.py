"""The panel called Today, and its State."""

import reflex as rx
from reflex.event import no_args_event_spec

from rxgames.site.games import DAILIES
from rxgames.site.today.day import Day, Tick, day_of
from rxgames.table.page import DailyOffer
from rxgames.table.state import Visitor
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.scripts import publish
from rxgames.ui.sharing import share_button


class TodayState(Visitor, rx.State):
    day: rx.Field[Day] = rx.field(default_factory=Day)

    @rx.event
    async def look_up(self) -> None:
        self.day = await day_of(self._player())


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
