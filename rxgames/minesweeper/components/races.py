"""The buttons that start a race or a challenge."""

import reflex as rx

from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.ui import controls as ui
from rxgames.ui.language import t


def race_offer() -> rx.Component:
    """For the Invite sheet: a race now, or this board for later."""
    button = ui.button(
        t("races.open"), on_click=State.race(State.game_id), **ui.STARTS, **ui.opens("invite")
    )
    offer = rx.fragment(rx.el.h3(t("challenge.race")), ui.note(t("races.about")), button)
    later = ui.button(
        rx.cond(State.status == "won", t("races.beat_my_time"), t("races.beat_me")),
        on_click=State.send_board(State.game_id),
        **ui.opens("challenge"),
    )
    return rx.fragment(
        rx.cond(_may_send(), later), rx.cond(State.seat.hosting & ~State.seat.in_challenge, offer)
    )


def _may_send() -> rx.Var[bool]:
    panel = State.panel
    own = panel.result.bool() & ~State.seat.bystander & ~State.seat.shared
    fits = (panel.unranked != "practice") & (panel.level != "daily") & ~State.seat.in_challenge
    return own & fits
