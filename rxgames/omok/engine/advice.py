"""What the analysis board says of a position: its best few moves, and any forced win."""

import math
import time

from msgspec import Struct

from rxgames.omok.engine.budget import Budget, Clock
from rxgames.omok.engine.position import Cell, Position
from rxgames.omok.engine.prover import Prover
from rxgames.omok.engine.search import DECIDED, WON, Search, evaluate
from rxgames.omok.engine.shapes import FIVE
from rxgames.omok.engine.weights import WORTH_PER_LOGIT
from rxgames.omok.rules.board import Board, Colour, Point

_SHOWN = 3
_WIDTH = 12
_MAX_DEPTH = 20
_FOURS_IN_SEARCH = 4
_FOR_SEARCH = 0.6  # of the time that is left


class Advice(Struct, frozen=True):
    best: dict[Point, int]
    """The mover's chance of winning after each, in percent. Only a seen end gives 0 or 100."""
    win: tuple[Point, ...]
    """Both sides' moves of a forced win for the side to move, if one was found."""


def advise(board: Board, turn: Colour, seconds: float, *, clock: Clock = time.monotonic) -> Advice:
    """The game must not be over. Only the best moves depend on the time; a forced win does not."""
    budget, position = Budget(seconds, clock), Position.of(board, turn)
    line = Prover(Budget.endless()).forced_win(position)
    worths = {line[0]: WON} if line else _worths(position, Prover(budget), budget)
    best = sorted(worths, key=worths.__getitem__, reverse=True)[:_SHOWN]
    chances = {position.point(cell): _percent(worths[cell]) for cell in best}
    return Advice(chances, tuple(map(position.point, line)))


def _worths(position: Position, prover: Prover, budget: Budget) -> dict[Cell, int]:
    """The worth of each likely move. The best are then checked for a forced loss."""
    moves = _likely_moves(position)
    worths = {cell: -evaluate(position.after(cell)) for cell in moves}
    search = Search(budget, prover.threats, _FOURS_IN_SEARCH)
    with budget.share(_FOR_SEARCH):
        for depth in range(1, _MAX_DEPTH):
            worths = {cell: search.worth_of(position, cell, depth) for cell in moves}
    with budget.share(1):
        standing = 0
        for cell in sorted(worths, key=worths.__getitem__, reverse=True):
            if abs(worths[cell]) < DECIDED and prover.win(position.after(cell)):
                worths[cell] = -DECIDED
            elif (standing := standing + 1) == _SHOWN:
                break
    return worths


def _likely_moves(position: Position) -> list[Cell]:
    if not position.stones:
        return [position.empty.bit_length() // 2]
    allowed = position.allowed(position.side, position.empty)
    return position.by_heat(allowed & position.makes(1 - position.side, FIVE) or allowed)[:_WIDTH]


def _percent(worth: int) -> int:
    if abs(worth) >= DECIDED:
        return 100 if worth > 0 else 0
    return min(99, max(1, round(100 / (1 + math.exp(-worth / WORTH_PER_LOGIT)))))
