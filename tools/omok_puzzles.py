"""Makes omok's collection of puzzles again: `python -m tools.omok_puzzles`.

Two careless players play seeded games, and a position becomes a puzzle if

- its shortest win has the same grade, and can begin with the same move, under every rule;
- at most one other first move wins as quickly;
- the other side threatens a win too, so that a slow move loses.

Searches are limited by positions and not by time, so the file comes out the same on any machine.
"""

import itertools
from collections import Counter
from collections.abc import Container, Iterator
from random import Random

from rxgames.omok import notation
from rxgames.omok.engine.budget import Budget, OutOfTime
from rxgames.omok.engine.position import Cell, Position, each
from rxgames.omok.engine.prover import Solver
from rxgames.omok.engine.shapes import FIVE, FOUR, OPEN_THREE, OPEN_TWO, THREE
from rxgames.omok.engine.threats import answers_to_three
from rxgames.omok.notation import SIZE
from rxgames.omok.puzzles.collection import FILE, GRADES, Grade, Puzzle
from rxgames.omok.rules.board import Board, Point, colour_after
from rxgames.omok.rules.referee import replay
from rxgames.omok.setups import OMOK

SEED = 1
COUNTS = dict(zip(GRADES, (30, 44, 44, 44, 44, 40, 30, 20, 14, 10), strict=True))
"""The longer wins are rare."""

_NODES = 8_000  # for one position under one rule
_MOVES = range(12, 56)
_ANY_LENGTH = 14
_THREAT_LENGTH = 4
_MAX_FIRST_MOVES = 2
_SHORTCUT_LENGTH = 4  # a win by fours has no shorter one by threes, up to this length
_ATTENTION = 0.85  # how often a player notices a three
_APPEAL = {FOUR: (1, 3), OPEN_THREE: (4, 6), THREE: (4, 2), OPEN_TWO: (4, 3)}
"""Of making a shape, and of taking the point where the other side would."""


class _Solver(Solver):
    def first_moves(self, position: Position, length: int) -> list[Cell]:
        """Every threat that wins within `length` moves. No four may be on the board."""
        threats = each(self._threats(position, length))
        return [cell for cell in threats if self._is_lost(position.after(cell), length - 1)]


def make() -> Iterator[Puzzle]:
    """The puzzles in the order in which they are found. No two are from the same game."""
    start, wanted = Position.of(Board.empty(SIZE, "freestyle"), "black"), Counter(COUNTS)
    for number in itertools.count():
        for moves, position in _game(start, Random(f"{SEED} {number}")):
            if len(moves) in _MOVES and (puzzle := _puzzle(moves, position, wanted)):
                yield puzzle
                wanted -= Counter([puzzle.grade])
                break
        if not wanted:
            return


def _game(position: Position, random: Random) -> Iterator[tuple[tuple[Point, ...], Position]]:
    """The positions of one game in which no four is on the board."""
    moves: tuple[Point, ...] = ()
    while len(moves) < _MOVES.stop:
        side = position.side
        if blocks := position.makes(1 - side, FIVE):
            cell = next(each(blocks))
        else:
            yield moves, position
            if position.unstoppable(side):
                return
            cell = _careless_move(position, random)
        moves, position = (*moves, position.point(cell)), position.after(cell)
        if position.makes(1 - side, FIVE):
            return


def _careless_move(position: Position, random: Random) -> Cell:
    side, cells = position.side, position.empty
    if position.unstoppable(1 - side) and random.random() < _ATTENTION:
        cells = answers_to_three(position) or cells
    appeal: Counter[Cell] = Counter()
    for shape, weights in _APPEAL.items():
        for who, weight in zip((side, 1 - side), weights, strict=True):
            for cell in each(position.makes(who, shape) & cells):
                appeal[cell] += weight
            for cell in each(position.makes_two(who, shape) & cells):
                appeal[cell] += weight
    if position.stones < 4 or not appeal:
        near = sorted(each(cells), key=lambda cell: _distance(position.point(cell)))
        return random.choices(near[: 1 + 8 * position.stones])[0]
    return random.choices(list(appeal), [weight**4 for weight in appeal.values()])[0]


def _distance(point: Point) -> int:
    return sum((number - SIZE // 2) ** 2 for number in point)


def _puzzle(
    moves: tuple[Point, ...], position: Position, wanted: Container[Grade]
) -> Puzzle | None:
    try:
        if not (grade := _grade(position, wanted)):
            return None
        firsts = set(each(position.empty))
        for board in [replay(moves, SIZE, rule).board for rule in OMOK.rules]:
            firsts &= _first_moves(Position.of(board, colour_after(len(moves))), grade)
            if not firsts:
                return None
    except (OutOfTime, ValueError):  # too wide a search, or a move that some rule forbids
        return None
    return Puzzle(grade, moves, position.point(min(firsts)))


def _grade(position: Position, wanted: Container[Grade]) -> Grade | None:
    """The cheap tests, which most positions fail."""
    budget = Budget.endless().scaled_to(_NODES // 2)
    win = Solver(budget, threes=False).shortest(position, _ANY_LENGTH)
    lengths = [one.length for one in GRADES if one.theme == "threes" and one in wanted]
    if Grade("fours", win.length) not in wanted if win else not lengths:
        return None
    if not Solver(budget, threes=True).shortest(position.passed(), _THREAT_LENGTH):
        return None
    if win:
        return Grade("fours", win.length)
    win = Solver(budget, threes=True).shortest(position, max(lengths))
    return Grade("threes", win.length) if win and win.length in lengths else None


def _first_moves(position: Position, grade: Grade) -> set[Cell]:
    """Empty unless the position has this grade, and few moves that win so quickly."""
    budget = Budget.endless().scaled_to(_NODES)
    fours, threes = _Solver(budget, threes=False), _Solver(budget, threes=True)
    if grade.theme == "fours":
        solver, shortcut = fours, threes.shortest(position, min(grade.length - 1, _SHORTCUT_LENGTH))
    else:
        solver, shortcut = threes, fours.shortest(position, _ANY_LENGTH)
    if shortcut or solver.shortest(position, grade.length - 1):
        return set()
    firsts = solver.first_moves(position, grade.length)
    return set(firsts) if len(firsts) <= _MAX_FIRST_MOVES else set()


def written(puzzle: Puzzle) -> str:
    """A line of the file.

    >>> written(Puzzle(Grade("fours", 2), ((7, 7), (14, 0)), (0, 14)))
    'fours-2 h8a1 o15'
    """
    return (
        f"{puzzle.grade.name} {notation.written(puzzle.moves)} {notation.written([puzzle.first])}"
    )


def main() -> None:
    found = []
    for puzzle in make():
        found.append(puzzle)
        print(f"{len(found)} of {sum(COUNTS.values())}: {written(puzzle)}", flush=True)
    lines = map(written, sorted(found, key=lambda puzzle: GRADES.index(puzzle.grade)))
    FILE.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
