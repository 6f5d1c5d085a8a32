"""A game in Smart Game Format, which omok and renju programs read."""

from collections.abc import Iterable
from datetime import date
from string import ascii_letters
from typing import Literal

from rxgames.omok.board import Colour, Move, colour_after, opponent
from rxgames.omok.referee import Result, replay

Forfeit = tuple[Colour, Literal["resigned", "time"]]  # who lost without a five, and how

_LETTER = {"black": "B", "white": "W"}


def sgf(
    moves: Iterable[Move],
    size: int,
    rule: str,
    *,
    black: str = "",
    white: str = "",
    played: date | None = None,
    forfeit: Forfeit | None = None,
) -> str:
    """The text of an .sgf file, to be saved as UTF-8. `black` and `white` are the players' names.

    >>> print(sgf([(7, 7), (6, 8)], 15, "renju", forfeit=("black", "resigned")), end="")
    (;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]RE[W+R]
    ;B[hh];W[ig])
    """
    score = replay(moves, size, rule)
    properties = {
        "FF": "4",
        "GM": "4",
        "CA": "UTF-8",
        "SZ": str(size),
        "RU": rule.capitalize(),
        "PB": black,
        "PW": white,
        "DT": f"{played:%Y-%m-%d}" if played else "",
        "RE": _result(score.result, forfeit),
    }
    root = "".join(f"{name}[{_escaped(text)}]" for name, text in properties.items() if text)
    nodes = "".join(_node(colour_after(count), move) for count, move in enumerate(score.moves))
    return f"(;{root}\n{nodes})\n"


def _result(result: Result | None, forfeit: Forfeit | None) -> str:
    if result:
        return "0" if result == "draw" else f"{_LETTER[result]}+"
    if forfeit:
        loser, how = forfeit
        return f"{_LETTER[opponent(loser)]}+{'R' if how == 'resigned' else 'T'}"
    return ""


def _node(colour: Colour, move: Move) -> str:
    place = ascii_letters[move[1]] + ascii_letters[move[0]] if move else ""
    return f";{_LETTER[colour]}[{place}]"


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace("]", "\\]")
