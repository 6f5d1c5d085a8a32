"""The page of omok's puzzles."""

import reflex as rx

from rxgames.omok.components.board import KEYS
from rxgames.omok.components.options import sections
from rxgames.omok.puzzles.components.board import board
from rxgames.omok.puzzles.components.options import choices, grades_sheet
from rxgames.omok.puzzles.components.progress import progress
from rxgames.omok.puzzles.state import OmokPuzzleState as State
from rxgames.table.page import game_page, instructions, table


def _page() -> rx.Component:
    keys = [*KEYS, ("U", "puzzles.try_again"), ("H", "omok.hint"), ("F2", "puzzles.next")]
    return table(
        State,
        "puzzles",
        look="omok",
        options=[choices()],
        board=board(),
        side=[progress(), sections("play", "analysis"), grades_sheet()],
        how_to_play=instructions(
            ["puzzles.help_goal", "puzzles.help_threats", "puzzles.help_next", "omok.help_touch"],
            keys,
        ),
        moves=State.view.position.moves.length(),
    )


PAGE = game_page(State, "puzzles", _page, under="/omok")
