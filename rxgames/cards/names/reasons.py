"""Which rows are left out, and which the host is asked about.

A row is left out only if the file itself says so. A row that differs from the others stays in, and
is asked about. How a name is spelt never takes it out.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import mode

from rxgames.cards.names import vocabulary as terms
from rxgames.cards.names.addresses import address_in
from rxgames.cards.names.limits import LONGEST_NAME
from rxgames.cards.names.listing import QUESTIONS
from rxgames.cards.names.shapes import SAMPLE, kind, most, shape
from rxgames.cards.names.sheet import Row, column_of
from rxgames.cards.names.tables import Table

STAYS = frozenset({"", *QUESTIONS})
"""The reasons with which a row stays in the list."""

_BLANK = re.compile(r"[-–—.]*")
_MAX_TITLES = 15


def reasons(table: Table, names: Sequence[str]) -> list[str]:
    """A reason for each of the table's rows, given the name that was read from that row."""
    others, found, at_top = _Others(table, names), [], not any(table.headings)
    for at, (row, name) in enumerate(zip(table.rows, names, strict=True)):
        reason = "names.hidden" if row.hidden else row.mark or table.left_out
        if reason in STAYS:
            is_title = at_top and at < _MAX_TITLES and others.is_title(at, name)
            question = "names.maybe_title" if is_title else reason or others.question(row, name)
            reason = others.against(row, name) or question
            at_top = is_title or (at_top and reason not in STAYS)
        found.append(reason)
    return found


class _Others:
    """What is usual in a table, to compare each of its rows with."""

    def __init__(self, table: Table, names: Sequence[str]) -> None:
        listed = [at for at, name in enumerate(names) if name and not table.rows[at].mark]
        sample = listed[:: len(listed) // SAMPLE + 1]
        self.rows, rows = table.rows, [table.rows[at] for at in sample]
        self.names = [names[at] for at in sample]
        self.shapes = Counter(map(shape, self.names))
        self.usual = mode(self.shapes.elements()) if self.shapes else shape("")
        self.sorts = Counter((each.kind, each.is_remark) for each in self.shapes.elements())

        columns = [column_of(rows, at) for at in range(len(table.headings))]
        self.numeric = [most((kind(cell) == "number" for cell in each), 0.6) for each in columns]
        shares = {
            at: len(columns[at]) / len(rows)
            for at, title in enumerate(table.headings)
            if columns[at] and not terms.heads_names(title) and not table.runs_across
        }
        self.common = [at for at, share in shares.items() if share >= 0.6]
        self.nearly_all = [at for at, share in shares.items() if share >= 0.9]

        groups = [bool(terms.A_GROUP.fullmatch(name)) for name in self.names]
        self.has_sections = any(groups[: 2 if sum(groups) > 1 else 1]) and not most(groups, 0.5)
        # A list in sections starts with a short row, which comes again but never twice running.
        fills = [self._fill(table.rows[at]) for at in listed[:SAMPLE]]
        is_apart = all(max(pair) > fills[0] for pair in pairwise(fills))
        self.section = fills[0] if is_apart and any(it == fills[0] for it in fills[1:]) else -1

    def against(self, row: Row, name: str) -> str:
        """Why the row is left out, if it is."""
        if self._is_total(row, name[:LONGEST_NAME]):
            return "names.total"
        if _BLANK.fullmatch(name):
            return "names.no_name"
        return "names.note" if len(name) > LONGEST_NAME and shape(name).is_remark else ""

    def question(self, row: Row, name: str) -> str:
        if len(name) > LONGEST_NAME:
            return "names.long"
        if row.struck:
            return "names.struck"
        if "\ufffd" in name:
            return "names.garbled"
        if address_in(name):
            return "names.address"
        is_label = self.has_sections and terms.A_GROUP.fullmatch(name)
        is_label = is_label or terms.TOTAL.fullmatch(name) or terms.PLACEHOLDER.fullmatch(name)
        if is_label or self._is_odd(name):
            return "names.odd"
        is_section = self.section >= 0 and self._fill(row) == self.section
        return "names.sparse" if is_section or self._lacks_cells(row, name) else ""

    def is_title(self, at: int, name: str) -> bool:
        """Whether a row at the top of a list without headings looks like the list's title."""
        row, below, own = self.rows[at], self.rows[at + 1 : at + 4], shape(name)
        if len(below) < 2 or row.struck or len(name) > LONGEST_NAME or "\ufffd" in name:
            return False
        if terms.TITLE.search(name):
            return not most(map(terms.TITLE.search, self.names), 0.6)
        is_set_off = below[0].after_gap and not all(each.after_gap for each in below)
        is_phrase = own.words > self.usual.words or own.proper < self.usual.proper
        is_unlike = self.shapes[own] <= 1 and (is_phrase or own.kind != self.usual.kind)
        is_heading = self.shapes[own] <= 1 and own.words == 1 < self.usual.words  # an unknown one
        return is_heading or (row.is_lone and (is_set_off or is_unlike))

    def _is_total(self, row: Row, name: str) -> bool:
        """Whether the row has both a total's label and a count, and neither is an entrant's."""
        label = terms.TOTAL.fullmatch(name)
        if not label and name and not terms.COUNT.fullmatch(name):
            return False
        counts = [at for at, cell in enumerate(row.cells) if terms.COUNT.fullmatch(cell)]
        if label and label["of"]:  # `Ann Total` may have a number where everyone has one
            counts = [at for at in counts if not any(self.numeric[at : at + 1])]
        in_cells = (terms.TOTAL.fullmatch(cell[:LONGEST_NAME]) for cell in row.filled)
        labels = [label] if label else in_cells
        return any(each and (counts or each["count"] or each["heads"]) for each in labels)

    def _is_odd(self, name: str) -> bool:
        """Whether it has digits or is written as a remark, and few of the others are like that."""
        own = shape(name)
        is_plain = own.kind == "word" and not own.is_remark
        return not is_plain and self.sorts[own.kind, own.is_remark] < 0.4 * len(self.names)

    def _fill(self, row: Row) -> int:
        return sum(bool(cell) + ("@" in cell) for cell in map(row.cell, self.common))

    def _lacks_cells(self, row: Row, name: str) -> bool:
        """Beside its name, it lacks all the cells that most have, or half that nearly all have."""
        if "" not in row.cells and len(row.cells) >= len(self.numeric):
            return False
        common, nearly_all = (
            [bool(cell) for at in columns if not (cell := row.cell(at)) or cell not in name]
            for columns in (self.common, self.nearly_all)
        )
        return most((not has for has in common), 1) or most((not has for has in nearly_all), 0.5)
