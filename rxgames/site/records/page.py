"""The records page."""

from typing import Any

import reflex as rx

from rxgames.minesweeper.components.options import grade_options
from rxgames.minesweeper.results.figures import EFFICIENCY, NO_FLAGS, SPEED
from rxgames.minesweeper.results.rankings import ORDERS, TIME
from rxgames.site.records.cards import Card
from rxgames.site.records.charts import CHARTS, HEIGHT, WIDTH, Chart
from rxgames.site.records.state import RANKED_LEVELS, Rank, RankedWin
from rxgames.site.records.state import RecordsState as State
from rxgames.table.components.room import person_name
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t, texts
from rxgames.ui.page import Page
from rxgames.ui.preferences import in_browser, prefer, preference
from rxgames.ui.scripts import publish

_SCRIPT = publish(__file__)["address.js"]

_charted = preference("chart", TIME)
_choice = State.choice.to(dict[str, str])


def _page() -> rx.Component:
    charts = texts("records.chart_{}", CHARTS)
    charted = ui.choice(t("records.chart"), charts, _charted, lambda name: prefer("chart", name))
    yours = rx.el.section(
        rx.el.div(rx.el.h2(t("records.yours")), charted, class_name="spread"),
        rx.cond(State.scoring, ui.note(t("records.scoring"), role="status")),
        rx.foreach(State.ranks, _rank),
        rx.cond(
            State.cards,
            rx.el.div(rx.foreach(State.cards, _card), class_name="tallies"),
            ui.note(t("records.none_yet")),
        ),
    )
    return rx.el.main(
        rx.el.h1(t("records.title")),
        ui.alert(State.alert),
        rx.cond(State.loaded, rx.el.div(yours, _rankings(), class_name="records")),
        class_name="document",
    )


def _rank(rank: rx.vars.ObjectVar[Rank]) -> rx.Component:
    label = t("records.rank_in", game=spoken(rank.game))
    return ui.panel(ui.figures((label, spoken(rank.name))), data_part="rank")


def _card(card: rx.vars.ObjectVar[Card]) -> rx.Component:
    tally, drawn, bests = card.tally, card.tally.drawn, card.bests.to(dict)

    def best(name: str) -> rx.Component:
        one = bests[name].to(dict)
        return rx.cond(one, rx.el.a(one["text"], href=one["address"].to(str)), "–")

    scores = ((t(f"records.best_{name}"), best(name)) for name in (SPEED, EFFICIENCY, NO_FLAGS))
    label = rx.cond(bests[TIME], t("records.best"), t("records.wins"))
    value = rx.cond(bests[TIME], best(TIME), tally.won)
    charts = card.charts.to(dict)
    chart = (charts[_charted] | charts[TIME]).to(Chart)
    return ui.panel(
        rx.el.h3(spoken(card.game), " ", rx.el.small(spoken(card.level))),
        ui.figures(
            (t("records.played"), tally.played),
            (t("records.win_rate"), card.win_rate),
            (rx.cond(drawn, t("records.drawn"), label), rx.cond(drawn, drawn, value)),
            (t("records.streak"), tally.streak),
            (t("records.longest"), tally.longest_streak),
        ),
        rx.cond(bests[SPEED], ui.figures(*scores)),
        rx.cond(chart, _chart(chart)),
    )


def _chart(chart: rx.vars.ObjectVar[Chart]) -> rx.Component:
    plot = rx.el.div(
        rx.el.div(rx.el.span(chart.highest), rx.el.span(chart.lowest)),
        rx.el.svg(
            rx.el.svg.path(d=chart.dots),
            rx.el.svg.polyline(points=chart.trend),
            view_box=f"-4 -4 {WIDTH + 8} {HEIGHT + 8}",
            preserve_aspect_ratio="none",
        ),
        role="img",
        aria_label=spoken(chart.description),
        class_name="plot",
    )
    caption = rx.el.figcaption(rx.el.span(spoken(chart.caption)), rx.el.span(chart.period))
    return rx.el.figure(plot, caption)


def _rankings() -> rx.Component:
    level = _choice["level"]
    is_daily, no_guess = level == "daily", _choice["noguess"] == "1"
    levels = texts("minesweeper.{}", RANKED_LEVELS)
    periods = _select(
        "day",
        t("records.period"),
        rx.el.option(t("records.all_time"), value="all"),
        rx.el.option(t("records.today"), value="today"),
        rx.foreach(State.past_days, lambda day: rx.el.option(day, value=day)),
    )
    kind = ui.switch(
        t("minesweeper.no_guess"),
        no_guess | is_daily,
        on_click=_choose(noguess=rx.cond(no_guess, "0", "1")),
        disabled=is_daily,
    )
    grades = _select("grade", t("minesweeper.grade"), *grade_options())
    orders = (rx.el.option(t(f"records.order_{each}"), value=each) for each in ORDERS)
    order = _select("order", t("records.order"), *orders)
    scores = texts("records.chart_{}", (SPEED, EFFICIENCY))
    score = rx.match(_choice["order"], *scores.items(), t("records.time"))
    columns = map(rx.el.th, (t("records.rank"), t("records.player"), score, t("records.replay")))
    rows = rx.foreach(State.entries, _entry)
    table = rx.el.table(rx.el.thead(rx.el.tr(*columns)), rx.el.tbody(rows))
    return rx.el.section(
        rx.el.div(rx.el.h2(t("records.rankings")), order, class_name="spread"),
        ui.panel(
            ui.choice(t("minesweeper.level"), levels, level, lambda one: _choose(level=one)),
            rx.el.div(periods, kind, rx.cond(no_guess & ~is_daily, grades), class_name="spread"),
            rx.cond(State.entries, table, rx.el.p(t("records.empty"))),
            ui.note(t("records.how")),
        ),
    )


def _select(name: str, label: ui.Text, *options: rx.Component) -> rx.Component:
    return rx.el.select(
        *options,
        value=_choice[name],
        on_change=lambda chosen: _choose(**{name: chosen}),
        aria_label=label,
        class_name="grade",
    )


def _choose(**change: object) -> list[Any]:
    choice: Any = _choice.merge(rx.Var.create(change))
    return [State.choose(choice), in_browser(_SCRIPT, "keepChoice", choice)]


def _entry(entry: rx.vars.ObjectVar[RankedWin], index: rx.Var[int]) -> rx.Component:
    return rx.el.tr(
        rx.el.td(index.to(int) + 1),
        rx.el.td(person_name(entry), rx.cond(entry.you, rx.el.small(t("table.you")))),
        rx.el.td(entry.score),
        rx.el.td(rx.el.a(t("records.replay"), href=entry.address)),
    )


RECORDS = Page(
    "/records", "records.title", "records.blurb", _page, [State.look_up, State.score_older]
)
