"""The board: memoised rows and cells on a static drawing, inside an element that reads input."""

from collections.abc import Mapping
from typing import Any

import reflex as rx
from reflex.event import passthrough_event_spec
from reflex.vars import use_hook_var

from rxgames.omok.components import SCRIPTS
from rxgames.omok.notation import COLUMNS, SIZE
from rxgames.omok.setups import OMOK, Variant
from rxgames.omok.view import Position
from rxgames.table.page import scene
from rxgames.ui.language import glossary, t
from rxgames.ui.words import say

_SCRIPT = SCRIPTS["stones.jsx"]

_FOULS = {"3": "3-3", "4": "4-4", "6": "overline"}

KEYS = [("← ↑ → ↓", "omok.key_move"), ("Space Enter", "omok.key_place")]


class Stones(rx.Component):
    library = _SCRIPT
    tag = "Stones"

    size: rx.Var[int]
    position: rx.Var[Position]
    lines: rx.Var[Any]
    """`view.Line`s. One that also has the engine's `best` moves shows those."""
    marks: rx.Var[Any]
    """A review's."""
    branches: rx.Var[bool]
    """Whether a stone can be placed after stepping back."""
    opens_at: rx.Var[int | None]
    refused: rx.Var[bool]
    """Whether the latest answer was a refusal."""
    answers: rx.Var[int]
    scene: rx.Var[str]
    opponent: rx.Var[str]
    label: rx.Var[str]
    locked: rx.Var[bool]
    aim_prompt: rx.Var[str]
    """With this, a finger aims with one tap and places with the next."""

    on_place: rx.EventHandler[passthrough_event_spec(int, int, int)]


@rx.memo
def stone_cell(
    cell: rx.Var[str], point: rx.Var[str], names: rx.Var[Mapping[str, str]], sides: rx.Var[str]
) -> rx.Component:
    """A cell is a face and the number of its move, such as `b7`. A capital is the last move."""
    face = cell.to(str)[0]
    black, white = (sides.to(str).split(" ")[place] for place in (0, 1))
    return rx.el.div(
        role="gridcell",
        aria_label=f"{point}, {names.to(dict[str, str])[face.lower()]}",
        data_cell=rx.match(face.lower(), ("b", black), ("w", white), "empty"),
        data_number=cell.to(str)[1:],
        data_last=rx.cond(face != face.lower(), True, None),
        data_forbidden=rx.Var.create(_FOULS)[face],
    )


@rx.memo
def stone_row(
    cells: rx.Var[str], number: rx.Var[int], names: rx.Var[Mapping[str, str]], sides: rx.Var[str]
) -> rx.Component:
    """A row is a string, so that React can tell at a glance that it has not changed."""

    def cell(text: rx.Var[str], col: rx.Var[int]) -> rx.Component:
        point = f"{rx.Var.create(COLUMNS)[col.to(int)]}{number}"
        return stone_cell(cell=text, point=point, names=names, sides=sides)

    return rx.el.div(rx.foreach(cells.to(str).split(" "), cell), role="row")


@rx.memo
def stone_rows(names: rx.Var[Mapping[str, str]], sides: rx.Var[str]) -> rx.Component:
    rows = use_hook_var(_SCRIPT, "useRows", list[str]).to(list[str])
    return rx.foreach(
        rows,
        lambda cells, row: stone_row(
            cells=cells, number=rows.length() - row, names=names, sides=sides
        ),
    )


def stones(state: Any, variant: Variant, position: Any, **props: Any) -> rx.Component:
    """`state` has a handler `place`."""
    return Stones.create(
        stone_rows(names=_names(variant), sides=" ".join(variant.sides.values())),
        size=variant.usual.size,
        position=position,
        answers=state.answers,
        scene=scene(state),
        label=t("omok.board"),
        on_place=state.place(state.game_id),
        **props,
    )


def omok_board(state: Any, position: Any, **props: Any) -> rx.Component:
    """The stones on wood, with lines and coordinates."""
    size = SIZE
    middle, near, far = size // 2, 3, size - 4
    stars = [(middle, middle), *((x, y) for x in (near, far) for y in (near, far))]
    drawing = rx.el.svg(
        _lines(size),
        *(rx.el.svg.circle(cx=f"{x}.5", cy=f"{y}.5", r=".09") for x, y in stars),
        view_box=f"0 0 {size} {size}",
        aria_hidden=True,
        class_name="lines",
    )
    numbers = (rx.el.span(size - row) for row in range(size))
    return rx.el.div(
        rx.el.div(*numbers, class_name="numbers", aria_hidden=True),
        rx.el.div(*map(rx.el.span, COLUMNS[:size]), class_name="letters", aria_hidden=True),
        drawing,
        stones(state, OMOK, position, aim_prompt=t("omok.tap_again"), **props),
        class_name="goban",
    )


def piece(side: str) -> rx.Component:
    """A stone, an O or an X, as an icon."""
    return rx.el.span(class_name="piece", data_side=side, aria_hidden=True)


def art() -> rx.Component:
    """The middle of a game, for the lobby."""
    rows = ["......b..", "...w.b...", "....bw...", "...bwb...", "..w......"]
    sides = {"b": "black", "w": "white"}
    cells = (piece(sides[mark]) if mark in sides else rx.el.span() for mark in "".join(rows))
    return rx.el.div(rx.el.div(*cells), class_name="goban-art")


def _lines(size: int) -> rx.Component:
    strokes = (f"M.5 {at}.5h{size - 1}M{at}.5 .5v{size - 1}" for at in range(size))
    return rx.el.svg.path(d="".join(strokes))


def _names(variant: Variant) -> rx.Var[Mapping[str, str]]:
    """What each face is called."""
    names = {face: say(f"omok.cell_{foul}") for face, foul in _FOULS.items()}
    names |= {colour[0]: say(f"{variant.name}.{colour}") for colour in variant.sides}
    return glossary(variant.name, names | {".": say("omok.cell_empty")})
