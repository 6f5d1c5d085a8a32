"""Proves a puzzle without the engine. All that the two share is the rules.

The board is a list of marks, and every stretch of five points keeps a count of each side's stones.
The attacker tries every four and open three. The defender tries every empty point and a pass, so
a proof does not rest on any idea of which defences matter.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rxgames.omok.notation import SIZE
from rxgames.omok.puzzles.collection import Puzzle
from rxgames.omok.rules.board import COLOURS, DIRECTIONS, EMPTY, MARK, Board, Rule, along
from rxgames.omok.rules.fouls import foul
from rxgames.omok.rules.referee import replay

_POINTS = {divmod(at, SIZE): at for at in range(SIZE * SIZE)}
_OFF = SIZE * SIZE  # stands for any point beyond the edge
_MARKS = [MARK[colour] for colour in COLOURS]
_ANY_LENGTH = 12

# Five points in a row, with the point before them and the point after.
_STRETCHES = [
    [_POINTS.get(along(point, direction, steps), _OFF) for steps in range(-1, 6)]
    for point in _POINTS
    for direction in DIRECTIONS
    if along(point, direction, 4) in _POINTS
]
_THROUGH: list[list[int]] = [[] for _ in _POINTS]
for _number, _stretch in enumerate(_STRETCHES):
    for _at in _stretch[1:6]:
        _THROUGH[_at].append(_number)


def faults(puzzle: Puzzle, rule: Rule) -> list[str]:
    """What is untrue of a puzzle under a rule. Raises ValueError if its game is illegal."""
    score = replay(puzzle.moves, SIZE, rule)
    theme, length = puzzle.grade
    proof = Proof(score.board, len(puzzle.moves) % 2, threes=theme == "threes")
    by_fours = Proof(score.board, len(puzzle.moves) % 2, threes=False)
    claims = {
        "the game is over": score.result is None,
        "the first move does not win": proof.wins_with(_POINTS[puzzle.first], length),
        "there is a shorter win": not proof.wins(length - 1),
        "fours alone win": theme == "fours" or not by_fours.wins(_ANY_LENGTH),
    }
    return [fault for fault, holds in claims.items() if not holds]


class Proof:
    """A search for a win by the `attacker`, 0 for black and 1 for white, who is to move."""

    def __init__(self, board: Board, attacker: int, *, threes: bool) -> None:
        self._rule: Rule = board.rule
        self._exact = [board.needs_exact_run(colour) for colour in COLOURS]
        self._attacker, self._defender, self._threes = attacker, 1 - attacker, threes
        self._marks = [EMPTY] * _OFF + ["#"]
        self._counts = [[0] * len(_STRETCHES) for _ in COLOURS]
        # By side and number of stones, the stretches that hold none of the other side's.
        self._holding: list[list[set[int]]] = [[set() for _ in range(6)] for _ in COLOURS]
        self._known: dict[tuple[str, int], bool] = {}
        for at, mark in enumerate(board.cells):
            if mark != EMPTY:
                self._change(at, _MARKS.index(mark), 1)

    def wins(self, length: int) -> bool:
        """Whether the attacker makes five within so many moves."""
        if self._gaps(self._attacker, 4):
            return length > 0
        if length < 2:
            return False
        if (key := ("".join(self._marks), length)) not in self._known:
            self._known[key] = self._search(length)
        return self._known[key]

    def wins_with(self, at: int, length: int) -> bool:
        if self._marks[at] != EMPTY or not self._is_allowed(at, self._attacker):
            return False
        with self._stone(at, self._attacker):
            return self._is_helpless(length - 1)

    def _search(self, length: int) -> bool:
        fours = self._gaps(self._attacker, 3)
        if blocks := self._gaps(self._defender, 4):
            is_free = not blocks & fours and self._can_finish()
            return any(self.wins_with(at, length + is_free) for at in blocks)
        if self._can_finish():
            return True
        threes = self._open_threes() - fours if self._threes and length > 2 else ()
        return any(self.wins_with(at, length) for at in (*fours, *threes))

    def _is_helpless(self, length: int) -> bool:
        """Whether the attacker wins within `length` moves whatever the defender does now."""
        if self._gaps(self._defender, 4):
            return False
        if fives := self._gaps(self._attacker, 4):  # any move but a block lets the five be made
            return length > 0 and self._all_lose(fives, length)
        if not (self._threes and length > 1 and self._can_finish()):  # a pass would do
            return False
        likely = self._gaps(self._attacker, 3) | self._gaps(self._defender, 3)
        others = (at for at in range(_OFF) if self._marks[at] == EMPTY and at not in likely)
        return self._all_lose(likely, length) and self._all_lose(others, length)

    def _all_lose(self, defences: Iterable[int], length: int) -> bool:
        for at in defences:
            if self._is_allowed(at, self._defender):
                with self._stone(at, self._defender):
                    if not self.wins(length):
                        return False
        return True

    def _can_finish(self) -> bool:
        """Whether the attacker has a move that threatens five on two points."""
        fives: dict[int, int] = {}
        for stretch in self._stretches(self._attacker, 3):
            one, other = (at for at in stretch[1:6] if self._marks[at] == EMPTY)
            for move, five in ((one, other), (other, one)):
                if fives.setdefault(move, five) != five and self._is_allowed(move, self._attacker):
                    return True
        return False

    def _open_threes(self) -> set[int]:
        """Where the attacker gets three stones within four points that have both ends empty."""
        marks = self._marks
        return {
            at
            for stretch in self._stretches(self._attacker, 2)
            if marks[stretch[0]] == marks[stretch[5]] == EMPTY
            for at in stretch[1:5]
            if marks[at] == EMPTY
        }

    def _gaps(self, side: int, stones: int) -> set[int]:
        """The empty points of the stretches in which a side has so many stones."""
        stretches = self._stretches(side, stones)
        return {at for stretch in stretches for at in stretch[1:6] if self._marks[at] == EMPTY}

    def _stretches(self, side: int, stones: int) -> list[list[int]]:
        found = [_STRETCHES[number] for number in self._holding[side][stones]]
        if not found or not self._exact[side]:
            return found
        marks = self._marks
        return [one for one in found if _MARKS[side] not in (marks[one[0]], marks[one[6]])]

    def _is_allowed(self, at: int, side: int) -> bool:
        counts = self._counts[side]
        if sum(counts[number] > 1 for number in _THROUGH[at]) < 2:  # too lonely to be a foul
            return True
        board = Board(SIZE, self._rule, 5, "".join(self._marks[:_OFF]))
        return not foul(board, divmod(at, SIZE), COLOURS[side])

    @contextmanager
    def _stone(self, at: int, side: int) -> Iterator[None]:
        self._change(at, side, 1)
        yield
        self._change(at, side, -1)

    def _change(self, at: int, side: int, by: int) -> None:
        self._marks[at] = _MARKS[side] if by > 0 else EMPTY
        own, other = self._counts[side], self._counts[1 - side]
        ours, theirs = self._holding[side], self._holding[1 - side]
        for number in _THROUGH[at]:
            before = own[number]
            after = own[number] = before + by
            if not other[number]:
                ours[before].discard(number)
                ours[after].add(number)
            elif not before:
                theirs[other[number]].discard(number)
            elif not after:
                theirs[other[number]].add(number)
