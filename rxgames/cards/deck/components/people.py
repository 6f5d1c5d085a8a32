"""What to call a seat, and a line of the log with the names in it."""

from typing import Any

import reflex as rx

from rxgames.cards.deck.news.lines import Line
from rxgames.cards.deck.refereed.match import COMPUTER
from rxgames.cards.deck.state import DeckState as State
from rxgames.cards.deck.view import Hand
from rxgames.table.page import player_name
from rxgames.ui.language import spoken, t

SEATED_ONLY: dict[str, Any] = {"disabled": ~State.seat.seated}
"""Props for a control that a spectator cannot use."""


def hand_at(seat: rx.Var[int]) -> rx.vars.ObjectVar[Hand]:
    return State.view.hands.to(list[Hand])[seat.to(int)]


def seat_name(seat: rx.Var[int]) -> rx.Component:
    hand = hand_at(seat)
    unheld = rx.cond(hand.free, t("cards.free_seat"), t("cards.hand", number=seat.to(int) + 1))
    return rx.fragment(rx.cond(hand.holder, anyone(hand.holder), unheld))


def log_line(line: rx.vars.ObjectVar[Line]) -> rx.Component:
    """Someone who plays alone is not told who moved."""
    obvious = (line.by == State.seat.player) & (State.roster.people.length() == 0)
    return rx.fragment(
        rx.cond(~obvious, rx.el.span(anyone(line.by), class_name="mover")),
        spoken(line.words),
        rx.foreach(line.people, lambda player: rx.el.span(" ", anyone(player))),
    )


def anyone(player: rx.Var[str]) -> rx.Component:
    """The list of people lacks a computer, a player who is alone, and one who has left."""
    name = player.to(str)
    listed = State.roster.people.pluck("id").contains(player)
    person = rx.cond(player == State.seat.player, t("deck.you"), t("deck.gone"))
    computer = t("deck.computer", number=name[1:])
    unlisted = rx.cond(name.startswith(COMPUTER), computer, person)
    return rx.cond(listed, player_name(State, player), rx.el.bdi(unlisted))
