"""Reading `.xlsx`.

python-calamine reads the values. It does not report hidden rows or number formats, so this module
searches the sheet's XML for them. Parsing all of the XML in Python would take several times as
long.
"""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rxgames.cards.names import limits
from rxgames.cards.names.sheet import Row, Sheet, sheet
from rxgames.cards.names.values import padding, shown
from rxgames.table import Refused

_HIDDEN = re.compile(rb"""hidden=["'](?:1|true)""")
_ROW = re.compile(rb"""<(?:\w+:)?row\b[^<>]*?\sr=["'](\d+)""")
_ADDRESS = rb"""r=["']([A-Za-z]+)(\d+)["']"""
_FILLED_CELL = re.compile(_ADDRESS + rb"[^<>]{0,200}(?<!/)>")
_FAR_CELL = re.compile(rb"""r=(?<=\sr=)["'](?![AB]?[A-Z]1?\d{1,4}["'])[A-Za-z]""")
"""Matches a cell below row 19,999 or to the right of column BZ."""
_STRING_START = re.compile(rb"<(?:\w+:)?si\b")
_STRING_USE = re.compile(rb"""t=["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v>(\d{1,9})<""")


def sheets(data: bytes) -> Iterator[Sheet]:
    parts, unpacked = _unpack(data)
    paths, formats = _paths(parts), _formats(parts)
    strings = list(map(len, _STRING_START.split(parts.get("xl/sharedstrings.xml", b""))[1:]))
    book = CalamineWorkbook.from_filelike(unpacked)
    for page in book.sheets_metadata:
        if page.visible == SheetVisibleEnum.Visible and page.typ == SheetTypeEnum.WorkSheet:
            xml = parts[paths[page.name]]
            _check_area(xml, page.name)
            _check_strings(xml, strings)
            values = book.get_sheet_by_name(page.name, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            yield sheet(page.name, _rows(values, _hidden_rows(xml), _formatted(xml, formats)))


def _unpack(data: bytes) -> tuple[dict[str, bytes], io.BytesIO]:
    """The parts by their paths, and an archive of just those bytes for python-calamine."""
    archive, parts, unpacked = zipfile.ZipFile(io.BytesIO(data)), {}, io.BytesIO()
    entries = {entry.filename.lower(): entry for entry in archive.infolist()}
    if sum(entry.file_size for entry in entries.values()) > limits.MAX_UNPACKED_BYTES:
        raise limits.unpacks_too_large()
    if not any(path.startswith("xl/") for path in entries):
        raise Refused("names.not_a_list")
    with zipfile.ZipFile(unpacked, "w") as copy:
        for path, entry in entries.items():
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refused("names.bad_workbook")
            # Read no more than the entry's declared size, because the real size may be far larger.
            parts[path] = archive.open(entry).read(entry.file_size)
            copy.writestr(entry.filename, parts[path])
    unpacked.seek(0)
    return parts, unpacked


def _rows(
    values: list[list], hidden: set[int], formats: dict[int, dict[int, str]]
) -> Iterator[Row]:
    was_empty = False
    for number, row in enumerate(values, 1):
        is_empty = row[0] == "" and row.count("") == len(row)
        # One empty row is enough to mark a gap, and there can be a million.
        if is_empty and was_empty:
            continue
        was_empty = is_empty
        cells = [cell if type(cell) is str else shown(cell) for cell in row[: limits.MAX_COLUMNS]]
        for column, number_format in formats.get(number, {}).items():
            if column < len(cells):
                cells[column] = shown(row[column], number_format)
        yield Row(number, tuple(cells), hidden=number in hidden)


def _check_area(xml: bytes, name: str) -> None:
    """Refuse a huge sheet.

    python-calamine stores the empty cells too, so one stray cell can cost gigabytes.
    """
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
    if sum(lengths[index] for index in map(int, _STRING_USE.findall(xml))) > most:
        raise limits.unpacks_too_large()


def _hidden_rows(xml: bytes) -> set[int]:
    tags = []
    for found in _HIDDEN.finditer(xml):
        start = xml.rfind(b"<", max(0, found.start() - 500), found.start())
        tags.append(_ROW.match(xml, start, start + 500))
    return {int(tag[1]) for tag in tags if tag}


def _formatted(xml: bytes, formats: dict[int, str]) -> dict[int, dict[int, str]]:
    """The formats that matter, by row number and column."""
    found = defaultdict[int, dict[int, str]](dict)
    if formats:
        styles = b"|".join(b"%d" % style for style in formats)
        for style in re.finditer(rb"""s=["'](%s)["'][^<>]{0,200}(?<!/)>""" % styles, xml):
            tag = xml[max(0, style.start() - 200) : style.end()].rpartition(b"<")[2]
            if cell := re.search(_ADDRESS, tag):
                found[int(cell[2])][_column(cell[1])] = formats[int(style[1])]
    return found


def _formats(parts: dict[str, bytes]) -> dict[int, str]:
    """The number formats that add zeros or text, by the index of their style."""
    path = "xl/styles.xml"
    codes = {
        each.get("numFmtId"): each.get("formatCode", "")
        for each in _elements(parts, path, "{*}numFmts/{*}numFmt")
    }
    styles = (
        codes.get(each.get("numFmtId"), "") for each in _elements(parts, path, "{*}cellXfs/*")
    )
    return {index: code for index, code in enumerate(styles) if padding(code)}


def _paths(parts: dict[str, bytes]) -> dict[str, str]:
    """Where in the archive each sheet is, by its name."""
    targets = {
        each.get("Id"): "xl/" + each.get("Target", "").lower().lstrip("/").removeprefix("xl/")
        for each in _elements(parts, "xl/_rels/workbook.xml.rels", "*")
    }
    return {
        each.get("name", ""): targets[value]
        for each in _elements(parts, "xl/workbook.xml", "{*}sheets/*")
        for attribute, value in each.items()
        if attribute.endswith("}id") and value in targets
    }


def _elements(parts: dict[str, bytes], path: str, query: str) -> list[Element]:
    return fromstring(parts[path]).findall(query) if path in parts else []


def _column(letters: bytes) -> int:
    """The index of a column, from 0 for A."""
    number = 0
    for letter in letters[:8].upper():
        number = 26 * number + letter - ord("A") + 1
    return number - 1
