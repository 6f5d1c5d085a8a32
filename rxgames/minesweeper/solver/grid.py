"""Sets of cells as big integers, so that one operation covers the whole board.

Cell (row, col) is bit `row * (width + 1) + col`, its *index*. The spare bit after each row is
always 0, which keeps a shift by one column from carrying a cell round to the other edge.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Self

Cell = tuple[int, int]
Cells = int
"""A set of cells, one bit each."""
Counts = tuple[Cells, Cells, Cells, Cells]
"""A number from 0 to 8 for every cell: the cells whose number has its 1, 2, 4 and 8 bit set."""


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.stride = stride = width + 1
        self.everything: Cells = int(("0" + "1" * width) * height, 2)
        self.steps = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)

    @classmethod
    def of(cls, rows: Sequence[str], alphabet: str | None = None) -> Self:
        """The grid that `rows` fill, once they are known to be a rectangle of that alphabet."""
        if isinstance(rows, str):
            raise ValueError("a board is a list of rows, not one string")
        if not rows or not rows[0]:
            raise ValueError("the board is empty")
        width = len(rows[0])
        for number, row in enumerate(rows):
            if len(row) != width:
                raise ValueError(f"row {number} has {len(row)} cells, but row 0 has {width}")
            if alphabet and (stray := row.lstrip(alphabet)):
                raise ValueError(f"row {number} has {stray[0]!r}, which is none of {alphabet}")
        return cls(width, len(rows))

    def index(self, cell: Cell) -> int:
        row, col = cell
        if not (0 <= row < self.height and 0 <= col < self.width):
            raise ValueError(f"({row}, {col}) is outside the {self.width}×{self.height} board")
        return row * self.stride + col

    def cell(self, index: int) -> Cell:
        return divmod(index, self.stride)

    def cells(self, indexes: Iterable[int]) -> tuple[Cell, ...]:
        """The rows and columns of `indexes`, in reading order."""
        return tuple([divmod(index, self.stride) for index in sorted(indexes)])

    def around(self, cells: Cells) -> Cells:
        """`cells` and all their neighbours."""
        cells |= cells << 1 | cells >> 1
        return (cells | cells << self.stride | cells >> self.stride) & self.everything

    def count_around(self, cells: Cells) -> Counts:
        """How many of `cells` touch each cell, by adding the shifted boards as binary digits."""
        left, right = cells << 1, cells >> 1
        sides_1, sides_2 = left ^ right, left & right
        row_1, row_2 = _add(left, cells, right)
        ones, carry = _add(row_1 << self.stride, sides_1, row_1 >> self.stride)
        twos, fours = _add(row_2 << self.stride, sides_2, row_2 >> self.stride)
        return ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry

    def patches(self, cells: Cells) -> Iterator[Cells]:
        """Split `cells` into groups that touch, diagonals included."""
        while cells:
            patch = cells & -cells
            while (grown := self.around(patch) & cells) != patch:
                patch = grown
            yield patch
            cells ^= patch

    def layout_rows(self, mines: Cells) -> tuple[str, ...]:
        size = self.stride * self.height
        text = f"{mines:0{size}b}"[::-1].translate(str.maketrans("10", "*."))
        return tuple(text[start : start + self.width] for start in range(0, size, self.stride))


def showing(rows: Sequence[str], characters: str) -> Cells:
    """The cells of `rows` that hold one of `characters`."""
    text = " ".join(rows).encode("ascii", "replace")
    return int(text[::-1].translate(_binary_table(characters)), 2)


def count_at(counts: Counts, cell: Cells) -> int:
    """The count of a single cell."""
    ones, twos, fours, eights = counts
    return (
        8 if eights & cell else bool(ones & cell) + 2 * bool(twos & cell) + 4 * bool(fours & cell)
    )


def with_count(cells: Cells, counts: Counts, count: int) -> Cells:
    """Those of `cells` that have this `count`."""
    for bit, have_it in enumerate(counts):
        cells &= have_it if count >> bit & 1 else ~have_it
    return cells


def indexes(cells: Cells) -> list[int]:
    """The index of each of `cells`, in reading order."""
    index = -1
    gaps = f"{cells:b}"[::-1].split("1")[:-1]
    return [index := index + len(gap) + 1 for gap in gaps]


def gather(indexes: Iterable[int]) -> Cells:
    cells = 0
    for index in indexes:
        cells |= 1 << index
    return cells


def _add(first: Cells, second: Cells, third: Cells) -> tuple[Cells, Cells]:
    either = first ^ second
    return either ^ third, first & second | either & third


@cache
def _binary_table(characters: str) -> bytes:
    return bytes(ord("1" if chr(code) in characters else "0") for code in range(256))
