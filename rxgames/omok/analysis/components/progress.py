"""The line on show, its variations, and what the engine says."""

import reflex as rx

from rxgames.omok.analysis.components.board import engine_on, has_ended, has_report, moves_shown
from rxgames.omok.analysis.state import OmokAnalysisState as State
from rxgames.omok.analysis.view import Suggestion, Variation
from rxgames.omok.components.options import by_rule
from rxgames.omok.components.progress import undo_button
from rxgames.omok.components.review import findings, verdict
from rxgames.omok.components.stepping import shown, step_to, stepper, total
from rxgames.table.page import Report, asking
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.preferences import prefer

_seated = State.seat.seated


def report() -> Report:
    turn = t("omok.turn", side=rx.cond(shown % 2 == 0, t("omok.black"), t("omok.white")))
    take_back = [State.undo(State.game_id, shown), step_to(shown - 1)]
    undo = undo_button(take_back, ~_seated | (shown == 0))
    review = ui.button(t("omok.review"), on_click=State.open_review(State.game_id))
    reviewed = rx.el.div(findings(State, verdict(State)), data_part="review", data_open=True)
    variations = rx.el.div(
        rx.foreach(State.view.variations, _variation),
        role="group",
        aria_label=t("analysis.variations"),
        class_name="variations scrolls",
    )
    return Report(
        rx.cond(has_ended, spoken(State.view.ending), turn),
        f"{by_rule(State.view.rule)} · {shown} / {total}",
        steps=[undo, rx.cond((total > 0) & ~State.review, review)],
        extra=[
            rx.cond(State.view.note, ui.note(spoken(State.view.note), role="note")),
            stepper(),
            rx.cond(State.review, reviewed),
            asking(State, State.review.bool() & (State.review.left.to(int) > 0), State.load_review),
            rx.cond(State.view.variations, variations),
        ],
    )


def engine() -> rx.Component:
    advice = rx.cond(
        has_report,
        rx.fragment(
            ui.note(spoken(State.report.words)),
            rx.el.p(rx.foreach(State.report.best, _suggestion), class_name="suggestions"),
        ),
        ui.note(t("analysis.thinking"), data_thinking=True),
    )
    wanted = engine_on & ~has_ended
    return ui.panel(
        ui.switch(t("analysis.engine"), engine_on, on_click=prefer("omok_engine", ~engine_on)),
        rx.el.div(rx.cond(wanted, advice), aria_live="polite"),
        asking(State, wanted, lambda game: State.advise(game, moves_shown), about=moves_shown),
        data_part="engine",
    )


def _suggestion(one: rx.vars.ObjectVar[Suggestion]) -> rx.Component:
    return rx.el.span(rx.el.b(one.name), f" {one.percent}% ")


def _variation(one: rx.vars.ObjectVar[Variation], number: rx.Var[int]) -> rx.Component:
    go = [State.show_line(State.game_id, number), step_to(one.step)]
    return ui.option(spoken(one.name), chosen=one.shown, disabled=~_seated, on_click=go)
