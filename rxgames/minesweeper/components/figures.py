"""The figures of a finished game, and the graph of a win's pace."""

from typing import Any

import reflex as rx

from rxgames.minesweeper.components import SCRIPTS
from rxgames.minesweeper.results.coach import Lesson
from rxgames.minesweeper.results.details import Pace, Wait
from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import in_browser, prefer, preference

lesson = rx.cond(State.details, State.details.lesson, None).to(Lesson)
"""What lost the game, once that is known."""


def figures() -> rx.Component:
    """A Beginner board shows none until they are asked for."""
    shown, result, details = preference("details", False), State.panel.result, State.details

    def detail(name: str) -> tuple[rx.Var[str], rx.Var[object]]:
        return t(f"minesweeper.details_{name}"), rx.cond(details, getattr(details, name), "…")

    usual = ui.figures(
        (t("minesweeper.time"), result.time),
        ("3BV", result.bbbv),
        ("3BV/s", result.speed),
        (t("minesweeper.clicks"), result.clicks),
        (t("minesweeper.efficiency"), result.efficiency),
    )
    further = ui.figures(*map(detail, ("left", "right", "chords", "wasted", "zini", "estimate")))
    return rx.fragment(
        rx.cond(details.bool() & details.pace.bool(), _pace(details.pace.to(Pace))),
        rx.cond(shown | (State.panel.level != "beginner"), usual),
        rx.el.div(
            rx.el.button(
                t("minesweeper.details"),
                type="button",
                aria_expanded=shown,
                on_click=prefer("details", ~shown),
            ),
            rx.cond(shown, further),
            class_name="further-figures",
        ),
    )


def _pace(pace: rx.vars.ObjectVar[Pace]) -> rx.Component:
    def band(wait: rx.vars.ObjectVar[Wait]) -> rx.Component:
        x, width = wait.start.to_string(), wait.width.to_string()
        return rx.el.svg.rect(x=x, width=width, height=100, on_click=_review(wait))

    def button(wait: rx.vars.ObjectVar[Wait]) -> rx.Component:
        return ui.button(t("review.pause_of", seconds=wait.seconds), on_click=_review(wait))

    graph = rx.el.svg(
        rx.foreach(pace.pauses, band),
        rx.el.svg.path(d=pace.line),
        view_box="0 0 100 100",
        preserve_aspect_ratio="none",
        role="img",
        aria_label=t("review.pace"),
    )
    pauses = rx.el.div(rx.el.span(t("review.pauses")), rx.foreach(pace.pauses, button))
    caption = rx.el.figcaption(t("review.pace"))
    return rx.el.figure(caption, graph, rx.cond(pace.pauses, pauses), class_name="pace")


def _review(wait: rx.vars.ObjectVar[Wait]) -> list[Any]:
    return [in_browser(SCRIPTS["replay.jsx"], "goTo", wait.position), State.open_review()]
