"""The tables of the chosen sheets, put together under one set of headings."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from rxgames.cards.names.addresses import without_address
from rxgames.cards.names.columns import Reading, agree, group_column, scored
from rxgames.cards.names.limits import MAX_COLUMNS, MAX_ROWS, too_many
from rxgames.cards.names.listing import NO_DETAIL, Candidate
from rxgames.cards.names.reasons import STAYS, reasons
from rxgames.cards.names.sheet import Row
from rxgames.cards.names.tables import Table, main_table
from rxgames.cards.names.vocabulary import GROUP, heading
from rxgames.table import clean_text
from rxgames.ui.words import Words, say


class Grid:
    def __init__(self, tables: Sequence[tuple[str, Table]]) -> None:
        """Each table comes with the prefix for its row numbers, such as its sheet's name."""
        self.tables, self.main = tables, main_table([table for _, table in tables])
        self.listed = [table for _, table in tables if table.left_out in STAYS]
        titles = {}
        for table in (self.main, *self.listed):
            for meaning, title in zip(_meanings(table), table.headings, strict=True):
                titles.setdefault(meaning, title)
        self.meanings = list(titles)[: 2 * MAX_COLUMNS]
        self.headings = [titles[meaning] for meaning in self.meanings]
        self.body = self.main.body
        readings = [*scored(self.headings, self.body)]
        if self.main.runs_across:
            readings.append(Reading("first_of_line"))
        elif len(self.headings) > 1:
            readings.append(Reading("every_cell"))
        self.readings = list(dict.fromkeys([*readings, self.main.reading, *self.main.rivals]))

    def label(self, reading: Reading) -> Words:
        if reading.how not in ("column", "joined"):
            return say(f"names.{reading.how}")
        title = self.headings[reading.column][:40] or say("names.nth", number=reading.column + 1)
        if reading.how == "joined":
            halves = self.headings[reading.column][:40], self.headings[reading.family][:40]
            title = " + ".join(halves) if all(halves) else say("names.joined")
        first = [name[:30] for name in islice(filter(None, map(reading.read, self.body)), 3)]
        key = "names.column" if first else "names.bare_column"
        return say(key, title=title, sample=", ".join(first))

    def rivals(self) -> tuple[int, ...]:
        """The likely readings that give different names, if there are several."""
        guess = self.main.reading
        others = [each for each in self.main.rivals if not agree(guess, each, self.body)]
        is_grid = sum(it.how == "column" for it in [guess, *others]) > 2 and not any(self.headings)
        offered = [guess, *others[:3], *[Reading("every_cell")] * is_grid]
        return tuple(map(self.readings.index, offered)) if others and self.body else ()

    def guess_detail(self, names: Reading) -> int:
        if self.main.runs_across:
            return 1 if len(self.headings) > 1 and names.column == 0 else NO_DETAIL
        rows = [row for table in self.listed for row in self._aligned(table, table.body)]
        return group_column(self.headings, [row for row in rows if not row.is_lone], names)

    def entries(self, names: Reading, detail: Reading | None) -> Iterator[Candidate]:
        for prefix, whole in self.tables:
            table = _cell_by_cell(whole) if names.how == "every_cell" else whole
            rows = self._aligned(whole, table.rows)
            if names == self.main.reading:  # each table has its own guess
                read = table.names(table.rows)
            elif names.how == "first_of_line":
                starts = {row.number: row for row in reversed(rows)}
                read = [names.read(row) if starts[row.number] is row else "" for row in rows]
            else:
                read = list(map(names.read, rows))
            why = reasons(table, read)
            details = _details(rows, why, names, detail)
            for row, name, reason, beside in zip(rows, read, why, details, strict=True):
                name = name or without_address(next(filter(None, row.cells), "…"))
                place = f"{prefix}{row.number}"
                yield Candidate(name, beside, row.cells, place, reason in STAYS, reason)

    def _aligned(self, table: Table, rows: list[Row]) -> list[Row]:
        """The rows with one cell for each heading. A table that is left out keeps its own order."""
        own, width = _meanings(table), len(self.meanings)
        places = [own.index(each) if each in own else len(own) for each in self.meanings]
        places = places if table.left_out in STAYS else list(range(width))
        is_same = places == list(range(width))
        return [row if is_same and len(row.cells) == width else row.picked(places) for row in rows]


def _meanings(table: Table) -> list[tuple[str, int]]:
    """What each column holds, numbered if several hold the same."""
    held = ["group" if GROUP.fullmatch(title) else title for title in map(heading, table.headings)]
    if table.reading.how == "column":
        held[table.reading.column] = "the names"
    return [(each, held[:at].count(each)) for at, each in enumerate(held)]


def _cell_by_cell(table: Table) -> Table:
    """A table with a row for each cell, which stays in its column."""
    if sum(len(row.filled) for row in table.rows) > MAX_ROWS:
        raise too_many()
    single = Table(table.headings, left_out=table.left_out, runs_across=True)
    for row in table.rows:
        spread = (("",) * at + (cell,) for at, cell in enumerate(row.cells) if cell)
        single.rows += (row._replace(cells=cells, after_gap=False) for cells in spread)
    return single


def _details(
    rows: Sequence[Row], why: Sequence[str], names: Reading, detail: Reading | None
) -> list[str]:
    """A group that is merged, or written once to the left of its members, is repeated for each."""
    if detail is None:
        return [""] * len(rows)
    details = list(map(detail.read, rows))
    last = 0
    for at, row in enumerate(rows):
        if group := details[at]:
            last = max((end for text, end in row.spans if clean_text(text) == group), default=0)
        elif rows[at - 1].number < row.number <= last:
            details[at] = details[at - 1]
    listed = [at for at, reason in enumerate(why) if reason in STAYS or reason == "names.hidden"]
    written = [details[at] for at in listed if details[at]]
    is_merged = len(set(written)) == len(written) <= len(listed) * 2 / 3
    if listed and is_merged and details[listed[0]] and detail.column < names.column:
        for above, at in pairwise(listed):
            details[at] = details[at] or details[above]
    return details
