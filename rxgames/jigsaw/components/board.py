"""The puzzle of either sort, or why there is none to show."""

import reflex as rx

from rxgames.jigsaw.components.progress import is_gift
from rxgames.jigsaw.components.tabletop import side_wanted, tabletop
from rxgames.jigsaw.components.tiles import tiles
from rxgames.jigsaw.components.tools import help_button
from rxgames.jigsaw.state import JigsawState as State
from rxgames.table.page import is_over
from rxgames.ui import controls as ui
from rxgames.ui.language import t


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
    puzzle = rx.cond(panel.interlocking, tabletop(), rx.fragment(dashboard, tiles()))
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
