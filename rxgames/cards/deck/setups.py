"""A new deck. Chance comes in here, and in each shuffle."""

from secrets import SystemRandom

from rxgames.cards.deck.actions import NewDeck
from rxgames.cards.deck.game import FACES, JOKERS
from rxgames.cards.shuffle import shuffled


def new_deck(*, jokers: bool) -> NewDeck:
    count = len(FACES) if jokers else len(FACES) - len(JOKERS)
    return NewDeck(tuple(shuffled(range(count), SystemRandom())))
