"""A match as the card table shows it, made from the round as the viewer's seat sees it.

A card in sight has its face as its handle. Any other handle stands for a position alone.
"""

from msgspec.structs import replace

from rxgames.cards.deck.game import FACES, MAX_CARDS
from rxgames.cards.deck.news.lines import lines, short_name
from rxgames.cards.deck.refereed.hearts import PASSED, Hearts, penalty
from rxgames.cards.deck.refereed.match import Match
from rxgames.cards.deck.refereed.round import HIDDEN, Cards, Round, hidden
from rxgames.cards.deck.refereed.shedding import Shedding
from rxgames.cards.deck.setups import PRESETS
from rxgames.cards.deck.view import Gestures, Hand, Own, Seen, Taps, View
from rxgames.table import Status
from rxgames.ui.words import Words, joined, say

IN_DECK = 2000
_ON_PILE = 1000


def view(match: Match, viewer: str) -> View:
    own, name = match.seat_of(viewer), match.setup.game
    seen, log = match.round.seen_by(own), lines(match.log)
    is_awaited = own in seen.awaited() and seen.step != "take"
    taps = Taps("pick" if seen.step == "pass" else "play", "draw")
    return View(
        status=status(match, viewer),
        refereed=True,
        game=name,
        setup=PRESETS[name],
        gestures=Gestures(taps, "pile", draws_one=True),
        deck=_seen(seen.deck, IN_DECK),
        discards=tuple(Seen(FACES.index(card), card, seat=seat) for seat, card in seen.discards),
        hands=tuple(_hand(match, seen, seat, own) for seat in range(len(seen.hands))),
        own=own,
        seats=len(seen.hands),
        called=seen.called if isinstance(seen, Shedding) else "",
        turn=seen.turn if seen.step in ("play", "call") else -1,
        scores=tuple(tuple(map(str, row)) for row in match.scores if name == "hearts"),
        news=log[0].words if log else say("deck.dealt"),
        log=log,
        moves=match.moves,
        prompt=seen.prompt(own) if is_awaited else _meanwhile(match, viewer, own),
        note=_note(match, seen, viewer, own),
        mine=_own(seen, own) if is_awaited else Own(),
    )


def status(match: Match, viewer: str) -> Status:
    """Someone who only watches the end has not lost."""
    if match.winner is None:
        return "playing" if match.movers else "ready"
    return "won" if match.seat_of(viewer) in (-1, match.winner) else "lost"


def _seen(cards: Cards, first: int, step: int = 1) -> tuple[Seen, ...]:
    return tuple(
        Seen(first + step * at if card == HIDDEN else FACES.index(card), card)
        for at, card in enumerate(cards)
    )


def _hand(match: Match, seen: Round, seat: int, own: int) -> Hand:
    cards = _seen(seen.hands[seat], -1 - seat * MAX_CARDS, -1)
    hand = Hand(cards, match.holder(seat), seat == own)
    if not isinstance(seen, Hearts):
        is_scored = match.scores and match.setup.game == "eights"
        return replace(hand, total=match.totals[seat] if is_scored else None)
    taken = seen.taken(seat)
    pile = seen.passed[seen.giver(seat)] if seen.step == "pass" else taken
    return replace(
        hand,
        pile=_seen(hidden(pile), _ON_PILE + seat * MAX_CARDS),
        total=match.totals[seat],
        taken=None if seen.step == "pass" else penalty(taken),
    )


def _own(seen: Round, own: int) -> Own:
    mine = Own(playable=tuple(map(FACES.index, seen.playable(own))))
    if seen.step == "call":
        return replace(mine, may_call=FACES.index(seen.discards[-1].card))
    if isinstance(seen, Hearts) and seen.step == "pass":
        to = (own + seen.passes_by) % len(seen.hands)
        return replace(mine, choosing=True, passes=PASSED, passes_to=to)
    return replace(mine, may_draw=isinstance(seen, Shedding))


def _meanwhile(match: Match, viewer: str, own: int) -> Words | None:
    """What the viewer is told in place of the last move, when it is not their turn."""
    if match.winner is not None:
        return say("deck.you_win") if own == match.winner and viewer in match.movers else None
    if own < 0:
        return say("deck.next_deal") if viewer and viewer in match.players else None
    if match.round.step == "over":
        return say("deck.round_over", count=match.scores[-1][own])
    return say("deck.others_pass") if match.round.step == "pass" else None


def _note(match: Match, seen: Round, viewer: str, own: int) -> Words | None:
    """What decided the game, the cards that were passed to the viewer, or the aim of the game."""
    if match.winner is not None:
        if isinstance(seen, Hearts):
            return say("deck.lowest_score", points=min(match.totals), count=len(match.scores))
        return say("deck.last_one_in" if seen.hands[match.winner] else "deck.no_cards_left")
    if isinstance(seen, Hearts) and own >= 0 and seen.step != "pass" and own not in match.begun:
        received = [short_name(card) for card in seen.passed[seen.giver(own)]]
        return say("deck.received", cards=joined(" ", received)) if received else None
    if own < 0 or viewer in match.movers:
        return None
    return say("deck.aim_hearts" if isinstance(seen, Hearts) else "deck.aim_shedding")
