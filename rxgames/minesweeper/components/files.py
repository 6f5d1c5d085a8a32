"""The sheet for importing and exporting boards."""

import reflex as rx

from rxgames.minesweeper.boards.uploads import BOARDS
from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.table.page import form_key, import_form
from rxgames.ui import controls as ui
from rxgames.ui.language import t


def board_files() -> rx.Component:
    """The settings sheet has the button that opens this one."""
    files = {"accept": ".mbf,.abf,.rawvf,.txt", "example": "..*..\n.....\n*...*"}
    parts = import_form(State, "minesweeper", BOARDS, State.import_text, **files), _export()
    return rx.fragment(ui.popover("files", t("minesweeper.files"), *parts, key=form_key(State)))


def _export() -> rx.Component:
    over = State.panel.result.bool()
    buttons = (
        ui.button(t(label), on_click=State.export(State.game_id, as_text), disabled=~over)
        for label, as_text in (("minesweeper.save_mbf", False), ("minesweeper.save_text", True))
    )
    return rx.fragment(
        rx.el.h3(t("minesweeper.export")),
        rx.cond(~over, ui.note(t("minesweeper.not_over"))),
        ui.buttons(*buttons),
    )
