"""The Minesweeper page."""

import reflex as rx

from rxgames.minesweeper.components.files import board_files
from rxgames.minesweeper.components.minefield import art, flagging, minefield, questions
from rxgames.minesweeper.components.progress import progress
from rxgames.minesweeper.components.replay import moment, review_panel
from rxgames.minesweeper.kind import MINESWEEPER
from rxgames.minesweeper.levels import LEVELS
from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.table.components import Offer, game_page, instructions, table
from rxgames.ui import controls as ui
from rxgames.ui.language import t
from rxgames.ui.page import Card
from rxgames.ui.preferences import prefer, preference

_no_guess = preference("no_guess", True)


def _page() -> rx.Component:
    return table(
        State,
        "minesweeper",
        options=[_levels()],
        board=_board(),
        side=[_tools(), rx.cond(State.reviewing, review_panel()), progress(), _settings()],
        board_only=["snapshot", "earlier", "recent", "answers", "mines_left", "seconds"],
        how_to_play=instructions(
            ["minesweeper.help_goal", "minesweeper.help_mouse", "minesweeper.help_touch"],
            [
                ("← ↑ → ↓", "minesweeper.key_move"),
                ("Space Enter", "minesweeper.key_open"),
                ("F", "minesweeper.flag"),
                ("H", "hints.hint"),
                ("O", "hints.odds"),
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
            on_click=State.start_level(level, _no_guess),
        )
        for level in LEVELS
    )
    daily = ui.option(
        t("minesweeper.daily"), chosen=State.panel.level == "daily", on_click=State.start_daily
    )
    return ui.segmented(t("minesweeper.level"), *levels, _custom(), daily)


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
            rx.el.span(
                rx.cond(
                    moment, State.panel.mines.to(int) - moment["flags"].to(int), State.mines_left
                )
            ),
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
            ui.timer(rx.cond(moment, moment["seconds"].to(int) // 1, State.seconds).to(int)),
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


def _tools() -> rx.Component:
    tools = (
        ui.option(
            ui.icon(name),
            t(f"minesweeper.{name}"),
            chosen=flagging == on,
            on_click=prefer("flagging", on),
        )
        for name, on in (("dig", False), ("flag", True))
    )
    return rx.el.div(ui.segmented(t("minesweeper.tool"), *tools), class_name="tap-tools")


def _settings() -> rx.Component:
    flipped = ~State.panel.no_guess
    return rx.el.div(
        ui.switch(
            t("minesweeper.no_guess"),
            State.panel.no_guess,
            on_click=[prefer("no_guess", flipped), State.start_like(State.game_id, flipped)],
            title=t("minesweeper.no_guess_note"),
            disabled=State.panel.level == "daily",
        ),
        ui.switch(
            t("minesweeper.question_marks"),
            questions & ~State.panel.classic,
            on_click=prefer("questions", ~questions),
            disabled=State.panel.classic,
        ),
        board_files(),
        class_name="settings",
    )


OFFER = Offer(
    pages=[game_page(State, "minesweeper", _page)],
    card=Card(
        "minesweeper.title",
        "minesweeper.blurb",
        art,
        [("minesweeper.play", "/minesweeper"), ("minesweeper.daily_board", "/minesweeper?daily=1")],
    ),
    kinds=[MINESWEEPER],
)
