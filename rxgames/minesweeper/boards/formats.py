"""Exact layouts, as rows of text and as .mbf files.

An .mbf (or .abf) file is a width byte, a height byte, a big-endian 16-bit number of mines, and
then an x byte and a y byte for each mine.
"""

import re
import struct
from collections.abc import Collection, Sequence

from rxgames.minesweeper.actions import NewGame
from rxgames.table import Refused

LONGEST_SIDE = 100

_HEADER = struct.Struct(">BBH")


def read_rows(rows: Sequence[str]) -> NewGame:
    cells = "".join(rows)
    is_rectangle = not isinstance(rows, str) and len(set(map(len, rows))) == 1
    if not is_rectangle or not cells or set(cells) - {"*", "."}:
        raise Refused("minesweeper.bad_rows")
    return given(len(rows[0]), len(rows), {at for at, cell in enumerate(cells) if cell == "*"})


def read_hex(text: str) -> NewGame:
    try:
        data = bytes.fromhex(text)
    except ValueError:
        raise Refused("minesweeper.board_not_hex") from None
    return read_mbf(data)


def read_mbf(data: bytes) -> NewGame:
    if len(data) < _HEADER.size:
        raise Refused("minesweeper.board_too_short")
    width, height, mines = _HEADER.unpack_from(data)
    check_size(width, height)
    expected = _HEADER.size + 2 * mines
    if len(data) != expected:
        raise Refused("minesweeper.board_length", mines=mines, expected=expected, actual=len(data))
    layout: set[int] = set()
    for x, y in struct.iter_unpack("BB", data[_HEADER.size :]):
        if x >= width or y >= height:
            raise Refused("minesweeper.board_mine_outside", x=x, y=y, width=width, height=height)
        if y * width + x in layout:
            raise Refused("minesweeper.board_mine_twice", x=x, y=y)
        layout.add(y * width + x)
    return given(width, height, layout)


def write_rows(width: int, height: int, layout: Collection[int]) -> list[str]:
    cells = ["."] * (width * height)
    for index in layout:
        cells[index] = "*"
    return ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]


def write_mbf(width: int, height: int, layout: Collection[int]) -> bytes:
    """The mines go column by column, as Arbiter writes them."""
    places = sorted((index % width, index // width) for index in layout)
    return _HEADER.pack(width, height, len(places)) + b"".join(map(bytes, places))


def is_mbf(data: bytes) -> bool:
    """Whether this is an .mbf file. Up to 2,303 mines, its count has a byte that text never has.

    With more mines, the header must match the length of the file.
    """
    if re.search(rb"[\0-\x08]", data[: _HEADER.size]):
        return True
    if len(data) < _HEADER.size:
        return False
    width, height, mines = _HEADER.unpack_from(data)
    return mines < width * height and len(data) == _HEADER.size + 2 * mines


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= LONGEST_SIDE and 1 <= height <= LONGEST_SIDE):
        raise Refused("minesweeper.board_size", width=width, height=height, most=LONGEST_SIDE)


def given(width: int, height: int, layout: set[int]) -> NewGame:
    if len(layout) == width * height:
        raise Refused("minesweeper.no_safe_cell")
    return NewGame(width, height, len(layout), tuple(sorted(layout)))
