"""What is around the minefield: its counters, and the curtain that hides it in a pause."""

import reflex as rx

from rxgames.minesweeper.components import settings
from rxgames.minesweeper.components.minefield import extra_flags, minefield
from rxgames.minesweeper.components.replay import moment
from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.table.page import again_button, starting_gate
from rxgames.ui import controls as ui
from rxgames.ui.language import t


def board() -> rx.Component:
    shape = {"--cols": State.panel.width, "--rows": State.panel.height}
    resume = ui.button(
        t("minesweeper.resume"),
        tone="primary",
        on_click=State.resume(State.game_id),
        aria_keyshortcuts="P",
    )
    curtain = rx.el.p(t("minesweeper.paused")), rx.cond(State.seat.seated, resume)
    card = rx.el.div(
        _dashboard(),
        rx.el.div(minefield(), class_name="field-window scrolls"),
        rx.cond(State.panel.paused, rx.el.div(*curtain, class_name="curtain")),
        class_name="board",
        custom_attrs={"style": shape | {"--fixed": settings.cell_size}},
        data_sizing=settings.sizing,
        data_skin=settings.skin,
        data_wide=State.panel.width.to(int) > State.panel.height.to(int),
    )
    return rx.fragment(card, starting_gate(State))


def _dashboard() -> rx.Component:
    return rx.el.div(
        rx.el.span(
            rx.el.span(t("minesweeper.mines_left"), class_name="unseen"),
            rx.el.span(State.mines_left - extra_flags),
            class_name="readout mines-left",
        ),
        again_button(State, t("table.new_game"), aria_keyshortcuts="F2"),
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
