"""The ways to read a name from a row, and which of them suit a table best."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from rxgames.cards.names import vocabulary as terms
from rxgames.cards.names.addresses import without_address
from rxgames.cards.names.listing import NO_DETAIL
from rxgames.cards.names.shapes import EAST_ASIAN, SAMPLE, counts_up, kind, most, typical
from rxgames.cards.names.sheet import Row, column_of

INVERTED = re.compile(r"[^,\d@]+, [^,\d@]+(, ([JS]r\.?|II+|IV|Ph\.?D\.?|M\.?D\.?))?")
_PRIVATE = re.compile(r"@|\d(\D?\d){3}")
"""An address, a phone number or a staff number."""
_CLOSE = 0.85
"""The host is asked about the readings that reach this share of the best score."""
LIKE_NAMES = 0.7
"""The least score of a column of names. If none reaches it, the host is asked about all."""


class Reading(NamedTuple):
    how: Literal["column", "joined", "whole", "every_cell", "first_of_line"]
    column: int = 0
    family: int = 0
    """The column of family names, which `joined` puts with the given names in `column`."""

    def read(self, row: Row) -> str:
        name = row.cell(self.column)
        if self.how == "whole":
            name = row.whole or name
        elif self.how == "every_cell":
            name = "".join(row.cells)  # the row has been split into rows of one cell
        elif self.how == "joined":
            family = row.cell(self.family)
            is_family_first = EAST_ASIAN.fullmatch(family + name)
            name = family + name if is_family_first else f"{name} {family}".strip()
        return without_address(name)


def scored(headings: Sequence[str], rows: Sequence[Row]) -> dict[Reading, float]:
    """Score each column by what it holds, with its heading as a hint; then the other readings."""
    rows = rows[:SAMPLE]
    sample, scores = typical(rows), dict[Reading, float]()
    for at, title in enumerate(headings):
        column = Reading("column", at)
        scores[column] = _likeness(list(map(column.read, sample))) * (1 + terms.promise(title) / 4)
    for joined in _halves(headings, sample):
        scores[joined] = 2.4 * _likeness(list(map(joined.read, sample)))
        for half in (joined.column, joined.family):
            scores[Reading("column", half)] /= 2
    if not any(headings) and (joined := _unheaded_halves(len(headings), sample)):
        first = scores[Reading("column", joined.column)]
        is_distinct = len(set(column_of(sample, joined.family))) > 0.6 * len(sample)
        scores[joined] = 2 if joined.family < joined.column else first * is_distinct
    if any(row.whole and not row.is_lone for row in rows):
        scores[Reading("whole")] = 9 if _is_one_column(headings, rows) else 0
    return scores


def closest(scores: dict[Reading, float], rows: Sequence[Row]) -> list[Reading]:
    """The readings that score about as well as the best. The first of them is the guess."""
    least = _CLOSE * max(scores.values())
    close = [reading for reading, score in scores.items() if score >= least]
    # A list that has everyone's address is unlikely to have only their given names.
    has_halves = close[-1].how == "joined" and Reading("column", close[-1].column) in close
    if has_halves and most("@" in "".join(row.cells) for row in typical(rows)):
        close.insert(0, close.pop())
    if max(scores.values()) < LIKE_NAMES:
        close += sorted(filter(scores.get, scores.keys() - close), key=lambda it: (-scores[it], it))
    return close


def agree(one: Reading, other: Reading, rows: Sequence[Row]) -> bool:
    """Whether the two give the same names, where both give one."""
    pairs = ((one.read(row), other.read(row)) for row in rows[:SAMPLE])
    return most((a == b for a, b in pairs if a and b), 0.6)


def group_column(headings: Sequence[str], rows: Sequence[Row], names: Reading) -> int:
    """The column that may be shown to the audience under the names, or `NO_DETAIL`."""
    if names.how in ("whole", "every_cell"):
        return NO_DETAIL
    for at, title in enumerate(headings):
        are_groups = most(map(terms.A_GROUP.fullmatch, column_of(rows[:SAMPLE], at)), 0.6)
        if at != names.column and (are_groups or terms.GROUP.fullmatch(terms.heading(title))):
            cells = set(column_of(rows, at))
            if cells and not any(map(_PRIVATE.search, cells)):
                return at
    return NO_DETAIL


def _likeness(cells: Sequence[str]) -> float:
    """From 0 to about 1: names are in every row, differ from each other, and are short words."""
    distinct = set(cells) - {""}
    if not distinct or (counts_up(cells) and cells[0] == "1"):
        return 0.1 if distinct else 0.05
    filled = len(cells) - cells.count("")
    worth = sum(map(_worth, distinct)) / len(distinct)
    return worth * (0.4 * filled + 0.6 * len(distinct)) / len(cells)


def _worth(cell: str) -> float:
    if kind(cell) in ("number", "address") or (len(cell) == 1 and cell.isascii()):
        return 0.42 if "@" in cell else 0.3  # an address is someone's, and a score is not
    is_label = len(cell) > 40 or terms.A_GROUP.fullmatch(cell) or terms.TITLE.search(cell)
    if is_label or kind(cell) == "code":
        return 0.55
    if terms.KOREAN_NAME.fullmatch(cell.partition(" ")[0]):
        return 1.3
    return 1.1 if terms.FULL_NAME.fullmatch(cell) else 1


def _halves(headings: Sequence[str], rows: Sequence[Row]) -> Iterator[Reading]:
    """The pairs of columns whose headings say that they hold given and family names."""
    givens, families, plain = (
        [at for at, title in enumerate(headings) if pattern.fullmatch(terms.heading(title))]
        for pattern in (terms.GIVEN, terms.FAMILY, terms.NAME)
    )
    # Beside `Last name` or `First name`, a plain `Name` is the other half.
    for given, family in zip(givens or plain, families or plain, strict=False):
        whole, half = (given, family) if given in plain else (family, given)
        cells = ((row.cell(whole), row.cell(half)) for row in rows)
        if whole not in plain or not most((b in a or " " in a for a, b in cells), 0.6):
            yield Reading("joined", given, family)


def _unheaded_halves(width: int, rows: Sequence[Row]) -> Reading | None:
    for at in range(width - 1):
        halves = [(row.cell(at), row.cell(at + 1)) for row in rows]
        if most(len(a) == 1 and terms.KOREAN_NAME.fullmatch(a + b) for a, b in halves):
            return Reading("joined", at + 1, at)
        are_words = most((kind(a) == kind(b) == "word" and " " not in a for a, b in halves), 0.7)
        if are_words and not most((EAST_ASIAN.match(a) for a, _ in halves), 0.5):
            return Reading("joined", at, at + 1)
    return None


def _is_one_column(headings: Sequence[str], rows: Sequence[Row]) -> bool:
    """Whether the commas are part of the names, as in `Smith, John`."""
    if any(headings):
        return not any(headings[1:]) and most(", " in r.whole for r in rows if not r.is_lone)
    rows = [row for row in rows if not row.is_lone]
    has_groups = len(set(column_of(rows, 1))) < len(rows) and most(" " in r.cell(0) for r in rows)
    return not has_groups and all(INVERTED.fullmatch(row.whole) for row in rows)
