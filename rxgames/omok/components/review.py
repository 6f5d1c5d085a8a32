"""Looking back at a game of omok: what decided it, its marks, and the way to try again."""

from typing import Any

import reflex as rx

from rxgames.omok.commentary.review import Mark, Moment
from rxgames.omok.components.stepping import is_stepping, shown, step_to, stepper, total, written
from rxgames.omok.state import OmokState as State
from rxgames.omok.state import Reviews
from rxgames.table.page import asking
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t

_has_review = State.panel.over & (total > 0)
_rewound = shown < total
_has_verdict = State.review.verdict.bool()


def verdict(state: type[Reviews]) -> rx.Var[str]:
    """One sentence on what decided the game."""
    waiting = spoken(state.review.stopped, otherwise=t("omok.analysing"))
    return spoken(state.review.verdict, otherwise=waiting)


def ending() -> rx.Var[str]:
    why_not = State.standing.why_not
    sentence = rx.cond((State.status == "won") & why_not.bool(), spoken(why_not), verdict(State))
    return rx.cond(_has_review, sentence, "").to(str)


def coach_buttons() -> rx.Component:
    step: Any = rx.cond(_has_verdict, State.review.step, total)
    has_loser = (State.status == "lost") | (State.panel.opponent == "human")
    try_again = ui.button(
        t("table.try_from_here"),
        on_click=State.try_again(State.game_id, rx.cond(_rewound, shown, step)),
        disabled=~_has_verdict & ~_rewound,
        data_part="try-again",
        **ui.STARTS,
    )
    toggle = ui.button(
        rx.cond(is_stepping, t("omok.close_review"), t("omok.review")),
        on_click=step_to(rx.cond(is_stepping, None, step)),
        data_part="review-switch",
    )
    may_try = State.seat.seated & has_loser & (State.status != "draw")
    return rx.cond(_has_review, rx.fragment(rx.cond(may_try, try_again), toggle))


def review_part() -> rx.Component:
    """On a phone it is folded away, until the Review button puts it right below the board."""
    analysis = f"/omok?moves={written(State.position, total)}&rule={State.panel.rule}&at={shown}"
    part = rx.el.div(
        rx.el.header(
            rx.el.h2(t("omok.review")),
            rx.el.span(f"{shown} / {total}", class_name="note"),
            ui.link_button(t("omok.analyse"), analysis, "quiet"),
            ui.button(
                ui.icon("download"),
                "SGF",
                tone="quiet",
                aria_label=t("omok.download"),
                on_click=State.download(State.game_id),
            ),
        ),
        stepper(),
        rx.cond(State.review, findings(State, rx.cond(_rewound, t("omok.none_here"), ""))),
        data_part="review",
        data_open=is_stepping,
    )
    search = asking(State, ~State.review | (State.review.left.to(int) > 0), State.load_review)
    note = asking(
        State, _rewound != State.reviewing, lambda game: State.note_reviewing(game, _rewound)
    )
    return rx.cond(_has_review, rx.fragment(part, search, note))


def findings(state: Any, otherwise: Any) -> rx.Component:
    """The words for the position on show, the review's progress, and the way to each mark."""
    review = state.review

    def note(moment: rx.vars.ObjectVar[Moment]) -> rx.Component:
        return rx.cond(moment.after == shown, rx.el.span(spoken(moment.note)))

    def shortcut(mark: rx.vars.ObjectVar[Mark]) -> rx.Component:
        return ui.option(
            spoken(mark.label),
            chosen=mark.step == shown,
            data_sign=mark.sign,
            data_ahead=shown < mark.step.to(int),
            on_click=step_to(mark.step),
        )

    words = rx.cond(shown < review.left, t("omok.not_reached"), otherwise)
    bar = rx.el.progress(value=1 - review.left / (total + 1), aria_label=t("omok.review"))
    go_on = ui.button(t("omok.resume_review"), on_click=state.load_review(state.game_id))
    marks = rx.el.div(rx.foreach(review.marks, shortcut), class_name="moments scrolls")
    return rx.fragment(
        rx.el.p(
            rx.foreach(review.moments, note),
            rx.el.span(words),
            class_name="note finding",
            aria_live="polite",
        ),
        rx.cond(review.left > 0, bar),
        rx.cond(review.stopped, go_on),
        # Earlier moves are marked last, and would push the other buttons from under the pointer.
        rx.cond((review.left == 0) | review.stopped.bool(), marks),
    )
