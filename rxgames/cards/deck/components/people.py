"""What to call a seat, and a player in the log."""

import reflex as rx

from rxgames.cards.deck.state import DeckState as State
from rxgames.cards.deck.view import Hand
from rxgames.table.page import player_name
from rxgames.ui.language import t


def hand_at(seat: rx.Var[int]) -> rx.vars.ObjectVar[Hand]:
    return State.view.hands.to(list[Hand])[seat.to(int)]


def seat_name(seat: rx.Var[int]) -> rx.Component:
    hand = hand_at(seat)
    unheld = rx.cond(hand.free, t("cards.free_seat"), t("cards.hand", number=seat.to(int) + 1))
    return rx.fragment(rx.cond(hand.holder, anyone(hand.holder), unheld))


def anyone(player: rx.Var[str]) -> rx.Component:
    """The list of people lacks a player who is alone, and one who has left."""
    listed = State.roster.people.pluck("id").contains(player)
    unlisted = rx.cond(player == State.seat.player, t("deck.you"), t("deck.gone"))
    return rx.cond(listed, player_name(State, player), rx.el.bdi(unlisted))
