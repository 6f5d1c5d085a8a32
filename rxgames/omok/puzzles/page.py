"""The page of omok's puzzles."""

from typing import Any

import reflex as rx

from rxgames.omok.components.board import KEYS, omok_board
from rxgames.omok.components.options import by_rule, sections
from rxgames.omok.components.progress import hint_button
from rxgames.omok.puzzles.collection import GRADES
from rxgames.omok.puzzles.state import OmokPuzzleState as State
from rxgames.omok.puzzles.view import grade_name
from rxgames.table import page
from rxgames.ui import controls as ui
from rxgames.ui.language import spoken, t

_view = State.view
_over = page.is_over(State)


def _page() -> rx.Component:
    position, locked = _view.position, ~State.seat.seated | _over
    stones = omok_board(State, position, opponent="computer", locked=locked, lines=_view.lines)
    lines = ["puzzles.help_goal", "puzzles.help_threats", "puzzles.help_next", "omok.help_touch"]
    keys = [*KEYS, ("U", "puzzles.try_again"), ("H", "omok.hint"), ("F2", "puzzles.next")]
    return page.table(
        State,
        "puzzles",
        look="omok",
        board=rx.el.div(stones, class_name="board"),
        report=_report(),
        settings=_settings(),
        side=[_grades_sheet()],
        how_to_play=page.instructions(lines, keys),
        moves=position.moves.length(),
    )


def _report() -> page.Report:
    title = rx.el.h2(spoken(_view.title), " · ", by_rule(_view.rule), class_name="note")
    remark = spoken(_view.remark, otherwise="")
    go_on = rx.cond(_over, t("puzzles.next"), t("puzzles.skip"))
    giving_up = ui.are_you_sure(
        "solution",
        t("puzzles.give_up"),
        yes=t("puzzles.show_solution"),
        no=t("puzzles.keep_trying"),
        on_yes=State.show_solution(State.game_id),
    )
    return page.Report(
        spoken(_view.headline),
        rx.fragment(remark, " ", rx.cond(State.status == "ready", t("puzzles.rule"), "")),
        steps=[
            rx.cond(State.seat.seated & ~_over, _help()),
            page.again_button(State, go_on, _over, aria_keyshortcuts="F2"),
            rx.cond(_over, ui.link_button(t("omok.analyse"), _view.analysis)),
        ],
        extra=[title, giving_up],
        thinking=_view.position.thinking,
    )


def _help() -> rx.Component:
    retry = State.try_again(State.game_id)
    again = ui.button(t("puzzles.try_again"), tone="primary", on_click=retry, aria_keyshortcuts="U")
    hint = hint_button(State, _view.position.thinking)
    solution = ui.button(t("puzzles.solution"), **ui.opens("solution"))
    return rx.fragment(rx.cond(_view.refuted, again, hint), solution)


def _settings() -> page.Settings:
    names = {"": t("puzzles.for_me"), "daily": t("puzzles.daily"), "own": t("puzzles.own")}
    choices = ui.segmented(
        t("puzzles.which"),
        *(_option(*one) for one in names.items()),
        ui.option(t("puzzles.grade"), chosen=_view.choice.contains("-"), **ui.opens("grades")),
    )
    chosen = rx.match(_view.choice, *names.items(), t("puzzles.grade"))
    return page.Settings([sections("play", "analysis")], setup=[choices], chosen=chosen)


def _grades_sheet() -> rx.Component:
    options = (
        _option(grade.name, spoken(grade_name(*grade)), **ui.opens("grades")) for grade in GRADES
    )
    grid = rx.el.div(*options, class_name="choices")
    return rx.fragment(ui.popover("grades", t("puzzles.grade"), grid, key=page.form_key(State)))


def _option(wish: str, label: rx.Var[str], **props: Any) -> rx.Component:
    """Pressing what is chosen already keeps the puzzle, unless it is an earlier day's."""
    chosen = _view.choice == wish
    choose = State.choose(wish)
    on_click = choose if wish == "daily" else rx.cond(chosen, rx.noop(), choose)
    return ui.option(label, chosen=chosen, on_click=on_click, **props)


PAGE = page.game_page(State, "puzzles", _page, under="/omok")
