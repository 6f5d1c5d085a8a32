"""Reading `.xlsx`.

python-calamine reads the values. It does not report what is hidden or struck through, or number
formats, so this module searches the sheet's XML for them. Parsing all of the XML in Python would
take several times as long.
"""

import functools
import io
import re
import zipfile
from collections.abc import Collection, Iterator
from contextlib import suppress

from defusedxml.ElementTree import fromstring
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rxgames.cards.names import limits
from rxgames.cards.names.sheet import Row, Sheet, sheet
from rxgames.cards.names.values import padding, shown
from rxgames.table import Refused

_HIDDEN = re.compile(rb"""hidden=["'](?:1|true)""")
_ROW = re.compile(rb"""<(?:\w+:)?row\b[^<>]*?\sr=["'](\d+)""")
_COLUMN = re.compile(rb"<(?:\w+:)?col\s[^<>]{0,500}")
_STRIKE = re.compile(rb"""<(?:\w+:)?strike\b(?!\s+val=["'](?:0|false))""")
_ADDRESS = rb"""r=["']([A-Za-z]+)(\d+)["']"""
_FILLED_CELL = re.compile(_ADDRESS + rb"[^<>]{0,200}(?<!/)>")
_FAR_CELL = re.compile(rb"""r=(?!.[AB]?+[A-Z]?+1?+[0-9]{0,4}+["'])(?<=\sr=)["'][A-Za-z]""")
"""Matches a cell below row 19,999 or to the right of column BZ. It never backtracks."""
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)""")
_STRING_START = re.compile(rb"<(?:\w+:)?si\b")
_SHOWING = rb"""t=["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v>(%s)<"""
_STYLED = rb"""s=["'](%s)["'][^<>]{0,200}(?<!/)>"""


def sheets(files: dict[str, bytes]) -> Iterator[Sheet]:
    parts = {path.lower(): data for path, data in files.items()}
    if not any(path.startswith("xl/") for path in parts):
        raise Refused("names.not_a_list")
    paths, (formats, struck_styles) = _paths(parts), _styles(parts)
    strings = _STRING_START.split(parts.get("xl/sharedstrings.xml", b""))[1:]
    struck_strings = {at for at, each in enumerate(strings) if _STRIKE.search(each)}
    # python-calamine gets an archive of just the bytes that were checked.
    with zipfile.ZipFile(checked := io.BytesIO(), "w") as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    checked.seek(0)
    book = CalamineWorkbook.from_filelike(checked)
    for page in book.sheets_metadata:
        if page.visible == SheetVisibleEnum.Visible and page.typ == SheetTypeEnum.WorkSheet:
            xml = parts[paths[page.name]]
            _check_area(xml, page.name)
            _check_strings(xml, list(map(len, strings)))
            cells = book.get_sheet_by_name(page.name, load_merged_cells=False)
            values = cells.to_python(skip_empty_area=False)
            for number, column, style in _cells_with(xml, _STYLED, formats):
                with suppress(IndexError):  # an empty cell
                    row = values[number - 1]
                    row[column] = shown(row[column], formats[style])
            struck = _cells_with(xml, _STYLED, struck_styles)
            struck += _cells_with(xml, _SHOWING, struck_strings)
            yield sheet(page.name, _rows(values, xml, struck))


def _rows(values: list[list], xml: bytes, struck: list[tuple[int, int, int]]) -> Iterator[Row]:
    rows, columns = _hidden(xml, len(values[0]) if values else 0)
    struck_rows = {number for number, column, _ in struck if column not in columns}
    digits = functools.cache(shown)  # quicker than its own cache, which has to tell 1.0 from True
    spans, was_empty = _spans(values, xml), False
    for number, row in enumerate(values, 1):
        is_empty = row[0] == "" and row.count("") == len(row)
        # One empty row is enough to mark a gap, and there can be a million.
        if is_empty and was_empty:
            continue
        was_empty = is_empty
        visible = [cell for at, cell in enumerate(row) if at not in columns] if columns else row
        cells = [
            cell if type(cell) is str else digits(cell) if type(cell) is float else shown(cell)
            for cell in visible
        ]
        is_struck, merged = number in struck_rows, spans.get(number, ())
        yield Row(number, tuple(cells), hidden=number in rows, struck=is_struck, spans=merged)


def _spans(values: list[list], xml: bytes) -> dict[int, list[tuple[str, int]]]:
    """The merged cells, as in `Row.spans`, by the number of their first row."""
    spans = {}
    for letters, first, last in _MERGED.findall(xml, xml.rfind(b"sheetData>")):
        with suppress(IndexError):  # an empty cell
            text = shown(values[int(first) - 1][_column(letters)])
            spans.setdefault(int(first), []).append((text, int(last)))
    return spans


def _check_area(xml: bytes, name: str) -> None:
    """python-calamine stores the empty cells too, so one stray cell can cost gigabytes."""
    if _FAR_CELL.search(xml) and (cells := _FILLED_CELL.findall(xml)):
        letters = max({letters.upper() for letters, _ in cells}, key=_column)
        number = max(int(digits) for _, digits in cells)
        if (_column(letters) + 1) * number > limits.MAX_AREA:
            raise Refused("names.too_wide", sheet=name, column=letters.decode(), row=number)


def _check_strings(xml: bytes, lengths: list[int]) -> None:
    """Refuse too much shared text. python-calamine copies a text into every cell that shows it."""
    most = 4 * limits.MAX_UNPACKED_BYTES
    if max(lengths, default=0) * xml.count(b"v>") // 2 <= most:
        return
    if sum(lengths[int(index)] for index in re.findall(_SHOWING % rb"\d{1,9}", xml)) > most:
        raise limits.unpacks_too_large()


def _hidden(xml: bytes, width: int) -> tuple[set[int], set[int]]:
    """The numbers of the hidden rows, and the indexes of the hidden columns."""
    rows, columns = set[int](), set[int]()
    for found in _HIDDEN.finditer(xml):
        start = xml.rfind(b"<", max(0, found.start() - 500), found.start())
        if row := _ROW.match(xml, start, start + 500):
            rows.add(int(row[1]))
        elif len(columns) < width and (column := _COLUMN.match(xml, start)):
            ends = dict(re.findall(rb"""\s(min|max)=["'](\d+)""", column[0]))
            columns.update(range(int(ends[b"min"]) - 1, min(int(ends[b"max"]), width)))
    return rows, columns


def _cells_with(xml: bytes, pattern: bytes, indexes: Collection[int]) -> list[tuple[int, int, int]]:
    """The row number, column and index of each cell that has one of these styles or strings."""
    wanted = b"|".join(b"%d" % index for index in indexes) if len(indexes) < 50 else rb"\d+"
    found = []
    for each in re.finditer(pattern % wanted, xml) if indexes else ():
        before = xml[max(0, each.start() - 200) : each.start()].rpartition(b"<")[2]
        if int(each[1]) in indexes and (cell := re.search(_ADDRESS, before + each[0])):
            found.append((int(cell[2]), _column(cell[1]), int(each[1])))
    return found


def _styles(parts: dict[str, bytes]) -> tuple[dict[int, str], set[int]]:
    """By a style's index: the formats that add zeros or text, and the styles that strike."""
    root = fromstring(parts.get("xl/styles.xml", b"<none/>"))
    defined = root.findall("{*}numFmts/*")
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in defined}
    fonts = {
        str(at)
        for at, font in enumerate(root.findall("{*}fonts/*"))
        if any(each.get("val") not in ("0", "false") for each in font.findall("{*}strike"))
    }
    styles = list(enumerate(root.findall("{*}cellXfs/*")))
    formats = {at: codes.get(style.get("numFmtId"), "") for at, style in styles}
    struck = {at for at, style in styles if style.get("fontId") in fonts}
    return {at: code for at, code in formats.items() if padding(code)}, struck


def _paths(parts: dict[str, bytes]) -> dict[str, str]:
    """Where in the archive each sheet is, by its name."""
    targets = {
        each.get("Id"): "xl/" + each.get("Target", "").lower().lstrip("/").removeprefix("xl/")
        for each in fromstring(parts["xl/_rels/workbook.xml.rels"])
    }
    return {
        each.get("name", ""): targets[value]
        for each in fromstring(parts["xl/workbook.xml"]).findall("{*}sheets/*")
        for attribute, value in each.items()
        if attribute.endswith("}id") and value in targets
    }


def _column(letters: bytes) -> int:
    """The index of a column, from 0 for A."""
    number = 0
    for letter in letters[:8].upper():
        number = 26 * number + letter - ord("A") + 1
    return number - 1
