"""Lists of names as people have them: pasted, or in a text, CSV or Excel file.

A file becomes sheets of rows (`delimited`, `workbooks`), a sheet becomes tables (`layouts`,
`tables`), and the tables become one list (`grid`), in which every row that is left out or asked
about has its reason (`reasons`).
"""

from pathlib import PurePath

from rxgames.cards.names import limits
from rxgames.cards.names.delimited import ENCODINGS, decode, read_text
from rxgames.cards.names.grid import Grid
from rxgames.cards.names.limits import LONGEST_NAME
from rxgames.cards.names.listing import NO_DETAIL, QUESTIONS, Candidate, Choice, NameList
from rxgames.cards.names.sheet import Sheet
from rxgames.cards.names.tables import main_table, tables_of
from rxgames.cards.names.workbooks import is_workbook, read_workbook
from rxgames.table import Refused

__all__ = [
    "ENCODINGS",
    "LONGEST_NAME",
    "NO_DETAIL",
    "QUESTIONS",
    "Candidate",
    "Choice",
    "NameList",
    "is_workbook",
    "read_list",
    "read_names",
]


def read_names(data: bytes, filename: str) -> list[str]:
    """The names in a file, in order and with any duplicates. Raises a ValueError that says why not.

    A row that the page would ask about is kept.

    >>> read_names("번호;이름\\r\\n1;김하늘\\r\\n2;이바다\\r\\n".encode("cp949"), "list.csv")
    ['김하늘', '이바다']
    """
    found = read_list(data, filename, Choice())
    # The caller has no table in which to correct these rows, so they raise an error.
    for entry in found.entries:
        if entry.included and len(entry.name) > LONGEST_NAME:
            raise Refused("names.too_long", line=entry.place, most=LONGEST_NAME)
        if entry.included and "\ufffd" in entry.name:
            raise Refused("names.damaged", line=entry.place)
    if not found.names:
        raise Refused("names.empty_column" if any(found.headings) else "names.none")
    return found.names


def read_list(data: bytes, filename: str, choice: Choice) -> NameList:
    """Every row of a file, for the host to correct. It may be that none of them is included."""
    sheets, encoding = _sheets(data, filename, choice.encoding)
    if not sheets:
        raise Refused("names.none")
    tables = list(map(tables_of, sheets))
    mains = list(map(main_table, tables))
    chosen = [at for at in range(len(sheets)) if at in (choice.sheets or ())]
    # Rounded, so that of two sheets that look alike the first is taken.
    chosen = chosen or [max(range(len(sheets)), key=lambda at: round(2 * mains[at].score))]
    rows = sum(max(len(sheets[at].rows), sum(len(t.rows) for t in tables[at])) for at in chosen)
    if rows >= limits.MAX_ROWS:
        raise limits.too_many()
    if any(len(table.headings) > limits.MAX_COLUMNS for at in chosen for table in tables[at]):
        raise Refused("names.too_many_columns", most=limits.MAX_COLUMNS)

    prefixes = [f"{sheet.name}!" if len(sheets) > 1 else "" for sheet in sheets]
    grid = Grid([(prefixes[at], table) for at in chosen for table in tables[at]])
    readings = grid.readings
    column, detail, rivals = choice.column, choice.detail, ()
    if column is None or not 0 <= column < len(readings):
        column, rivals = readings.index(grid.main.reading), grid.rivals()
    if detail is None or not NO_DETAIL <= detail < len(readings):
        detail = grid.guess_detail(readings[column])
    beside = None if detail == NO_DETAIL else readings[detail]
    entries = tuple(grid.entries(readings[column], beside))
    if sum(entry.included for entry in entries) > limits.MAX_ENTRANTS:
        raise limits.too_many()
    return NameList(
        entries,
        tuple(grid.headings),
        tuple(map(grid.label, readings)),
        column,
        detail,
        sheets=() if encoding else tuple(sheet.name for sheet in sheets),
        chosen_sheets=() if encoding else tuple(chosen),
        encoding=encoding,
        rivals=rivals,
        other_sheets=tuple(at for at, it in enumerate(mains) if at not in chosen and it.has_list),
    )


def _sheets(data: bytes, filename: str, encoding: str | None) -> tuple[list[Sheet], str]:
    """The file's format is detected from its bytes, as extensions are often wrong."""
    if len(data) > limits.MAX_BYTES:
        raise limits.too_large()
    if is_workbook(data):
        return read_workbook(data), ""
    try:
        text, encoding = decode(data, encoding)
        sheet = read_text(text)
    except Refused:
        if PurePath(filename).suffix.lower() == ".xlsx":
            raise Refused("names.bad_workbook") from None
        raise
    return [sheet] if sheet.rows else [], encoding
