"""A match: who plays each seat, the rounds' scores, and what happens without a player."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from rxgames.cards.deck.actions import MatchMove, NewMatch, NewRound, PassCards, PlayCard, TakeTrick
from rxgames.cards.deck.game import FACES, MAX_EVENTS, Event
from rxgames.cards.deck.refereed.hearts import LOSING_SCORE, Hearts
from rxgames.cards.deck.refereed.shedding import CRAZY_EIGHTS, ONE_CARD, Shedding
from rxgames.table import FreeSeat, Join, Refused

COMPUTER = "#"
"""Followed by a number from 1, this stands for a computer where a player's id would."""


class Match(msgspec.Struct, frozen=True):
    setup: NewMatch
    round: Hearts | Shedding
    players: tuple[str, ...]
    """For each seat, who sits there, or an empty string."""
    since: float
    """The time of the last move."""
    claimed: frozenset[int] = frozenset({0})
    """The seats whose cards are a person's. Anyone at another seat waits for the next round."""
    begun: frozenset[int] = frozenset()
    """The seats that have played or drawn in this round."""
    movers: frozenset[str] = frozenset()
    scores: tuple[tuple[int, ...], ...] = ()
    log: tuple[Event, ...] = ()
    moves: int = 0

    def person(self, seat: int) -> str:
        """Who plays a seat, or an empty string if a computer does."""
        return self.players[seat] if seat in self.claimed else ""

    def holder(self, seat: int) -> str:
        return self.person(seat) or f"{COMPUTER}{seat or len(self.players)}"

    def seat_of(self, player: str) -> int:
        """-1 for anyone who plays no seat now."""
        return next((seat for seat in self.claimed if player and self.players[seat] == player), -1)

    @property
    def totals(self) -> list[int]:
        return [sum(row[seat] for row in self.scores) for seat in range(len(self.players))]

    @property
    def winner(self) -> int | None:
        """Hearts goes on until someone has reached the limit, and one seat alone is lowest."""
        totals = self.totals
        goes_on = self.setup.game == "hearts" and max(totals) < LOSING_SCORE
        if self.round.step != "over" or goes_on or totals.count(min(totals)) > 1:
            return None
        return totals.index(min(totals))

    @property
    def automatic(self) -> int | None:
        """The seat whose move is made for it: a computer's, or the taking of a trick.

        Computers pass last, so that the cards lie as dealt for a friend who is on the way.
        """
        awaited = self.round.awaited()
        is_free = self.round.step == "take" or not any(map(self.person, awaited))
        return awaited[0] if awaited and is_free else None


def begin(setup: NewMatch) -> Match:
    players = (setup.by, *[""] * (setup.seats - 1))
    return Match(setup, _dealt(setup, setup.faces, 0), players, setup.at)


def reduce(match: Match, action: object) -> Match:
    if match.winner is not None:
        if isinstance(action, Join | FreeSeat):
            return match
        raise Refused("deck.match_over")
    if isinstance(action, Join):
        return _join(match, action)
    if isinstance(action, FreeSeat):
        return _told(_without(match, action.player), action.player, Event("", "stand_in"))
    if isinstance(action, NewRound) and not action.by and match.round.step == "over":
        seated = frozenset(seat for seat, player in enumerate(match.players) if player)
        dealt = _dealt(match.setup, action.faces, len(match.scores))
        match = replace(match, round=dealt, claimed=match.claimed | seated, since=action.at)
        return replace(match, begun=frozenset[int](), log=(), moves=match.moves + 1)
    if isinstance(action, MatchMove):
        return _move(match, action)
    raise Refused("deck.refereed")


def _dealt(setup: NewMatch, faces: Sequence[int], number: int) -> Hearts | Shedding:
    cards = [FACES[face] for face in faces]
    if setup.game == "hearts":
        return Hearts.dealt(cards, setup.seats, number)
    return Shedding.dealt(ONE_CARD if setup.game == "onecard" else CRAZY_EIGHTS, cards, setup.seats)


def _move(match: Match, move: MatchMove) -> Match:
    seat = match.seat_of(move.by) if move.by else match.automatic
    if seat is None or seat not in match.round.awaited():
        raise Refused("deck.not_your_turn")
    named = [move.card] if isinstance(move, PlayCard) else []
    named += move.cards if isinstance(move, PassCards) else ()
    if not set(named) <= set(match.round.hands[seat]):
        raise Refused("cards.not_yours")
    after = match.round.after(seat, move)
    match = replace(
        _told(match, match.holder(seat), *after.news),
        round=after,
        since=move.at,
        begun=match.begun if isinstance(move, PassCards | TakeTrick) else match.begun | {seat},
        movers=match.movers | {move.by} if move.by else match.movers,
        scores=(*match.scores, after.points()) if after.step == "over" else match.scores,
    )
    winner = match.winner
    return match if winner is None else _told(match, match.holder(winner), Event("", "win"))


def _join(match: Match, join: Join) -> Match:
    """A computer gives its seat up at once, unless it has begun to play this round's cards."""
    seat, match = join.seat or 0, _without(match, join.by)
    claimed = match.claimed if seat in match.begun else match.claimed | {seat}
    players = (*match.players[:seat], join.by, *match.players[seat + 1 :])
    event = Event("", "come_back" if join.back else "join")
    return _told(replace(match, players=players, claimed=claimed), join.by, event)


def _without(match: Match, player: str) -> Match:
    return replace(match, players=tuple("" if one == player else one for one in match.players))


def _told(match: Match, by: str, *events: Event) -> Match:
    log = (*match.log, *(replace(event, by=by) for event in events))
    return replace(match, log=log[-MAX_EVENTS:], moves=match.moves + 1)
