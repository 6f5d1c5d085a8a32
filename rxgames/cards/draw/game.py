"""A draw as the server knows it, with the labels of the cards that are still face down."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from rxgames.cards.draw.actions import Entrant, NewDraw, Prize

Ending = Literal["", "closed", "cancelled"]

Cue = Literal["", "prize", "roll", "board"]
"""What the stage shows in place of the last winners."""

MAX_LAID_OUT = 200
"""A draw with more cards than this shows them as a deck, and they are picked by number."""


class Turn(msgspec.Struct, frozen=True):
    """A pick and its outcome, which everyone may know. A blank has no `prize`."""

    card: int
    name: str
    prize: str
    passed: bool = False
    detail: str = ""
    rank: int = -1
    """The index of the prize."""
    step: int = 0
    """The number of the press that drew this. All the winners of one press share it."""


class Taken(NamedTuple):
    """The index of a picked card's turn, and that of the entrant whom it drew."""

    turn: int
    entrant: int = -1


class Event(NamedTuple):
    """One line of the receipt. `at` is the index of a card, a prize or an entrant."""

    word: Literal["pick", "draw", "pass", "add", "next", "limit", "absent", "present"]
    at: int
    name: str = ""
    """The name given with a pick, which the turn leaves out if the card was a blank."""
    prize: Prize = Prize("", 0)
    """The prize after the change that this event records."""


class Game(msgspec.Struct, frozen=True):
    setup: NewDraw
    fingerprint: str
    prizes: tuple[Prize, ...]
    left: tuple[int, ...]
    """How many of each prize have yet to be won."""
    order: tuple[int, ...]
    """The indices of the prizes, in the order in which they are drawn."""
    pool: tuple[int, ...] = ()
    """The entrants who are neither drawn nor absent, in ascending order."""
    absent: frozenset[int] = frozenset()
    sizes: Counter[str] = msgspec.field(default_factory=Counter)
    """How many of the `pool` are in each group."""
    cast: tuple[tuple[str, str], ...] = ()
    """Each entrant's name and detail, in the sealed order."""
    turns: tuple[Turn, ...] = ()
    told: tuple[Turn, ...] = ()
    """Every turn when it was made, and a second time if it was passed over.

    This list only grows.
    """
    record: tuple[Event, ...] = ()
    changes: tuple[Event, ...] = ()
    """The part of the record in which the host changed the prizes or who is present."""
    taken: Mapping[int, Taken] = {}
    picked: Mapping[str, tuple[int, ...]] = {}
    """The cards that each player picked by hand."""
    claims: Mapping[str, str] = {}
    """The ticket that each guest brought last, and any that the host is about to use."""
    used: Mapping[str, int] = {}
    """The card that was picked with each ticket."""
    remotes: frozenset[str] = frozenset()
    remotes_dropped: int = 0
    step: int = 0
    count: int = 1
    hold: bool = False
    cue: Cue = ""
    ending: Ending = ""
    names_everyone: bool = False
    """Whether the receipt names those who won nothing."""
    lookup: bool = False

    def turn(self, card: int) -> Turn:
        return self.turns[self.taken[card].turn]

    def is_host(self, player: str) -> bool:
        return player == self.setup.by or player in self.remotes

    def ticket(self, player: str) -> str:
        """The ticket that this player's next pick uses up, if there is one."""
        ticket = self.claims.get(player, "")
        return "" if ticket in self.used else ticket

    def chances(self, rank: int) -> int:
        """How many entrants can win this prize now."""
        return self.prizes[rank].audience.count(self.sizes)

    def with_board(self, shown: bool) -> "Game":
        """With the board of winners on the stage, or without it."""
        is_so = shown == (self.cue == "board")
        return self if is_so else replace(self, cue="board" if shown else "")

    def with_turns(self, turns: Sequence[Turn], events: Iterable[Event]) -> "Game":
        """After a press that made these turns, which are all for one prize."""
        return replace(
            self,
            left=counted(self.left, turns[0].rank, -len(turns)),
            turns=(*self.turns, *turns),
            told=(*self.told, *turns),
            record=(*self.record, *events),
            step=self.step + 1,
            cue="",
        )

    @property
    def drawn(self) -> list[Entrant]:
        """The entrant of each turn. Empty in a draw with labels on the cards."""
        entrants = self.setup.entrants
        return [entrants[self.taken[turn.card].entrant] for turn in self.turns if entrants]

    @property
    def next_prize(self) -> int | None:
        """The index of the first prize that has not been fully given out."""
        return next((index for index in self.order if self.left[index]), None)


def counted(left: tuple[int, ...], prize: int, change: int) -> tuple[int, ...]:
    return tuple(count + change * (index == prize) for index, count in enumerate(left))
