"""The referee of Hearts, for three or four."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from msgspec.structs import replace

from rxgames.cards.deck.actions import MatchMove, PassCards, PlayCard, TakeTrick
from rxgames.cards.deck.game import Event
from rxgames.cards.deck.news.lines import suit_name
from rxgames.cards.deck.refereed.round import HEIGHT, Cards, Played, Round, hidden, in_order
from rxgames.table import Refused
from rxgames.ui.words import Words, say

QUEEN = "QS"
LEFT_OUT_BY_THREE = "2D"
PASSED = 3
ALL_POINTS = 26
LOSING_SCORE = 100
_ROTATION = {3: (1, -1, 0), 4: (1, -1, 2, 0)}
"""For each number of players, how many seats to the left the cards go, deal after deal."""
_PASS_PROMPTS = {1: "deck.pass_left", -1: "deck.pass_right", 2: "deck.pass_across"}


class Trick(NamedTuple):
    taker: int
    played: tuple[Played, ...]


class Hearts(Round, frozen=True, kw_only=True):
    passes_by: int
    passed: tuple[Cards, ...]
    """What each seat has passed."""
    tricks: tuple[Trick, ...] = ()
    broken: bool = False

    @classmethod
    def dealt(cls, cards: Sequence[str], seats: int, number: int) -> Self:
        """`number` counts the deals of a match from 0."""
        cards = [card for card in cards if seats == 4 or card != LEFT_OUT_BY_THREE]
        hands = tuple(in_order(cards[seat::seats]) for seat in range(seats))
        passes_by = _ROTATION[seats][number % seats]
        dealt = cls(hands=hands, step="pass", passes_by=passes_by, passed=((),) * seats)
        return dealt if passes_by else dealt._opened()

    def awaited(self) -> list[int]:
        if self.step == "pass":
            return [seat for seat, cards in enumerate(self.passed) if not cards]
        return super().awaited()

    def objection(self, seat: int, card: str) -> str | None:
        hand = self.hands[seat]
        if not self.discards:
            if not self.tricks and card != "2C":
                return "deck.two_leads"
            has_others = any(one[-1] != "H" for one in hand)
            return "deck.not_broken" if card[-1] == "H" and has_others and not self.broken else None
        if card[-1] != self.led and any(one[-1] == self.led for one in hand):
            return "deck.follow_suit"
        if not self.tricks and penalty([card]) and not all(penalty([one]) for one in hand):
            return "deck.first_trick"
        return None

    def after(self, seat: int, move: MatchMove) -> Self:
        """What follows from the move of a seat that is `awaited`. May raise Refused."""
        match self.step, move:
            case "pass", PassCards(cards) if len(cards) == len({*cards}) == PASSED:
                return self._pass(seat, cards)
            case "play", PlayCard(card):
                if reason := self.objection(seat, card):
                    raise Refused(reason, suit=suit_name(self.led or "C"))
                return self._play(seat, card)
            case "take", TakeTrick():
                return self._take()
            case "pass", _:
                raise Refused("deck.pass_three")
            case _:
                raise Refused("deck.play_a_card" if self.step == "play" else "deck.not_your_turn")

    def prompt(self, seat: int) -> Words:
        if self.step == "pass":
            return say(_PASS_PROMPTS[self.passes_by])
        if not self.discards:
            return say("deck.lead" if self.tricks else "deck.two_leads")
        can_follow = any(card[-1] == self.led for card in self.hands[seat])
        return say("deck.follow" if can_follow else "deck.discard", suit=suit_name(self.led))

    def points(self) -> tuple[int, ...]:
        """What counts against each seat, once the round is over."""
        taken = tuple(penalty(self.taken(seat)) for seat in range(len(self.hands)))
        return tuple(ALL_POINTS - one for one in taken) if ALL_POINTS in taken else taken

    def seen_by(self, seat: int) -> Self:
        known = {seat} if self.step == "pass" or seat < 0 else {seat, self.giver(seat)}
        passed = tuple(one if by in known else hidden(one) for by, one in enumerate(self.passed))
        return replace(super().seen_by(seat), passed=passed)

    @property
    def led(self) -> str:
        return self.discards[0].card[-1] if self.discards else ""

    @property
    def best(self) -> Played:
        """The card that takes the trick so far."""
        following = (one for one in self.discards if one.card[-1] == self.led)
        return max(following, key=lambda one: HEIGHT[one.card])

    def giver(self, seat: int) -> int:
        return (seat - self.passes_by) % len(self.hands)

    def taken(self, seat: int) -> Cards:
        return tuple(card for taker, played in self.tricks if taker == seat for _, card in played)

    def _pass(self, seat: int, cards: Cards) -> Self:
        after = replace(
            self.holding(seat, (card for card in self.hands[seat] if card not in cards)),
            passed=(*self.passed[:seat], in_order(cards), *self.passed[seat + 1 :]),
            news=(Event("", "pass", unnamed=PASSED),),
        )
        if after.awaited():
            return after
        for taker, hand in enumerate(after.hands):
            after = after.holding(taker, hand + after.passed[self.giver(taker)])
        return after._opened()

    def _opened(self) -> Self:
        leader = next(seat for seat, hand in enumerate(self.hands) if "2C" in hand)
        return replace(self, step="play", turn=leader)

    def _play(self, seat: int, card: str) -> Self:
        after = replace(self.with_played(seat, card), broken=self.broken or penalty([card]) > 0)
        if len(after.discards) < len(self.hands):
            return replace(after, turn=(seat + 1) % len(self.hands))
        return replace(after, step="take", turn=after.best.seat)

    def _take(self) -> Self:
        cards = tuple(card for _, card in self.discards)
        after = replace(self, discards=(), tricks=(*self.tricks, Trick(self.turn, self.discards)))
        points = penalty(cards)
        news = [Event("", "trick_for" if points else "trick", cards, detail=points)]
        if points and penalty(after.taken(self.turn)) == ALL_POINTS:
            news.append(Event("", "moon"))
        return replace(after, step="play" if self.hands[0] else "over", news=tuple(news))


def penalty(cards: Iterable[str]) -> int:
    return sum(13 if card == QUEEN else card[-1] == "H" for card in cards)
