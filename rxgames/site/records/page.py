"""The records page."""

import reflex as rx

from rxgames.site.records.state import PLOT_HEIGHT, PLOT_WIDTH, RANKED_LEVELS, Card, Entry
from rxgames.site.records.state import RecordsState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.page import Page


def _page() -> rx.Component:
    yours = rx.el.section(
        rx.el.h2(t("records.yours")),
        rx.cond(
            State.cards,
            rx.el.div(rx.foreach(State.cards, _card), class_name="tallies"),
            rx.el.p(t("records.none_yet"), class_name="note"),
        ),
    )
    return rx.el.main(
        rx.el.h1(t("records.title")),
        ui.alert(State.alert),
        rx.cond(State.loaded, rx.el.div(yours, _rankings(), class_name="records")),
        class_name="document",
    )


def _card(card: rx.vars.ObjectVar[Card]) -> rx.Component:
    tally = card.tally
    return ui.panel(
        rx.el.h3(spoken(card.game), " ", rx.el.small(spoken(card.level))),
        ui.figures(
            (t("records.played"), tally.played),
            (t("records.win_rate"), card.win_rate),
            (
                rx.cond(tally.drawn, t("records.drawn"), t("records.best")),
                rx.cond(tally.drawn, tally.drawn, card.best | "–"),
            ),
            (t("records.streak"), tally.streak),
            (t("records.longest"), tally.longest_streak),
        ),
        rx.cond(card.plot, _plot(card)),
    )


def _plot(card: rx.vars.ObjectVar[Card]) -> rx.Component:
    plot = card.plot
    return rx.el.div(
        rx.el.div(rx.el.span(plot.slowest), rx.el.span(plot.fastest)),
        rx.el.svg(
            rx.el.svg.polyline(points=plot.points),
            view_box=f"-3 -3 {PLOT_WIDTH + 6} {PLOT_HEIGHT + 6}",
            preserve_aspect_ratio="none",
        ),
        role="img",
        aria_label=spoken(plot.description),
        class_name="plot",
    )


def _rankings() -> rx.Component:
    level, no_guess, today = State.level, State.no_guess, State.today
    levels = (
        ui.option(
            t(f"minesweeper.{each}"),
            chosen=level == each,
            on_click=State.choose(each, no_guess, today),
        )
        for each in RANKED_LEVELS
    )
    periods = (
        ui.option(t(label), chosen=today == each, on_click=State.choose(level, no_guess, each))
        for label, each in (("records.today", True), ("records.all_time", False))
    )
    kind = ui.switch(
        t("minesweeper.no_guess"),
        no_guess | (level == "daily"),
        on_click=State.choose(level, ~no_guess, today),
        disabled=level == "daily",
    )
    columns = (rx.el.th(t(f"records.{name}")) for name in ("rank", "player", "time", "replay"))
    table = rx.el.table(
        rx.el.thead(rx.el.tr(*columns)), rx.el.tbody(rx.foreach(State.entries, _entry))
    )
    return rx.el.section(
        rx.el.h2(t("records.fastest")),
        ui.panel(
            ui.segmented(t("minesweeper.level"), *levels),
            rx.el.div(ui.segmented(t("records.period"), *periods), kind, class_name="spread"),
            rx.cond(State.entries, table, rx.el.p(t("records.empty"))),
            rx.el.p(t("records.how"), class_name="note"),
        ),
    )


def _entry(entry: rx.vars.ObjectVar[Entry], index: rx.Var[int]) -> rx.Component:
    return rx.el.tr(
        rx.el.td(index.to(int) + 1),
        rx.el.td(
            rx.el.bdi(spoken(entry.name), class_name="person", data_colour=entry.colour),
            rx.cond(entry.you, rx.el.small(t("table.you"))),
        ),
        rx.el.td(entry.time),
        rx.el.td(rx.el.a(t("records.replay"), href=entry.address)),
    )


RECORDS = Page("/records", "records.title", "records.blurb", _page, [State.look_up])
