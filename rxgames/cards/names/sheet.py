"""Rows of cells, whichever kind of file they came from."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rxgames.cards.names.limits import MAX_COLUMNS, MAX_ROWS
from rxgames.table import clean_text

_LONGEST_PLAIN_ROW = 2000


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]
    whole: str = ""
    """The line before it was split, if its commas may be part of a name."""
    hidden: bool = False
    after_gap: bool = False
    """Whether an empty row is above it."""
    struck: bool = False
    spans: Sequence[tuple[str, int]] = ()
    """For each of its cells that is merged with others: the text, and the last row's number."""
    mark: str = ""
    """The reason that follows from its position, as for a row of headings."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def picked(self, columns: Iterable[int]) -> "Row":
        return self._replace(cells=tuple(map(self.cell, columns)))

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def is_lone(self) -> bool:
        return len(self.cells) - self.cells.count("") == 1


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    """The filled rows, at most `MAX_ROWS` of them."""


def sheet(name: str, rows: Iterable[Row]) -> Sheet:
    kept, after_gap = list[Row](), False
    for row in rows:
        cells = _cleaned(row.cells) if any(row.cells) else ()
        if any(cells):
            kept.append(row._replace(cells=cells, after_gap=after_gap and bool(kept)))
        after_gap = not any(cells)
        if len(kept) == MAX_ROWS:
            break
    return Sheet(name, kept)


def narrowed(rows: list[Row]) -> list[Row]:
    """Rows without their last empty cells. Over the limit, one column too many is kept."""
    if width_of(rows) > MAX_COLUMNS:
        filled = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
        rows = [row.picked(filled[: MAX_COLUMNS + 1]) for row in rows]
    return [row if row.cells[-1] else _trimmed(row) for row in rows if any(row.cells)]


def _trimmed(row: Row) -> Row:
    return row._replace(cells=tuple("\t".join(row.cells).rstrip("\t").split("\t")))


def width_of(rows: Iterable[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def column_of(rows: Iterable[Row], column: int) -> list[str]:
    """A column's cells that are not empty."""
    return [cell for row in rows if (cell := row.cell(column))]


def _cleaned(cells: Sequence[str]) -> tuple[str, ...]:
    """The whole row is checked first, which is faster, as most rows are clean."""
    line = " ".join(filter(None, cells))
    is_plain = (
        len(line) < _LONGEST_PLAIN_ROW
        and line.isprintable()
        and "  " not in f" {line} "
        and "\u3164" not in line  # the one invisible character that counts as printable
        and unicodedata.is_normalized("NFC", line)
    )
    return tuple(cells if is_plain else map(clean_text, cells))
