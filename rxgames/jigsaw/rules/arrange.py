"""Laying pieces out so that none overlaps: to gather or tidy them, and from a tray.

The table is ruled into cells, each large enough for a piece with its knobs. Only what a player can
see (positions, shapes and ids) decides who gets which, so no arrangement hints at the solution.
"""

import functools
import itertools
import math
from collections.abc import Collection, Iterable

from rxgames.jigsaw.actions import Layout, Spot
from rxgames.jigsaw.rules.groups import Box, Point
from rxgames.jigsaw.rules.scatter import SCREEN_SHAPES
from rxgames.jigsaw.rules.tabletop import Tabletop

_SLACK = 1.06  # the size of a cell, as a multiple of a sprite's


def gather(
    table: Tabletop, held: Collection[int], *, edges_first: bool, upright: bool
) -> tuple[Spot, ...]:
    """Single pieces go to the cells nearest the frame that no group covers."""
    singles, others = [], []
    for leader, group in table.groups.items():
        if not group.tray:
            is_free = len(group.pieces) == 1 and not group.locked and leader not in held
            (singles if is_free else others).append(leader)
    singles.sort(key=lambda piece: (edges_first and not table.is_edge(piece), piece))
    around = _around_the_frame(table.cut.layout, table.cut.bounds, upright)
    cells = sorted(around, key=_covered(table, others).__contains__)
    return tuple(Spot(piece, *cell) for piece, cell in zip(singles, cells, strict=False))


def tip_out(
    table: Tabletop, pieces: Iterable[int], near: Point, *, upright: bool
) -> tuple[Spot, ...]:
    """Pieces from a tray go to the free cells outside the frame that are nearest to a point."""
    covered = _covered(table, (leader for leader, one in table.groups.items() if not one.tray))
    cells = sorted(
        _around_the_frame(table.cut.layout, table.cut.bounds, upright),
        key=lambda cell: (cell in covered, (cell[0] - near[0]) ** 2 + (cell[1] - near[1]) ** 2),
    )
    return tuple(Spot(piece, *cell) for piece, cell in zip(pieces, cells, strict=False))


def tidy(table: Tabletop, leaders: Iterable[int], *, upright: bool) -> tuple[Spot, ...]:
    """Rows of groups, the tallest first, in a block around the middle of where they were."""
    groups = {leader: table.groups[leader] for leader in leaders}
    boxes = {
        leader: one.extent(one.pose)
        for leader, one in groups.items()
        if not (one.locked or one.tray)
    }
    if not boxes:
        return ()
    width, height = _pitch(table.cut.layout)
    sizes = {one: (x1 - x0 + width, y1 - y0 + height) for one, (x0, y0, x1, y1) in boxes.items()}
    area = sum(map(math.prod, sizes.values()))
    longest_row = math.sqrt(SCREEN_SHAPES[upright] * area) + width / 2
    corners, x, y, block_width, block_height = {}, 0, 0, 0, 0
    for leader in sorted(boxes, key=lambda one: (-sizes[one][1], one)):
        if x and x + sizes[leader][0] > longest_row:
            x, y = 0, block_height
        corners[leader] = x, y
        x += sizes[leader][0]
        block_width, block_height = max(block_width, x), max(block_height, y + sizes[leader][1])
    bounds, were = table.cut.bounds, boxes.values()
    left = _start([box[0] + box[2] for box in were], block_width - width, bounds[0], bounds[2])
    top = _start([box[1] + box[3] for box in were], block_height - height, bounds[1], bounds[3])
    spots = []
    for leader, (x, y) in corners.items():
        now, box = groups[leader].pose.of(table.home(leader)), boxes[leader]
        spots.append(Spot(leader, left + x + now[0] - box[0], top + y + now[1] - box[1]))
    return tuple(spots)


def _covered(table: Tabletop, leaders: Iterable[int]) -> set[Point]:
    """The four cells around each piece of these groups."""
    (width, height), (left, top) = _pitch(table.cut.layout), _first_cell(table.cut.layout)
    covered = set()
    for group in (table.groups[leader] for leader in leaders):
        for x, y in (group.pose.of(table.home(piece)) for piece in group.pieces):
            col, row = x - (x - left) % width, y - (y - top) % height
            covered.update(itertools.product((col, col + width), (row, row + height)))
    return covered


def _start(doubled_middles: list[int], length: int, least: int, most: int) -> int:
    """Where a block begins that is centred on these middles, as far as the table allows."""
    start = (sum(doubled_middles) // len(doubled_middles) - length) // 2
    return max(least, min(start, most - length))


def _pitch(layout: Layout) -> Point:
    return math.ceil(layout.cell[0] * _SLACK), math.ceil(layout.cell[1] * _SLACK)


def _first_cell(layout: Layout) -> Point:
    """The cell just outside the frame's upper left corner. The grid is centred on the frame."""
    (width, height), (x, y) = _pitch(layout), layout.middle
    across = math.ceil(layout.cols * layout.width / width) + 1
    down = math.ceil(layout.rows * layout.height / height) + 1
    return x - across * width // 2, y - down * height // 2


@functools.lru_cache(16)
def _around_the_frame(layout: Layout, bounds: Box, upright: bool) -> list[Point]:
    """The table's cells around the frame, in the order in which zooming out shows them."""
    (width, height), (left, top), middle = _pitch(layout), _first_cell(layout), layout.middle
    right, bottom = 2 * middle[0] - left, 2 * middle[1] - top
    shape = SCREEN_SHAPES[upright]
    rings = math.isqrt(layout.cols * layout.rows) * 2 // 3 + 2
    cells = [
        (x, y)
        for x in range(left - rings * width, right + rings * width, width)
        for y in range(top - rings * height, bottom + rings * height, height)
        if bounds[0] < x < bounds[2] and bounds[1] < y < bounds[3]
        if not (left < x < right - width / 2 and top < y < bottom - height / 2)
    ]

    def remoteness(cell: Point) -> tuple[float, float]:
        across, down = abs(cell[0] - middle[0]) / shape, abs(cell[1] - middle[1])
        on_screen = max(across, down, (middle[0] - left) / shape, middle[1] - top)
        return on_screen, math.hypot(across, down)

    return sorted(cells, key=remoteness)
