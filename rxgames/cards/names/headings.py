"""Which rows of a sheet are headings."""

from collections.abc import Sequence
from itertools import takewhile

from rxgames.cards.names.shapes import kind
from rxgames.cards.names.sheet import Row, column_of
from rxgames.cards.names.vocabulary import NAME, NAMES_BELOW, PLACEHOLDER, heading, promise

_TOP = 30
"""Below this row, a new table is looked for only after an empty row or a title."""
_BELOW = 30
_MAX_TABLES = 200
"""The most tables with different headings that one sheet can have."""


def heading_rows(rows: Sequence[Row]) -> list[int]:
    """The indexes of the heading rows, in order."""
    found, seen, named = list[int](), set[tuple[str, ...]](), set[int]()
    starts_table = at_top = True
    for at, row in enumerate(rows):
        above = rows[at - 1] if at else None
        is_apart = row.after_gap or above is None or (above.is_lone and not row.is_lone)
        may_name = at < _TOP or is_apart or any(NAME.match(row.cell(each)) for each in named)
        may_head, is_later = starts_table or row.after_gap, bool(found) or not at_top
        is_heading = row.cells in seen
        if not is_heading and len(seen) < _MAX_TABLES:
            is_named = may_name and _names_its_column(rows, at)
            is_heading = is_named or (may_head and _heads_its_columns(rows, at, is_later))
        if is_heading:
            found.append(at)
            seen.add(row.cells)
            named |= {each for each, cell in enumerate(row.cells) if promise(cell) >= NAMES_BELOW}
        # A title may stand between the start of a table and its headings.
        starts_table = may_head and not is_heading and _may_be_title(rows, at)
        at_top = at_top and starts_table
    return found


def _names_its_column(rows: Sequence[Row], at: int) -> bool:
    """Whether the row has a heading such as `Name`, and is not an entrant called Nom."""
    row = rows[at]
    promising = [cell for cell in row.cells if promise(cell) >= NAMES_BELOW]
    if not any(NAME.fullmatch(heading(cell)) for cell in promising):
        return sum(promise(cell) < 4 for cell in promising) > 1  # First, Last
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
        return bool(below) and not is_later and promise(row.filled[0]) >= NAMES_BELOW
    known, over_values = 0, False
    for column, cell in enumerate(row.cells):
        under = column_of(below, column)
        if not cell or not under:
            continue
        is_value = kind(cell) != "word" and kind(cell) == kind(under[0])
        if is_value or (cell in under and not any(row.cells == each.cells for each in below)):
            return False
        known += bool(promise(cell))
        if kind(cell) == "word" and not PLACEHOLDER.fullmatch(cell):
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
