"""The card table's page."""

import reflex as rx

from rxgames.cards.deck.components.board import board
from rxgames.cards.deck.components.options import LAYOUTS, MOVES, options
from rxgames.cards.deck.components.progress import progress
from rxgames.cards.deck.state import DeckState as State
from rxgames.table.page import game_page, instructions, table


def _page() -> rx.Component:
    return table(
        State,
        "cards",
        options=options(),
        board=board(),
        side=[progress()],
        how_to_play=instructions(
            ["cards.help_cards", "cards.help_hands"],
            [
                ("← ↑ → ↓", "cards.key_move"),
                ("Space Enter", "cards.key_flip"),
                ("H T B", "cards.key_send"),
                ("1–8", "cards.key_give"),
                *((key, label) for label, key, _ in MOVES),
                ("E", "cards.deal"),
                (" ".join(LAYOUTS.values()), "cards.key_layout"),
            ],
        ),
    )


PAGE = game_page(State, "cards", _page)
