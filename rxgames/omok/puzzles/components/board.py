"""A puzzle's board."""

import reflex as rx

from rxgames.omok.components.board import omok_board
from rxgames.omok.puzzles.state import OmokPuzzleState as State


def board() -> rx.Component:
    position = State.view.position
    locked = ~State.seat.seated | (State.status == "won") | (State.status == "lost")
    stones = omok_board(State, position, opponent="computer", locked=locked, lines=State.view.lines)
    return rx.el.div(stones, class_name="board")
