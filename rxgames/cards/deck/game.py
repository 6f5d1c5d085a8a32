"""The card table as the server knows it, hidden faces included.

A browser needs a name for each card, to move it and to animate it. That is the card's handle.
Three things keep a handle from being followed. Shuffling or ordering the deck leaves the handles
where they lie and moves the faces between them. Only its holder is told the handles in a hand. And
a card that leaves a hand gets a new one.
"""

from collections.abc import Hashable, Iterator, Mapping
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from rxgames.cards.deck.actions import Layout, PlaceKind, Setup, Suit
from rxgames.table import Status, UndoStack

MAX_HANDS = 8
MAX_DECKS = 2
MAX_EVENTS = 40

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS: tuple[Suit, ...] = ("S", "H", "C", "D")
JOKERS = ("joker-black", "joker-red")
FACES = (*(rank + suit for suit in SUITS for rank in RANKS), *JOKERS)
"""Face `i` has rank `i % 13` and suit `i // 13`; odd suits are red. A second deck begins at 54."""
MAX_CARDS = MAX_DECKS * len(FACES)


class Card(msgspec.Struct, frozen=True):
    handle: int
    face: int
    up: bool = False
    """In a hand that a player holds, up means towards that player."""
    x: int = 0
    y: int = 0
    seat: int = -1
    """On the discards or on a player's pile, the seat of whoever put it there."""

    @property
    def name(self) -> str:
        return FACES[self.face % len(FACES)]


Pile = tuple[Card, ...]
"""From the bottom to the top, which in a hand or a spread is from left to right."""


class CardPlace(NamedTuple):
    kind: PlaceKind
    number: int = 0
    """The seat of a hand or of a player's pile, or the number of a spread."""


DECK, TABLE, DISCARDS = CardPlace("deck"), CardPlace("table"), CardPlace("discards")


class Event(msgspec.Struct, frozen=True):
    """A line of the table's log. Everyone may know all of it."""

    by: str
    verb: str
    named: tuple[str, ...] = ()
    """The cards in question that everyone saw."""
    unnamed: int = 0
    """How many more there were."""
    people: tuple[str, ...] = ()
    """Who received the cards, the turn or the points; after an undo, who had seen cards."""
    detail: str | int = ""
    undone: "Event | None" = None
    from_deck: bool = False
    """Whether cards came from the deck, although the verb does not say so."""
    from_hands: str = ""
    """The numbers of the hands that cards came from, if they have no player yet."""


class Game(msgspec.Struct, frozen=True):
    players: tuple[str, ...]
    """Each holds the hand with the same index. Any further hands are open to everyone.
    A seat that was freed is an empty string, and its hand stays hidden until someone takes it."""
    setup: Setup
    deck: Pile = ()
    table: Pile = ()
    hands: tuple[Pile, ...] = ((),)
    piles: Mapping[CardPlace, Pile] = {}
    """The discards, the players' piles and the spreads, unless they are empty."""
    layout: Layout = "stack"
    shuffles: int = 0
    """How often the deck was reordered out of sight."""
    deck_known: bool = False
    """Whether anyone may know where a card is in the deck."""
    status: Status = "ready"
    freed: frozenset[int] = frozenset()
    shown: frozenset[int] = frozenset()
    """The seats whose hands everyone may see."""
    choosing: frozenset[int] = frozenset()
    """The seats that have yet to pass cards at the start of this round."""
    has_newer_moves: bool = False
    """Whether the log holds anything but OpenMoves. An old `Gather` replays by this."""
    serial: int = MAX_CARDS
    """The next number that no card and no spread has had."""
    renames: tuple[tuple[str, int, int], ...] = ()
    """For the cards that left a hand most recently: its holder, the old handle and the new one."""
    call: tuple[int, Suit] | None = None
    """The handle of a discard, and the suit that was called with it."""
    turn: int = -1
    """The seat that has the turn marker, if any has."""
    backwards: bool = False
    scores: Mapping[tuple[int, int], int] = {}
    """By row and seat."""
    undos: UndoStack[Hashable, object, Event] = UndoStack()
    log: tuple[Event, ...] = ()
    moves: int = 0
    """How many events there have been, including those that the log no longer holds."""

    @property
    def seated(self) -> list[int]:
        return [seat for seat in range(len(self.players)) if seat not in self.freed]

    @property
    def called(self) -> str:
        """The suit that was called, while its card is on top of the discards."""
        top = self.at(DISCARDS)[-1:]
        return self.call[1] if self.call and top and top[0].handle == self.call[0] else ""

    def is_held(self, place: CardPlace) -> bool:
        """Whether this is the hand of a seat, and so not open to everyone."""
        return place.kind == "hand" and place.number < len(self.players)

    def may_touch(self, place: CardPlace, player: str) -> bool:
        if place.kind not in ("hand", "pile") or place.number >= len(self.players):
            return True
        return self.players[place.number] == player and place.number not in self.freed

    def is_public(self, place: CardPlace, card: Card) -> bool:
        return card.up and (not self.is_held(place) or place.number in self.shown)

    def others_hold_cards(self, player: str) -> bool:
        return any(pile and not self.may_touch(place, player) for place, pile in self.places())

    def places(self) -> Iterator[tuple[CardPlace, Pile]]:
        yield DECK, self.deck
        yield TABLE, self.table
        yield from ((CardPlace("hand", seat), pile) for seat, pile in enumerate(self.hands))
        yield from sorted(self.piles.items())

    def cards(self) -> Iterator[tuple[CardPlace, Card]]:
        return ((place, card) for place, pile in self.places() for card in pile)

    def at(self, place: CardPlace) -> Pile:
        if place.kind == "hand":
            return self.hands[place.number] if place.number < len(self.hands) else ()
        return {DECK: self.deck, TABLE: self.table}.get(place) or self.piles.get(place, ())

    def holding(self, place: CardPlace, pile: Pile) -> "Game":
        """With these cards at `place`, instead of those that are there. A new hand is laid out."""
        if place == DECK:
            return replace(self, deck=pile)
        if place == TABLE:
            return replace(self, table=pile)
        if place.kind == "hand":
            seat = place.number
            hands = self.hands + ((),) * (seat + 1 - len(self.hands))
            return replace(self, hands=(*hands[:seat], pile, *hands[seat + 1 :]))
        piles = {**self.piles, place: pile}
        return replace(self, piles={where: cards for where, cards in piles.items() if cards})
