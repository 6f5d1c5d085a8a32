"""How a puzzle stands, and what the player can do about it."""

import reflex as rx

from rxgames.omok.components.options import by_rule
from rxgames.omok.components.progress import hint_button
from rxgames.omok.puzzles.state import OmokPuzzleState as State
from rxgames.table.page import Report, again_button, is_over
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t

_view = State.view
_over = is_over(State)


def report() -> Report:
    title = rx.el.h2(spoken(_view.title), " · ", by_rule(_view.rule), class_name="note")
    remark = spoken(_view.remark, otherwise="")
    go_on = rx.cond(_over, t("puzzles.next"), t("puzzles.skip"))
    return Report(
        spoken(_view.headline),
        rx.fragment(remark, " ", rx.cond(State.status == "ready", t("puzzles.rule"), "")),
        steps=[
            rx.cond(State.seat.seated & ~_over, _help()),
            again_button(State, go_on, _over, aria_keyshortcuts="F2"),
            rx.cond(_over, ui.link_button(t("omok.analyse"), _view.analysis)),
        ],
        extra=[title, _giving_up()],
        thinking=_view.position.thinking,
    )


def _help() -> rx.Component:
    again = ui.button(
        t("puzzles.try_again"),
        tone="primary",
        on_click=State.try_again(State.game_id),
        aria_keyshortcuts="U",
    )
    hint = hint_button(State, _view.position.thinking)
    solution = ui.button(t("puzzles.solution"), **ui.opens("solution"))
    return rx.fragment(rx.cond(_view.refuted, again, hint), solution)


def _giving_up() -> rx.Component:
    return ui.are_you_sure(
        "solution",
        t("puzzles.give_up"),
        yes=t("puzzles.show_solution"),
        no=t("puzzles.keep_trying"),
        on_yes=State.show_solution(State.game_id),
    )
