"""Picking cards up, turning them and putting them down. Nobody touches another player's."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rxgames.cards.deck.actions import MoveCards
from rxgames.cards.deck.game import DECK, MAX_CARDS, TABLE, Card, CardPlace, Game, Pile
from rxgames.cards.deck.rules.order import as_spread
from rxgames.table import Refused

CLOTH = 1000
_STEP = 45
"""Between cards that are put on the cloth together, in thousandths of its width."""


def reach(game: Game, handles: Sequence[int], player: str) -> list[tuple[CardPlace, Card]]:
    """Every card out of reach gets the same refusal, which would otherwise say where it is."""
    if not handles or len(set(handles)) < len(handles):
        raise Refused("table.not_understood")
    found = {card.handle: (place, card) for place, card in game.cards()}
    if not all(one in found and game.may_touch(found[one][0], player) for one in handles):
        raise Refused("cards.not_yours")
    return [found[handle] for handle in handles]


def lift(game: Game, handles: Sequence[int], player: str) -> tuple[Game, Pile]:
    found = reach(game, handles, player)
    for place in {place for place, _ in found}:
        game = game.holding(place, tuple(c for c in game.at(place) if c.handle not in handles))
    return game, tuple(card for _, card in found)


def put(game: Game, place: CardPlace, cards: Pile, position: int = -1) -> Game:
    """Add cards to a place, which decides the side that they show."""
    there = game.at(place)
    if place.kind == "hand":
        at = len(there) if position < 0 else position
        pile = there[:at] + cards + there[at:]
        return game.holding(place, turned(pile, up=True) if game.is_held(place) else pile)
    if place.kind == "spread":
        return game.holding(place, as_spread(turned(there + cards, up=True)))
    if place != TABLE:
        cards = turned(cards, up=face_up(there) if place == DECK else place.kind == "discards")
    return game.holding(place, there + cards)


def move(game: Game, action: MoveCards) -> Game:
    player = action.by
    sources = [place for place, _ in reach(game, action.handles, player)]
    place = _destination(game, action)
    if place == CardPlace("spread", game.serial):
        game = replace(game, serial=game.serial + 1)
    game, cards = lift(game, action.handles, player)
    if place == TABLE:
        cards = _laid_at(cards, action.x, action.y, as_they_lie=set(sources) == {TABLE})
    arriving: list[Card] = []
    for source, card in zip(sources, cards, strict=True):
        if game.is_held(source) and source != place:
            renames = (*game.renames, (player, card.handle, game.serial))[-MAX_CARDS:]
            game, [card] = renamed(replace(game, renames=renames), [card])
            card = replace(card, up=card.up and place.kind != "hand")
        arriving.append(replace(card, seat=game.players.index(player)))
    return put(game, place, tuple(arriving), action.position)


def turn(game: Game, handles: Sequence[int], player: str, *, up: bool) -> Game:
    for place in {place for place, _ in reach(game, handles, player)}:
        pile = (replace(c, up=up) if c.handle in handles else c for c in game.at(place))
        game = game.holding(place, tuple(pile))
    return game


def turn_all(game: Game, player: str) -> Game:
    places = [at for at, _ in game.places() if at not in game.piles and game.may_touch(at, player)]
    up = not all(card.up for place in places for card in game.at(place))
    for place in places:
        game = game.holding(place, turned(game.at(place), up))
    return game


def renamed(game: Game, cards: Iterable[Card]) -> tuple[Game, Pile]:
    """The same cards, under handles that nobody has seen."""
    new = tuple(replace(card, handle=game.serial + at) for at, card in enumerate(cards))
    return replace(game, serial=game.serial + len(new)), new


def current(game: Game, handles: Sequence[int], player: str) -> tuple[int, ...]:
    """Until a move is answered, the mover's page calls its cards by their old handles."""
    in_use = {card.handle for _, card in game.cards()}
    new = {old: new for holder, old, new in game.renames if holder == player and old not in in_use}
    return tuple(new.get(handle, handle) for handle in handles)


def face_up(pile: Pile) -> bool:
    return bool(pile) and all(card.up for card in pile)


def turned(cards: Iterable[Card], up: bool) -> Pile:
    return tuple(card if card.up == up else replace(card, up=up) for card in cards)


def _destination(game: Game, action: MoveCards) -> CardPlace:
    place = CardPlace(action.to, action.index)
    if place == ("spread", -1):
        return CardPlace("spread", game.serial)
    if place.kind == "spread":
        if place not in game.piles:
            raise Refused("cards.spread_gone")
        return place
    count = {"hand": len(game.hands), "pile": len(game.players)}.get(place.kind, 1)
    on_cloth = 0 <= action.x <= CLOTH and 0 <= action.y <= CLOTH
    if not (0 <= place.number < count and on_cloth and action.position >= -1):
        raise Refused("table.not_understood")
    return place


def _laid_at(cards: Pile, x: int, y: int, *, as_they_lie: bool) -> Pile:
    """The first card lies at (x, y), unless that would push another off the cloth."""
    if as_they_lie:
        offsets = [(card.x - cards[0].x, card.y - cards[0].y) for card in cards]
    else:
        step = min(_STEP, CLOTH // len(cards))
        offsets = [(at * step, 0) for at in range(len(cards))]
    across, down = zip(*offsets, strict=True)
    x = max(-min(across), min(x, CLOTH - max(across)))
    y = max(-min(down), min(y, CLOTH - max(down)))
    return tuple(
        replace(card, x=x + right, y=y + below)
        for card, (right, below) in zip(cards, offsets, strict=True)
    )
