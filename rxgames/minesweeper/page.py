"""The Minesweeper page."""

import reflex as rx

from rxgames.minesweeper.components import art, flagging, minefield, questions
from rxgames.minesweeper.kind import MINESWEEPER
from rxgames.minesweeper.levels import LEVELS
from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.table.components import Offer, game_page, instructions, table
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.page import Card
from rxgames.ui.preferences import prefer


def _page() -> rx.Component:
    return table(
        State,
        "minesweeper",
        options=[_levels()],
        board=_board(),
        side=[_progress(), _settings()],
        how_to_play=instructions(
            ["minesweeper.help_goal", "minesweeper.help_mouse", "minesweeper.help_touch"],
            [
                ("← ↑ → ↓", "minesweeper.key_move"),
                ("Space Enter", "minesweeper.key_open"),
                ("F", "minesweeper.flag"),
                ("P", "minesweeper.pause"),
                ("F2", "table.new_game"),
            ],
        ),
    )


def _levels() -> rx.Component:
    levels = (
        ui.option(
            t(f"minesweeper.{level}"),
            chosen=State.panel.level == level,
            on_click=State.start_level(level),
        )
        for level in LEVELS
    )
    return ui.segmented(t("minesweeper.level"), *levels, _custom())


def _custom() -> rx.Component:
    form = rx.el.form(
        ui.number_field(t("minesweeper.width"), "width", State.panel.width),
        ui.number_field(t("minesweeper.height"), "height", State.panel.height),
        ui.number_field(t("minesweeper.mines"), "mines", State.panel.mines),
        ui.button(t("minesweeper.start"), tone="primary", type="submit"),
        ui.alert(State.alert),
        on_submit=State.start_custom,
    )
    return ui.dropdown(
        t("minesweeper.custom"), form, chosen=State.panel.level == "custom", until=State.game_id
    )


def _board() -> rx.Component:
    return rx.el.div(
        _dashboard(),
        rx.el.div(minefield(), class_name="field-window"),
        rx.cond(State.panel.paused, _curtain()),
        class_name="board",
        custom_attrs={"style": {"--cols": State.panel.width, "--rows": State.panel.height}},
        data_wide=State.panel.width.to(int) > State.panel.height.to(int),
    )


def _dashboard() -> rx.Component:
    return rx.el.div(
        rx.el.span(
            rx.el.span(t("minesweeper.mines_left"), class_name="unseen"),
            rx.el.span(State.mines_left),
            class_name="readout mines-left",
        ),
        ui.button(t("table.new_game"), on_click=State.again(State.game_id), aria_keyshortcuts="F2"),
        rx.el.div(
            ui.icon_button(
                "pause",
                t("minesweeper.pause"),
                on_click=State.pause(State.game_id),
                disabled=(State.status != "playing") | State.panel.paused | ~State.seat.seated,
                aria_keyshortcuts="P",
            ),
            ui.timer(State.seconds),
        ),
        class_name="dashboard",
    )


def _curtain() -> rx.Component:
    resume = ui.button(
        t("minesweeper.resume"),
        tone="primary",
        on_click=State.resume(State.game_id),
        aria_keyshortcuts="P",
    )
    return rx.el.div(
        rx.el.p(t("minesweeper.paused")), rx.cond(State.seat.seated, resume), class_name="curtain"
    )


def _progress() -> rx.Component:
    result = State.panel.result
    headline = rx.match(
        State.status,
        ("ready", t("minesweeper.ready")),
        ("won", t("minesweeper.won", seconds=result.seconds)),
        ("lost", t("minesweeper.lost")),
        rx.cond(State.panel.paused, t("minesweeper.is_paused"), t("minesweeper.playing")),
    )
    ending = rx.fragment(
        ui.figures(
            (t("minesweeper.time"), result.seconds),
            (t("minesweeper.cleared"), f"{result.cleared}%"),
            (t("minesweeper.clicks"), result.clicks),
        ),
        ui.button(t("table.play_again"), tone="primary", on_click=State.again(State.game_id)),
    )
    return ui.panel(rx.el.p(headline, role="status"), rx.cond(result, ending), data_part="progress")


def _settings() -> rx.Component:
    tools = (
        ui.option(
            ui.icon(name),
            t(f"minesweeper.{name}"),
            chosen=flagging == on,
            on_click=prefer("flagging", on),
        )
        for name, on in (("dig", False), ("flag", True))
    )
    return rx.el.div(
        ui.segmented(t("minesweeper.tool"), *tools),
        ui.switch(
            t("minesweeper.question_marks"),
            questions & ~State.panel.classic,
            on_click=prefer("questions", ~questions),
            disabled=State.panel.classic,
        ),
        class_name="settings",
    )


OFFER = Offer(
    pages=[game_page(State, "minesweeper", _page)],
    card=Card(
        "minesweeper.title", "minesweeper.blurb", art, [("minesweeper.play", "/minesweeper")]
    ),
    kinds=[MINESWEEPER],
)
