"""The settings about how the board looks and is played. The browser remembers them."""

import reflex as rx

from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.preferences import in_browser, prefer, preference
from rxgames.ui.scripts import SCRIPTS

SMALLEST_CELL, LARGEST_CELL = 16, 48

sizing = preference("cell_sizing", "auto")
cell_size = preference("cell_size", 32)
skin = preference("mine_skin", "modern")
flagging = preference("flagging", False)
_chording = preference("chording", "click")
_questions = preference("questions", True)

click_chords = (_chording != "buttons") & ~State.panel.classic
questions = _questions & ~State.panel.classic

_open_files = in_browser(SCRIPTS["sheets.js"], "showInstead", "files")


def preferences() -> list[rx.Component]:
    classic = State.panel.classic
    sizing_note = rx.cond(
        sizing == "fit",
        _note("minesweeper.cell_sizing_fit_note"),
        _note("minesweeper.cell_sizing_auto_note"),
    )
    return [
        _choice("cell_sizing", sizing, ("auto", "fit", "fixed")),
        rx.cond(sizing == "fixed", _size_slider(), sizing_note),
        _choice("mine_skin", skin, ("modern", "classic")),
        _choice(
            "chording",
            rx.cond(click_chords, "click", "buttons"),
            ("click", "buttons"),
            disabled=classic,
        ),
        _note("minesweeper.chording_note"),
        ui.switch(
            t("minesweeper.question_marks"),
            questions,
            on_click=prefer("questions", ~_questions),
            disabled=classic,
        ),
        rx.cond(classic, _note("minesweeper.classic_controls")),
        ui.button(t("minesweeper.files"), on_click=_open_files),
    ]


def _choice(
    name: str, chosen: rx.Var[str], values: tuple[str, ...], **props: object
) -> rx.Component:
    options = (
        ui.option(
            t(f"minesweeper.{name}_{value}"),
            chosen=chosen == value,
            on_click=prefer(name, value),
            **props,
        )
        for value in values
    )
    title = t(f"minesweeper.{name}")
    return rx.fragment(rx.el.h3(title), ui.segmented(title, *options))


def _size_slider() -> rx.Component:
    slider = rx.el.input(
        type="range",
        min=SMALLEST_CELL,
        max=LARGEST_CELL,
        default_value=f"{cell_size}",
        aria_label=t("minesweeper.cell_pixels"),
        on_change=lambda size: prefer("cell_size", size),
    )
    reading = rx.el.span(f"{cell_size} px", **ui.untranslated())
    return rx.el.div(slider, reading, class_name="cell-size")


def _note(key: str) -> rx.Component:
    return rx.el.p(t(key), class_name="note")
