"""What cells look like, so that a row can be compared with the rows around it."""

import functools
import re
from collections.abc import Iterable, Sequence
from itertools import dropwhile, pairwise
from typing import Literal, NamedTuple

from rxgames.cards.names.sheet import Row
from rxgames.cards.names.vocabulary import KOREAN_FAMILY, TOTAL

SAMPLE = 200
"""How many rows are looked at to make a guess about a whole column."""

Kind = Literal["empty", "word", "number", "code", "address"]

_DIGIT = re.compile(r"\d")
_LETTER = re.compile(r"[^\W\d_]")
EAST_ASIAN = re.compile("[가-힣\u3040-\u9fff]+")
_KOREAN_PHRASE = re.compile(f"(?![{KOREAN_FAMILY}])[가-힣]{{4}}")
_REMARK = re.compile(r"^[^\w\"'“‘]|[:!?=]|,.*,|(니다|세요|[할을] 것)\W*$")


def kind(cell: str) -> Kind:
    if not cell:
        return "empty"
    if "@" in cell:
        return "address"
    if not _DIGIT.search(cell):
        return "word"
    return "code" if _LETTER.search(cell) else "number"


class Shape(NamedTuple):
    kind: Kind
    is_remark: bool
    words: int
    proper: bool
    """Whether it is written as a name is: with capitals, or from a Korean family name."""


@functools.lru_cache(16)  # the same row is looked up several times in succession
def shape(cell: str) -> Shape:
    words, ends_small = min(cell.count(" ") + 1, 6), cell.rpartition(" ")[2][:1].islower()
    is_long = words > 2 and len(cell) > 8
    is_sentence = is_long if EAST_ASIAN.match(cell) else words > 4 and ends_small
    is_remark = is_sentence or bool(_REMARK.search(cell[:500]))
    return Shape(kind(cell), is_remark, words, not ends_small and not _KOREAN_PHRASE.match(cell))


def typical(rows: Sequence[Row]) -> list[Row]:
    """A sample without the totals, and without the titles and notes if it has several columns."""
    sample = [row for row in rows[:SAMPLE] if not TOTAL.fullmatch(row.filled[0][:80])]
    below_titles = list(dropwhile(lambda row: row.is_lone and row.cells[0], sample))
    wide = [row for row in below_titles if not (row.is_lone and row.cells[0])]
    is_wide = 2 * len(wide) >= len(sample) or (len(wide) > 1 and 2 * len(wide) > len(below_titles))
    return wide if is_wide and wide else sample or list(rows[:SAMPLE])


def counts_up(cells: Sequence[str]) -> bool:
    """Whether these cells are row numbers."""
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 6]
    return 2 * len(numbers) > len(cells) > 1 and all(b == a + 1 for a, b in pairwise(numbers))


def most(flags: Iterable[object], share: float = 0.8) -> bool:
    counted = list(map(bool, flags))
    return bool(counted) and sum(counted) >= share * len(counted)
