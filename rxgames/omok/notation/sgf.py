"""Reads Smart Game Format, in which omok and renju programs save games."""

import re
from collections.abc import Mapping
from itertools import product, zip_longest

from sgfmill import sgf_grammar

from rxgames.omok.notation import SIZE, Record, add_move, check_size, on_board
from rxgames.omok.rules.board import COLOURS, Board, Colour, Move, Point, Rule, colour_after
from rxgames.omok.rules.fouls import foul
from rxgames.table import Refused

_Node = dict[str, list[bytes]]

_PLAYED: dict[str, Colour | None] = {"B": "black", "W": "white"}
_SET_UP: dict[str, Colour | None] = {"AE": None, "AB": "black", "AW": "white"}
_PASSES = ("", "tt")
_GO, _GOMOKU = "1", "4"
_MAX_SET_UP = 10 * SIZE**2
_SWALLOWS_A_MOVE = re.compile(r"[^\x00-\x7f]\\\][\s();]*(A?[BWE]|PL|RU|SZ)\[")
"""Read in the wrong encoding, a character can end in a backslash, which escapes the bracket."""
_RULES: dict[str, Rule] = {
    **dict.fromkeys(("freestyle", "free-style", "0"), "freestyle"),
    **dict.fromkeys(("standard", "1"), "standard"),
    **dict.fromkeys(("omok", "오목"), "omok"),
    **dict.fromkeys(("renju", "rif", "렌주", "連珠", "4"), "renju"),
}
"""What `RU` may say for each rule. The numbers are those of the Gomocup protocol."""


def read_sgf(text: str, usual: Rule) -> Record:
    """The main line of the first game. A pass gives the turn to the side that is said to play.

    >>> read_sgf("(;SZ[15]RU[Renju]AB[hh];B[ig])", "omok")
    Record(moves=[(7, 7), None, (6, 8)], rule='renju', set_up=2)
    """
    if _SWALLOWS_A_MOVE.search(text):
        raise Refused("notation.encoding")
    try:
        tree = sgf_grammar.parse_sgf_game(text.encode(errors="replace"))
    except ValueError:
        raise Refused("notation.not_sgf") from None
    nodes: list[_Node] = list(sgf_grammar.main_sequence_iter(tree))
    root = {name: _text(values[0]) for name, values in nodes[0].items()}
    rule = _RULES.get(root.get("RU", ""))
    game = root.get("GM", _GOMOKU)
    if game != _GOMOKU and not (game == _GO and rule):  # an editor for Go can record omok too
        raise Refused("notation.go" if game == _GO else "notation.other_game")
    check_size(*root.get("SZ", str(SIZE)).split(":"))

    start = max((at for at, node in enumerate(nodes) if node.keys() & _SET_UP), default=-1)
    moves = _as_moves(_position(nodes[: start + 1]), rule or usual)
    set_up, to_play = len(moves), None
    for at, node in enumerate(nodes):
        if "PL" in node:
            to_play = "white" if _text(node["PL"][0]).startswith(("w", "2")) else "black"
        for colour, value in _stones(node, _PLAYED):
            to_play = None
            if at >= start:
                add_move(moves, colour, None if value in _PASSES else _point(value, len(moves) + 1))
    if to_play not in (None, colour_after(len(moves))):
        moves.append(None)
    if set_up and moves[set_up : set_up + 1] == [None]:  # it only says who is to play
        set_up += 1
    return Record(moves, rule, set_up)


def _position(nodes: list[_Node]) -> dict[Point, Colour]:
    """The stones that stand once the last of `nodes` has set its own up."""
    stones: dict[Point, Colour | None] = {}
    changes = 0
    for node in nodes:
        for colour, value in _stones(node, _SET_UP if node is nodes[-1] else _SET_UP | _PLAYED):
            points = [] if value in _PASSES else _rectangle(value, len(stones) + 1)
            stones |= dict.fromkeys(points, colour)
            if (changes := changes + len(points)) > _MAX_SET_UP:
                raise Refused("notation.too_many_stones", most=f"{_MAX_SET_UP:,}")
    return {point: colour for point, colour in stones.items() if colour}


def _as_moves(stones: Mapping[Point, Colour], rule: Rule) -> list[Move]:
    """The stones in turns, ordered so that none is a foul and only the last makes five.

    The position is taken apart from its end, each time by a stone that could have come last.
    """
    board = Board.empty(SIZE, rule)
    for point, colour in stones.items():
        board = board.place(point, colour)
    last = [point for point in stones if board.winning_line(point)][-1:]
    board = board.remove(*last) if last else board
    left = {colour: [at for at in stones if board.stone(at) == colour] for colour in COLOURS}
    turns: list[Colour] = [
        stones[point] for pair in zip_longest(*left.values()) for point in pair if point
    ]
    for colour in reversed(turns):
        point = _latest(board, left[colour][::-1], colour)
        left[colour].remove(point)
        board, last = board.remove(point), [point, *last]
    moves: list[Move] = []
    for point in last:
        add_move(moves, stones[point], point)
    return moves


def _latest(board: Board, points: list[Point], colour: Colour) -> Point:
    """The first of the stones that can have been played last, or else one that is a foul."""
    fouls = []
    for point in points:
        before = board.remove(point)
        if not any(before.winning_line(other) for other in board.overline(point)):
            if not foul(before, point, colour):
                return point
            fouls.append(point)
    return (fouls or points)[0]


def _stones(node: _Node, names: Mapping[str, Colour | None]) -> list[tuple[Colour | None, str]]:
    return [(colour, _text(one)) for name, colour in names.items() for one in node.get(name, ())]


def _rectangle(value: str, number: int) -> list[Point]:
    """The points of `aa:cb`, which names two corners, or the one point of `aa`."""
    corners = [_point(corner, number) for corner in value.split(":", 1)]
    rows, cols = (range(min(ends), max(ends) + 1) for ends in zip(*corners, strict=True))
    return list(product(rows, cols))


def _point(value: str, number: int) -> Point:
    col, row = (ord(letter) - ord("a") for letter in value) if len(value) == 2 else (-1, -1)
    return on_board((row, col), number, value)


def _text(value: bytes) -> str:
    return value.decode(errors="replace").strip().lower()
