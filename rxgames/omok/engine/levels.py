"""The ten computer players.

All of them make a five when they can. The lowest four go by a glance. *Medium* answers every
three and weighs a few moves with the replies they force, but plans no further. The rung between
plays now like one neighbour and now like the other. The top four think as `deliberation` describes:
*hard* for all of its time, and the others for a fixed number of positions.

Each is tuned to beat the one below about three times in four. `benchmarks/omok_ladder.py` checks.
"""

import math
from random import Random
from typing import Literal, NamedTuple, get_args

from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.deliberation import Deliberation
from rxgames.omok.engine.position import Cell, Cells, Position, each
from rxgames.omok.engine.search import Search
from rxgames.omok.engine.shapes import FIVE, FOUR
from rxgames.omok.engine.threats import Threats, answers_to_three
from rxgames.omok.engine.weights import MOVERS_HEAT
from rxgames.omok.rules.board import COLOURS, MARK, REACH, Board, Colour, Move, Point

Level = Literal["18k", "15k", "easy", "9k", "7k", "medium", "3k", "1k", "1d", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""Weakest first. Games store these names."""

_POSITIONS: dict[Level, int] = {"3k": 170, "1k": 750, "1d": 8_000}
_VARIED_STONES = 4  # below hard, so many are not searched, or one winning game could be repeated
_VARIETY = 5
_GLANCE_WIDTH = 10
_MEDIUM_DEPTH = 1
_MEDIUM_WIDTH = 6
_MEDIUM_FOURS = 1
_HARD_WIDTH = 40  # when all of these lose, a colder move only looks safe for want of time


class _Glance(NamedTuple):
    """A weaker player, who searches nothing and goes by how a point looks.

    They err as beginners do. Often they think only of their own stones. They overlook threats, and
    most of all those on a diagonal or with a gap in them. They never play at random far from the
    game. The first three fields are chances, from 0 to 1.
    """

    sees_a_four: float
    sees_a_three: float
    minds_the_opponent: float
    temperature: float
    """The difference in heat that makes one move about three times as likely as another."""

    def move(self, board: Board, position: Position, rng: Random) -> Cell:
        side = position.side
        blocks = position.allowed(side, position.makes(1 - side, FIVE))
        if blocks and _notices(board, position, blocks, self.sees_a_four, rng):
            return position.by_heat(blocks)[0]
        if (wins := position.unstoppable(side)) and rng.random() < max(self.sees_a_three, 0.5):
            return position.by_heat(wins)[0]
        threats = position.unstoppable(1 - side)
        stops = threats and answers_to_three(position)
        if stops and _notices(board, position, threats, self.sees_a_three, rng):
            return position.by_heat(stops)[0]
        own_heat = position.codes()[0].translate(MOVERS_HEAT)
        minds = not any(own_heat) or (not blocks | stops and rng.random() < self.minds_the_opponent)
        heat = position.heat() if minds else own_heat
        moves = _by_promise(position, heat, rng)[:_GLANCE_WIDTH]
        odds = [math.exp(heat[cell] / self.temperature) * (heat[cell] or 0.01) for cell in moves]
        return rng.choices(moves, odds)[0]


def _notices(board: Board, position: Position, threats: Cells, chance: float, rng: Random) -> bool:
    """Any threat but three stones together in a row or a column is missed half as often again."""
    three = MARK[COLOURS[1 - position.side]] * 3
    lines = (one for cell in each(threats) for one in board.lines_through(position.point(cell))[:2])
    is_plain = any(three in (one[REACH - 3 : REACH], one[REACH + 1 : REACH + 4]) for one in lines)
    return rng.random() >= (1 - chance) * (0.8 if is_plain else 1.2)


_GLANCES: dict[Level, _Glance] = {
    "18k": _Glance(0.75, 0.15, 0.3, 42),
    "15k": _Glance(1, 0.56, 0.7, 23),
    "easy": _Glance(1, 0.83, 0.85, 17),
    "9k": _Glance(1, 1, 1, 13),
}


def choose_on(board: Board, turn: Colour, level: Level, budget: Budget, rng: Random) -> Move:
    """A move for the side whose `turn` it is; None, a pass, if no point is legal."""
    position = Position.of(board, turn)
    if not position.allowed(position.side, position.empty):
        return None
    fives = list(each(position.makes(position.side, FIVE)))
    if obvious := fives or _openings(position, board.size):
        return position.point(rng.choice(obvious))
    if level == "7k":
        level = "9k" if rng.random() < 0.5 else "medium"
    is_varied = level != "hard" and position.stones < _VARIED_STONES
    if is_varied and (moves := position.hottest(_VARIETY)):
        return position.point(rng.choice(moves))
    if level in _GLANCES:
        return position.point(_GLANCES[level].move(board, position, rng))
    if blocks := position.allowed(position.side, position.makes(1 - position.side, FIVE)):
        return position.point(rng.choice(list(each(blocks))))
    if level == "medium":
        return position.point(_medium(position, budget, rng))
    if level in _POSITIONS:
        budget = budget.scaled_to(_POSITIONS[level])
    candidates = _candidates(position, rng)[:_HARD_WIDTH]
    return position.point(Deliberation(position, candidates, budget).best_move())


def _openings(position: Position, size: int) -> list[Cell]:
    """The centre for the first stone; for the second, its neighbours nearest to the centre."""
    if position.stones == 0:
        return [size // 2 * (size + 1)]
    if position.stones == 1:
        (first,) = (divmod(cell, size) for cell in range(size**2) if not position.empty >> cell & 1)
        around = [cell for cell in each(position.empty) if _steps(position.point(cell), first) == 1]
        centre = size // 2, size // 2
        nearest = min(_steps(position.point(cell), centre) for cell in around)
        return [cell for cell in around if _steps(position.point(cell), centre) == nearest]
    return []


def _steps(one: Point, other: Point) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _medium(position: Position, budget: Budget, rng: Random) -> Cell:
    if wins := position.unstoppable(position.side):
        return rng.choice(list(each(wins)))
    moves = _candidates(position, rng)[:_MEDIUM_WIDTH]
    best = moves[0]
    search = Search(budget, Threats(budget), _MEDIUM_FOURS)
    with budget.share(1):
        for cell, _ in search.improvements(position, moves, _MEDIUM_DEPTH):
            best = cell
    return best


def _candidates(position: Position, rng: Random) -> list[Cell]:
    """The moves worth a thought, likeliest first: against a three, only its answers and fours."""
    side, moves = position.side, _by_promise(position, position.heat(), rng)
    if position.unstoppable(1 - side):
        stops, fours = answers_to_three(position), position.makes(side, FOUR)
        answers = [cell for cell in moves if (stops | fours) >> cell & 1]
        return sorted(answers, key=lambda cell: not stops >> cell & 1) or moves
    return moves


def _by_promise(position: Position, heat: bytes, rng: Random) -> list[Cell]:
    """Every allowed move, hottest first, and equally hot ones in any order."""
    moves = list(each(position.allowed(position.side, position.empty)))
    rng.shuffle(moves)
    return sorted(moves, key=heat.__getitem__, reverse=True)
