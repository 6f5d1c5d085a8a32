"""The card table, described to the table."""

from collections.abc import Iterable
from secrets import SystemRandom

from msgspec.structs import replace

from rxgames.cards.deck.actions import (
    Flip,
    Move,
    MoveCards,
    NewDeck,
    NewRound,
    Shuffle,
    ShuffleDiscards,
    ToDeck,
    ToHand,
    ToTable,
    TurnCards,
)
from rxgames.cards.deck.dealing import with_discards
from rxgames.cards.deck.game import MAX_HANDS, Card, Game
from rxgames.cards.deck.moving import current
from rxgames.cards.deck.reducer import begin, reduce
from rxgames.cards.deck.view import status, view
from rxgames.cards.shuffle import shuffled
from rxgames.table import Kind, Summary
from rxgames.ui.words import Words, say


async def _resolve(game: Game, intent: Move) -> Move:
    match _renaming(intent) if game.hides_handles else intent:
        case Shuffle():
            return Shuffle(_mixed(game.deck))
        case ShuffleDiscards():
            return ShuffleDiscards(_mixed(with_discards(game)))
        case NewRound(confirmed):
            return NewRound(confirmed, _mixed(card for _, card in game.cards()))
        case (MoveCards(handles) | TurnCards(handles)) as move:
            return replace(move, handles=current(game, handles, intent.by))
        case _:
            return intent


def _renaming(intent: Move) -> Move:
    """The older moves keep a card's handle, by which it could be followed through a hand."""
    match intent:
        case ToDeck(handle):
            return MoveCards((handle,), "deck")
        case ToHand(handle, hand, position):
            return MoveCards((handle,), "hand", hand, position)
        case ToTable(handle, x, y):
            return MoveCards((handle,), "table", x=x, y=y)
        case Flip(handle, up):
            return TurnCards((handle,), up)
        case _:
            return intent


def _mixed(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(shuffled((card.face for card in cards), SystemRandom()))


def _caption(game: Game) -> Words:
    if game.setup.name == "free":
        return say("cards.caption", count=len(game.deck))
    return say("deck.caption", name=say(f"deck.name_{game.setup.name}"))


DECK = Kind[Game](
    name="cards",
    actions=NewDeck | Move,
    begin=begin,
    reduce=reduce,
    view=view,
    summary=lambda game: Summary(status(game), "cards.table"),
    caption=_caption,
    resolve=_resolve,
    clearable=lambda _game: True,
    seats=lambda _game: MAX_HANDS,
    without_chance=lambda setup: NewDeck(tuple(sorted(setup.faces))),
)
