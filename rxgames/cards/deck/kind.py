"""The card table, described to the table. A game there is a free `Game` or a refereed `Match`."""

from collections.abc import Iterable
from secrets import SystemRandom
from typing import Any

from msgspec.structs import replace

from rxgames.cards.deck import actions as do
from rxgames.cards.deck import reducer
from rxgames.cards.deck.game import FACES, MAX_HANDS, Card, Game
from rxgames.cards.deck.refereed import match as matches
from rxgames.cards.deck.refereed import view as refereed
from rxgames.cards.deck.refereed.computer import choose
from rxgames.cards.deck.refereed.match import COMPUTER, Match
from rxgames.cards.deck.refereed.shedding import Shedding
from rxgames.cards.deck.rules.dealing import with_discards
from rxgames.cards.deck.rules.moving import current
from rxgames.cards.deck.setups import SEATS, USUAL_SEATS
from rxgames.cards.deck.view import View, view
from rxgames.cards.shuffle import shuffled
from rxgames.table import Action, Due, Hosting, Kind, Refused, Summary
from rxgames.ui.words import Words, say

_PAUSES = {"pass": 0.3, "play": 0.9, "call": 0.9, "take": 1.5, "over": 5.0}
"""Seconds before an automatic move, so that the last one can be taken in."""
_UNWATCHED_PAUSE = 0.25
"""When only computers have cards left."""


def _begin(setup: do.NewDeck | do.NewMatch) -> Game | Match:
    return matches.begin(setup) if isinstance(setup, do.NewMatch) else reducer.begin(setup)


def _reduce(game: Game | Match, action: Any) -> Game | Match:
    return matches.reduce(game, action) if isinstance(game, Match) else reducer.reduce(game, action)


def _view(game: Game | Match, viewer: str) -> View:
    return refereed.view(game, viewer) if isinstance(game, Match) else view(game, viewer)


async def _resolve(game: Game | Match, intent: Action) -> Action:
    if isinstance(game, Match):
        return _match_move(game, intent)
    match intent:
        case do.Shuffle():
            return do.Shuffle(_mixed(game.deck))
        case do.ShuffleDiscards():
            return do.ShuffleDiscards(_mixed(with_discards(game)))
        case do.NewRound(confirmed):
            are_few = game.setup.name == "hearts" and len(game.seated) < min(SEATS["hearts"])
            faces = _mixed(card for _, card in game.cards())
            return do.NewRound(confirmed, faces, USUAL_SEATS if are_few else 0)
        case do.SetTable(setup, _, False) if game.scores and setup.name != game.setup.name:
            raise Refused("deck.scores_unconfirmed")
        case (do.MoveCards(handles) | do.TurnCards(handles)) as move:
            return replace(move, handles=current(game, handles, intent.by))
        case _:
            return intent


def _mixed(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(shuffled((card.face for card in cards), SystemRandom()))


def _match_move(match: Match, intent: Action) -> Action:
    """A page moves cards as it does at any table. This finds the move that it means."""
    match intent:
        case do.MoveCards(handles, to) if all(0 <= handle < len(FACES) for handle in handles):
            cards = tuple(FACES[handle] for handle in handles)
            if match.round.step == "pass":
                return do.PassCards(cards)
            if to == "discards" and len(cards) == 1:
                return do.PlayCard(cards[0])
        case do.MoveCards((handle,), "hand") if handle >= refereed.IN_DECK:
            return _draw(match)
        case do.DrawOne() | do.DrawCards():
            return _draw(match)
        case do.CallSuit() | do.PlayCard() | do.PassCards():
            return intent
    raise Refused("deck.refereed")


def _due(match: Match) -> Due | None:
    """Nothing happens at a table that everyone has left."""
    seat, now = match.automatic, match.round
    if match.winner is not None or not any(match.players) or (seat is None and now.step != "over"):
        return None

    async def make() -> Action:
        if seat is None:
            return do.NewRound(faces=tuple(shuffled(match.setup.faces, SystemRandom())))
        move = choose(now.seen_by(seat), seat)
        return _draw(match) if isinstance(move, do.DrawCards) else move

    people = {one for one in match.claimed if match.person(one)}
    are_out = isinstance(now, Shedding) and people and people <= now.out
    return Due(match.since + (_UNWATCHED_PAUSE if are_out else _PAUSES[now.step]), make)


def _draw(match: Match) -> do.DrawCards:
    discards = match.round.to_reshuffle() if isinstance(match.round, Shedding) else ()
    return do.DrawCards(tuple(shuffled(discards, SystemRandom())))


def _name(game: Game | Match) -> str:
    return f"deck.name_{game.setup.game if isinstance(game, Match) else game.setup.name}"


def _summary(game: Game | Match) -> Summary:
    if isinstance(game, Game):
        return Summary(game.status, _name(game))
    if game.winner is None:
        return Summary(refereed.status(game, ""), _name(game))
    if (winner := game.person(game.winner)) in game.movers:
        return Summary("won", _name(game), winner=winner)
    return Summary("lost", _name(game), winner=COMPUTER)


def _caption(game: Game | Match) -> Words:
    if isinstance(game, Game) and game.setup.name == "free":
        return say("cards.caption", count=len(game.deck))
    return say("deck.caption", name=say(_name(game)))


def _turn(game: Game | Match) -> str | None:
    if isinstance(game, Game):
        return game.players[game.turn] if game.turn in game.seated else None
    awaited = game.round.awaited() if game.automatic is None else []
    return next(filter(None, map(game.person, awaited)), None)


DECK = Kind[Game | Match](
    name="cards",
    actions=do.NewDeck | do.NewMatch | do.Move | do.MatchMove,
    begin=_begin,
    reduce=_reduce,
    view=_view,
    summary=_summary,
    caption=_caption,
    resolve=_resolve,
    due=lambda game: _due(game) if isinstance(game, Match) else None,
    clearable=lambda _game: True,
    hosting=Hosting(
        # The table opens on a deck, unless a match is under way.
        resumes=lambda game, _: isinstance(game, Game) or bool(game.movers and game.winner is None),
        turn=_turn,
        plays_on=lambda game: isinstance(game, Match),
    ),
    seats=lambda game: game.setup.seats if isinstance(game, Match) else MAX_HANDS,
    # Earlier releases stored every table under one level. None of them had a referee.
    level_name=lambda level: say("deck.house_rules" if level == "cards.table" else level),
)
