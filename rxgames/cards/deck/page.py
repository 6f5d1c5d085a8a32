"""The card table's page."""

import reflex as rx

from rxgames.cards.deck.components.board import board
from rxgames.cards.deck.components.gathering import gathering_question
from rxgames.cards.deck.components.options import LAYOUTS, options, settings
from rxgames.cards.deck.components.progress import report
from rxgames.cards.deck.components.score_pad import score_sheet
from rxgames.cards.deck.state import DeckState as State
from rxgames.table.page import game_page, instructions, table


def _page() -> rx.Component:
    return table(
        State,
        "cards",
        options=options(),
        board=board(),
        report=report(),
        settings=settings(),
        side=[score_sheet(), gathering_question()],
        moves=State.view.moves,
        how_to_play=instructions(
            ["cards.help_games", "cards.help_cards", "cards.help_hands"],
            [
                ("← ↑ → ↓", "cards.key_move"),
                ("Space Enter", "cards.key_flip"),
                ("Shift Space", "deck.key_select"),
                ("Shift ← →", "deck.key_shift"),
                ("H T B", "cards.key_send"),
                ("P L M", "deck.key_play"),
                ("1–8", "cards.key_give"),
                ("D", "cards.draw"),
                ("A", "deck.key_take"),
                ("V", "deck.select"),
                ("O", "deck.key_sort"),
                ("U", "undo.undo"),
                ("N", "deck.next_turn"),
                ("E", "cards.deal"),
                ("S", "cards.shuffle"),
                ("G", "cards.gather"),
                ("F", "deck.key_flip_all"),
                ("R", "deck.key_order"),
                (" ".join(LAYOUTS.values()), "cards.key_layout"),
            ],
        ),
    )


PAGE = game_page(State, "cards", _page)
