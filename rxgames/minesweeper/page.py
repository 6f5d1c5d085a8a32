"""The Minesweeper page."""

import reflex as rx

from rxgames.minesweeper.boards.daily import BOARDS
from rxgames.minesweeper.boards.downloads import MBF, TEXT
from rxgames.minesweeper.boards.importing import UPLOAD
from rxgames.minesweeper.components.board import board
from rxgames.minesweeper.components.minefield import art
from rxgames.minesweeper.components.options import race_offer, settings
from rxgames.minesweeper.components.progress import report
from rxgames.minesweeper.components.replay import review_panel
from rxgames.minesweeper.components.sheets import sheets
from rxgames.minesweeper.kind import MINESWEEPER
from rxgames.minesweeper.state import MinesweeperState as State
from rxgames.table.page import DailyOffer, Offer, game_page, instructions, standings, table
from rxgames.ui.page import Card

_LAYERS = ("snapshot", "earlier", "recent", "ahead_snapshot", "ahead_earlier", "ahead")


def _page() -> rx.Component:
    return table(
        State,
        "minesweeper",
        board=board(),
        inviting=[race_offer()],
        report=report(),
        settings=settings(),
        side=[rx.cond(State.reviewing, review_panel()), standings(State), sheets()],
        board_only=[*_LAYERS, "answered", "mines_left", "seconds"],
        how_to_play=instructions(
            [f"minesweeper.{line}" for line in ("help_goal", "help_mouse", "help_touch", "ranked")],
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


OFFER = Offer(
    pages=[game_page(State, "minesweeper", _page)],
    card=Card(
        "minesweeper.title",
        "minesweeper.blurb",
        art,
        [("minesweeper.play", "/minesweeper")],
    ),
    kinds=[MINESWEEPER],
    routes=[UPLOAD.route, MBF.route, TEXT.route],
    daily=DailyOffer("minesweeper.title", "/minesweeper?daily=1", BOARDS),
)
