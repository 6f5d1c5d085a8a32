"""Who is holding which pieces of a jigsaw, and where.

These are passing messages: they are not logged, and each says all there is to say about one hand,
so that a lost one does no harm. Workers tell each other over the channel. Should two of them each
let a player pick up the same piece, both then find for the earlier hand.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Annotated

import msgspec

from rxgames.jigsaw.grid import COUNTS
from rxgames.jigsaw.tabletop import Tabletop
from rxgames.table.channel import channel

QUIET_SECONDS = 10

_Piece = Annotated[int, msgspec.Meta(ge=0, lt=COUNTS[-1])]
_Coordinate = Annotated[int, msgspec.Meta(ge=-(10**7), le=10**7)]


class Grip(msgspec.Struct, frozen=True):
    """A piece of each group that is held, and how the first of them lies. None: let go."""

    pieces: Annotated[tuple[_Piece, ...], msgspec.Meta(max_length=COUNTS[-1])] = ()
    x: _Coordinate = 0
    y: _Coordinate = 0
    turn: Annotated[int, msgspec.Meta(ge=0, le=3)] = 0


class Hand(msgspec.Struct, frozen=True):
    id: str
    player: str
    grip: Grip = Grip()
    since: float = 0.0


Watcher = Callable[[Hand], None]


class Hands:
    """The hands above one jigsaw, as far as this worker knows."""

    def __init__(self, topic: str, table: Callable[[], Tabletop | None]) -> None:
        self.watchers: list[Watcher] = []
        self._topic, self._table = topic, table
        self._hands: dict[str, tuple[Hand, asyncio.TimerHandle]] = {}
        self._listening = ExitStack()
        self._listening.enter_context(channel.listen(topic, self._hear))

    def __iter__(self) -> Iterator[Hand]:
        return (hand for hand, _ in self._hands.values())

    def move(self, id: str, player: str, grip: Grip) -> bool:
        """False if someone else has hold of one of these groups."""
        before = self._hands.get(id)
        still_holding = before and before[0].grip.pieces == grip.pieces
        hand = Hand(id, player, grip, before[0].since if before and still_holding else time.time())
        if not (grip.pieces or before):
            return True
        if not self._take(hand):
            self.move(id, player, Grip())
            return False
        channel.tell(self._topic, msgspec.msgpack.encode(hand))
        return True

    def close(self) -> None:
        self._listening.close()
        for _, timer in self._hands.values():
            timer.cancel()

    def _hear(self, message: bytes) -> None:
        self._take(msgspec.msgpack.decode(message, type=Hand))

    def _take(self, hand: Hand) -> bool:
        groups = self._groups(hand)
        rivals = [one for one in self if one.player != hand.player and groups & self._groups(one)]
        if any((one.since, one.id) < (hand.since, hand.id) for one in rivals):
            return False
        for rival in rivals:
            self._show(Hand(rival.id, rival.player))
        self._show(hand)
        return True

    def _show(self, hand: Hand) -> None:
        if before := self._hands.pop(hand.id, None):
            before[1].cancel()
        if hand.grip.pieces:
            loop, empty = asyncio.get_running_loop(), Hand(hand.id, hand.player)
            self._hands[hand.id] = hand, loop.call_later(QUIET_SECONDS, self._show, empty)
        for watcher in self.watchers:
            watcher(hand)

    def _groups(self, hand: Hand) -> set[int]:
        table = self._table()
        return _leaders(table, hand) if table else set()


_above: dict[str, Hands] = {}


@contextmanager
def watching(
    folder: str, table: Callable[[], Tabletop | None], watcher: Watcher = lambda _hand: None
) -> Iterator[Hands]:
    """Follow the hands above the jigsaw whose order names this folder."""
    if folder not in _above:
        _above[folder] = Hands(f"hands:{folder}", table)
    hands = _above[folder]
    hands.watchers.append(watcher)
    try:
        yield hands
    finally:
        hands.watchers.remove(watcher)
        if not hands.watchers:
            _above.pop(folder).close()


def held_by_others(folder: str, table: Tabletop, player: str) -> set[int]:
    """The leaders of the groups that are out of this player's reach."""
    others = (hand for hand in _above.get(folder, ()) if hand.player != player)
    return {leader for hand in others for leader in _leaders(table, hand)}


def _leaders(table: Tabletop, hand: Hand) -> set[int]:
    return {table.leaders[piece] for piece in hand.grip.pieces if piece < table.count}
