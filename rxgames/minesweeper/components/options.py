"""The choices that start another game, and those about how to play."""

import reflex as rx

from rxgames.minesweeper.components.settings import flagging, preferences
from rxgames.minesweeper.setups import GRADES, LEVELS
from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.table.page import Settings, asking
from rxgames.ui import controls as ui
from rxgames.ui.language import t, texts
from rxgames.ui.preferences import prefer, preference

_no_guess = preference("no_guess", True)
_grade = State.panel.grade | preference("grade", "")
"""The next board's grade: the current board's, or else the one that was chosen last."""

is_todays = (State.panel.level == "daily") & (State.panel.unranked != "late")


def _levels() -> rx.Component:
    fixed = (
        ui.option(
            t(f"minesweeper.{level}"),
            chosen=State.panel.level == level,
            on_click=State.choose_level(level, _no_guess, _grade),
        )
        for level in LEVELS
    )
    is_custom = State.panel.level == "custom"
    custom = ui.option(t("minesweeper.custom"), chosen=is_custom, **ui.opens("custom"))
    daily = ui.option(t("minesweeper.daily"), chosen=is_todays, on_click=State.start_daily)
    return ui.segmented(t("minesweeper.level"), *fixed, custom, daily)


def _grades() -> rx.Component:
    choice = rx.el.select(
        *grade_options(),
        value=State.panel.grade,
        on_change=lambda one: [prefer("grade", one), State.start_like(State.game_id, True, one)],
        aria_label=t("minesweeper.grade"),
        title=t("minesweeper.grade_note"),
        class_name="grade",
    )
    level = State.panel.level
    return rx.cond(State.panel.no_guess & (level != "daily") & (level != "race"), choice)


def grade_options() -> list[rx.Component]:
    return [
        rx.el.option(t(f"minesweeper.grade_{one or 'any'}"), value=one) for one in ("", *GRADES)
    ]


def tools() -> rx.Component:
    both = (
        ui.option(
            ui.icon(name),
            t(f"minesweeper.{name}"),
            chosen=flagging == on,
            on_click=prefer("flagging", on),
        )
        for name, on in (("dig", False), ("flag", True))
    )
    switch = rx.el.div(ui.segmented(t("minesweeper.tool"), *both), class_name="tap-tools")
    start_by_digging = asking(State, State.status == "ready", lambda _id: prefer("flagging", False))
    return rx.cond(State.seat.seated & ~State.panel.result, rx.fragment(switch, start_by_digging))


def settings() -> Settings:
    panel, assist = State.panel, State.assist
    flipped = ~panel.no_guess
    no_guess = ui.switch(
        t("minesweeper.no_guess"),
        panel.no_guess,
        on_click=[prefer("no_guess", flipped), State.start_like(State.game_id, flipped, _grade)],
        title=t("minesweeper.no_guess_note"),
        disabled=panel.level == "daily",
    )
    odds = ui.switch(
        t("hints.odds"),
        assist.odds_on,
        on_click=State.show_odds(State.game_id, ~assist.odds_on),
        disabled=panel.paused | panel.result.bool() | ~State.seat.seated,
        aria_keyshortcuts="O",
        data_also_folded=True,
    )
    names = texts("minesweeper.{}", (*LEVELS, "daily", "race"))
    return Settings(
        [rx.el.div(no_guess, _grades(), class_name="guessing"), odds, *preferences()],
        setup=[_levels()],
        chosen=rx.match(panel.level, *names.items(), f"{panel.width} × {panel.height}"),
    )


def race_offer() -> rx.Component:
    """For the Invite sheet: a race now, or this board for later."""
    panel, seat = State.panel, State.seat
    race = ui.button(
        t("races.open"), on_click=State.race(State.game_id), **ui.STARTS, **ui.opens("invite")
    )
    now = rx.fragment(rx.el.h3(t("challenge.race")), ui.note(t("races.about")), race)
    later = ui.button(
        rx.cond(State.status == "won", t("races.beat_my_time"), t("races.beat_me")),
        on_click=State.send_board(State.game_id),
        **ui.opens("challenge"),
    )
    own = panel.result.bool() & ~seat.bystander & ~seat.shared
    may_send = own & (panel.unranked != "practice") & (panel.level != "daily")
    offers = rx.fragment(rx.cond(may_send, later), rx.cond(seat.hosting, now))
    return rx.cond(~seat.in_challenge, offers)
