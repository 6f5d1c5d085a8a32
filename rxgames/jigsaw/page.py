"""The page of the picture puzzles."""

import reflex as rx

from rxgames.jigsaw.components.board import board
from rxgames.jigsaw.components.chooser import chooser, whole_picture
from rxgames.jigsaw.components.options import settings
from rxgames.jigsaw.components.others import film_sheet, send_button, send_sheet, times
from rxgames.jigsaw.components.progress import report
from rxgames.jigsaw.components.routes import ROUTES
from rxgames.jigsaw.components.tabletop import box_picture
from rxgames.jigsaw.components.tools import help_question
from rxgames.jigsaw.gallery.daily import PUZZLES
from rxgames.jigsaw.kind import JIGSAW
from rxgames.jigsaw.state import JigsawState as State
from rxgames.table.page import DailyOffer, Offer, game_page, instructions, table
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.page import Card


def _page() -> rx.Component:
    return table(
        State,
        "jigsaw",
        report=report(),
        settings=settings(),
        board=board(),
        inviting=[send_button("room.send_later")],
        side=[
            box_picture(),
            times(),
            send_sheet(),
            film_sheet(),
            help_question(),
            chooser(),
            ui.popover("whole-picture", t("jigsaw.whole"), whole_picture()),
        ],
        how_to_play=rx.cond(State.panel.interlocking, _how_to_join(), _how_to_place()),
        moves=rx.cond(State.panel.interlocking, 0, State.placed),  # pieces play their own sound
        set_up=State.panel.cut | State.panel.photo_deleted,
    )


def _how_to_place() -> rx.Component:
    return instructions(
        ["jigsaw.help_tiles", "jigsaw.help_limit", "jigsaw.help_photo"],
        [
            ("← ↑ → ↓", "jigsaw.key_move"),
            ("Space Enter", "jigsaw.key_place"),
            ("Tab", "jigsaw.key_grids"),
            ("Delete", "jigsaw.key_return"),
            ("H", "gift.help"),
            ("F2", "jigsaw.start_again"),
        ],
    )


def _how_to_join() -> rx.Component:
    return instructions(
        ["jigsaw.help_pieces", "jigsaw.help_table", "jigsaw.help_many", "trays.help"],
        [
            ("← ↑ → ↓", "jigsaw.key_carry"),
            ("Shift", "jigsaw.key_far"),
            ("Space Enter", "jigsaw.key_lift"),
            ("N", "jigsaw.key_next"),
            ("R", "jigsaw.key_turn"),
            ("H", "gift.help"),
            ("S T", "jigsaw.key_select"),
            ("B", "trays.key_store"),
            ("1–9", "trays.key_numbered"),
            ("U", "undo.undo"),
            ("Y", "jigsaw.tool_redo"),
            ("E", "jigsaw.tool_edges"),
            ("G", "jigsaw.tool_gather"),
            ("+ - F", "jigsaw.key_zoom"),
        ],
    )


OFFER = Offer(
    pages=[game_page(State, "jigsaw", _page)],
    card=Card(
        "jigsaw.title",
        "jigsaw.blurb",
        lambda: rx.el.div(class_name="jigsaw-art"),
        [("gallery.open", "/jigsaw?gallery=1"), ("gallery.quick", "/jigsaw")],
    ),
    kinds=[JIGSAW],
    routes=ROUTES,
    daily=DailyOffer("jigsaw.title", "/jigsaw?daily=1", PUZZLES),
)
