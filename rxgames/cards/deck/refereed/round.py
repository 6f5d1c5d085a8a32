"""One deal of a game, and what every referee can say about it. Cards go by names such as `QS`."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from rxgames.cards.deck.game import FACES, JOKERS, RANKS, Event

Cards = tuple[str, ...]
HIDDEN = "back"
HEIGHT = {face: (RANKS.index(face[:-1]) - 1) % len(RANKS) for face in FACES if face not in JOKERS}
"""From 0 for a two to 12 for an ace."""
_IN_HAND = {face: (at // len(RANKS), HEIGHT.get(face, at)) for at, face in enumerate(FACES)}
"""By suit and height, and then the jokers."""


class Played(NamedTuple):
    seat: int
    card: str


class Round(msgspec.Struct, frozen=True, kw_only=True):
    """What the referees, `Hearts` and `Shedding`, share. Their methods are pure."""

    hands: tuple[Cards, ...]
    turn: int = 0
    step: Literal["pass", "play", "call", "take", "over"] = "play"
    deck: Cards = ()
    discards: tuple[Played, ...] = ()
    """The trick, or the discard pile from the bottom."""
    news: tuple[Event, ...] = ()
    """What the last move did. The match fills in who made it."""

    def objection(self, seat: int, card: str) -> str | None:
        """The catalogue key of the reason why a seat may not play this card of its hand."""
        raise NotImplementedError

    def awaited(self) -> list[int]:
        return [] if self.step == "over" else [self.turn]

    def playable(self, seat: int) -> Cards:
        """The cards that a seat may play or pass now."""
        if seat not in self.awaited() or self.step not in ("pass", "play"):
            return ()
        is_free = self.step == "pass"
        return tuple(card for card in self.hands[seat] if is_free or not self.objection(seat, card))

    def seen_by(self, seat: int) -> Self:
        """The round without what a seat may not know. Pages and computers get only this."""
        hands = tuple(
            hand if holder == seat or self.step == "over" else hidden(hand)
            for holder, hand in enumerate(self.hands)
        )
        return replace(self, hands=hands, deck=hidden(self.deck))

    def holding(self, seat: int, cards: Iterable[str]) -> Self:
        return replace(self, hands=(*self.hands[:seat], in_order(cards), *self.hands[seat + 1 :]))

    def with_played(self, seat: int, card: str) -> Self:
        after = self.holding(seat, (one for one in self.hands[seat] if one != card))
        news = (Event("", "to_discards", (card,)),)
        return replace(after, discards=(*self.discards, Played(seat, card)), news=news)


def in_order(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=_IN_HAND.__getitem__))


def hidden(cards: Cards) -> Cards:
    return (HIDDEN,) * len(cards)
