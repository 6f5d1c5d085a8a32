"""The settings about how the board looks and is played. The browser remembers them."""

from functools import partial

import reflex as rx

from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import t, texts
from rxgames.ui.preferences import prefer, preference

SMALLEST_CELL, LARGEST_CELL = 16, 48

sizing = preference("cell_sizing", "auto")
cell_size = preference("cell_size", 32)
skin = preference("mine_skin", "modern")
flagging = preference("flagging", False)
_chording = preference("chording", "click")
_questions = preference("questions", True)

click_chords = (_chording != "buttons") & ~State.panel.classic
questions = _questions & ~State.panel.classic


def preferences() -> list[rx.Component]:
    classic, chording = State.panel.classic, rx.cond(click_chords, "click", "buttons")
    fit, auto = t("minesweeper.cell_sizing_fit_note"), t("minesweeper.cell_sizing_auto_note")
    return [
        _choice("cell_sizing", sizing, ("auto", "fit", "fixed")),
        rx.cond(sizing == "fixed", _size_slider(), ui.note(rx.cond(sizing == "fit", fit, auto))),
        _choice("mine_skin", skin, ("modern", "classic")),
        _choice("chording", chording, ("click", "buttons"), disabled=classic),
        ui.note(t("minesweeper.chording_note")),
        ui.switch(
            t("minesweeper.question_marks"),
            questions,
            on_click=prefer("questions", ~_questions),
            disabled=classic,
        ),
        rx.cond(classic, ui.note(t("minesweeper.classic_controls"))),
        ui.button(t("minesweeper.files"), on_click=ui.show_instead("files")),
    ]


def _choice(
    name: str, chosen: rx.Var[str], values: tuple[str, ...], **props: object
) -> rx.Component:
    title, options = t(f"minesweeper.{name}"), texts(f"minesweeper.{name}_{{}}", values)
    return rx.fragment(
        rx.el.h3(title), ui.choice(title, options, chosen, partial(prefer, name), **props)
    )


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
