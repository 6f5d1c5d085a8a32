"""The tile puzzle: a board of slots and a box, inside an element that reads the input."""

import reflex as rx
from reflex.event import passthrough_event_spec
from reflex.vars import NumberVar, use_hook_var

from rxgames.jigsaw.actions import BOX
from rxgames.jigsaw.components import SCRIPTS
from rxgames.jigsaw.state import JigsawState as State
from rxgames.table.page import Predicting, is_over, predicting
from rxgames.ui.language import t

_SCRIPT = SCRIPTS["tiles.jsx"]


class Tiles(Predicting, _SCRIPT.component()):
    lib_dependencies: list[str] = ["@dnd-kit/core@6.3.1"]  # noqa: RUF012

    game_id: rx.Var[str]
    cols: rx.Var[int]
    slots: rx.Var[tuple[int, ...]]
    box: rx.Var[tuple[int, ...]]
    locked: rx.Var[bool]

    on_place: rx.EventHandler[passthrough_event_spec(int, int, tuple[int, int])]


class TileGrid(_SCRIPT.component()):
    name: rx.Var[str]
    label: rx.Var[str]


class TileCell(_SCRIPT.component()):
    slot: rx.Var[int]
    tile: rx.Var[int]
    label: rx.Var[str]


def _grid(name: str, hook: str) -> rx.Component:
    def cell(tile: NumberVar, row: NumberVar, col: NumberVar) -> rx.Component:
        content = rx.cond(tile < 0, t("jigsaw.empty"), t("jigsaw.tile", number=tile + 1))
        if name == "box":
            return TileCell.create(slot=BOX, tile=tile, label=content)
        label = t("jigsaw.slot", row=row + 1, col=col + 1, content=content)
        return TileCell.create(slot=row * State.panel.cols.to(int) + col, tile=tile, label=label)

    def line(tiles: rx.Var[list[int]], row: NumberVar) -> rx.Component:
        return rx.el.div(rx.foreach(tiles, lambda tile, col: cell(tile, row, col)), role="row")

    rows = use_hook_var(_SCRIPT, hook, list[list[int]])
    return TileGrid.create(rx.foreach(rows, line), name=name, label=t(f"jigsaw.{name}"))


@rx.memo
def tile_grids() -> rx.Component:
    return rx.fragment(_grid("slots", "useSlots"), _grid("box", "useBox"))


def tiles() -> rx.Component:
    return Tiles.create(
        tile_grids(),
        game_id=State.game_id,
        cols=State.panel.cols,
        slots=State.slots,
        box=State.box,
        locked=~State.seat.seated | is_over(State),
        on_place=State.place_tile(State.game_id),
        **predicting(State),
    )
