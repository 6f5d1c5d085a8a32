"""What one person may see of the card table."""

from typing import Literal, get_args

import msgspec
from msgspec.structs import replace

from rxgames.cards.deck.actions import Layout, Order, PlaceKind, Setup
from rxgames.cards.deck.game import DECK, DISCARDS, FACES, JOKERS, MAX_CARDS, TABLE, CardPlace, Game
from rxgames.cards.deck.news.lines import Line, lines
from rxgames.cards.deck.rules import scores
from rxgames.cards.deck.rules.order import in_order
from rxgames.cards.deck.rules.turns import seat_after
from rxgames.table import Status
from rxgames.ui.words import Words, say


class Seen(msgspec.Struct, frozen=True, omit_defaults=True):
    handle: int
    """In another player's hand, a negative number that stands for the position alone."""
    face: str
    """`back`, or a name such as `AS`, `10H` or `joker-red`."""
    x: int = 0
    y: int = 0
    seat: int = -1
    """On the discards or on a player's pile, the seat of whoever put it there."""


class Hand(msgspec.Struct, frozen=True):
    cards: tuple[Seen, ...]
    holder: str
    reachable: bool
    free: bool = False
    """Whether its seat has been freed."""
    pile: tuple[Seen, ...] = ()
    shown: bool = False
    total: int | None = None
    """The seat's points, once anything has been written on the score pad."""
    taken: int | None = None
    """The points on the seat's pile, where a referee counts them."""


class Spread(msgspec.Struct, frozen=True):
    number: int
    cards: tuple[Seen, ...]


class Own(msgspec.Struct, frozen=True):
    """What decides which controls a seated player is offered."""

    orders: tuple[Order, ...] = ()
    """Those that the hand is in."""
    shown: bool = False
    choosing: bool = False
    passed: tuple[int, ...] = ()
    """The handles of the cards that others have put on the player's pile."""
    may_call: int = -1
    """The handle of a wild card that the player has just played."""
    must_confirm: bool = False
    """Whether gathering would take other people's cards."""
    playable: tuple[int, ...] = ()
    """The handles of the cards that a referee lets the player play or pass now."""
    may_draw: bool = False
    passes: int = 0
    """How many cards a referee has the player pass now."""
    passes_to: int = -1


class Taps(msgspec.Struct, frozen=True):
    """What a tap on a card does in each kind of place. In any other, it picks the card."""

    hand: Literal["play", "pick"] = "play"
    deck: Literal["flip", "draw"] = "flip"
    discards: Literal["pick", "take_top", "take_trick"] = "pick"
    table: Literal["flip"] = "flip"


class Gestures(msgspec.Struct, frozen=True):
    """What the set-up makes of a player's taps and drops."""

    taps: Taps = Taps()
    gives_to: PlaceKind = "hand"
    """Where cards go that are given to a seat. Passed cards wait until its player has passed."""
    draws_one: bool = False
    """Whether a player draws once, so that a double tap is a slip."""


class View(msgspec.Struct, frozen=True):
    status: Status = "ready"
    deck: tuple[Seen, ...] = ()
    table: tuple[Seen, ...] = ()
    hands: tuple[Hand, ...] = ()
    own: int = -1
    """The index of the viewer's hand; -1 for a spectator."""
    layout: Layout = "stack"
    jokers: bool = False
    shuffles: int = 0
    news: Words = Words("", "")
    mover: str = ""
    """Whom the news is about."""
    log: tuple[Line, ...] = ()
    """The latest first, which is the news."""
    moves: int = 0
    """Goes up by one with each move that the log tells of."""
    discards: tuple[Seen, ...] = ()
    spreads: tuple[Spread, ...] = ()
    seats: int = 1
    """The first hands belong to this many seats, taken or freed."""
    alone: bool = True
    decks: int = 1
    game: str = "free"
    """The name of the set-up."""
    setup: Setup = Setup()
    deck_known: bool = False
    called: str = ""
    turn: int = -1
    next_turn: int = 0
    backwards: bool = False
    scores: tuple[tuple[str, ...], ...] = ()
    """Rows with a cell for each seat. The last is empty, to write in."""
    mine: Own = Own()
    gestures: Gestures = Gestures()
    at_rest: bool = False
    """Whether free play has every card in the deck."""
    refereed: bool = False
    prompt: Words | None = None
    """What a referee tells the viewer, above the news."""
    note: Words | None = None
    """What it tells them below."""


def view(game: Game, viewer: str = "") -> View:
    own = game.players.index(viewer) if viewer and viewer in game.players else -1
    log, cards = lines(game.log), [card for _, card in game.cards()]
    spreads = (place for place in sorted(game.piles) if place.kind == "spread")
    return View(
        status=game.status,
        deck=_seen(game, DECK, viewer),
        table=_seen(game, TABLE, viewer),
        hands=tuple(_hand(game, seat, viewer) for seat in range(len(game.hands))),
        own=own,
        layout=game.layout,
        jokers=any(card.name in JOKERS for card in cards),
        shuffles=game.shuffles,
        news=log[0].words if log else say("cards.ready"),
        mover=log[0].by if log else "",
        log=log,
        moves=game.moves,
        discards=_seen(game, DISCARDS, viewer),
        spreads=tuple(Spread(place.number, _seen(game, place, viewer)) for place in spreads),
        seats=len(game.players),
        alone=len(game.seated) < 2,
        decks=1 + max((card.face for card in cards), default=0) // len(FACES),
        game=game.setup.name,
        setup=game.setup,
        deck_known=game.deck_known and bool(game.deck),
        called=game.called,
        turn=game.turn,
        next_turn=own if game.turn < 0 else seat_after(game, game.turn),
        backwards=game.backwards,
        scores=scores.rows(game),
        mine=_own(game, own) if own >= 0 else Own(),
        gestures=_gestures(game.setup),
        at_rest=game.setup.name == "free" and len(game.deck) == len(cards),
    )


def _seen(game: Game, place: CardPlace, viewer: str) -> tuple[Seen, ...]:
    anothers = game.is_held(place) and not game.may_touch(place, viewer)
    seen: list[Seen] = []
    for position, card in enumerate(game.at(place)):
        face = card.name if (game.is_public(place, card) if anothers else card.up) else "back"
        handle = -1 - place.number * MAX_CARDS - position if anothers else card.handle
        x, y = (card.x, card.y) if place == TABLE else (0, 0)
        seat = card.seat if place.kind in ("discards", "pile") else -1
        seen.append(Seen(handle, face, x, y, seat))
    return tuple(seen)


def _hand(game: Game, seat: int, viewer: str) -> Hand:
    points = (points for (_, column), points in game.scores.items() if column == seat)
    return Hand(
        cards=_seen(game, CardPlace("hand", seat), viewer),
        holder=game.players[seat] if seat < len(game.players) else "",
        reachable=game.may_touch(CardPlace("hand", seat), viewer),
        free=seat in game.freed,
        pile=_seen(game, CardPlace("pile", seat), viewer),
        shown=seat in game.shown,
        total=sum(points) if game.scores and seat < len(game.players) else None,
    )


def _gestures(setup: Setup) -> Gestures:
    taps = Taps(deck="flip" if setup.name == "free" else "draw")
    if setup.discards != "pile":
        taps = replace(taps, discards="take_top" if setup.discards == "source" else "take_trick")
    draws_one = bool(setup.turn_ends) and "draw" not in setup.turn_ends
    return Gestures(taps, "pile" if setup.passing else "hand", draws_one)


def _own(game: Game, seat: int) -> Own:
    player, hand, setup = game.players[seat], game.hands[seat], game.setup
    orders = get_args(Order) if all(card.up for card in hand) else ()
    played = (card for card in game.at(DISCARDS)[-1:] if card.seat == seat and card.up)
    wild = (card.handle for card in played if card.name[:-1] == setup.wild)
    return Own(
        orders=tuple(one for one in orders if hand == in_order(hand, one, ace_high=setup.ace_high)),
        shown=seat in game.shown,
        choosing=seat in game.choosing and bool(hand),
        passed=tuple(card.handle for card in game.at(CardPlace("pile", seat)) if card.seat != seat),
        may_call=next(wild, -1) if hand and not game.called else -1,
        must_confirm=game.others_hold_cards(player),
    )
