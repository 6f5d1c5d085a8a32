"""Moves as text, such as `h8i9`: a letter for the column, and the row counted from the bottom."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import takewhile
from string import ascii_letters
from typing import NamedTuple

from rxgames.omok.reducer import play_or_refuse
from rxgames.omok.rules.board import COLOURS, Board, Colour, Move, Point, Rule, colour_after
from rxgames.omok.rules.referee import Score
from rxgames.table import Refused
from rxgames.ui.words import say

SIZE = 15
COLUMNS = ascii_letters.swapcase()
PASS = "--"
MAX_TEXT = 5_000

_PROBLEMS = {"omok.over": "notation.after_the_end", "omok.taken": "notation.taken"}
_MAX_QUOTED = 12
_SWAP_STONES = 5
"""In the opening rule Swap2, colours are chosen after three stones or after five."""
_TOKEN = re.compile(
    r"""(?P<column>[a-z])\s*(?P<row>\d{1,4})
      | (?P<pass>--|pass|패스)
      | (?P<black>black|흑돌?|●|b(?=\W*[a-o]\d)) | (?P<white>white|백돌?|○|w(?=\W*[a-o]\d))
      | (?P<filler>swap | (?:1-0|0-1|1/2-1/2|\*)\s*\Z  # a change of colours, or the result
          | \d{1,3}[.):수] | ^\d{1,3}(?=[ \t]+[a-z])  # a move's number
          | [\s,;:./>→、|\u200b\ufeff\u2013\u2014()\[\]"'`“”-])  # a separator, a bracket or a quote
      | (?P<number>\d{1,3}(?!\d))
      | [^\s,;]+""",
    re.VERBOSE | re.MULTILINE,
)


class Record(NamedTuple):
    """A game as a file or a text gives it. No rule has been checked."""

    moves: list[Move]
    rule: Rule | None = None
    set_up: int = 0
    """How many of the moves were not played, and only put a position on the board."""


def point_name(point: Point, size: int = SIZE) -> str:
    """Columns are lettered from the left, and rows numbered from the bottom.

    >>> point_name((14, 0)), point_name((7, 7))
    ('A1', 'H8')
    """
    return f"{COLUMNS[point[1]]}{size - point[0]}"


def point_names(moves: Iterable[Move]) -> str:
    return " ".join(point_name(move) if move else PASS for move in moves)


def written(moves: Iterable[Move]) -> str:
    """The moves as they stand in an address.

    >>> written([(7, 7), None, (6, 8)])
    'h8--i9'
    """
    return "".join(point_name(move).lower() if move else PASS for move in moves)


def read(text: str) -> list[Move]:
    """The moves of a text, in any letter case and spacing. Raises Refused at an unreadable one.

    >>> read("1. H8  2. i 9, pass")
    [(7, 7), (6, 8), None]

    In a list that begins with a colour, each stone has the colour that was named last. In any
    other, a colour is a player's choice in the opening, and `--` there only fills a column.

    >>> [written(read(text)) for text in ("흑 H8 I9 백 J8", "1. h8 i9 2. j8 white 3. -- g8")]
    ['h8--i9j8', 'h8i9j8g8']
    """
    if len(text) > MAX_TEXT:
        raise Refused("notation.too_long", most=f"{MAX_TEXT:,}")
    found = _TOKEN.finditer(unicodedata.normalize("NFKC", text).lower())
    tokens = [token for token in found if not token["filler"]]
    names_colours = any(token.lastgroup in COLOURS for token in tokens)
    heading = takewhile(lambda token: not token["column"], tokens)
    labelled = sum(token.lastgroup in COLOURS for token in heading) == 1  # two head a table
    moves: list[Move] = []
    colour: Colour | None = None
    for token in tokens:
        if (named := token.lastgroup) in COLOURS:
            colour = named if labelled else None
        elif token["pass"]:
            if labelled or not names_colours or len(moves) > _SWAP_STONES:
                moves.append(None)
        elif token["column"]:
            point = SIZE - int(token["row"]), ord(token["column"]) - ord("a")
            add_move(moves, colour, on_board(point, len(moves) + 1, token[0].upper()))
        elif not token["number"] or int(token[0]) not in (len(moves) + 1, len(moves) / 2 + 1):
            raise Refused("notation.unreadable", move=len(moves) + 1, text=quoted(token[0]))
    return moves


def add_move(moves: list[Move], colour: Colour | None, move: Move) -> None:
    """Where one side has two moves in a row, the other passes between them."""
    if colour not in (None, colour_after(len(moves))):
        moves.append(None)
    moves.append(move)


def on_board(point: Point, number: int, text: str) -> Point:
    """Check the point of move `number`, which its record spells as `text`."""
    if not all(0 <= line < SIZE for line in point):
        raise Refused("notation.off_board", move=number, text=quoted(text))
    return point


def check_size(*sides: str) -> None:
    if {side.strip() for side in sides} != {str(SIZE)}:
        raise Refused("notation.other_size", size=quoted("×".join(dict.fromkeys(sides))), ours=SIZE)


def quoted(text: str) -> str:
    return text[:_MAX_QUOTED]


def played(moves: Iterable[Move], rule: Rule) -> Score:
    """Play moves from an empty board. The refusal of an illegal one names it."""
    score = Score(Board.empty(SIZE, rule))
    for move in moves:
        try:
            score = play_or_refuse(score, move)
        except Refused as refusal:
            problem = _PROBLEMS.get(refusal.reason, "notation.forbidden")
            name = point_name(move) if move else say("notation.pass")
            number, rule_name = len(score.moves) + 1, say(f"omok.{rule}")
            raise Refused(problem, move=number, text=name, rule=rule_name) from None
    return score
