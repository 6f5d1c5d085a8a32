"""The shared board on a static drawing, inside an element that shows a stone at once."""

from typing import Any

import reflex as rx
from reflex.event import passthrough_event_spec
from reflex.vars import FunctionVar, use_hook_var

from rxgames.omok.components import SCRIPTS
from rxgames.omok.notation import COLUMNS, SIZE
from rxgames.omok.setups import OMOK, Variant
from rxgames.omok.view import FOUL_FACES, Position
from rxgames.table.page import Predicting, predicting
from rxgames.ui.board import Face, board
from rxgames.ui.language import t

_SCRIPT = SCRIPTS["stones.jsx"]

KEYS = [("← ↑ → ↓", "omok.key_move"), ("Space Enter", "omok.key_place")]


class Stones(Predicting, _SCRIPT.component()):
    size: rx.Var[int]
    position: rx.Var[Position]
    lines: rx.Var[Any]
    """`view.Line`s. One that also has the engine's `best` moves shows those."""
    marks: rx.Var[Any]
    """A review's."""
    lost_at: rx.Var[int | None]
    """The stones after so many moves are faded, to show the moment at which the game was lost."""
    branches: rx.Var[bool]
    """Whether a stone can be placed after stepping back."""
    opens_at: rx.Var[int | None]
    """How many moves to show, unless the viewer has stepped by then."""
    refused: rx.Var[bool]
    """Whether the latest answer was a refusal."""
    opponent: rx.Var[str]
    locked: rx.Var[bool]
    aim_prompt: rx.Var[str]
    """With this, a finger aims with one tap and places with the next."""

    on_place: rx.EventHandler[passthrough_event_spec(int, int, int)]


def stones(state: Any, variant: Variant, position: Any, **props: Any) -> rx.Component:
    """`state` has a handler `place`."""
    rows = use_hook_var(_SCRIPT, "useRows", list[str])
    play = use_hook_var(_SCRIPT, "usePlay").to(FunctionVar)
    return Stones.create(
        board(rows, _faces(variant), label=t("omok.board"), locked=props["locked"], on_press=play),
        size=variant.usual.size,
        position=position,
        on_place=state.place(state.game_id),
        **props,
        **predicting(state),
    )


def omok_board(state: Any, position: Any, **props: Any) -> rx.Component:
    """The stones on wood, with lines and coordinates."""
    middle, near, far = SIZE // 2, 3, SIZE - 4
    stars = [(middle, middle), *((x, y) for x in (near, far) for y in (near, far))]
    strokes = (f"M.5 {at}.5h{SIZE - 1}M{at}.5 .5v{SIZE - 1}" for at in range(SIZE))
    drawing = rx.el.svg(
        rx.el.svg.path(d="".join(strokes)),
        *(rx.el.svg.circle(cx=f"{x}.5", cy=f"{y}.5", r=".09") for x, y in stars),
        view_box=f"0 0 {SIZE} {SIZE}",
        aria_hidden=True,
        class_name="lines",
    )
    return rx.el.div(
        rx.el.div(*map(rx.el.span, range(SIZE, 0, -1)), class_name="numbers", aria_hidden=True),
        rx.el.div(*map(rx.el.span, COLUMNS[:SIZE]), class_name="letters", aria_hidden=True),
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


def _faces(variant: Variant) -> dict[str, Face]:
    """`b` and `w` are stones, and a capital is the last move."""
    faces = {".": Face("omok.cell_empty", cell="empty")}
    for foul, code in FOUL_FACES.items():
        faces[code] = Face(f"omok.cell_{foul}", cell="empty", forbidden=foul)
    for colour, side in variant.sides.items():
        faces[colour[0]] = Face(f"{variant.name}.{colour}", cell=side)
        faces[colour[0].upper()] = Face(f"{variant.name}.{colour}", cell=side, last=True)
    return faces
