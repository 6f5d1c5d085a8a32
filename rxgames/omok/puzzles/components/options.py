"""The choice of what kind of puzzle comes next."""

from typing import Any

import reflex as rx

from rxgames.omok.puzzles.collection import GRADES
from rxgames.omok.puzzles.state import OmokPuzzleState as State
from rxgames.omok.puzzles.view import grade_name
from rxgames.table.page import form_key
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t

_choice = State.view.choice


def choices() -> rx.Component:
    by_grade = _choice.contains("-")
    return ui.segmented(
        t("puzzles.which"),
        _option("", t("puzzles.for_me")),
        _option("daily", t("puzzles.daily")),
        _option("own", t("puzzles.own")),
        ui.option(t("puzzles.grade"), chosen=by_grade, **ui.opens("grades")),
    )


def grades_sheet() -> rx.Component:
    options = (
        _option(grade.name, spoken(grade_name(*grade)), **ui.opens("grades")) for grade in GRADES
    )
    grid = rx.el.div(*options, class_name="choices")
    return rx.fragment(ui.popover("grades", t("puzzles.grade"), grid, key=form_key(State)))


def _option(wish: str, label: rx.Var[str], **props: Any) -> rx.Component:
    """Pressing what is chosen already keeps the puzzle, unless it is an earlier day's."""
    chosen = _choice == wish
    choose = State.choose(wish)
    on_click = choose if wish == "daily" else rx.cond(chosen, rx.noop(), choose)
    return ui.option(label, chosen=chosen, on_click=on_click, **props)
