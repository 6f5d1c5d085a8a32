"""Minesweeper's own sheets: a custom size, board files, and a challenge's link."""

import reflex as rx

from rxgames.minesweeper.boards.importing import UPLOAD
from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.table.page import form_key, import_form, link_sheet
from rxgames.ui import controls as ui
from rxgames.ui.language import t


def sheets() -> rx.Component:
    game = form_key(State)
    return rx.fragment(
        ui.popover("custom", t("minesweeper.own_size"), *_custom_size(), key=f"size {game}"),
        ui.popover("files", t("minesweeper.files"), *_board_files(), key=f"files {game}"),
        link_sheet(State, t("races.link"), t("races.link_note")),
    )


def _custom_size() -> list[rx.Component]:
    fields = (
        ui.number_field(t(f"minesweeper.{name}"), name, getattr(State.panel, name))
        for name in ("width", "height", "mines")
    )
    start = ui.button(t("minesweeper.start"), tone="primary", type="submit", **ui.STARTS)
    form = rx.el.form(*fields, start, on_submit=State.start_custom, class_name="inline")
    return [form, ui.alert(State.alert)]


def _board_files() -> list[rx.Component]:
    files = {"accept": ".mbf,.abf,.rawvf,.txt", "example": "..*..\n.....\n*...*"}
    form = import_form(State, "minesweeper", UPLOAD, State.import_text, **files)
    over = State.panel.result.bool()
    saving = (
        ui.button(t(label), on_click=State.export(State.game_id, as_text), disabled=~over)
        for label, as_text in (("minesweeper.save_mbf", False), ("minesweeper.save_text", True))
    )
    not_yet = rx.cond(~over, ui.note(t("minesweeper.not_over")))
    return [form, rx.el.h3(t("minesweeper.export")), not_yet, ui.buttons(*saving)]
