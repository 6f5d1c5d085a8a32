"""The puzzle of either sort, or why there is none to show."""

from collections.abc import Mapping

import reflex as rx
from reflex.event import passthrough_event_spec

from rxgames.jigsaw.components import SCRIPTS
from rxgames.jigsaw.components.progress import is_gift
from rxgames.jigsaw.components.tabletop import BLANKS, side_wanted, tabletop
from rxgames.jigsaw.components.tools import help_button
from rxgames.jigsaw.state import JigsawState as State
from rxgames.table.page import Predicting, is_over, predicting
from rxgames.ui import controls as ui
from rxgames.ui.language import glossary, t
from rxgames.ui.words import say


class Tiles(Predicting, SCRIPTS["tiles.jsx"].component()):
    lib_dependencies: list[str] = ["@dnd-kit/core@6.3.1"]  # noqa: RUF012

    game_id: rx.Var[str]
    cols: rx.Var[int]
    slots: rx.Var[tuple[int, ...]]
    box: rx.Var[tuple[int, ...]]
    locked: rx.Var[bool]
    words: rx.Var[Mapping[str, str]]

    on_place: rx.EventHandler[passthrough_event_spec(int, int, tuple[int, int])]


def board() -> rx.Component:
    panel = State.panel
    cutting = rx.el.label(
        t("jigsaw.cutting"), rx.el.progress(value=State.percent_cut, max=100), class_name="waiting"
    )
    dashboard = rx.el.div(
        rx.el.span(f"{State.placed} / {panel.count}", class_name="readout"),
        help_button(),
        ui.timer(State.seconds),
        class_name="readouts",
        data_urgent=(panel.limit.to(int) > 0) & (State.seconds.to(int) <= 5),
    )
    puzzle = rx.cond(panel.interlocking, tabletop(), rx.fragment(dashboard, _tiles()))
    in_play = State.seat.seated & ~is_over(State)
    return rx.el.div(
        rx.cond(
            panel.photo_deleted,
            rx.el.p(t("jigsaw.photo_deleted"), class_name="waiting"),
            rx.cond(panel.cut, puzzle, cutting),
        ),
        class_name="board",
        data_interlocking=panel.interlocking,
        data_fills=panel.interlocking & in_play & ~panel.photo_deleted & (is_gift | ~side_wanted),
        data_gift=is_gift,
        custom_attrs={
            "style": {"--cols": panel.cols, "--rows": panel.rows, "--shape": panel.shape}
        },
    )


def _tiles() -> rx.Component:
    spoken = ("slots", "box", "slot", "tile", "empty")
    return Tiles.create(
        game_id=State.game_id,
        cols=State.panel.cols,
        slots=State.slots,
        box=State.box,
        locked=~State.seat.seated | is_over(State),
        words=glossary({name: say(f"jigsaw.{name}", **BLANKS) for name in spoken}),
        on_place=State.place_tile(State.game_id),
        **predicting(State),
    )
