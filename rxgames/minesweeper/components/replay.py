"""The review of a finished game."""

from typing import Any

import reflex as rx
from reflex.vars import use_hook_var

from rxgames.minesweeper.components import SCRIPTS
from rxgames.minesweeper.results.review import Review
from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.table.page import asking
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t, texts
from rxgames.ui.words import Words

_SCRIPT = SCRIPTS["replay.jsx"]

moment = use_hook_var(_SCRIPT, "useReplay", dict[str, Any]).to(dict[str, Any])
"""The step that the review shows. None outside a review."""


class Replay(_SCRIPT.component()):
    review: rx.Var[Review | None]
    labels: rx.Var[dict[str, str]]


def review_panel() -> rx.Component:
    labels = texts("review.{}", ("position", "play", "pause", "guess", "speed"))
    review = State.review
    ready = rx.fragment(
        Replay.create(review=review, labels=labels),
        _verdict(),
        ui.figures(
            (t("review.count_certain"), review.certain),
            (t("review.count_forced"), review.forced),
            (t("review.count_needless"), review.needless),
        ),
    )
    return ui.panel(
        rx.el.header(
            rx.el.h2(t("review.title")),
            ui.icon_button("close", t("frame.close"), on_click=State.close_review),
        ),
        rx.cond(review, ready, rx.el.progress(aria_label=t("review.title"))),
        asking(State, ~review, State.load_review),
    )


def _verdict() -> rx.Component:
    plain = texts("review.{}", ("mark", "start", "certain", "unknown"))
    verdict: Any = rx.match(moment["verdict"], *plain.items(), t("review.before"))
    return rx.el.div(
        rx.cond(moment["pause"], rx.el.p(t("review.paused", seconds=moment["pause"]))),
        rx.el.p(spoken(moment["sentence"].to(Words), otherwise=verdict)),
        rx.cond(moment["why"], ui.note(spoken(moment["why"].to(Words)))),
        class_name="verdict",
    )
