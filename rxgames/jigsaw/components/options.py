"""The settings sheet: another puzzle, the jigsaw's other tools, and how its table looks."""

import reflex as rx

from rxgames.jigsaw.components.chooser import delete_photo
from rxgames.jigsaw.components.progress import about_picture, new_picture_button, restart_button
from rxgames.jigsaw.components.tabletop import MATS, guide, mat, side_wanted
from rxgames.jigsaw.components.tools import more_tools
from rxgames.jigsaw.state import JigsawState as State
from rxgames.table.page import Settings
from rxgames.ui import controls as ui
from rxgames.ui.language import t, texts
from rxgames.ui.preferences import prefer


def settings() -> Settings:
    may_delete = State.own_photo.bool() & ~State.panel.photo_deleted
    return Settings(
        content=[
            about_picture(),
            ui.buttons(new_picture_button(), restart_button(data_also_folded=True)),
            rx.cond(State.panel.interlocking, _table()),
            rx.cond(may_delete, delete_photo(State.own_photo, State.delete_photo)),
        ]
    )


def _table() -> rx.Component:
    guides = texts("jigsaw.guide_{}", ("box", "ghost", "none"))
    mats = (
        ui.option(
            chosen=mat == one,
            on_click=prefer("jigsaw_mat", one),
            aria_label=t(f"jigsaw.mat_{one}"),
            data_mat=one,
        )
        for one in MATS
    )
    return rx.fragment(
        rx.el.h3(t("jigsaw.tools")),
        more_tools(),
        rx.el.h3(t("jigsaw.guide")),
        rx.cond(
            State.panel.hidden,
            ui.note(t("gallery.hidden")),
            ui.choice(t("jigsaw.guide"), guides, guide, lambda one: prefer("jigsaw_guide", one)),
        ),
        rx.el.h3(t("jigsaw.mat")),
        rx.el.div(*mats, role="group", aria_label=t("jigsaw.mat"), class_name="swatches"),
        ui.switch(
            t("trays.side"),
            side_wanted,
            on_click=prefer("jigsaw_side", ~side_wanted),
            data_part="side-switch",
        ),
    )
