"""The sheet for importing and exporting boards."""

import reflex as rx

from rxgames.minesweeper.boards.importing import UPLOAD
from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.table.page import form_key, import_form
from rxgames.ui import controls as ui
from rxgames.ui.language import t


def board_files() -> rx.Component:
    """The settings sheet has the button that opens this one."""
    files = {"accept": ".mbf,.abf,.rawvf,.txt", "example": "..*..\n.....\n*...*"}
    form = import_form(State, "minesweeper", UPLOAD, State.import_text, **files)
    over = State.panel.result.bool()
    saving = (
        ui.button(t(label), on_click=State.export(State.game_id, as_text), disabled=~over)
        for label, as_text in (("minesweeper.save_mbf", False), ("minesweeper.save_text", True))
    )
    not_yet = rx.cond(~over, ui.note(t("minesweeper.not_over")))
    parts = form, rx.el.h3(t("minesweeper.export")), not_yet, ui.buttons(*saving)
    return rx.fragment(ui.popover("files", t("minesweeper.files"), *parts, key=form_key(State)))
