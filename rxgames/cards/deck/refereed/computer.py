"""The computer's move. It is given the round as its own seat sees it, and nothing else."""

from rxgames.cards.deck.actions import (
    CallSuit,
    DrawCards,
    MatchMove,
    PassCards,
    PlayCard,
    TakeTrick,
)
from rxgames.cards.deck.game import FACES, SUITS
from rxgames.cards.deck.refereed.hearts import LEFT_OUT_BY_THREE, PASSED, QUEEN, Hearts, penalty
from rxgames.cards.deck.refereed.round import HEIGHT
from rxgames.cards.deck.refereed.shedding import Shedding, rank

_NEARLY_OUT = 2

# These weights are in the points of Hearts.
_HIGH_CARD = {"S": 1.2, "H": 2.2, "C": 1.8, "D": 1.8}
_QUEEN = 9.0
_ABOVE_THE_QUEEN = 5.0
_SUIT_HELD = 0.5
_LEAD = 0.5
_GUARDED = 0.68
"""How much of a card's danger is left for each lower card of its suit in the hand."""
_MOON_ALARM = 17
"""Once another player has this many points, and nobody else has any, it pays to take one."""


def choose(seen: Hearts | Shedding, seat: int) -> MatchMove:
    if isinstance(seen, Hearts):
        return _at_hearts(seen, seat)
    hand, rules = seen.hands[seat], seen.rules

    def length(suit: str) -> int:
        return sum(card[-1] == suit and rank(card) not in rules.wild for card in hand)

    if seen.step == "call":
        return CallSuit(FACES.index(seen.top), max(SUITS, key=length))
    others = (cards for one, cards in enumerate(seen.hands) if cards and one != seat)
    is_urgent = any(len(cards) <= _NEARLY_OUT for cards in others)

    def merit(card: str) -> float:
        """Stay in a long suit, and keep attacks and wild cards until they are needed."""
        strength = rules.attacks.get(rank(card), 0)
        is_free = rules.effects.get(rank(card)) == "again" and length(card[-1]) > 1
        is_saved = rank(card) in (rules.calls, *rules.wild)
        attacking = 3 * strength if is_urgent and not seen.attack else -strength
        return length(card[-1]) + attacking + 5 * is_free - 5 * is_saved

    playable = seen.playable(seat)
    return PlayCard(max(playable, key=merit)) if playable else DrawCards()


def _at_hearts(seen: Hearts, seat: int) -> MatchMove:
    """Count cards, and play the one that is expected to cost least."""
    if seen.step == "take":
        return TakeTrick()
    count = _Count(seen, seat)
    if seen.step == "play":
        return PlayCard(min(seen.playable(seat), key=count.cost))
    kept = list(seen.hands[seat])
    for _ in range(PASSED):
        kept.remove(min(kept, key=lambda card: count.danger([c for c in kept if c != card])))
    return PassCards(tuple(card for card in seen.hands[seat] if card not in kept))


class _Count:
    """What a seat can work out about the other hands."""

    def __init__(self, seen: Hearts, seat: int) -> None:
        self.seen, self.hand, seats = seen, seen.hands[seat], len(seen.hands)
        tricks = [*(trick.played for trick in seen.tricks), seen.discards]
        gone = {card for trick in tricks for _, card in trick}.union(self.hand)
        gone |= {LEFT_OUT_BY_THREE} if seats == 3 else set()
        out = [card for card in HEIGHT if card not in gone]
        self.unseen = {suit: [HEIGHT[card] for card in out if card[-1] == suit] for suit in SUITS}
        self.queen_is_out = QUEEN not in gone
        self.voids = {
            (one, trick[0].card[-1])
            for trick in tricks
            for one, card in trick
            if one != seat and card[-1] != trick[0].card[-1]
        }
        self.later = [(seat + step) % seats for step in range(1, seats - len(seen.discards))]
        taken = [penalty(seen.taken(one)) for one in range(seats)]
        self.fears_moon = not taken[seat] and sum(taken) == max(taken) >= _MOON_ALARM

    def cost(self, card: str) -> float:
        """The points that a card may take now, plus the danger of the hand that it leaves."""
        chance, points = self._outcome(card)
        later = self.danger([one for one in self.hand if one != card])
        if self.fears_moon:  # take any points, and give none away
            return -chance * min(points, 1) * 10 + (1 - chance) * penalty([card]) - later
        return chance * (points + _LEAD) + later

    def danger(self, hand: list[str]) -> float:
        """The points that a sorted hand is likely to take."""
        total, guards = 0.0, dict.fromkeys(_HIGH_CARD, 0)
        stakes = 1 if self.queen_is_out else 0.6
        for card in hand:
            suit, height = card[-1], HEIGHT[card]
            unseen, exposed = self.unseen[suit], _GUARDED ** guards[suit]
            if card == QUEEN:
                total += _QUEEN * max(exposed, 0.3)
            elif suit == "S" and self.queen_is_out:
                total += _ABOVE_THE_QUEEN * exposed if height > HEIGHT[QUEEN] else 0
            elif unseen:
                beaten = sum(other < height for other in unseen) / len(unseen)
                risk = _HIGH_CARD[suit] * beaten * exposed + _SUIT_HELD * (exposed == 1)
                total += stakes * risk
            guards[suit] += 1
        return total

    def _outcome(self, card: str) -> tuple[float, float]:
        """The chance that a card takes the trick, and the points that it then expects."""
        seen, suit, height = self.seen, card[-1], HEIGHT[card]
        if seen.discards and (suit != seen.led or height < HEIGHT[seen.best.card]):
            return 0, 0
        unseen, others = self.unseen[suit], len(seen.hands) - 1
        lower = sum(other < height for other in unseen)
        share = 1 / max(1, others - sum(void == suit for _, void in self.voids))
        chance, points = 1.0, float(penalty([card, *(one.card for one in seen.discards)]))
        for seat in self.later:
            void = 1 if (seat, suit) in self.voids else (1 - share) ** len(unseen)
            # A careful player stays under if they can. A careless one plays any card of the suit.
            under = (1 - (1 - share) ** lower + (1 - void) * lower / max(1, len(unseen))) / 2
            stays = min(1, void + under)
            chance *= stays
            if not stays or not seen.tricks:
                continue
            has_queen = self.queen_is_out and (seat, "S") not in self.voids
            thrown = 1 if suit == "S" and height > HEIGHT[QUEEN] else (suit != "S") * void / stays
            points += has_queen * thrown * 13 / others + (1 if suit == "H" else 0.7 * void / stays)
        return chance, points
