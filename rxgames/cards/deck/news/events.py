"""What the table's log says about a move. It names only the cards that everyone saw."""

from collections.abc import Sequence

from msgspec.structs import replace

from rxgames.cards.deck.game import DECK, DISCARDS, TABLE, CardPlace, Event, Game
from rxgames.cards.deck.rules.order import names


def _followed(
    before: Game, after: Game, by: str, handles: Sequence[int]
) -> tuple[set[CardPlace], CardPlace, Event]:
    """Where these cards were, where the first of them is now, and an event that counts them."""
    was = [(place, card) for place, card in before.cards() if card.handle in handles]
    now = {card.face: (place, card) for place, card in after.cards()}
    seen = [c for at, c in was if before.is_public(at, c) or after.is_public(*now[c.face])]
    event = Event(by, "", names(seen), len(was) - len(seen))
    return {place for place, _ in was}, now[was[0][1].face][0], event


def moved(before: Game, after: Game, by: str, handles: Sequence[int]) -> Event | None:
    sources, to, event = _followed(before, after, by, handles)
    if sources == {to} == {CardPlace("hand", after.players.index(by))}:
        return None
    event = _worded(before, event, sources, to)
    unsaid = event.verb != "draw" and not event.verb.endswith("_from_deck")
    left = sources - {to}
    return replace(event, from_deck=unsaid and DECK in left, from_hands=_open_hands(before, left))


def _worded(game: Game, event: Event, sources: set[CardPlace], to: CardPlace) -> Event:
    """`game` is the table before the move."""
    own = game.players.index(event.by)
    if to == ("hand", own):
        verbs = {DECK: "draw", DISCARDS: "take_discards", CardPlace("pile", own): "take_pile"}
        return replace(event, verb=verbs.get(min(sources - {to}), "take"))
    if to == ("pile", own):
        return replace(event, verb="to_own_pile")
    if to.kind in ("hand", "pile") and to.number in game.seated:
        return replace(event, verb=f"to_{to.kind}", people=(game.players[to.number],))
    if to.kind in ("hand", "pile"):
        return replace(event, verb="to_seat", detail=to.number + 1)
    if to.kind == "spread":
        return replace(event, verb="add" if to in game.piles else "spread")
    if to == TABLE and sources == {TABLE}:
        return replace(event, verb="slide")
    from_deck = "_from_deck" if DECK in sources and to != DECK else ""
    return replace(event, verb=f"to_{to.kind}{from_deck}")


def turned(before: Game, after: Game, by: str, handles: Sequence[int], *, up: bool) -> Event:
    places, _, event = _followed(before, after, by, handles)
    if up and (open_hands := _open_hands(before, places)):
        return replace(event, verb="up_open", detail=open_hands)
    return replace(event, verb="down" if not up else "up_deck" if DECK in places else "up")


def turned_all(before: Game, after: Game, by: str) -> Event:
    was = {card.handle for place, card in before.cards() if before.is_public(place, card)}
    up = [c for at, c in after.cards() if after.is_public(at, c) and c.handle not in was]
    return Event(by, "all_up", names(up)) if up else Event(by, "flip_all")


def _open_hands(game: Game, places: set[CardPlace]) -> str:
    """The numbers of those that are hands which nobody holds yet."""
    hands = (place for place in sorted(places) if place.kind == "hand" and not game.is_held(place))
    return ", ".join(str(place.number + 1) for place in hands)
