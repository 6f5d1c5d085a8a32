"""Why a row of a table is left out, or looks doubtful.

A row is left out only when there are two signs against it, such as its position and its shape. With
one sign, it stays in the list and is pointed out.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile

from rxgames.cards.names.limits import LONGEST_NAME
from rxgames.cards.names.shapes import (
    SAMPLE,
    Looks,
    counts_up,
    kind,
    most,
    shape,
    typical,
    usual_kinds,
)
from rxgames.cards.names.sheet import Row, column_of
from rxgames.cards.names.tables import Table
from rxgames.cards.names.vocabulary import (
    A_GROUP,
    HEAD_COUNT,
    ONLY_TITLE,
    PLACEHOLDER,
    TITLE,
    TOTAL,
)

DOUBTS = frozenset(
    {"", "names.above_heading", "names.maybe_title", "names.odd", "names.garbled", "names.namesake"}
)
"""The reasons with which a row stays in the list."""

_MAX_TITLES = 15
_SENTENCE = re.compile(r"※.*|\S+ .*(니다|세요|[할을] 것)\W*|(\S+ ){4,}\S+[a-z][.!]")
_NOTE = re.compile(r"[*†#(\[<-].*|주\d?\).*|.+[:：] .+")
_BRACKETED = re.compile(r"\[.+\]|【.+】|<\S+ .+>|[■□▶●◆].+|([-=*])\1\1.+\1|.+:")


def reasons(table: Table, names: Sequence[str]) -> list[str]:
    """A reason for each of the table's rows, given the name that was read from that row."""
    judge, rows = _Judge(table, names), table.rows
    found = [
        "names.hidden" if row.hidden else table.marks.get(at) or table.left_out
        for at, row in enumerate(rows)
    ]
    for at in range(len(rows)):
        if found[at] in DOUBTS:
            found[at] = judge.against(at) or found[at] or judge.doubt(at)
            judge.count(found[at])
    return found


class _Judge:
    """Goes down the rows in order, and compares each with what is usual in the table."""

    def __init__(self, table: Table, names: Sequence[str]) -> None:
        self.rows, self.names = table.rows, names
        listed = [name for at, name in enumerate(names) if name and at not in table.marks]
        body = typical(table.body)
        self.looks, self.kinds = Looks(listed), usual_kinds(body)
        self.is_wide = table.reading.how != "whole" and most((not r.is_lone for r in body), 0.5)
        self.has_headings = any(table.headings)
        self.of_groups = most(map(A_GROUP.fullmatch, listed[:SAMPLE]), 0.5)
        self.of_sentences = most(map(_SENTENCE.fullmatch, listed[:SAMPLE]), 0.6)
        self.numbers = next((at for at in (0, 1) if counts_up(column_of(body, at))), None)
        self.entrants = self.since_total = 0
        self.tail = len(names)
        """Where the lone, unusual rows at the end begin."""
        while self.tail and self._is_aside(self.tail - 1):
            self.tail -= 1
        between = list(dropwhile(lambda row: row.is_lone, self.rows[: min(self.tail, SAMPLE)]))
        self.is_dense = self.is_wide and most((not row.is_lone for row in between), 0.9)
        """Whether an entrant seldom has nothing but a name."""

    def count(self, reason: str) -> None:
        self.entrants += reason in DOUBTS and reason != "names.maybe_title"
        self.since_total = 0 if reason == "names.total" else self.since_total + (reason in DOUBTS)

    def against(self, at: int) -> str:
        name = self.names[at]
        if self._is_total(at):
            return "names.total"
        if self._is_note(at):
            return "names.note"
        if self._is_title(at):
            return "names.title"
        if not name or (PLACEHOLDER.fullmatch(name) and not name.istitle()):
            return "names.no_name"
        return "names.long" if len(name) > LONGEST_NAME else ""

    def doubt(self, at: int) -> str:
        row, name = self.rows[at], self.names[at]
        if "\ufffd" in name:
            return "names.garbled"
        if (
            not self.entrants
            and at < _MAX_TITLES
            and row.is_lone
            and len(self.rows) > 2
            and not self.has_headings
        ):
            own, usual = shape(name), self.looks.usual
            is_phrase = own.words > usual.words or own.proper < usual.proper or TITLE.search(name)
            if self.is_wide or is_phrase or self.looks.is_odd(name) or self._is_set_off(at):
                return "names.maybe_title"
        is_unnumbered = self.numbers is not None and not row.cell(self.numbers)
        is_stray = self.is_wide and row.is_lone and (row.after_gap or at == len(self.rows) - 1)
        is_group = not self.of_groups and A_GROUP.fullmatch(name)
        return (
            "names.odd" if self.looks.is_odd(name) or is_unnumbered or is_stray or is_group else ""
        )

    def _is_total(self, at: int) -> bool:
        row, name = self.rows[at], self.names[at][:LONGEST_NAME]
        if TOTAL.fullmatch(name) and not self._is_full(row, name):
            return True
        if HEAD_COUNT.fullmatch(name) and self.looks.usual.kind == "word":
            return True
        if kind(name) != "word" and TOTAL.fullmatch(next(filter(None, row.cells))[:LONGEST_NAME]):
            return True
        # A row is a total, whatever its label, if it has the count of the rows above it in a column
        # where those rows have words.
        return self.since_total > 1 and any(
            self.kinds[row.cells.index(count) :][:1] == ["word"] and not self._has_number(row)
            for count in (str(self.entrants), str(self.since_total))
            if count in row.cells and not row.is_lone
        )

    def _has_number(self, row: Row) -> bool:
        return self.numbers is not None and row.cell(self.numbers).isdecimal()

    def _is_full(self, row: Row, name: str) -> bool:
        """Whether the row has an entrant's other details, as someone called Ann Total would."""
        others = [
            (kind(row.cell(at)), each)
            for at, each in enumerate(self.kinds)
            if each in ("word", "address") and row.cell(at) != name
        ]
        is_alike = bool(others) and all(own == each for own, each in others)
        return is_alike and name.istitle() and self.looks.has_twin(name)

    def _is_note(self, at: int) -> bool:
        row = self.rows[at]
        text = row.whole or (row.filled[0] if row.is_lone else "")
        if not text or self.of_sentences or not (row.is_lone or self._is_prose(row)):
            return False
        if _SENTENCE.fullmatch(text):
            return True
        is_phrase = shape(text).words > self.looks.usual.words + 1 or kind(text) == "code"
        is_apart = at >= self.tail and any(
            each.after_gap for each in self.rows[self.tail : at + 1][:9]
        )
        if at >= self.tail and _NOTE.fullmatch(text):
            return is_phrase or is_apart or self.is_wide
        return self.is_wide and is_apart and (is_phrase or not self.names[at])

    def _is_prose(self, row: Row) -> bool:
        """Whether the row is a sentence that was split at its commas."""
        return all(len(cell.split()) > 2 for cell in row.filled) and ", " in row.whole

    def _is_aside(self, at: int) -> bool:
        row, name = self.rows[at], self.names[at]
        is_unlike = self.looks.is_odd(name) or (self.is_wide and not self.looks.has_twin(name))
        return (row.is_lone or self._is_prose(row)) and (not name or is_unlike)

    def _is_title(self, at: int) -> bool:
        """Whether the row is the title of the whole list, or of a part of it."""
        row, name = self.rows[at], self.names[at]
        if at == len(self.rows) - 1 or not name:
            return False
        is_odd = self.looks.is_odd(name)
        if row.is_lone:
            is_group = not self.of_groups and A_GROUP.fullmatch(re.sub(r" ?\(.*\)$", "", name))
            if is_group or (is_odd and _BRACKETED.fullmatch(name)):
                return True
        if self.entrants or at > _MAX_TITLES or (self.has_headings and not row.is_lone):
            return False
        own = shape(name)
        is_unlike = is_odd or own.proper < self.looks.usual.proper
        is_set_off, is_unique = self._is_set_off(at), not self.looks.has_twin(name)
        width = len(self.kinds) - self.kinds.count("empty")
        is_at_left = bool(row.cells[0]) or not any(each.cell(0) for each in self.rows[:SAMPLE])
        is_over_columns = self.is_dense and row.is_lone and is_at_left and not self.has_headings
        if is_over_columns and (
            is_unlike or (is_unique and (is_set_off or own.words > 4)) or width > 2
        ):
            return True
        is_narrow = row.is_lone or len(row.filled) < width
        if not (is_narrow or not self.is_wide) or not TITLE.search(name):
            return False
        return bool(ONLY_TITLE.fullmatch(name)) or is_unlike or is_set_off or is_unique

    def _is_set_off(self, at: int) -> bool:
        """Whether an empty row follows this row, in a list that has few empty rows."""
        below = self.rows[at + 1 : at + 4]
        return bool(below) and below[0].after_gap and not all(row.after_gap for row in below)
