"""A position as the search sees it: where each side could make each shape.

All of the engine's speed tricks are here. A *cell* is a point's number in reading order, and a set
of cells is an integer with one bit for each. Every line of the board is worked out once for each
way it gets filled: into one long integer that holds a set of cells per side and shape, and another
that holds a byte, the *code* of `weights`, per side and cell. A move changes four lines, so it
costs four look-ups. A few bitwise operations across the four directions then give, for all shapes
at once, the cells where a shape is made and those where two of it cross.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import compress

from msgspec import Struct

from rxgames.omok.engine.shapes import (
    FIVE,
    FOUR,
    GAP,
    OPEN_FOUR,
    OPEN_THREE,
    RENJU_FOUL,
    STONE,
    TWO,
    Shape,
    shapes,
)
from rxgames.omok.engine.weights import CODE, MOVERS_HEAT, OTHERS_HEAT
from rxgames.omok.rules.board import COLOURS, DIRECTIONS, EMPTY, MARK, Board, Colour, Point
from rxgames.omok.rules.fouls import foul

Cell = int
Cells = int
Side = int  # 0 is black and 1 is white

_SETS_PER_SIDE = TWO  # the weakest shape is only in the codes
_INDEX_BITS = 9  # a line's key is its index, below an octal digit for each of its points
_MAX_LINES = 40_000
_DIGITS_TO_MARKS = str.maketrans("012", EMPTY + MARK["black"] + MARK["white"])


def each(cells: Cells) -> Iterator[Cell]:
    while cells:
        cell = cells.bit_length() - 1
        yield cell
        cells ^= 1 << cell


def one_of(cells: Cells) -> Cell:
    return cells.bit_length() - 1


class Position:
    """Stones, and the side to move. Positions never change: a move gives a new one."""

    __slots__ = (
        "_codes",
        "_crossed",
        "_directions",
        "_grid",
        "_lines",
        "_made",
        "_table",
        "key",
        "side",
    )

    def __init__(
        self, table: "_Table", lines: list["_Line"], directions: list[int], codes: int, key: int
    ) -> None:
        self._table = table
        self._grid = table.grid
        self._lines = lines
        self._directions = directions
        self._codes = codes
        self.key = key  # a bit for the side to move, then black's cells, then white's
        self.side: Side = key & 1
        across, down, falling, rising = directions
        straight, slanted = across | down, falling | rising
        self._made = straight | slanted
        self._crossed = across & down | falling & rising | straight & slanted

    @staticmethod
    def of(board: Board, turn: Colour) -> "Position":
        if board.run != 5:
            raise ValueError(f"the engine plays five in a row, not {board.rule}")
        table = _Table(board)
        lines = [table[index] for index in range(len(table.grid.lines))]
        position = Position(table, lines, [0] * 4, 0, 0)
        for cell, mark in enumerate(board.cells):
            if mark != EMPTY:
                colour = "black" if mark == MARK["black"] else "white"
                position = position._turn_of(colour).after(cell)
        return position._turn_of(turn)

    def after(self, cell: Cell) -> "Position":
        table, lines, directions = self._table, self._lines.copy(), self._directions.copy()
        codes, (stone, crossing) = self._codes, self._grid.moves[self.side][cell]
        for direction, index, digit in crossing:
            old = lines[index]
            new = lines[index] = table[old.key + digit]
            directions[direction] ^= old.sets ^ new.sets
            codes += new.codes - old.codes
        return Position(table, lines, directions, codes, self.key ^ stone)

    def passed(self) -> "Position":
        return Position(self._table, self._lines, self._directions, self._codes, self.key ^ 1)

    def makes(self, side: Side, shape: Shape) -> Cells:
        """Where a stone of `side` would make `shape`."""
        grid = self._grid
        return self._made >> grid.offsets[side][shape] & grid.all

    def makes_two(self, side: Side, shape: Shape) -> Cells:
        """Where a stone of `side` would make `shape` in two directions."""
        grid = self._grid
        return self._crossed >> grid.offsets[side][shape] & grid.all

    def has_four(self) -> bool:
        """Whether either side could make five. This is quicker than asking where."""
        return bool(self._made & self._grid.fives)

    def unstoppable(self, side: Side) -> Cells:
        """Where `side` may make an open four or two fours."""
        grid = self._grid
        offsets = grid.offsets[side]
        cells = (self._made >> offsets[OPEN_FOUR] | self._crossed >> offsets[FOUR]) & grid.all
        return cells and self.allowed(side, cells)

    def has_fouls(self, side: Side) -> bool:
        return self._table.has_fouls[side]

    def allowed(self, side: Side, cells: Cells) -> Cells:
        """Those of the empty `cells` that are not forbidden to `side`."""
        if not self._table.has_fouls[side]:
            return cells
        fouls = cells & self.makes_two(side, OPEN_THREE)
        if self._table.is_renju:
            for cell in each(fouls):  # only the rules can tell which of the threes are real
                if not foul(self._renju_board(), self.point(cell), "black"):
                    fouls ^= 1 << cell
            fouls |= cells & (self.makes_two(side, FOUR) | self.makes(side, RENJU_FOUL))
        return cells & ~(fouls & ~self.makes(side, FIVE)) if fouls else cells

    @property
    def empty(self) -> Cells:
        grid = self._grid
        return grid.all & ~(self.key >> 1 | self.key >> 1 + grid.area)

    @property
    def stones(self) -> int:
        return self.key.bit_count() - self.side

    def in_line_with(self, cell: Cell) -> Cells:
        """The cells that could share a five with `cell`."""
        return self._grid.stars[cell]

    def codes(self) -> tuple[bytes, bytes]:
        """Each cell's code for the side to move, and for the other side.

        Three fours on one cell overflow into the next. Such a position is decided anyway.
        """
        area = self._grid.area
        both = self._codes.to_bytes(2 * area + 1, "little")
        return (both[area:-1], both[:area]) if self.side else (both[:area], both[area:-1])

    def heat(self) -> bytes:
        """For each cell, how much the mover's stone there would build and spoil."""
        movers, others = self.codes()
        builds, spoils = movers.translate(MOVERS_HEAT), others.translate(OTHERS_HEAT)
        return (int.from_bytes(builds) + int.from_bytes(spoils)).to_bytes(len(movers))

    def hottest(self, count: int) -> list[Cell]:
        """Up to `count` allowed moves that have any heat, hottest first."""
        heat = self.heat()
        cells = sorted(compress(range(len(heat)), heat), key=heat.__getitem__, reverse=True)
        if self._table.has_fouls[self.side]:
            allowed = self.allowed(self.side, self._grid.all)
            return [cell for cell in cells[: 2 * count] if allowed >> cell & 1][:count]
        return cells[:count]

    def by_heat(self, cells: Cells) -> list[Cell]:
        ordered = list(each(cells))
        if len(ordered) > 1:
            ordered.sort(key=self.heat().__getitem__, reverse=True)
        return ordered

    def point(self, cell: Cell) -> Point:
        return divmod(cell, self._grid.size)

    def cell(self, point: Point) -> Cell:
        return point[0] * self._grid.size + point[1]

    def _turn_of(self, colour: Colour) -> "Position":
        return self if COLOURS[self.side] == colour else self.passed()

    def _renju_board(self) -> Board:
        size = self._grid.size
        digits = "".join([row.digits for row in self._lines[:size]])
        return Board(size, "renju", 5, digits.translate(_DIGITS_TO_MARKS))


class _Line(Struct, frozen=True, gc=False):
    key: int
    digits: str
    sets: int
    codes: int


class _Grid:
    """What depends on the board's size alone."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.area = size * size
        self.all: Cells = (1 << self.area) - 1
        self.offsets = [
            [(side * _SETS_PER_SIDE + shape) * self.area for shape in range(_SETS_PER_SIDE)]
            for side in (0, 1)
        ]
        self.fives = sum(self.all << offsets[FIVE] for offsets in self.offsets)
        self.lines: list[range] = []  # the rows come first, then the columns
        self.stars: list[Cells] = [0] * self.area
        # By side and cell: what the move changes in the position's key and in four lines' keys.
        self.moves: list[list[tuple[int, list[tuple[int, int, int]]]]] = [
            [(1 | 2 << side * self.area + cell, []) for cell in range(self.area)] for side in (0, 1)
        ]
        for direction, (down, across) in enumerate(DIRECTIONS):
            lines: dict[int, list[Cell]] = {}  # by a number that stays the same along each
            for cell in range(self.area):
                lines.setdefault(cell // size * across - cell % size * down, []).append(cell)
            for line in lines.values():
                stride = max(1, down * size + across)
                self._add_line(direction, range(line[0], line[-1] + 1, stride))

    def _add_line(self, direction: int, cells: range) -> None:
        for at, cell in enumerate(cells):
            self.stars[cell] |= sum(1 << near for near in cells[max(0, at - 4) : at + 5])
            for side in (0, 1):
                digit = side + 1 << _INDEX_BITS + 3 * (len(cells) - 1 - at)
                self.moves[side][cell][1].append((direction, len(self.lines), digit))
        self.lines.append(cells)


_grid = cache(_Grid)


class _Table(dict[int, _Line]):
    """The lines met so far by the positions that descend from one board, filled in on demand."""

    def __init__(self, board: Board) -> None:
        self.grid = _grid(board.size)
        self.is_renju = board.rule == "renju"
        self.exact = [board.needs_exact_run(colour) for colour in COLOURS]
        self.has_fouls = [board.has_fouls(colour) for colour in COLOURS]

    def __missing__(self, key: int) -> _Line:
        if len(self) >= _MAX_LINES:
            self.clear()
        cells, area = self.grid.lines[key & (1 << _INDEX_BITS) - 1], self.grid.area
        digits = f"{key >> _INDEX_BITS:0{len(cells)}o}"
        sets = codes = 0
        for side, (own, other) in enumerate(("12", "21")):
            cell = cells.start
            for stretch in digits.split(other):
                if len(stretch) >= 5 and own in stretch and GAP in stretch:
                    marks = stretch.replace(own, STONE)
                    spread = _spread(marks, self.exact[side], cells.step, area)
                    sets |= spread[0] << self.grid.offsets[side][0] + cell
                    codes += spread[1] << 8 * (side * area + cell)
                cell += (len(stretch) + 1) * cells.step
        line = self[key] = _Line(key, digits, sets, codes)
        return line


@lru_cache(maxsize=1 << 15)
def _spread(stretch: str, exact: bool, stride: int, area: int) -> tuple[int, int]:
    """A stretch's sets and codes, as if it were black's and began in the first cell."""
    sets = codes = 0
    for at, shape in shapes(stretch, exact):
        if shape < _SETS_PER_SIDE:
            sets |= 1 << shape * area + at * stride
        codes += CODE.get(shape, 0) << 8 * at * stride
    return sets, codes
