"""What cells look like, so that a row can be compared with the rows around it."""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import dropwhile
from typing import Literal, NamedTuple, TypeVar

from rxgames.cards.names.sheet import Row, column_of, width_of
from rxgames.cards.names.vocabulary import KOREAN_FAMILY, TOTAL

SAMPLE = 200
"""How many rows are looked at to make a guess about a whole column."""

T = TypeVar("T")
Kind = Literal["empty", "word", "number", "code", "address"]

_DIGIT = re.compile(r"\d")
_LETTER = re.compile(r"[^\W\d_]")
_EAST_ASIAN = re.compile("[가-힣\u3040-\u9fff]")
_KOREAN_PHRASE = re.compile(f"(?![{KOREAN_FAMILY}])[가-힣]{{4}}")
_PUNCTUATION = re.compile(r"^[^\w\"'“‘]|[:!?=]|,.*,")


def kind(cell: str) -> Kind:
    if not cell:
        return "empty"
    if "@" in cell:
        return "address"
    if not _DIGIT.search(cell):
        return "word"
    return "code" if _LETTER.search(cell) else "number"


class Shape(NamedTuple):
    kind: Kind
    punctuated: bool
    east_asian: bool
    words: int
    proper: bool
    """Whether it is written as a name is: with capitals, or from a Korean family name."""


@functools.lru_cache(16)  # the same row is looked up several times in succession
def shape(cell: str) -> Shape:
    return Shape(
        kind(cell),
        bool(_PUNCTUATION.search(cell)),
        bool(_EAST_ASIAN.search(cell)),
        min(cell.count(" ") + 1, 6),
        not cell.rpartition(" ")[2][:1].islower() and not _KOREAN_PHRASE.match(cell),
    )


class Looks:
    """The shapes of the names in a list."""

    def __init__(self, names: Sequence[str]) -> None:
        names = names[:: len(names) // SAMPLE + 1]
        self._names = Counter(names)
        self._shapes = Counter(map(shape, names))
        self._judged: dict[Shape, bool] = {}
        self.usual = commonest(self._shapes.elements(), shape(""))

    def has_twin(self, cell: str) -> bool:
        """Whether another name has the same shape."""
        return self._shapes[shape(cell)] > self._names[cell]

    def is_odd(self, cell: str) -> bool:
        """Whether a name has digits, punctuation or a length that few of the other names have."""
        own = shape(cell)
        if own not in self._judged:
            alike = sum(n for other, n in self._shapes.items() if _sort(other) == _sort(own))
            self._judged[own] = _sort(own) != _sort(self.usual) and alike * 3 <= self._names.total()
        return self._judged[own]


def _sort(each: Shape) -> tuple[Kind, bool, bool]:
    return each.kind, each.punctuated, each.words > (2 if each.east_asian else 4)


def commonest(values: Iterable[T], default: T) -> T:
    return next((value for value, _ in Counter(values).most_common(1)), default)


def usual_kinds(rows: Sequence[Row]) -> list[Kind]:
    """The usual kind of cell in each column. It is `empty` if half of the rows leave it empty."""
    rows = [row for row in rows[:SAMPLE] if not row.is_lone] or rows[:SAMPLE]
    columns = (column_of(rows, at) for at in range(width_of(rows)))
    counts = (Counter[Kind](map(kind, cells)) for cells in columns)
    return [
        each.most_common(1)[0][0] if 2 * each.total() > len(rows) else "empty" for each in counts
    ]


def typical(rows: Sequence[Row]) -> list[Row]:
    """A sample without the totals, and without the titles and notes if it has several columns."""
    sample = [row for row in rows[:SAMPLE] if not TOTAL.fullmatch(row.filled[0][:80])]
    below_titles = list(dropwhile(lambda row: row.is_lone and row.cells[0], sample))
    wide = [row for row in below_titles if not (row.is_lone and row.cells[0])]
    is_wide = 2 * len(wide) >= len(sample) or (len(wide) > 1 and 2 * len(wide) > len(below_titles))
    return wide if is_wide and wide else sample or list(rows[:SAMPLE])


def counts_up(cells: Sequence[str]) -> bool:
    """Whether these cells are row numbers."""
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 6]
    return 2 * len(numbers) > len(cells) > 1 and numbers == list(
        range(numbers[0], numbers[0] + len(numbers))
    )


def most(flags: Iterable[object], share: float = 0.8) -> bool:
    counted = list(map(bool, flags))
    return bool(counted) and sum(counted) >= share * len(counted)
