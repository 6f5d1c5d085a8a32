"""What can happen at the card table.

Cards are named by their `handle`, which says nothing about their face (see game.py).
"""

from typing import Literal

import msgspec

from rxgames.table import Action, FreeSeat, Join

Layout = Literal["stack", "fan", "spread"]
Order = Literal["suit", "rank"]
Suit = Literal["S", "H", "C", "D"]
PlaceKind = Literal["deck", "table", "hand", "discards", "pile", "spread"]
Refereed = Literal["hearts", "onecard", "eights"]


class Setup(msgspec.Struct, frozen=True, omit_defaults=True):
    """How the table is laid for a game. It is stored whole, so changing one changes no old log."""

    name: str = "free"
    cards: int = 0
    """Dealt to each player. With 0, the whole deck is shared out evenly."""
    leave_out: tuple[int, ...] = ()
    """The faces that stay in the deck, first to last, when it does not share out evenly."""
    starter: bool = False
    """Whether the deal turns a card up to begin the discard pile."""
    discards: Literal["pile", "source", "trick"] = "pile"
    """A tap takes the top card of a `source`. A `trick` lies side by side, and is taken whole."""
    melds: bool = False
    """Whether the table keeps room for spreads."""
    passing: bool = False
    """Whether a round begins with choosing cards to pass."""
    ace_high: bool = False
    wild: str = ""
    """The rank whose player is offered to call a suit."""
    turn_ends: tuple[Literal["play", "draw"], ...] = ()
    """The moves after which the turn marker goes on by itself."""


class NewDeck(Action, frozen=True):
    """Sets the table up with these faces, from the bottom of the deck to its top."""

    faces: tuple[int, ...]
    setup: Setup = Setup()


class NewMatch(Action, frozen=True):
    """Sets up a game with a referee, and deals its first round from these faces."""

    game: Refereed
    seats: int
    faces: tuple[int, ...]


class Shuffle(Action, frozen=True):
    """The deck's new order is filled in by the server."""

    faces: tuple[int, ...] = ()


class Sort(Action, frozen=True):
    """Puts the deck, and the player's own hand, in order."""


class Arrange(Action, frozen=True):
    layout: Layout


class Flip(Action, frozen=True):
    handle: int
    up: bool


class FlipAll(Action, frozen=True):
    """Turns up every card within the player's reach or, if they are all up, turns them down."""


class Deal(Action, frozen=True):
    cards: int
    hands: int


class DrawOne(Action, frozen=True):
    pass


class ToDeck(Action, frozen=True):
    handle: int


class ToHand(Action, frozen=True):
    handle: int
    hand: int
    position: int


class ToTable(Action, frozen=True):
    handle: int
    x: int
    y: int


class Gather(Action, frozen=True):
    pass


class MoveCards(Action, frozen=True):
    """`index` is the seat of a hand or a pile, or the number of a spread; -1 lays a new spread.

    `position` is the place in a hand, or -1 for its end. `x` and `y` are thousandths of the
    cloth, so that they suit any screen.
    """

    handles: tuple[int, ...]
    to: PlaceKind
    index: int = 0
    position: int = -1
    x: int = 0
    y: int = 0


class TurnCards(Action, frozen=True):
    handles: tuple[int, ...]
    up: bool


class SortHand(Action, frozen=True):
    order: Order


class OrderDeck(Action, frozen=True):
    pass


class ShowHand(Action, frozen=True):
    shown: bool


class ShuffleDiscards(Action, frozen=True):
    """All but the top discard go into the deck, whose new order is filled in by the server."""

    faces: tuple[int, ...] = ()


class DealSeated(Action, frozen=True):
    cards: int


class GatherAll(Action, frozen=True):
    """Takes other people's cards only if the player has `confirmed` that."""

    confirmed: bool = False


class NewRound(Action, frozen=True):
    """Gathers, shuffles and deals as the set-up says. The server fills in `faces`."""

    confirmed: bool = False
    faces: tuple[int, ...] = ()
    hands: int = 0
    """How many hands are dealt, if there are too few players for the game."""


class SetTable(Action, frozen=True):
    """Replaces every card with a deck of these faces, and lays the table for a game."""

    setup: Setup
    faces: tuple[int, ...]
    confirmed: bool = False


class CallSuit(Action, frozen=True):
    """Names a suit, which stands beside the discards while this card is on top of them."""

    handle: int
    suit: Suit


class GiveTurn(Action, frozen=True):
    seat: int


class SetDirection(Action, frozen=True):
    backwards: bool


class WriteScore(Action, frozen=True):
    """Rows count from 0. Without `points`, the cell is rubbed out."""

    row: int
    seat: int
    points: int | None = None


class ClearScores(Action, frozen=True):
    pass


class Undo(Action, frozen=True):
    pass


class PlayCard(Action, frozen=True):
    """This and the next three are the moves of a match. A computer's have no `by`."""

    card: str


class PassCards(Action, frozen=True):
    cards: tuple[str, ...]


class DrawCards(Action, frozen=True):
    """If the deck is too short, the server fills in the order in which the discards go under it."""

    cards: tuple[str, ...] = ()


class TakeTrick(Action, frozen=True):
    pass


MatchMove = PlayCard | PassCards | DrawCards | CallSuit | TakeTrick

LegacyMove = Sort | Flip | ToDeck | ToHand | ToTable | Gather
"""The page no longer makes these (see legacy.py)."""

OpenMove = LegacyMove | Shuffle | Arrange | FlipAll | Deal | DrawOne | Join | FreeSeat
"""While a log holds only these, a `Gather` keeps the cards' handles (see legacy.py)."""

_CardMove = MoveCards | TurnCards | SortHand | ShowHand | CallSuit
_DeckMove = OrderDeck | ShuffleDiscards | DealSeated | GatherAll | NewRound | SetTable
Move = OpenMove | _CardMove | _DeckMove | GiveTurn | SetDirection | WriteScore | ClearScores | Undo
