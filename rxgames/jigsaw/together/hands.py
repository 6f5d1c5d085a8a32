"""Who is holding which pieces of a jigsaw, and where.

A *hand* is one player's drag. Hands are not logged. Each message has the full state of one hand, so
a lost message does no harm. Workers tell each other over the channel. If two players grab one piece
through different workers, the first grab wins.

A hand holds a group only while the group is unchanged since the hand's last message. So a drop ends
the hold, even if the message that releases the group has not arrived yet.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Annotated, NamedTuple

import msgspec

from rxgames.jigsaw.game import Game
from rxgames.jigsaw.rules.grid import COUNTS
from rxgames.jigsaw.rules.groups import Group
from rxgames.table.live import channel

QUIET_SECONDS = 10

_Piece = Annotated[int, msgspec.Meta(ge=0, lt=COUNTS[-1])]
_Coordinate = Annotated[int, msgspec.Meta(ge=-(10**7), le=10**7)]


class Grip(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One piece of each held group, and the position of the first. None means releasing them."""

    pieces: Annotated[tuple[_Piece, ...], msgspec.Meta(max_length=COUNTS[-1])] = ()
    x: _Coordinate = 0
    y: _Coordinate = 0
    turn: Annotated[int, msgspec.Meta(ge=0, le=3)] = 0


class Hand(msgspec.Struct, frozen=True):
    id: str
    player: str
    grip: Grip = Grip()
    since: float = 0.0


class _Hold(NamedTuple):
    hand: Hand
    groups: dict[int, Group]
    expiry: asyncio.TimerHandle


Watcher = Callable[[Hand], None]


class Hands:
    """The hands above one jigsaw, as far as this worker knows."""

    def __init__(self, game: Callable[[], Game]) -> None:
        self.watchers: list[Watcher] = []
        self._game, self._topic = game, f"hands:{game().setup.folder}"
        self._holds: dict[str, _Hold] = {}
        self.listening = ExitStack()
        self.listening.enter_context(channel.listen(self._topic, self._hear))

    def __iter__(self) -> Iterator[Hand]:
        return (hold.hand for hold in self._holds.values())

    def move(self, id: str, player: str, grip: Grip) -> bool:
        """Record a player's grip. False if someone else is holding one of these groups."""
        before = self._holds[id].hand if id in self._holds else None
        if not (grip.pieces or before):
            return True
        since = before.since if before and before.grip.pieces == grip.pieces else time.time()
        hand = Hand(id, player, grip, since)
        if not self._take(hand):
            self.move(id, player, Grip())
            return False
        channel.tell(self._topic, msgspec.msgpack.encode(hand))
        return True

    def holders(self, besides: str) -> dict[int, Hand]:
        """The other players' hands, by the leaders of the groups that they hold."""
        groups = table.groups if (table := self._game().table) else {}
        return {
            leader: hold.hand
            for hold in self._holds.values()
            for leader, group in hold.groups.items()
            if hold.hand.player != besides and groups.get(leader) is group
        }

    def _hear(self, message: bytes) -> None:
        self._take(msgspec.msgpack.decode(message, type=Hand))

    def _take(self, hand: Hand) -> bool:
        groups = {}
        if table := self._game().table:
            leaders = (table.leaders[piece] for piece in hand.grip.pieces if piece < table.count)
            groups = {leader: table.groups[leader] for leader in leaders}
        holders = self.holders(besides=hand.player)
        rivals = {holders[leader].id: holders[leader] for leader in groups.keys() & holders}
        if any((rival.since, rival.id) < (hand.since, hand.id) for rival in rivals.values()):
            return False
        for rival in rivals.values():
            self._show(Hand(rival.id, rival.player), {})
        self._show(hand, groups)
        return True

    def _show(self, hand: Hand, groups: dict[int, Group]) -> None:
        if before := self._holds.pop(hand.id, None):
            before.expiry.cancel()
        if hand.grip.pieces:
            empty = Hand(hand.id, hand.player)
            expiry = asyncio.get_running_loop().call_later(QUIET_SECONDS, self._show, empty, {})
            self._holds[hand.id] = _Hold(hand, groups, expiry)
        for watcher in self.watchers:
            watcher(hand)


_above: dict[str, Hands] = {}


@contextmanager
def watching(game: Callable[[], Game], watcher: Watcher = lambda _hand: None) -> Iterator[Hands]:
    """Follow the hands above a jigsaw. Each worker with the game does, as sockets go to any."""
    if (folder := game().setup.folder) not in _above:
        _above[folder] = Hands(game)
    hands = _above[folder]
    hands.watchers.append(watcher)
    try:
        yield hands
    finally:
        hands.watchers.remove(watcher)
        if not hands.watchers:
            _above.pop(folder).listening.close()


def held_by_others(folder: str, player: str) -> set[int]:
    """The leaders of the groups that other players are holding."""
    return set(_above[folder].holders(besides=player) if folder in _above else ())
