"""The two pages of cards, and the card in the lobby that they share."""

from rxgames.cards.components import art
from rxgames.cards.deck import page as deck
from rxgames.cards.deck.kind import DECK
from rxgames.table.components import Offer
from rxgames.ui.page import Card

OFFER = Offer(
    pages=[deck.PAGE],
    card=Card("cards.title", "cards.both", art, [("cards.to_deck", "/cards")]),
    kinds=[DECK],
)
