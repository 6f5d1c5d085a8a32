"""The card table as parts that UndoStack can put back, and who had seen what an undo hides."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from rxgames.cards.deck.game import MAX_HANDS, Card, CardPlace, Event, Game, Pile
from rxgames.cards.deck.rules.order import names

_FIELDS = (("layout",), ("setup",), ("turn", "backwards"), ("call",))
"""Fields of a Game that are put back together."""


@dataclass(frozen=True)
class _Deck:
    cards: Pile
    shuffles: int
    """So that a shuffle always counts as a change, or the log would tell when it made none."""
    known: bool = field(compare=False)


@dataclass(frozen=True, eq=False)
class _Hand:
    """Equal whatever its order, so that sorting a hand neither blocks an undo nor shows in one."""

    holder: str | None
    shown: bool
    cards: Pile

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Hand) or (self.holder, self.shown) != (other.holder, other.shown):
            return False
        return self.cards is other.cards or _contents(self.cards) == _contents(other.cards)


def parts(game: Game) -> dict[Hashable, object]:
    return {
        ("deck", None): _Deck(game.deck, game.shuffles, game.deck_known),
        **{("fields", group): tuple(getattr(game, name) for name in group) for group in _FIELDS},
        **{("hand", seat): _hand(game, seat) for seat in range(MAX_HANDS)},
        **{("choosing", seat): True for seat in game.choosing},
        **{("place", place): pile for place, pile in game.piles.items()},
        **{("loose", card.handle): card for card in game.table},
        **{("score", cell): points for cell, points in game.scores.items()},
    }


def undo(game: Game, player: str) -> tuple[Game, Event]:
    now = parts(game)
    undos, undone, back = game.undos.undone(player, now, whole=True)
    kept = {key: part for key, part in now.items() if key not in back}
    after = _assembled(replace(game, undos=undos), kept | back)
    if game.deck_known and game.log[-1] != undone:  # someone may have looked since
        after = replace(after, deck_known=True)
    seen, seers = _hidden_again(game, after)
    return after, Event(player, "undo", names(seen), people=seers, undone=undone)


def _hand(game: Game, seat: int) -> _Hand:
    holder = game.players[seat] if seat < len(game.players) else None
    return _Hand(holder, seat in game.shown, game.at(CardPlace("hand", seat)))


def _contents(cards: Pile) -> object:
    return {c.handle for c in cards}, {c.face for c in cards}, sum(c.up for c in cards)


def _assembled(game: Game, found: dict[Any, Any]) -> Game:
    """The game with these `parts` in place of its own."""

    def each(kind: str) -> dict[Any, Any]:
        return {key[1]: part for key, part in found.items() if key[0] == kind and part is not None}

    for group, values in each("fields").items():
        game = replace(game, **dict(zip(group, values, strict=True)))
    deck, hands, seats = found["deck", None], each("hand"), len(game.players)
    held = [_as_arranged(hands[seat].cards, game.hands[seat]) for seat in range(seats)]
    count = 1 + max((seat for seat, hand in hands.items() if hand.cards), default=0)
    # A card that was turned up in the deck has been seen, even when that is undone.
    turned = deck.shuffles == game.shuffles and len(deck.cards) == len(game.deck)
    return replace(
        game,
        deck=deck.cards,
        shuffles=deck.shuffles,
        deck_known=deck.known or (turned and game.deck_known),
        hands=(*held, *(hands[seat].cards for seat in range(seats, count))),
        shown=frozenset(seat for seat, hand in hands.items() if hand.shown),
        choosing=frozenset(each("choosing")),
        piles=each("place"),
        table=tuple(each("loose").values()),
        scores=each("score"),
    )


def _as_arranged(old: Pile, now: Pile) -> Pile:
    """The old cards, in the order that their holder has given them since."""
    by_handle = {card.handle: card for card in old}
    cards = [by_handle[card.handle] for card in now if card.handle in by_handle]
    for position, card in enumerate(old):
        if card not in cards:
            cards.insert(position, card)
    return tuple(cards)


def _hidden_again(before: Game, after: Game) -> tuple[list[Card], tuple[str, ...]]:
    """The cards that everyone had seen, and the players who had seen others in their hands.

    This goes by handles, because comparing faces would tell where a card was before a shuffle.
    """
    now = {card.handle: (place, after.is_public(place, card)) for place, card in after.cards()}
    seen: list[Card] = []
    seers: list[str] = []
    for place, card in before.cards():
        new_place, public = now.get(card.handle, (None, False))
        if public:
            continue
        if before.is_public(place, card):
            seen.append(card)
        elif place.kind == "hand" and place.number in before.seated and new_place != place:
            seers.append(before.players[place.number])
    return seen, tuple(dict.fromkeys(seers))
