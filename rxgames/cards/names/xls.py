"""Reading `.xls`. xlrd is used, as python-calamine reports no hidden rows or number formats."""

import io
from collections.abc import Iterator

import xlrd
from xlrd.book import Book
from xlrd.sheet import Cell
from xlrd.sheet import Sheet as Page

from rxgames.cards.names.sheet import Row, Sheet, sheet
from rxgames.cards.names.values import shown

_LAST_DAY = 2_958_465  # 31 December 9999


def sheets(data: bytes) -> Iterator[Sheet]:
    # Unless rows are ragged, one stray cell in a far corner pads them all to its column.
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    for page in book.sheets():
        if not page.visibility:
            yield sheet(page.name, _rows(book, page))


def _rows(book: Book, page: Page) -> Iterator[Row]:
    rows = {at for at, info in page.rowinfo_map.items() if info.hidden}
    columns = {at for at, info in page.colinfo_map.items() if info.hidden}
    struck = [book.font_list[style.font_index].struck_out for style in book.xf_list]
    ends = {(top, left): last for top, last, left, _ in page.merged_cells}
    for at, row in enumerate(page.get_rows()):
        cells = [cell for column, cell in enumerate(row) if column not in columns]
        is_struck = any(cell.value and struck[cell.xf_index or 0] for cell in cells)
        texts = tuple(_text(book, cell) for cell in cells)
        merged = (left for left in range(len(row)) if (at, left) in ends)
        spans = [(_text(book, row[left]), ends[at, left]) for left in merged]
        yield Row(at + 1, texts, hidden=at in rows, struck=is_struck, spans=spans)


def _text(book: Book, cell: Cell) -> str:
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= float(cell.value) <= _LAST_DAY:
        moment = xlrd.xldate_as_datetime(float(cell.value), book.datemode)
        return shown(moment.time() if float(cell.value) < 1 else moment)
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return shown(bool(cell.value))
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return ""
    style = book.xf_list[cell.xf_index or 0]
    return shown(cell.value, book.format_map[style.format_key].format_str)
