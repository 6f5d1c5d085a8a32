"""The card table as parts that History can put back, and who had seen what an undo hides."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from rxgames.cards.deck.game import MAX_HANDS, Card, Event, Game, Pile, Place
from rxgames.cards.deck.log import names

_FIELDS = (("deck", "shuffles"), ("layout",), ("setup", "jokers", "decks"), ("turn", "backwards"))
_FIELDS += (("call",),)
"""Fields of a Game that are put back together."""


@dataclass(frozen=True)
class _Hand:
    """Equal whatever its order, so that sorting a hand neither blocks an undo nor shows in one."""

    holder: str | None
    shown: bool
    contents: tuple[frozenset[int], frozenset[int], int]
    cards: Pile = field(compare=False)


def parts(game: Game) -> dict[Hashable, object]:
    return {
        **{("fields", group): tuple(getattr(game, name) for name in group) for group in _FIELDS},
        **{("hand", seat): _hand(game, seat) for seat in range(MAX_HANDS)},
        **{("place", place): pile for place, pile in game.piles.items()},
        **{("loose", card.handle): card for card in game.table},
        **{("score", cell): points for cell, points in game.scores.items()},
    }


def undo(game: Game, player: str) -> tuple[Game, Event]:
    history, back = game.history.undone(player, parts(game), whole=True)
    pairs = zip(game.history.entries, history.entries, strict=True)
    undone = next(old.note for old, new in pairs if old.state != new.state)
    after = replace(game, history=history)
    for key, part in back.items():
        after = _put_back(after, key, part)
    while len(after.hands) > len(after.players) and not after.hands[-1]:
        after = replace(after, hands=after.hands[:-1])
    if after.shuffles < game.shuffles:
        after = replace(after, deck_known=True)
    seen, seers = _hidden_again(game, after)
    return after, Event(player, "undo", names(seen), people=seers, undone=undone)


def _hand(game: Game, seat: int) -> _Hand:
    cards = game.at(Place("hand", seat))
    handles, faces = frozenset(c.handle for c in cards), frozenset(c.face for c in cards)
    holder = game.players[seat] if seat < len(game.players) else None
    return _Hand(holder, seat in game.shown, (handles, faces, sum(c.up for c in cards)), cards)


def _put_back(game: Game, key: Any, part: Any) -> Game:
    kind, which = key
    match kind:
        case "fields":
            return replace(game, **dict(zip(which, part, strict=True)))
        case "hand":
            place, shown = Place("hand", which), game.shown - {which}
            cards = _as_arranged(part.cards, game.at(place)) if game.is_held(place) else part.cards
            return replace(
                game.holding(place, cards), shown=shown | {which} if part.shown else shown
            )
        case "place":
            return game.holding(which, part or ())
        case "loose":
            others = tuple(card for card in game.table if card.handle != which)
            return replace(game, table=(*others, part) if part else others)
        case _:
            scores = {cell: points for cell, points in game.scores.items() if cell != which}
            return replace(game, scores=scores if part is None else scores | {which: part})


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
        elif before.is_held(place) and not before.is_free(place.number) and new_place != place:
            seers.append(before.players[place.number])
    return seen, tuple(dict.fromkeys(seers))
