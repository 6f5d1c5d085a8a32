"""The ways to read a name from a row, and which of them is most likely right for a table."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from rxgames.cards.names.listing import NO_DETAIL
from rxgames.cards.names.shapes import SAMPLE, counts_up, kind, most, typical
from rxgames.cards.names.sheet import Row, column_of
from rxgames.cards.names.vocabulary import (
    A_GROUP,
    FAMILY,
    GIVEN,
    GROUP,
    KOREAN_NAME,
    NAME,
    heading,
    promise,
)

_EAST_ASIAN = re.compile("[가-힣\u3040-\u9fff]+")
_PRIVATE = re.compile(r"@|\d(\D?\d){3}")
"""An address, a phone number or a staff number."""


class Reading(NamedTuple):
    how: Literal["column", "joined", "whole", "every_cell", "first_of_line"]
    column: int = 0
    family: int = 0
    """The column of family names, which `joined` puts with the given names in `column`."""

    def read(self, row: Row) -> str:
        if self.how == "whole":
            return row.whole or row.cell(0)
        if self.how == "joined":
            given, family = row.cell(self.column), row.cell(self.family)
            is_family_first = _EAST_ASIAN.fullmatch(family + given)
            return family + given if is_family_first else f"{given} {family}".strip()
        return row.cell(self.column)


def scored(headings: Sequence[str], rows: Sequence[Row]) -> dict[Reading, float]:
    """Score each column, then the other readings that suit the rows.

    The likeliest scores highest.
    """
    rows = rows[:SAMPLE]
    sample = typical(rows)
    scores = {}
    for at, title in enumerate(headings):
        cells = [row.cell(at) for row in sample]
        is_empty = not any(cells) and not NAME.fullmatch(heading(title))
        scores[Reading("column", at)] = -9 if is_empty else promise(title) + _likeness(cells)
    if joined := _split_names(headings, sample):
        scores[joined[0]] = joined[1] + _likeness(list(map(joined[0].read, sample)))
    if any(row.whole and not row.is_lone for row in rows):
        bonus = 8 if _is_one_column(headings, rows) else -2
        scores[Reading("whole")] = bonus + _likeness([row.whole for row in rows])
    return scores


def best(scores: dict[Reading, float]) -> Reading:
    """The best reading. Scores are rounded, so that the first of two similar columns wins."""
    return max(scores, key=lambda reading: round(scores[reading] * 4))


def group_column(headings: Sequence[str], rows: Sequence[Row], names: Reading) -> int:
    """The column that may be shown to the audience under the names, or `NO_DETAIL`."""
    if names.how != "whole":
        for at, title in enumerate(headings):
            is_named = GROUP.fullmatch(heading(title))
            is_group = is_named or most(map(A_GROUP.fullmatch, column_of(rows[:SAMPLE], at)), 0.6)
            if is_group and at != names.column:
                cells = set(column_of(rows, at))
                if cells and not any(map(_PRIVATE.search, cells)):
                    return at
    return NO_DETAIL


def _likeness(cells: Sequence[str]) -> float:
    """How much a column looks like names, from 0 to about 1.

    Names are in every row, differ from each other, and are short words.
    """
    if counts_up(cells) and cells[0] == "1":
        return 0.1

    def worth(cell: str) -> float:
        if not any(map(str.isalpha, cell)) or "@" in cell or (len(cell) == 1 and cell.isascii()):
            return 0.3
        if kind(cell) != "word" or len(cell) > 40 or A_GROUP.fullmatch(cell):
            return 0.5
        return 1.3 if KOREAN_NAME.fullmatch(cell.partition(" ")[0]) else 1

    return sum(worth(cell) for cell in set(cells) if cell) / max(1, len(cells))


def _split_names(headings: Sequence[str], rows: Sequence[Row]) -> tuple[Reading, float] | None:
    """The two columns that hold the halves of a name, and how sure that is."""

    def find(pattern: re.Pattern[str]) -> int | None:
        return next((at for at, h in enumerate(headings) if pattern.fullmatch(heading(h))), None)

    given, family, name = find(GIVEN), find(FAMILY), find(NAME)
    # Beside `Last name` or `First name`, a plain `Name` is the other half, unless it has both.
    given, family = name if given is None else given, name if family is None else family
    if given is not None and family is not None and given != family:
        whole, half = (given, family) if name == given else (family, given)
        is_whole = name == whole and most(
            (row.cell(half) in row.cell(whole) or " " in row.cell(whole) for row in rows), 0.6
        )
        return Reading("joined", given, family), -1 if is_whole else 7
    if not any(headings):
        for at in range(len(headings) - 1):
            halves = [(row.cell(at), row.cell(at + 1)) for row in rows]
            if most(len(a) == 1 and KOREAN_NAME.fullmatch(a + b) for a, b in halves):
                return Reading("joined", at + 1, at), 2
            if most(kind(a) == kind(b) == "word" and " " not in a + b for a, b in halves):
                return Reading("joined", at, at + 1), -1
    return None


def _is_one_column(headings: Sequence[str], rows: Sequence[Row]) -> bool:
    """Whether the commas are part of the names, as in `Smith, John`."""
    if any(headings):
        return not any(headings[1:]) and most(", " in r.whole for r in rows if not r.is_lone)
    rows = [row for row in rows if not row.is_lone]
    has_groups = len(set(column_of(rows, 1))) < len(rows) and most(" " in r.cell(0) for r in rows)
    return not has_groups and all(re.fullmatch(r"[^,\d@]+, [^,\d@]+", row.whole) for row in rows)
