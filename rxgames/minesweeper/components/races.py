"""The buttons that start a race or a challenge, and the panel of its standings."""

import reflex as rx

from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.table.page import link_sheet, standings
from rxgames.ui import controls as ui
from rxgames.ui.language import t


def race_offer() -> rx.Component:
    """The offer of a race, for the Invite sheet."""
    button = ui.button(
        t("races.open"), on_click=State.race(State.game_id), **ui.STARTS, **ui.opens("invite")
    )
    offer = rx.fragment(
        rx.el.h3(t("challenge.race")), rx.el.p(t("races.about"), class_name="note"), button
    )
    return rx.cond(~State.seat.in_challenge, offer)


def race_panel() -> rx.Component:
    race, over = State.challenge, State.panel.result
    again = ui.button(
        rx.cond(race.rematch, t("races.join_next"), t("races.again")),
        tone="primary",
        on_click=State.race(State.game_id),
        **ui.STARTS,
    )
    return standings(State, rx.cond(race.race & (race.rematch | over), again))


def beat_my_time() -> rx.Component:
    panel = State.panel
    own = panel.result.bool() & ~State.seat.bystander & ~State.seat.shared
    button = ui.button(
        rx.cond(State.status == "won", t("races.beat_my_time"), t("races.beat_me")),
        on_click=State.send_board(State.game_id),
        **ui.opens("challenge"),
    )
    fits = (panel.unranked != "practice") & (panel.level != "daily") & ~State.seat.in_challenge
    return rx.fragment(
        rx.cond(own & fits, button), link_sheet(State, t("races.link"), t("races.link_note"))
    )
