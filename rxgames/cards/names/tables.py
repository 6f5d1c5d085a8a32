"""A sheet as the tables on it, and which of them hold the entrants."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rxgames.cards.names.columns import Reading, best, scored
from rxgames.cards.names.headings import heading_rows
from rxgames.cards.names.layouts import run_across, stacked
from rxgames.cards.names.shapes import SAMPLE, Looks, kind, most, usual_kinds
from rxgames.cards.names.sheet import Row, Sheet, narrowed, width_of
from rxgames.cards.names.vocabulary import A_GROUP, NAMES_BELOW, ONLY_TITLE, TITLE, promise
from rxgames.table import Refused


@dataclass
class Table:
    """The rows under one set of headings, which may come again between them."""

    headings: tuple[str, ...]
    rows: list[Row] = field(default_factory=list)
    marks: dict[int, str] = field(default_factory=dict)
    """The reasons that follow from a row's position, by the row's index in `rows`."""
    reading: Reading = field(default=Reading("column"))
    score: float = 0
    left_out: str = ""
    """If the table does not hold the entrants, the reason for leaving out all of its rows."""
    runs_across: bool = False

    @property
    def body(self) -> list[Row]:
        return [row for at, row in enumerate(self.rows) if at not in self.marks]

    @property
    def is_named(self) -> bool:
        return any(promise(cell) >= NAMES_BELOW for cell in self.headings)

    def names(self) -> list[str]:
        return [name for row in self.body if (name := self.reading.read(row))]


def tables_of(sheet: Sheet) -> list[Table]:
    """The sheet's tables, in order. Every row of the sheet is in one of them."""
    across = run_across(sheet.rows)
    rows = across or narrowed(sheet.rows)
    if not rows:
        raise Refused("names.none")
    starts = heading_rows(rows)
    if not across and (blocks := stacked(rows, starts)) != rows:
        rows, starts = blocks, heading_rows(blocks)
    tables = list(_cut(rows, starts))
    above = rows[: starts[0]] if starts else []
    for table in tables:
        width = _width(table)
        table.headings = (table.headings + ("",) * width)[:width]
        scores = scored(table.headings, table.body or above)
        table.reading = Reading("column") if across else best(scores)
        table.score, table.runs_across = scores[table.reading], bool(across)
    if above:
        _put_above(tables[0], above)
    _choose(tables)
    return tables


def main_table(tables: Sequence[Table]) -> Table:
    return next(table for table in tables if not table.left_out)


def _cut(rows: list[Row], starts: list[int]) -> Iterator[Table]:
    """The tables from the first heading on."""
    table = Table(()) if starts else Table((), rows)
    for start, end in pairwise([*starts, len(rows)]):
        cells = rows[start].cells
        if table.rows and len(table.marks) == len(table.rows):  # headings on two rows
            above = Row(0, table.headings)
            width = max(len(cells), len(above.cells))
            table.headings = tuple(rows[start].cell(at) or above.cell(at) for at in range(width))
        elif not table.rows:
            table.headings = cells
        else:
            if table.rows[-1].is_lone and table.rows[-1].after_gap and not rows[start].after_gap:
                table.marks[len(table.rows) - 1] = "names.title"
            if _trimmed(cells) != _trimmed(table.headings):
                yield table
                table = Table(cells)
        table.marks[len(table.rows)] = "names.heading"
        table.rows += rows[start:end]
    yield table


def _trimmed(cells: Sequence[str]) -> str:
    return "\t".join(cells).rstrip("\t")


def _width(table: Table) -> int:
    """The table's width, without the empty columns on the right."""
    width = width_of(table.rows)
    while width > 1 and not any(row.cell(width - 1) for row in table.rows):
        width -= 1
    return width


def _put_above(table: Table, above: list[Row]) -> None:
    """Mark the rows above the first heading as titles, unless they look like the rows below it."""
    # If there are more rows above the heading than below it, someone sorted the heading into the
    # list.
    untitled = [row for row in above[:SAMPLE] if not TITLE.search(row.filled[0])]
    is_sorted_in = len(untitled) > max(2, len(table.body)) and not table.rows[0].after_gap
    sample = (above if is_sorted_in else table.body)[:SAMPLE]
    kinds, looks = usual_kinds(sample), Looks(list(filter(None, map(table.reading.read, sample))))
    usual = [(at, each) for at, each in enumerate(kinds) if each != "empty"]

    def fits(row: Row) -> bool:
        name = table.reading.read(row)
        is_label = ONLY_TITLE.fullmatch(name) or A_GROUP.fullmatch(name) or promise(name)
        alike = table.reading.how == "whole" or most(
            (kind(row.cell(at)) == each for at, each in usual), 0.6
        )
        # Several names may be in another language than the rest, or lack their other cells.
        is_name = looks.has_twin(name) or (len(above) > 5 and not looks.is_odd(name))
        return bool(name) and not is_label and is_name and (alike or len(above) > 5)

    fitting = sum(map(fits, above))
    is_labelled = "names.title" in table.marks.values()
    is_apart = (fitting == 1 or fitting < len(above) <= 5) and table.rows[0].after_gap
    is_apart |= fitting < 3 and not fits(above[-1]) and bool(TITLE.search(above[-1].filled[0]))
    marks = {}
    if 2 * fitting < len(above) or is_apart or (is_labelled and len(above) == 1):
        marks = dict.fromkeys(range(len(above)), "names.title")
    elif len(above) < 3:
        marks = dict.fromkeys(range(len(above)), "names.above_heading")
    table.marks = marks | {at + len(above): mark for at, mark in table.marks.items()}
    table.rows = above + table.rows
    table.headings += ("",) * (_width(table) - len(table.headings))


def _choose(tables: list[Table]) -> None:
    """Leave out the tables that have no names, and those that list the same people again."""
    listed = [table for table in tables if table.is_named and table.names()]
    listed = listed or [max(tables, key=lambda table: (table.is_named, len(table.rows)))]
    seen = set[str]()
    for table in tables:
        names = set(table.names()) if len(tables) > 1 else set()
        if not any(table is each for each in listed):
            table.left_out = "names.other_table"
        elif 2 * len(names & seen) > len(names):
            table.left_out = "names.listed_again"
            for at, row in enumerate(table.rows):
                if (name := table.reading.read(row)) and name not in seen:
                    table.marks.setdefault(at, "names.other_table")
        else:
            seen |= names
