"""Interlocking pieces that are joined, and where they lie.

A group is a fragment of the finished picture. Its *pose* is the position and rotation that the
whole picture would need for the fragment to be where it is. Two groups fit when they share an edge
and their poses nearly agree. A group is in its final place when its pose is the frame's. A pose
reveals where a piece belongs, so it stays on the server.
"""

from typing import NamedTuple

import msgspec

Point = tuple[int, int]
Box = tuple[int, int, int, int]
"""The least x and y, then the greatest."""


def turned(point: Point, quarters: int) -> Point:
    """Clockwise, with y growing downwards.

    >>> turned((3, 1), 1)
    (-1, 3)
    """
    x, y = point
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarters % 4]


class Pose(NamedTuple):
    x: int
    y: int
    turn: int

    @classmethod
    def putting(cls, home: Point, x: int, y: int, turn: int) -> "Pose":
        """The pose under which the point `home` of the picture lies at x, y."""
        across, down = turned(home, turn)
        return cls(x - across, y - down, turn % 4)

    def of(self, home: Point) -> Point:
        across, down = turned(home, self.turn)
        return self.x + across, self.y + down

    def near(self, other: "Pose", reach: float) -> bool:
        distance = (self.x - other.x) ** 2 + (self.y - other.y) ** 2
        return self.turn == other.turn and distance <= reach**2


FRAME = Pose(0, 0, 0)


class Group(msgspec.Struct, frozen=True):
    pieces: frozenset[int]
    neighbours: frozenset[int]
    """The pieces outside the group that share an edge with it."""
    span: Box
    """The box around the centres of the group's pieces, in the finished picture."""
    pose: Pose
    locked: bool = False
    tray: int = 0
    """The tray in which a single piece lies, or 0 on the table."""

    def extent(self, pose: Pose) -> Box:
        """The box around the centres of the group's pieces, on the table."""
        (x0, y0), (x1, y1) = pose.of(self.span[:2]), pose.of(self.span[2:])
        return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)

    def kept_within(self, bounds: Box, pose: Pose) -> Pose:
        left, top, right, bottom = self.extent(pose)
        across = max(0, bounds[0] - left) + min(0, bounds[2] - right)
        down = max(0, bounds[1] - top) + min(0, bounds[3] - bottom)
        return Pose(pose.x + across, pose.y + down, pose.turn)

    def joined(self, other: "Group") -> "Group":
        """One group made of both, with this group's pose."""
        pieces = self.pieces | other.pieces
        left, top = map(min, self.span[:2], other.span[:2])
        right, bottom = map(max, self.span[2:], other.span[2:])
        neighbours = (self.neighbours | other.neighbours) - pieces
        return Group(pieces, neighbours, (left, top, right, bottom), self.pose, self.locked)
