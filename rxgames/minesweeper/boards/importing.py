"""Boards as people keep them: pasted, typed, or saved by another program.

A .rawvf replay is text. It has lines of `Name: value`, then `Board:` and the rows, then `Events:`.
"""

import codecs
import re
from itertools import takewhile

from rxgames.minesweeper.actions import NewGame
from rxgames.minesweeper.boards import formats
from rxgames.table import Refused
from rxgames.table.uploads import File, Sender, Upload
from rxgames.ui.words import say

LONGEST_TEXT = 100_000
LARGEST_FILE = 5_000_000
"""A .rawvf file lists every movement of the mouse, but only its beginning is read."""

_MINE_SIGNS = "*xX"
_SAFE_SIGNS = ".oO_-012345678"
_GAP = r'[\s,;|"]'
_SIZE_LINE = re.compile(
    rf"{_GAP}*([1-9]\d{{0,2}})(?:{_GAP}|[xX×])+([1-9]\d{{0,2}})"
    rf"(?:(?:{_GAP}|[xX×/])+(\d{{1,4}}))?{_GAP}*"
)
_BINARY_REPLAY = re.compile(
    rb"""\A\*rmv                          # .rmv
    | \A\x11M                             # .mvf
    | \A[\0-\x05]..?[\x01-\x64]{2}.{60}   # .evf: its version, its flags, and the sides
    | Minesweeper\ Arbiter.{0,200}\Z      # .avf
    """,
    re.DOTALL | re.VERBOSE,
)

_Lines = dict[int, str]
"""Lines that are not blank, by their numbers."""


def read_file(data: bytes) -> NewGame:
    """An .mbf, .abf, .rawvf or text file, whatever its name."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return read_text(data.decode("utf-16", errors="replace"))
    try:
        if formats.is_mbf(data):
            return formats.read_mbf(data)
        return read_text(data.decode(errors="replace"))
    except Refused:
        if _BINARY_REPLAY.search(data[:200] + data[200:][-200:]):
            raise Refused("minesweeper.board_is_replay") from None
        raise


def read_text(text: str) -> NewGame:
    """A layout, a .rawvf replay, or an .mbf file's bytes in hexadecimal.

    >>> read_text("2 3\\r\\n * . .\\r\\n . . x\\r\\n\\r\\n").layout
    (0, 5)
    """
    numbered = enumerate(text[:LONGEST_TEXT].removeprefix("\ufeff").splitlines(), 1)
    lines = {number: line.strip() for number, line in numbered if _bare(line)}
    if start := next((at for at, line in lines.items() if _bare(line).lower() == "board:"), None):
        return _read_replay(lines, start)
    if len(text) > LONGEST_TEXT:
        raise Refused("minesweeper.board_too_large", most=f"{LONGEST_TEXT // 1000} kB")
    if board := _read_below_size(lines):
        return board
    signs = _bare("".join(lines.values()))
    if signs.strip("01") and re.fullmatch("[0-9a-fA-F]+", signs):
        return formats.read_hex(signs)
    return _read_layout(lines)


def _bare(line: str) -> str:
    return re.sub(_GAP, "", line)


def _read_layout(lines: _Lines) -> NewGame:
    rows = {number: _bare(line) for number, line in lines.items()}
    if not rows:
        raise Refused("minesweeper.board_empty")
    cells, width = "".join(rows.values()), len(rows[min(rows)])
    for number, row in rows.items():
        if strange := [sign for sign in row if sign not in _MINE_SIGNS + _SAFE_SIGNS]:
            raise Refused("minesweeper.board_sign", line=number, sign=strange[0])
        if len(row) != width:
            raise Refused("minesweeper.board_ragged", line=number, cells=len(row), width=width)
    formats.check_size(width, len(rows))
    mines = _MINE_SIGNS if cells.strip("01") else "1"
    return formats.given(width, len(rows), {at for at, sign in enumerate(cells) if sign in mines})


def _read_below_size(lines: _Lines) -> NewGame | None:
    """The board, if the first line has its two sides, in either order, and perhaps its mines."""
    if len(lines) < 2 or not (size := _SIZE_LINE.fullmatch(lines[first := min(lines)])):
        return None
    rows = {number: line for number, line in lines.items() if number > first}
    if rows[max(rows)] == "0 0" and len(_bare(rows[min(rows)])) != 2:
        del rows[max(rows)]  # programming exercises end their input with this line
    try:
        board = _read_layout(rows)
        sides = sorted(map(int, size.group(1, 2))) == sorted([board.width, board.height])
        if not sides or int(size[3] or board.mines) != board.mines:
            raise _not_as_declared(board, first, lines[first])
    except Refused:
        top, below = lines[first], rows[min(rows)]
        if len(top) == len(below) and len(_bare(top)) == len(_bare(below)):
            return None  # it is written like the line below, so it is a row such as "1 2 1"
        raise
    return board


def _read_replay(lines: _Lines, start: int) -> NewGame:
    below = (number for number in lines if number > start)
    rows = takewhile(lambda number: not re.search("[:(]", lines[number]), below)
    board = _read_layout({number: lines[number] for number in rows})
    for number in takewhile(lambda number: number < start, lines):
        name, _, value = _bare(lines[number]).lower().partition(":")
        if name in ("width", "height", "mines") and value != str(getattr(board, name)):
            raise _not_as_declared(board, number, lines[number])
    return board


def _not_as_declared(board: NewGame, line: int, text: str) -> Refused:
    found = {"width": board.width, "height": board.height, "mines": board.mines}
    return Refused("minesweeper.board_not_as_declared", line=line, text=text[:40], **found)


async def _as_text(file: File, _sender: Sender) -> str:
    """The answer to an upload. The page then imports it, as if it had been pasted."""
    try:
        board = read_file(file.data)
    except Refused as refusal:
        raise Refused("minesweeper.in_file", problem=refusal.words) from None
    return "\n".join(formats.write_rows(board.width, board.height, board.layout or ()))


_TOO_LARGE = say("minesweeper.board_too_large", most=f"{LARGEST_FILE // 10**6} MB")
UPLOAD = Upload(
    "boards",
    _as_text,
    max_bytes=LARGEST_FILE,
    too_large=say("minesweeper.in_file", problem=_TOO_LARGE),
    uncounted_below=LONGEST_TEXT,  # it is no more work than a pasted layout
)
