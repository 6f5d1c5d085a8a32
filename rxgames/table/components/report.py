"""The panel that says how a game stands, and at its end how it went."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import reflex as rx

from rxgames.table.state import Table
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t
from rxgames.ui.sharing import share_button


class Report(NamedTuple):
    """One panel serves before and after the end, so a screen reader announces the result."""

    headline: Any
    """What to do now, or the result."""
    sentence: Any = ""
    """The rule that a newcomer needs, what has just happened, or what decided the game."""
    steps: Sequence[rx.Component] = ()
    """Buttons. At the end, one of them is primary."""
    extra: Sequence[rx.Component] = ()
    thinking: rx.Var[bool] | bool = False


def report_panel(state: type[Table], name: str, report: Report) -> rx.Component:
    return ui.panel(
        rx.el.div(
            rx.el.p(report.headline),
            ui.note(report.sentence),
            role="status",
            data_thinking=report.thinking,
        ),
        ui.buttons(*report.steps, share_result(state, name)),
        *report.extra,
        data_part="progress",
    )


def share_result(state: type[Table], name: str) -> rx.Component:
    result = state.shared_result
    text = f"{t(f'{name}.title')} · {spoken(result.words)}"
    return rx.cond(result, share_button(t("frame.share_result"), text, result.address))
