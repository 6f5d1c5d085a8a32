"""The rules of the interlocking jigsaw: what a drop joins, and what it locks.

Every movement is also described as a Change, which holds only what a browser may know. A drop makes
only a few Changes, however many pieces there are. The latest are kept as the table's `news`.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from rxgames.jigsaw.actions import Drop, PiecesCut, Spot
from rxgames.jigsaw.rules.groups import FRAME, Group, Point, Pose
from rxgames.table import Refused
from rxgames.table.changes import Changes

LOOSE, LOCKED = -1, -2

_REACH = 0.25  # as a share of a piece's shorter side
_MAX_NEWS = 10


class Change(NamedTuple):
    """Move the piece's group so that the piece lies like this. Then join it to the piece `to`."""

    piece: int
    x: int
    y: int
    turn: int
    to: int
    """Instead of a piece, this may be LOOSE or LOCKED, or `LOCKED - id` for the tray of that id."""


class Tray(msgspec.Struct, frozen=True):
    id: int
    name: str


class Tabletop(msgspec.Struct, frozen=True):
    cut: PiecesCut
    leaders: tuple[int, ...]
    """For each piece, its group's *leader*: the piece under which the group is listed."""
    groups: dict[int, Group]
    """The groups by leader, with the one moved last at the end.

    This dict is copied, never changed.
    """
    placed: int = 0
    """How many times a loose group has been joined or locked.

    At `count`, the jigsaw is complete.
    """
    news: Changes[Change] = Changes()
    trays: tuple[Tray, ...] = ()
    """The trays in the order of their ids, which count from 1."""
    trays_made: int = 0

    @property
    def count(self) -> int:
        return len(self.leaders)

    @property
    def solved(self) -> bool:
        return len(self.groups) == 1

    def leader(self, piece: int) -> int:
        if not 0 <= piece < self.count:
            raise Refused("table.not_understood")
        return self.leaders[piece]

    def home(self, piece: int) -> Point:
        place = self.cut.solution[piece]
        return place.col * self.cut.layout.width, place.row * self.cut.layout.height

    def is_edge(self, piece: int) -> bool:
        place, layout = self.cut.solution[piece], self.cut.layout
        return place.row in (0, layout.rows - 1) or place.col in (0, layout.cols - 1)

    def change(self, piece: int, pose: Pose, to: int) -> Change:
        turn = (pose.turn + self.cut.solution[piece].turn) % 4
        return Change(piece, *pose.of(self.home(piece)), turn, to)

    def lying(self, leader: int, group: Group) -> Change:
        """Where a group is: in a tray, locked, or loose."""
        to = LOCKED - group.tray if group.tray or group.locked else LOOSE
        return self.change(leader, group.pose, to)


def scattered(cut: PiecesCut) -> Tabletop:
    at = {(place.row, place.col): piece for piece, place in enumerate(cut.solution)}
    table, groups = Tabletop(cut, tuple(range(len(cut.spots))), {}), {}
    for piece, x, y in cut.spots:
        place, home = cut.solution[piece], table.home(piece)
        row, col = place.row, place.col
        around = ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1))
        neighbours = frozenset(at[cell] for cell in around if cell in at)
        pose = Pose.putting(home, x, y, -place.turn)
        groups[piece] = Group(frozenset([piece]), neighbours, (*home, *home), pose)
    return replace(table, groups=groups)


def drop(table: Tabletop, move: Drop) -> Tabletop:
    leader = table.leader(move.piece)
    if table.groups[leader].locked:
        raise Refused("table.beaten")
    turn = move.turn - table.cut.solution[move.piece].turn
    pose = Pose.putting(table.home(move.piece), move.x, move.y, turn)
    return _Landing(table, leader, pose, {table.leader(piece) for piece in move.held}).settled()


def shift(table: Tabletop, spots: Iterable[Spot]) -> Tabletop:
    moved = {}
    for piece, x, y in spots:
        leader = table.leader(piece)
        if not (group := table.groups[leader]).locked:
            pose = Pose.putting(table.home(piece), x, y, group.pose.turn)
            moved[leader] = replace(group, pose=group.kept_within(table.cut.bounds, pose), tray=0)
    return with_groups(table, moved)


def with_groups(table: Tabletop, changed: Mapping[int, Group]) -> Tabletop:
    """Move groups, given by their leaders, to new places. They are not joined to anything."""
    if not changed:
        return table
    groups = table.groups.copy()
    for leader in changed:
        del groups[leader]
    groups.update(changed)
    changes = [table.lying(leader, group) for leader, group in changed.items()]
    return replace(table, groups=groups, news=table.news.then(changes, keep=_MAX_NEWS))


class _Landing:
    """A group that is being dropped. It snaps to the frame, or else to the largest group it fits.

    Other groups snap to it if they fit it, either where it was dropped or where it ends up.
    """

    def __init__(self, table: Tabletop, leader: int, pose: Pose, held: set[int]) -> None:
        self._table, self._held = table, held
        self._reach = _REACH * min(table.cut.layout.width, table.cut.layout.height)
        self._groups, self._leaders = table.groups.copy(), table.leaders
        self._leader, group = leader, self._groups.pop(leader)
        self._let_go = group.kept_within(table.cut.bounds, pose)
        self._group = replace(group, pose=self._let_go, tray=0)
        self._placed = table.placed
        self._changes: list[Change] = []

    def settled(self) -> Tabletop:
        if fitting := self._fitting():
            largest = max(fitting, key=lambda leader: len(self._groups[leader].pieces))
            self._group = replace(self._group, pose=self._groups[largest].pose)
        if self._is_near(FRAME):
            self._lock()
        else:
            self._tell(self._leader, LOOSE)
        while fitting := self._fitting():
            self._join(fitting[0])
        if not self._group.locked:
            pose = self._group.kept_within(self._table.cut.bounds, self._group.pose)
            if not self._groups:
                self._lock()
            elif pose != self._group.pose:
                self._group = replace(self._group, pose=pose)
                self._tell(self._leader, LOOSE)
        self._groups[self._leader] = self._group
        news = self._table.news.then(self._changes, keep=_MAX_NEWS)
        return replace(
            self._table, leaders=self._leaders, groups=self._groups, placed=self._placed, news=news
        )

    def _is_near(self, pose: Pose) -> bool:
        return pose.near(self._let_go, self._reach) or pose.near(self._group.pose, self._reach)

    def _fitting(self) -> list[int]:
        around = {self._leaders[piece] for piece in self._group.neighbours}
        return sorted(
            leader
            for leader in around
            if self._is_near((other := self._groups[leader]).pose)
            and not other.tray
            and (other.locked or leader not in self._held)
        )

    def _lock(self) -> None:
        self._group = replace(self._group, pose=FRAME, locked=True)
        self._placed += 1
        self._tell(self._leader, LOCKED)

    def _join(self, leader: int) -> None:
        other = self._groups.pop(leader)
        if other.locked and not self._group.locked:
            self._lock()
        self._placed += not other.locked
        self._tell(leader, self._leader)
        smaller = other
        if len(other.pieces) > len(self._group.pieces):
            smaller, self._leader = self._group, leader
        leaders = list(self._leaders)
        for piece in smaller.pieces:
            leaders[piece] = self._leader
        self._leaders, self._group = tuple(leaders), self._group.joined(other)

    def _tell(self, piece: int, to: int) -> None:
        self._changes.append(self._table.change(piece, self._group.pose, to))
