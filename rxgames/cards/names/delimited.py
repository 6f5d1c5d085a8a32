"""Reading pasted text and CSV files."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

import chardet

from rxgames.cards.names.addresses import recipients
from rxgames.cards.names.limits import LONGEST_NAME, MAX_COLUMNS, MAX_ROWS
from rxgames.cards.names.sheet import Row, Sheet, sheet
from rxgames.cards.names.vocabulary import promise
from rxgames.table import Refused, clean_text
from rxgames.ui.words import say

_LATIN = ("cp1252", "mac-roman", "cp1250", "cp1254", "cp1257")
_OTHER_SCRIPTS = ("cp1253", "cp1251", "cp932", "gb18030", "big5hkscs")
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
ENCODINGS = {
    name: say(f"names.in_{name}") for name in ("utf-8", "cp949", *_LATIN, *_OTHER_SCRIPTS, *_WIDE)
}
"""The encodings that a host can choose, by Python's name. chardet may guess others too."""

_LEFTOVERS = re.compile(r"[\ufeff\x00\x1a]|\x1b\[[\d;]*m")
"""Byte order marks, padding, the end-of-file mark of DOS, and a terminal's colours."""
_CONTROLS = re.compile("[\x01-\x08\x0e-\x19\x1b-\x1f]")
_OTHER_FORMATS = ("%PDF", "{\\rtf", "<?xml", "<html", "<!DOCTYPE", "<table", "<meta")

_DELIMITERS = "\t;,|，、；"
_NO_DELIMITER = "\0"
_SAMPLE = 200
_PROSE = re.compile(", [a-z]+ [a-z]")
_MAX_LINES = 10 * MAX_ROWS

# Code fences and ruled lines, which come along when a list is copied from a chat or a document.
_RULE = re.compile(r"^(```\w*|[-=|:][-=|: ]{2,})$", re.MULTILINE)
_BULLET = re.compile(r"^ *([-*•·]|\d{1,5}[.)]) +", re.MULTILINE)


def decode(data: bytes, chosen: str | None) -> tuple[str, str]:
    """The text and its encoding. What cannot be decoded becomes U+FFFD, for the host to see."""
    encoding = codecs.lookup(chosen or chardet.detect(data)["encoding"] or "utf-8").name
    encoding = "utf-8" if encoding in ("ascii", "utf-8-sig") else encoding
    text = _LEFTOVERS.sub("", data.decode(encoding, "replace"))
    if not chosen and (_CONTROLS.search(text) or text.lstrip().startswith(_OTHER_FORMATS)):
        raise Refused("names.not_a_list")
    return text, encoding


def read_text(text: str) -> Sheet:
    text = re.sub("\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text)
    text = _RULE.sub("", text)
    # Bullets and numbering go only if most lines have them. A lone `1. FC Köln` is a name.
    bare, bullets = _BULLET.subn("", text)
    if bullets > 1 and bullets * 2 > len(re.findall(r"(?m)^.*\S", text)):
        text = bare
    if items := recipients(text):
        return sheet("", (Row(number, (each,)) for number, each in enumerate(items, 1)))
    if declared := re.match(r'"?sep=([^"\n])"?\n', text):  # Excel's way to name the delimiter
        text, delimiter = text[declared.end() - 1 :], declared[1]
    else:
        delimiter = _delimiter(text)
    return sheet("", _rows(text, delimiter))


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    lines = text.split("\n")
    unread = (line.rstrip(" \n") + "\n" for line in io.StringIO(text))
    reader, number = csv.reader(unread, delimiter=delimiter, skipinitialspace=True), 1
    try:
        for cells in islice(reader, _MAX_LINES):
            # A quote that is never closed swallows the names below it.
            swallowed = cells and cells[-1].endswith("\n") and text.count('"') % 2
            if swallowed or (delimiter == _NO_DELIMITER and reader.line_num > number + 1):
                raise Refused("names.open_quote", line=number)
            line = lines[number - 1]
            whole = clean_text(line) if delimiter in ",，、" and '"' not in line else ""
            yield Row(number, tuple(cells[:MAX_ROWS]), whole)
            number = reader.line_num + 1
    except csv.Error:
        if '"' in text:
            raise Refused("names.open_quote", line=number) from None
        raise Refused("names.too_long", line=number, most=LONGEST_NAME) from None
    if next(unread, None):
        raise Refused("names.too_many_lines", most=f"{_MAX_LINES:,}")


def _delimiter(text: str) -> str:
    """The delimiter that splits the most lines, unless it only appears inside a few names."""
    unquoted = re.sub(r'"[^"]*"', "x", text[:200_000])
    lines = [line for line in unquoted.split("\n") if line.strip()][:_SAMPLE]

    def splits(delimiter: str) -> int:
        return sum(delimiter in line for line in lines)

    best = max(_DELIMITERS, key=splits)
    # Titles and notes can outnumber the rows of a short table.
    first = next((line.split(best) for line in lines if best in line), [])
    is_table = splits(best) > 1 and (best == "\t" or any(map(promise, first[:MAX_COLUMNS])))
    runs_across = any(line.count(best) > 2 and not _PROSE.search(line) for line in lines)
    return best if is_table or runs_across or splits(best) * 2 >= len(lines) else _NO_DELIMITER
