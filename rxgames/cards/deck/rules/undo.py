"""The card table as parts that UndoStack can put back, and who had seen what an undo hides."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from rxgames.cards.deck.game import MAX_HANDS, Card, CardPlace, Event, Game, Pile
from rxgames.cards.deck.rules.order import names

_FIELDS = (("layout",), ("setup", "jokers", "decks"), ("turn", "backwards"), ("call",))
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
    undos, undone, back = game.undos.undone(player, parts(game), whole=True)
    after = replace(game, undos=undos)
    for key, part in back.items():
        after = _put_back(after, key, part)
    while len(after.hands) > len(after.players) and not after.hands[-1]:
        after = replace(after, hands=after.hands[:-1])
    if game.deck_known and game.log[-1] != undone:  # someone may have looked since
        after = replace(after, deck_known=True)
    seen, seers = _hidden_again(game, after)
    return after, Event(player, "undo", names(seen), people=seers, undone=undone)


def _hand(game: Game, seat: int) -> _Hand:
    holder = game.players[seat] if seat < len(game.players) else None
    return _Hand(holder, seat in game.shown, game.at(CardPlace("hand", seat)))


def _contents(cards: Pile) -> object:
    return {c.handle for c in cards}, {c.face for c in cards}, sum(c.up for c in cards)


def _put_back(game: Game, key: Any, part: Any) -> Game:
    kind, which = key
    match kind:
        case "deck":
            # A card that was turned up in the deck has been seen, even when that is undone.
            turned = part.shuffles == game.shuffles and len(part.cards) == len(game.deck)
            known = part.known or (turned and game.deck_known)
            return replace(game, deck=part.cards, shuffles=part.shuffles, deck_known=known)
        case "fields":
            return replace(game, **dict(zip(which, part, strict=True)))
        case "hand":
            place = CardPlace("hand", which)
            cards = _as_arranged(part.cards, game.at(place)) if game.is_held(place) else part.cards
            return replace(game.holding(place, cards), shown=_with(game.shown, which, part.shown))
        case "choosing":
            return replace(game, choosing=_with(game.choosing, which, bool(part)))
        case "place":
            return game.holding(which, part or ())
        case "loose":
            others = tuple(card for card in game.table if card.handle != which)
            return replace(game, table=(*others, part) if part else others)
        case _:
            scores = {cell: points for cell, points in game.scores.items() if cell != which}
            return replace(game, scores=scores if part is None else scores | {which: part})


def _with(seats: frozenset[int], seat: int, included: bool) -> frozenset[int]:
    return seats | {seat} if included else seats - {seat}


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
