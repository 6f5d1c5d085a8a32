"""The stones on a square board, and the rule they are played under."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, Self, get_args

from msgspec import Struct
from msgspec.structs import replace

Colour = Literal["black", "white"]
Rule = Literal["tic-tac-toe", "freestyle", "standard", "omok", "renju"]
Point = tuple[int, int]
Move = Point | None  # None is a pass
Run = tuple[Point, ...]  # unbroken stones of one colour, from end to end

COLOURS: tuple[Colour, Colour] = ("black", "white")
RULES: tuple[Rule, ...] = get_args(Rule)
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
MAX_SIZE = 52  # as many lines as SGF has letters for

EMPTY = "."
EDGE = "#"
MARK: dict[Colour, str] = {"black": "b", "white": "w"}
REACH = 5  # the farthest stone that can turn a five through a point into an overline

_COLOUR_OF: dict[str, Colour] = {mark: colour for colour, mark in MARK.items()}


def opponent(colour: Colour) -> Colour:
    return "white" if colour == "black" else "black"


def colour_after(moves: int) -> Colour:
    """Whose turn it is after so many moves, passes included."""
    return COLOURS[moves % 2]


class Board(Struct, frozen=True):
    """A position. Placing a stone gives a new board.

    >>> Board.empty(3, "tic-tac-toe").place((0, 2), "black").rows
    ('..b', '...', '...')
    """

    size: int
    rule: Rule
    run: int  # how many in a row win
    cells: str  # a mark for each point, in reading order

    @classmethod
    def empty(cls, size: int, rule: str, run: int | None = None) -> Self:
        """A board without stones. Unless given, `run` is 3 in tic-tac-toe and otherwise 5."""
        if rule not in RULES:
            raise ValueError(f"unknown rule {rule!r}: choose from {', '.join(RULES)}")
        if type(size) is not int or not 1 <= size <= MAX_SIZE:
            raise ValueError(f"the size must be a whole number from 1 to {MAX_SIZE}, not {size!r}")
        if run is None:
            run = 3 if rule == "tic-tac-toe" else 5
        if type(run) is not int or run < 1:
            raise ValueError(f"the run must be a whole number from 1 up, not {run!r}")
        if rule in ("omok", "renju") and run != 5:
            raise ValueError(f"{rule} needs a run of 5, not {run}")
        return cls(size, rule, run, EMPTY * size**2)

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple(self.cells[at : at + self.size] for at in range(0, self.size**2, self.size))

    @property
    def is_full(self) -> bool:
        return EMPTY not in self.cells

    def __contains__(self, point: Point) -> bool:
        return 0 <= point[0] < self.size and 0 <= point[1] < self.size

    def stone(self, point: Point) -> Colour | None:
        """The stone on a point; None if it is empty or off the board."""
        return _COLOUR_OF.get(self.cells[self._index(point)]) if point in self else None

    def empty_points(self) -> list[Point]:
        return [divmod(at, self.size) for at, mark in enumerate(self.cells) if mark == EMPTY]

    def vacant(self, point: object) -> Point:
        """Check that `point`, which may come from anywhere, is an empty point of this board."""
        match point:
            case (int(row), int(col)) if bool not in (type(row), type(col)):
                if (row, col) not in self:
                    raise ValueError(f"{(row, col)} is off the {self.size}×{self.size} board")
                if self.cells[self._index((row, col))] != EMPTY:
                    raise ValueError(f"{(row, col)} is already taken")
                return row, col
        raise ValueError(f"a point is a pair of whole numbers (row, col), not {point!r}")

    def place(self, point: Point, colour: Colour) -> Self:
        """Put a stone on an empty point. Whether the rule allows it is not checked here."""
        return self._marked(self.vacant(point), MARK[colour])

    def place_all(self, points: Iterable[Point], colour: Colour) -> Self:
        board = self
        for point in points:
            board = board.place(point, colour)
        return board

    def remove(self, point: Point) -> Self:
        if self.stone(point) is None:
            raise ValueError(f"there is no stone on {point}")
        return self._marked(point, EMPTY)

    def lines_through(self, point: Point) -> list[str]:
        """For each direction, the marks from `REACH` points before `point` to as many after it."""
        spans = _spans(self.size, point)
        return [before + self.cells[span] + after for before, span, after in spans]

    def has_fouls(self, colour: Colour) -> bool:
        return self.rule == "omok" or (self.rule == "renju" and colour == "black")

    def needs_exact_run(self, colour: Colour | None) -> bool:
        """Whether an overline, a run longer than the winning one, fails to win for this colour."""
        return self.rule in ("standard", "omok") or (self.rule == "renju" and colour == "black")

    def winning_line(self, point: Point) -> Run:
        """The run with which the stone on `point` wins; empty if it does not."""
        longest = self.run if self.needs_exact_run(self.stone(point)) else self.size
        return next((run for run in self._runs(point) if self.run <= len(run) <= longest), ())

    def overline(self, point: Point) -> Run:
        """The run through the stone on `point` that is too long to win; empty if there is none."""
        runs = self._runs(point) if self.needs_exact_run(self.stone(point)) else ()
        return next((run for run in runs if len(run) > self.run), ())

    def _runs(self, point: Point) -> Iterator[Run]:
        colour = self.stone(point)
        for direction in DIRECTIONS if colour else ():
            first = last = 0
            while self.stone(along(point, direction, first - 1)) == colour:
                first -= 1
            while self.stone(along(point, direction, last + 1)) == colour:
                last += 1
            yield tuple(along(point, direction, steps) for steps in range(first, last + 1))

    def _index(self, point: Point) -> int:
        return point[0] * self.size + point[1]

    def _marked(self, point: Point, mark: str) -> Self:
        at = self._index(point)
        return replace(self, cells=self.cells[:at] + mark + self.cells[at + 1 :])


def along(point: Point, direction: Point, steps: int) -> Point:
    return point[0] + steps * direction[0], point[1] + steps * direction[1]


@cache
def _spans(size: int, point: Point) -> list[tuple[str, slice, str]]:
    """Each line through a point as a slice of the cells, with what lies off the board around it."""
    spans = []
    for direction in DIRECTIONS:
        inside = [
            steps
            for steps in range(-REACH, REACH + 1)
            if all(0 <= number < size for number in along(point, direction, steps))
        ]
        at = point[0] * size + point[1]
        stride = max(1, direction[0] * size + direction[1])
        span = slice(at + inside[0] * stride, at + inside[-1] * stride + 1, stride)
        spans.append((EDGE * (REACH + inside[0]), span, EDGE * (REACH - inside[-1])))
    return spans
