"""A board of cells, for any game. docs/reference.md says how to use it."""

from collections.abc import Mapping
from string import ascii_letters
from typing import Any

import reflex as rx
from reflex.event import passthrough_event_spec

from rxgames.ui.language import constant, glossary
from rxgames.ui.scripts import SCRIPTS
from rxgames.ui.words import say


class Face:
    """What a cell's code stands for: the catalogue key of its name, and its `data-` attributes."""

    def __init__(self, name: str, **data: object) -> None:
        self.name, self.attributes = name, {f"data-{key}": value for key, value in data.items()}


class BoardGrid(SCRIPTS["board.jsx"].component()):
    rows: rx.Var[Any]
    label: rx.Var[str]
    locked: rx.Var[bool]
    on_press: rx.EventHandler[passthrough_event_spec(int, int)]


@rx.memo
def board_cell(
    code: rx.Var[str], place: rx.Var[str], names: rx.Var[Any], looks: rx.Var[Any]
) -> rx.Component:
    face, number = code.to(str)[0], code.to(str)[1:]
    return rx.el.div(
        role="gridcell",
        aria_label=f"{place}, {names.to(dict)[face]}",
        data_number=number,
        special_props=[looks.to(dict)[face]],
    )


@rx.memo
def board_row(
    codes: rx.Var[str], number: rx.Var[int], names: rx.Var[Any], looks: rx.Var[Any]
) -> rx.Component:
    """A row is a string, so React sees at a glance that it has not changed, and skips it."""

    def cell(code: rx.Var[str], col: rx.Var[int]) -> rx.Component:
        place = f"{rx.Var.create(ascii_letters.swapcase())[col.to(int)]}{number}"
        return board_cell(code=code, place=place, names=names, looks=looks)

    between = rx.cond(codes.to(str).contains(" "), " ", "").to(str)
    return rx.el.div(rx.foreach(codes.to(str).split(between), cell), role="row")


def board(
    rows: Any, faces: Mapping[str, Face], *, label: rx.Var[str], locked: Any, on_press: Any
) -> rx.Component:
    """Draw `rows`, a Var of strings with one code for each cell. `on_press` gets (row, col)."""
    names = glossary({code: say(face.name) for code, face in faces.items()})
    looks = constant({code: face.attributes for code, face in faces.items()})

    def row(codes: rx.Var[str], index: rx.Var[int]) -> rx.Component:
        return board_row(codes=codes, number=rows.length() - index, names=names, looks=looks)

    cells = rx.foreach(rows, row)
    return BoardGrid.create(cells, rows=rows, label=label, locked=locked, on_press=on_press)
