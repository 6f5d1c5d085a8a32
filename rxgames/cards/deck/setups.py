"""A new deck, and the games that the table can be laid for. Chance comes in here and in kind.py.

A set-up's name and its rules card are `deck.name_NAME` and `deck.rules_NAME` in the catalogue.
"""

from collections.abc import Mapping
from secrets import SystemRandom

from rxgames.cards.deck.actions import NewDeck, NewMatch, Refereed, SetTable, Setup
from rxgames.cards.deck.game import FACES, JOKERS, MAX_DECKS
from rxgames.cards.shuffle import shuffled
from rxgames.table import Refused, one_of, whole_number
from rxgames.ui.words import say

PRESETS = {
    "free": Setup("free"),
    "eights": Setup("eights", 5, starter=True, wild="8", turn_ends=("play", "draw")),
    "onecard": Setup("onecard", 7, starter=True, wild="7", turn_ends=("play", "draw")),
    "hearts": Setup(
        "hearts",
        leave_out=tuple(FACES.index(f"{rank}D") for rank in range(2, 9)),
        discards="trick",
        passing=True,
        ace_high=True,
        turn_ends=("play",),
    ),
    "rummy": Setup("rummy", 7, starter=True, discards="source", melds=True, turn_ends=("play",)),
}
WITH_JOKERS = ("onecard",)

SEATS: dict[Refereed, range] = {
    "hearts": range(3, 5),
    "onecard": range(2, 8),
    "eights": range(2, 8),
}
"""The set-ups that have a referee, and how many can play them."""
USUAL_SEATS = 4


def new_deck(name: str = "free", *, jokers: bool) -> NewDeck:
    return NewDeck(_shuffled_faces(1, jokers=jokers), PRESETS[name])


def new_match(name: Refereed, seats: int) -> NewMatch:
    """Takes the nearest number of seats that the game has."""
    seats = max(min(SEATS[name]), min(seats, max(SEATS[name])))
    return NewMatch(name, seats, _shuffled_faces(1, jokers=name in WITH_JOKERS))


def from_address(parameters: Mapping[str, str]) -> NewDeck | NewMatch | None:
    """May raise Refused."""
    if "play" not in parameters:
        return None
    name = one_of(parameters["play"], tuple(PRESETS), "play")
    if name not in SEATS:
        return new_deck(name, jokers=False)
    seats = parameters.get("players", str(USUAL_SEATS))
    return new_match(name, whole_number(seats, min(SEATS[name]), max(SEATS[name]), "deck.players"))


def table_for(name: str, decks: int, *, jokers: bool, confirmed: bool = False) -> SetTable:
    """May raise Refused."""
    setup = PRESETS[one_of(name, tuple(PRESETS), "setup")]
    if not 1 <= decks <= MAX_DECKS:
        raise Refused("table.out_of_range", name=say("deck.decks"), least=1, most=MAX_DECKS)
    return SetTable(setup, _shuffled_faces(decks, jokers=jokers), confirmed)


def _shuffled_faces(decks: int, *, jokers: bool) -> tuple[int, ...]:
    count = len(FACES) if jokers else len(FACES) - len(JOKERS)
    faces = (deck * len(FACES) + face for deck in range(decks) for face in range(count))
    return tuple(shuffled(faces, SystemRandom()))
