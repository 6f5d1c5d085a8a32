"""Reading `.ods`.

python-calamine reports no hidden rows or columns, no struck text and no leading zeros. The XML has
them all, beside the text that each cell shows.
"""

import io
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from rxgames.cards.names import limits
from rxgames.cards.names.sheet import Row, Sheet, sheet

_TABLE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("table", "text", "style")
)
_LAST_COLUMN = 2**14


def sheets(content: bytes) -> Iterator[Sheet]:
    struck, unseen = set[str](), set[str]()  # the names of styles
    rows, shown, number, size = list[Row](), list[bool](), 1, 0
    for _, element in iterparse(io.BytesIO(content)):
        is_hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
        if element.tag == f"{_STYLE}style":
            for each in element:
                if each.get(f"{_STYLE}text-line-through-style", "none") != "none":
                    struck.add(element.get(f"{_STYLE}name", ""))
                if each.get(f"{_TABLE}display") == "false":
                    unseen.add(element.get(f"{_STYLE}name", ""))
        elif element.tag == f"{_TABLE}table-column" and len(shown) < _LAST_COLUMN:
            shown += [not is_hidden] * min(_repeats(element, "columns"), _LAST_COLUMN)
        elif element.tag == f"{_TABLE}table-row":
            cells, is_struck = _cells(element, shown, struck)
            count = min(_repeats(element, "rows"), limits.MAX_ROWS) if cells else 1
            size += count * (1 + len(cells) + sum(map(len, cells)))
            if size > limits.MAX_UNPACKED_BYTES or count * len(cells) > limits.MAX_AREA:
                raise limits.unpacks_too_large()
            if len(rows) < 3 * limits.MAX_ROWS:
                heights = ((cell, cell.get(f"{_TABLE}number-rows-spanned")) for cell in element)
                spans = [(_shown(cell), number + int(n) - 1) for cell, n in heights if n]
                row = Row(0, cells, hidden=is_hidden, struck=is_struck, spans=spans)
                rows += (row._replace(number=number + at) for at in range(count))
            number += _repeats(element, "rows")
            element.clear()
        elif element.tag == f"{_TABLE}table":
            if element.get(f"{_TABLE}style-name") not in unseen:
                yield sheet(element.get(f"{_TABLE}name", ""), rows)
            rows, shown, number = [], [], 1


def _cells(row: Element, shown: list[bool], struck: set[str]) -> tuple[tuple[str, ...], bool]:
    """The visible cells up to the last that is filled, and whether any is struck through."""
    cells, start, is_struck = list[str](), 0, False
    for cell in row:
        end = min(start + _repeats(cell, "columns"), _LAST_COLUMN)
        if text := _shown(cell):
            cells += [""] * (start - len(cells)) + [text] * (end - start)
            is_struck |= any(value in struck for each in cell.iter() for _, value in each.items())
        start = end
    visible = (cell for at, cell in enumerate(cells) if at >= len(shown) or shown[at])
    return tuple(visible), is_struck


def _shown(cell: Element) -> str:
    return " ".join(map(_text, cell.findall(f"{_TEXT}p")))


def _text(element: Element) -> str:
    """An element without any content stands for spaces, a tab or a line break."""
    inner = "".join((_text(each) or " ") + (each.tail or "") for each in element)
    return (element.text or "") + inner


def _repeats(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}-repeated", 1)))
