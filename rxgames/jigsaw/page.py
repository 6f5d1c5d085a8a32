"""The page of the picture puzzles."""

import reflex as rx

from rxgames.jigsaw.components.chooser import chooser, delete_photo, modes, whole_picture
from rxgames.jigsaw.components.tabletop import box_picture, table_settings, tabletop
from rxgames.jigsaw.components.tiles import tiles
from rxgames.jigsaw.kind import JIGSAW
from rxgames.jigsaw.routes import ROUTES
from rxgames.jigsaw.state import JigsawState as State
from rxgames.table.components import Offer, game_page, instructions, table
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.page import Card


def _page() -> rx.Component:
    return table(
        State,
        "jigsaw",
        options=_options(),
        board=_board(),
        side=[
            _progress(),
            box_picture(),
            rx.cond(State.own_photo, delete_photo(State.own_photo)),
            chooser(),
            table_settings(),
            ui.popover("whole-picture", t("jigsaw.whole"), whole_picture()),
        ],
        how_to_play=rx.cond(State.panel.interlocking, _how_to_join(), _how_to_place()),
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
            ("F2", "jigsaw.start_again"),
        ],
    )


def _how_to_join() -> rx.Component:
    return instructions(
        ["jigsaw.help_pieces", "jigsaw.help_table", "jigsaw.help_many"],
        [
            ("← ↑ → ↓", "jigsaw.key_carry"),
            ("Shift", "jigsaw.key_far"),
            ("Space Enter", "jigsaw.key_lift"),
            ("N", "jigsaw.key_next"),
            ("R", "jigsaw.key_turn"),
            ("S T", "jigsaw.key_select"),
            ("E", "jigsaw.tool_edges"),
            ("G", "jigsaw.tool_gather"),
            ("+ - F", "jigsaw.key_zoom"),
        ],
    )


def _options() -> list[rx.Component]:
    panel = State.panel
    pieces = t("jigsaw.pieces", number=f"{panel.count:,}")
    size = rx.cond(panel.interlocking, pieces, f"{panel.cols} × {panel.rows}")
    return [
        modes(panel.interlocking, lambda on: State.switch_to(State.game_id, on)),
        ui.button(t("jigsaw.new_picture"), **ui.opens("chooser")),
        ui.button(size, title=t("jigsaw.change_size"), data_part="size", **ui.opens("chooser")),
    ]


def _board() -> rx.Component:
    panel = State.panel
    cutting = rx.el.label(
        t("jigsaw.cutting"), rx.el.progress(value=State.percent_cut, max=100), class_name="waiting"
    )
    dashboard = rx.el.div(
        rx.el.span(f"{State.placed} / {panel.count}", class_name="readout"),
        ui.timer(State.seconds),
        class_name="readouts",
        data_urgent=(panel.limit.to(int) > 0) & (State.seconds.to(int) <= 5),
    )
    puzzle = rx.cond(panel.interlocking, tabletop(), rx.fragment(dashboard, tiles()))
    return rx.el.div(
        rx.cond(
            panel.photo_deleted,
            rx.el.p(t("jigsaw.photo_deleted"), class_name="waiting"),
            rx.cond(panel.cut, puzzle, cutting),
        ),
        class_name="board",
        data_interlocking=panel.interlocking,
        custom_attrs={
            "style": {"--cols": panel.cols, "--rows": panel.rows, "--shape": panel.shape}
        },
    )


def _progress() -> rx.Component:
    panel = State.panel
    about_tiles = rx.cond(
        State.placed == panel.count,
        t("jigsaw.not_yet"),
        rx.cond(
            (State.status == "ready") & panel.limit.bool(),
            t("jigsaw.ready_timed"),
            t("jigsaw.place_tiles"),
        ),
    )
    headline = rx.match(
        State.status,
        ("won", t("jigsaw.won")),
        ("lost", rx.cond(panel.photo_deleted, t("jigsaw.ended"), t("jigsaw.time_up"))),
        rx.cond(panel.interlocking, t("jigsaw.join_pieces"), about_tiles),
    )
    figures = ui.figures(
        (t("frame.time"), panel.result.time),
        (t("jigsaw.piece_count"), f"{panel.count:,}"),
        (t("jigsaw.moves"), panel.result.moves),
    )

    def again(tone: ui.Tone) -> rx.Component:
        label = rx.cond(panel.photo_deleted, t("table.new_game"), t("jigsaw.start_again"))
        return ui.button(
            label, tone=tone, on_click=State.again(State.game_id), aria_keyshortcuts="F2"
        )

    return ui.panel(
        rx.el.p(headline, role="status"),
        rx.cond(panel.blurred, rx.el.p(t("jigsaw.blurred"), class_name="note")),
        rx.cond(panel.result, figures),
        rx.cond(
            State.status == "won",
            ui.button(t("jigsaw.next_picture"), tone="primary", **ui.opens("chooser")),
        ),
        rx.cond(State.status == "lost", again("primary"), again("plain")),
    )


def _art() -> rx.Component:
    return rx.el.div(class_name="jigsaw-art")


OFFER = Offer(
    pages=[game_page(State, "jigsaw", _page)],
    card=Card(
        "jigsaw.title",
        "jigsaw.blurb",
        _art,
        [("jigsaw.play", "/jigsaw"), ("jigsaw.play_pieces", "/jigsaw?picture=3&pieces=100")],
    ),
    kinds=[JIGSAW],
    routes=ROUTES,
)
