"""The page, and the `OFFER` that gives it to the site."""

from pathlib import Path

import reflex as rx

from examples.connect_four.actions import Opponent
from examples.connect_four.kind import CONNECT_FOUR
from examples.connect_four.state import ConnectFourState as State
from rxgames.table.page import Offer, Report, Settings, game_page, instructions, table
from rxgames.ui import controls as ui
from rxgames.ui.board import Face, board
from rxgames.ui.language import spoken, t
from rxgames.ui.page import Card

_STYLE = Path(__file__).with_name("style.css").read_text(encoding="utf-8")
_KEYS = [("← →", "connect_four.key_move"), ("Space Enter", "connect_four.key_drop")]

FACES = {
    ".": Face("connect_four.empty", cell="empty"),
    "r": Face("connect_four.r", cell="red"),
    "y": Face("connect_four.y", cell="yellow"),
    "R": Face("connect_four.r_won", cell="red", won=True),
    "Y": Face("connect_four.y_won", cell="yellow", won=True),
}


def _board() -> rx.Component:
    return board(
        State.view.rows,
        FACES,
        label=t("connect_four.board"),
        locked=~State.view.may_move,
        on_press=lambda _row, col: State.drop(State.game_id, col),
    )


def _opponent(name: Opponent) -> rx.Component:
    chosen = State.view.opponent == name
    return ui.option(t(f"connect_four.{name}"), chosen=chosen, on_click=State.choose(name))


def _report() -> Report:
    restart = State.again(State.game_id)
    again = ui.button(t("table.play_again"), tone="primary", on_click=restart, **ui.STARTS)
    return Report(
        spoken(State.view.news), spoken(State.view.last_move), [rx.cond(State.view.over, again)]
    )


def page() -> rx.Component:
    opponents = _opponent("computer"), _opponent("online")
    return table(
        State,
        "connect_four",
        board=rx.fragment(rx.el.style(_STYLE), _board()),
        report=_report(),
        settings=Settings(setup=[ui.segmented(t("connect_four.opponent"), *opponents)]),
        how_to_play=instructions(["connect_four.help"], _KEYS),
        moves=State.view.rows.join(),
    )


def _art() -> rx.Component:
    return rx.el.div(rx.el.style(_STYLE), class_name="connect_four-art")


CARD = Card("connect_four.title", "connect_four.blurb", _art, [("table.new_game", "/connect-four")])
OFFER = Offer([game_page(State, "connect_four", page)], CARD, [CONNECT_FOUR])
