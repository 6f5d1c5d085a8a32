"""A new deck, and the games that the table can be laid for. Chance comes in here and in kind.py.

A set-up's name and its rules card are `deck.name_NAME` and `deck.rules_NAME` in the catalogue.
"""

from secrets import SystemRandom
from typing import NamedTuple

from rxgames.cards.deck.actions import NewDeck, SetTable, Setup
from rxgames.cards.deck.game import FACES, JOKERS, MAX_DECKS
from rxgames.cards.shuffle import shuffled
from rxgames.table import Refused, one_of
from rxgames.ui.words import say


class Preset(NamedTuple):
    setup: Setup
    jokers: bool = False


_LOW_DIAMONDS = tuple(FACES.index(f"{rank}D") for rank in range(2, 9))

PRESETS = {
    preset.setup.name: preset
    for preset in (
        Preset(Setup("free")),
        Preset(Setup("eights", 5, starter=True, wild="8", turn_ends=("play", "draw"))),
        Preset(Setup("onecard", 7, starter=True, wild="7", turn_ends=("play", "draw")), True),
        Preset(
            Setup(
                "hearts",
                leave_out=_LOW_DIAMONDS,
                discards="trick",
                passing=True,
                ace_high=True,
                turn_ends=("play",),
            )
        ),
        Preset(Setup("rummy", 7, starter=True, discards="source", melds=True, turn_ends=("play",))),
    )
}


def new_deck(*, jokers: bool) -> NewDeck:
    return NewDeck(_shuffled_faces(1, jokers=jokers))


def table_for(name: str, decks: int, *, jokers: bool, confirmed: bool = False) -> SetTable:
    """May raise Refused."""
    setup = PRESETS[one_of(name, tuple(PRESETS), "setup")].setup
    if not 1 <= decks <= MAX_DECKS:
        raise Refused("table.out_of_range", name=say("deck.decks"), least=1, most=MAX_DECKS)
    return SetTable(setup, _shuffled_faces(decks, jokers=jokers), confirmed)


def _shuffled_faces(decks: int, *, jokers: bool) -> tuple[int, ...]:
    count = len(FACES) if jokers else len(FACES) - len(JOKERS)
    faces = (deck * len(FACES) + face for deck in range(decks) for face in range(count))
    return tuple(shuffled(faces, SystemRandom()))
