"""A sheet as the tables on it, and which of them hold the entrants."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile, zip_longest

from rxgames.cards.names import vocabulary as terms
from rxgames.cards.names.columns import LIKE_NAMES, Reading, agree, closest, scored
from rxgames.cards.names.layouts import run_across, stacked
from rxgames.cards.names.shapes import SAMPLE, kind, most, shape
from rxgames.cards.names.sheet import Row, Sheet, column_of, narrowed, width_of

_TOP = 30
"""Below this row, a new table is looked for only after an empty row or a title."""
_BELOW = 30
_MAX_TABLES = 200
"""The most tables with different headings that one sheet can have."""


@dataclass
class Table:
    """The rows under one set of headings, which may come again between them."""

    headings: tuple[str, ...]
    rows: list[Row] = field(default_factory=list)
    reading: Reading = field(default=Reading("column"))
    rivals: list[Reading] = field(default_factory=list)
    """The other readings that are about as likely."""
    score: float = 0
    left_out: str = ""
    """If the table may not hold the entrants, the reason for all of its rows."""
    runs_across: bool = False

    @property
    def body(self) -> list[Row]:
        return [row for row in self.rows if not row.mark]

    @property
    def is_named(self) -> bool:
        """Whether the column that is read has a heading such as `Name`, and is no mere count."""
        title = self.headings[self.reading.column]
        return terms.heads_names(title) and self.score >= LIKE_NAMES

    @property
    def has_list(self) -> bool:
        return self.score >= LIKE_NAMES and len(self.body) > (0 if self.is_named else 1)

    def names(self, rows: Sequence[Row]) -> list[str]:
        """A name that is missing is taken from another column, if the two agree elsewhere."""
        names = list(map(self.reading.read, rows))
        for twin in (each for each in self.rivals if agree(self.reading, each, self.body)):
            names = [name or twin.read(row) for name, row in zip(names, rows, strict=True)]
        return names


def tables_of(sheet: Sheet) -> list[Table]:
    """The sheet's tables, in order. Every row of the sheet is in one of them."""
    across = run_across(sheet.rows)
    rows = across or narrowed(sheet.rows)
    starts = _heading_rows(rows)
    if not across and (blocks := stacked(rows, starts)) != rows:
        rows, starts = narrowed(blocks), _heading_rows(blocks)
    tables, above = list(_cut(rows, starts)), rows[: starts[0]] if starts else []
    for table in tables:
        width = width_of(table.rows + (above if table is tables[0] else []))
        table.headings = (table.headings + ("",) * width)[:width]
        scores = scored(table.headings, table.body or above)
        table.reading, *table.rivals = [table.reading] if across else closest(scores, table.body)
        table.score, table.runs_across = scores[table.reading], bool(across)
        # A row that was taken for headings only because it has no number may be an entrant's.
        is_known = any(map(terms.promise, table.headings))
        if not is_known and terms.is_full_name(table.headings[table.reading.column]):
            table.rows[0] = table.rows[0]._replace(mark="names.maybe_title")
    if above:
        mark = "names.above_heading" if _is_sorted_in(tables[0], above) else "names.title"
        tables[0].rows[:0] = (row._replace(mark=mark) for row in above)
    _choose(tables)
    return tables


def main_table(tables: Sequence[Table]) -> Table:
    return next(table for table in tables if not table.left_out)


def _heading_rows(rows: Sequence[Row]) -> list[int]:
    """The indexes of the heading rows, in order."""
    found, seen, named = list[int](), set[tuple[str, ...]](), set[int]()
    starts_table = at_top = True
    for at, row in enumerate(rows):
        above = rows[at - 1] if at else None
        is_apart = row.after_gap or above is None or (above.is_lone and not row.is_lone)
        may_name = at < _TOP or is_apart or any(terms.NAME.match(row.cell(each)) for each in named)
        may_head, is_later = starts_table or row.after_gap, bool(found) or not at_top
        is_heading = row.cells in seen
        if not is_heading and len(seen) < _MAX_TABLES:
            is_named = may_name and _names_its_column(rows, at)
            is_heading = is_named or (may_head and _heads_its_columns(rows, at, is_later))
        if is_heading:
            found.append(at)
            seen.add(row.cells)
            named |= {each for each, cell in enumerate(row.cells) if terms.heads_names(cell)}
        # A title may stand between the start of a table and its headings.
        starts_table = may_head and not is_heading and _may_be_title(rows, at)
        at_top = at_top and starts_table
    return found


def _names_its_column(rows: Sequence[Row], at: int) -> bool:
    """Whether the row has a heading such as `Name`, and is not an entrant called Nom."""
    row = rows[at]
    promising = list(filter(terms.heads_names, row.cells))
    if not any(terms.NAME.fullmatch(terms.heading(cell)) for cell in promising):
        return sum(terms.promise(cell) < 4 for cell in promising) > 1  # First, Last
    around = [*rows[max(0, at - 1) : at], *rows[at + 1 : at + 2]]
    for column, own in enumerate(map(kind, row.cells)):
        is_usual = all(not each.is_lone and kind(each.cell(column)) == own for each in around)
        if own == "address" or (at > 0 and own in ("number", "code") and is_usual):
            return False
    return True


def _heads_its_columns(rows: Sequence[Row], at: int, is_later: bool) -> bool:
    """Whether a known heading stands over other cells, or a word over numbers or addresses."""
    row, below = rows[at], rows[at + 1 : at + _BELOW]
    if is_later:
        below = list(takewhile(lambda each: not each.after_gap, below))
    if not below or (row.is_lone and not all(each.is_lone for each in below[:3])):
        return bool(below) and not is_later and terms.heads_names(row.filled[0])
    known, over_values = 0, False
    for column, cell in enumerate(row.cells):
        under = column_of(below, column)
        if not cell or not under:
            continue
        is_value = kind(cell) != "word" and kind(cell) == kind(under[0])
        if is_value or (cell in under and not any(row.cells == each.cells for each in below)):
            return False
        known += bool(terms.promise(cell))
        if kind(cell) == "word" and not terms.PLACEHOLDER.fullmatch(cell):
            # Codes may be nicknames, some of which have no digits.
            values = {"number", "address"} if is_later else {"number", "address", "code"}
            values = {"number"} if row.is_lone else values
            over_values |= set(map(kind, under)) <= values and len(under) > (1 if is_later else 2)
    # Further down, a single word such as `Guest` is more likely an entrant's than a heading.
    is_first = not is_later and (not at or row.after_gap or rows[at - 1].is_lone)
    return over_values or known > (0 if is_first else 1)


def _may_be_title(rows: Sequence[Row], at: int) -> bool:
    """Whether the row is narrower than a row soon after it, or is a lone phrase at the top."""
    row = rows[at]
    if row.is_lone and at < 5 and (" " in row.filled[0] or len(row.filled[0]) > 4):
        return True
    is_narrower = any(len(row.filled) < len(each.filled) for each in rows[at + 1 : at + 4])
    return is_narrower and at < _TOP * 2


def _cut(rows: list[Row], starts: list[int]) -> Iterator[Table]:
    """The tables from the first heading on."""
    table = Table(()) if starts else Table((), rows)
    for start, end in pairwise([*starts, len(rows)]):
        cells = rows[start].cells
        if all(row.mark for row in table.rows):  # the first headings, which may be on two rows
            pairs = zip_longest(cells, table.headings, fillvalue="")
            table.headings = tuple(lower or upper for lower, upper in pairs)
        else:
            if table.rows[-1].is_lone and table.rows[-1].after_gap and not rows[start].after_gap:
                table.rows[-1] = table.rows[-1]._replace(mark="names.title")
            if cells != table.headings:
                yield table
                table = Table(cells)
        table.rows += [rows[start]._replace(mark="names.heading"), *rows[start + 1 : end]]
    yield table


def _is_sorted_in(table: Table, above: list[Row]) -> bool:
    """Whether the rows above the headings are like those below, as after a careless sort."""
    below = table.body[:SAMPLE]
    usual = {(shape(table.reading.read(row)), *map(kind, row.filled)) for row in below}

    def fits(row: Row) -> bool:
        name = table.reading.read(row)
        is_label = terms.TITLE.search(name) or terms.A_GROUP.fullmatch(name) or terms.promise(name)
        if is_label or not name:
            return False
        is_like_many = len(above) > 5 and 2 * len(row.filled) > len(table.rows[0].filled)
        return is_like_many or (shape(name), *map(kind, row.filled)) in usual

    is_apart = table.rows[0].after_gap or any(row.mark == "names.title" for row in table.rows)
    share = 1 if is_apart and len(above) <= 5 else 0.5
    return most(map(fits, above[:SAMPLE]), share) and not (is_apart and len(above) < 3)


def _choose(tables: list[Table]) -> None:
    """Leave out the tables that have no names, and those that list the same people again."""
    listed = [table for table in tables if table.is_named and any(table.names(table.body))]
    listed = listed or [max(tables, key=lambda table: (table.is_named, len(table.rows)))]
    first, seen = listed[0], set[str]()
    # A report's summary is one row, or pairs such as `Name | Party`. It may name the host.
    is_pairs = [bool(terms.promise(title)) for title in first.headings] == [True, False]
    if len(listed) > 1 and len(first.body) <= (8 if is_pairs else 1) and listed[1].headings[1:]:
        may_be_people = not is_pairs or most(map(terms.is_full_name, first.names(first.body)), 0.5)
        first.left_out = "names.above_heading" if may_be_people else "names.other_table"
    for table in (table for table in tables if not table.left_out):
        names = set(table.names(table.body)) - {""} if len(tables) > 1 else set()
        if not any(table is each for each in listed):
            table.left_out = "names.other_table"
        elif 2 * len(names & seen) > len(names):
            table.left_out = "names.listed_again" if names <= seen else "names.other_table"
        else:
            seen |= names
