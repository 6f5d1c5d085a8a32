"""The referee of One Card and Crazy Eights, in which the first to play every card wins."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from msgspec.structs import replace

from rxgames.cards.deck.actions import CallSuit, DrawCards, MatchMove, PlayCard
from rxgames.cards.deck.game import JOKERS, RANKS, Event
from rxgames.cards.deck.news.lines import short_name, suit_name
from rxgames.cards.deck.refereed.round import Cards, Played, Round, in_order
from rxgames.table import Refused
from rxgames.ui.words import Words, say


class Rules(NamedTuple):
    """Cards are named by their rank. A joker's rank is its name."""

    each: int
    calls: str
    """Its player calls the next suit."""
    wild: tuple[str, ...]
    """These go on anything."""
    attacks: Mapping[str, int] = {}
    blocks: Mapping[str, str] = {}
    """For an attack, what ends it when played in the same suit."""
    effects: Mapping[str, str] = {}
    bankrupt: int = 0
    """A hand of this many cards is out."""
    values: Mapping[str, int] = {}
    """What a card that is left in a hand costs, unless that is 1."""


ONE_CARD = Rules(
    each=7,
    calls="7",
    wild=JOKERS,
    attacks={"2": 2, "A": 3, "joker-black": 5, "joker-red": 7},
    blocks={"2": "3"},
    effects={"J": "skip", "Q": "turn_round", "K": "again"},
    bankrupt=20,
)
CRAZY_EIGHTS = Rules(
    each=5,
    calls="8",
    wild=("8",),
    values={rank: min(at + 1, 10) for at, rank in enumerate(RANKS)} | {"8": 50},
)


class Shedding(Round, frozen=True, kw_only=True):
    rules: Rules
    called: str = ""
    attack: int = 0
    """How many cards the next player has to draw, unless they answer."""
    direction: int = 1
    out: frozenset[int] = frozenset()

    @classmethod
    def dealt(cls, rules: Rules, cards: Sequence[str], seats: int) -> Self:
        """The card that is turned up has no effect."""
        count = rules.each * seats
        hands = tuple(in_order(cards[seat:count:seats]) for seat in range(seats))
        starter, *deck = cards[count:]
        return cls(rules=rules, hands=hands, deck=tuple(deck), discards=(Played(-1, starter),))

    def objection(self, seat: int, card: str) -> str | None:
        rules, top = self.rules, self.top
        fits = card[-1] == self.suit or rank(card) in (rank(top), *rules.wild)
        if not self.attack:
            return None if fits or top in JOKERS else "deck.must_match"
        answers = rules.attacks.get(rank(card), 0) >= rules.attacks[rank(top)]
        blocks = rules.blocks.get(rank(top)) == rank(card)
        return None if fits and (answers or blocks) else "deck.must_answer"

    def after(self, seat: int, move: MatchMove) -> Self:
        match self.step, move:
            case "play", PlayCard(card):
                if reason := self.objection(seat, card):
                    raise Refused(reason, **self._terms())
                return self._play(seat, card)
            case "play", DrawCards(reshuffled):
                return self._draw(seat, reshuffled)
            case "call", CallSuit(_, suit):
                news = (Event("", "call", detail=suit),)
                return replace(self, step="play", called=suit, news=news)._onwards()
            case _:
                raise Refused("deck.call_a_suit" if self.step == "call" else "deck.play_a_card")

    def prompt(self, seat: int) -> Words:
        if self.step == "call":
            return say("deck.call_a_suit")
        if not self.playable(seat):
            return say("deck.no_answer" if self.attack else "deck.no_match", **self._terms())
        if self.attack:
            return say("deck.answer", **self._terms())
        return say("deck.play_any" if self.top in JOKERS else "deck.match", **self._terms())

    def points(self) -> tuple[int, ...]:
        rules = self.rules
        left = (sum(rules.values.get(rank(card), 1) for card in hand) for hand in self.hands)
        lone = len(self.out) == len(self.hands) - 1
        return tuple(
            rules.bankrupt if seat in self.out else 0 if lone else points
            for seat, points in enumerate(left)
        )

    @property
    def top(self) -> str:
        return self.discards[-1].card

    @property
    def suit(self) -> str:
        """The suit to follow. A joker has none."""
        return "" if self.top in JOKERS else self.called or self.top[-1]

    def to_reshuffle(self) -> Cards:
        """The discards that have to go under the deck before the next draw."""
        is_short = len(self.deck) < max(self.attack, 1)
        return tuple(card for _, card in self.discards[:-1]) if is_short else ()

    def _terms(self) -> dict[str, object]:
        suit = self.suit and suit_name(self.suit)
        top = self.top
        return {"suit": suit, "rank": rank(top), "top": short_name(top), "count": self.attack}

    def _play(self, seat: int, card: str) -> Self:
        strength, effect = self.rules.attacks.get(rank(card)), self.rules.effects.get(rank(card))
        attack = self.attack + strength if strength else 0
        after = replace(self.with_played(seat, card), called="", attack=attack)
        if not after.hands[seat]:
            return replace(after, step="over")
        verb = "attack" if attack else "block" if self.attack else effect or "to_discards"
        last = [Event("", "one_left", (card,))] if len(after.hands[seat]) == 1 else []
        after = replace(after, news=(Event("", verb, (card,), detail=attack), *last))
        if rank(card) == self.rules.calls:
            return replace(after, step="call")
        if effect == "turn_round":
            after = replace(after, direction=-self.direction)
        if effect == "skip":
            after = after._onwards()
        return after if effect == "again" else after._onwards()

    def _draw(self, seat: int, reshuffled: Cards) -> Self:
        """Whoever finds too few cards draws those that there are."""
        deck, count = reshuffled + self.deck, max(self.attack, 1)
        drawn = deck[-count:]
        if not (drawn or self.attack) and self.playable(seat):
            raise Refused("deck.nothing_to_draw")
        hand = self.hands[seat] + drawn
        after = replace(
            self.holding(seat, hand),
            deck=deck[:-count],
            discards=self.discards[-1:] if reshuffled else self.discards,
            attack=0,
            news=(Event("", "draw" if drawn else "no_draw", unnamed=len(drawn)),),
        )
        if 0 < self.rules.bankrupt <= len(hand):
            news = (*after.news, Event("", "bankrupt", detail=len(hand)))
            after = replace(after.holding(seat, ()), deck=hand + after.deck, news=news)
            after = replace(after, out=self.out | {seat})
        is_over = len(after.out) == len(self.hands) - 1
        return replace(after._onwards(), step="over" if is_over else "play")

    def _onwards(self) -> Self:
        seats = len(self.hands)
        around = ((self.turn + self.direction * step) % seats for step in range(1, seats + 1))
        return replace(self, turn=next(seat for seat in around if seat not in self.out))


def rank(card: str) -> str:
    return card if card in JOKERS else card[:-1]
