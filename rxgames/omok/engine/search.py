"""Alpha-beta search, for positions in which no forced win is in sight.

Each position tries only its hottest moves, the later ones less deeply unless they surprise. Forced
play is cheap: blocking a four costs no depth and answering a three costs half a move, so the
search sees furthest along the sharp lines. A position that is already far better than needed is not
searched on. At the horizon it still looks for a short win by fours before it trusts the
evaluation. A transposition table keeps each position's bounds and best move from one depth
to the next.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.position import Cell, Position, each, one_of
from rxgames.omok.engine.shapes import FIVE, FOUR
from rxgames.omok.engine.threats import Threats, answers_to_three
from rxgames.omok.engine.weights import MOVERS_WORTH, OTHERS_WORTH, WORTH_OF_THE_MOVE

WON = 100_000  # less one for each stone on the board, so that a quicker win is worth more
DECIDED = WON // 2

_MOVE = 2  # depth is counted in half moves
_WIDTHS = (7, 7, 7, 8, 9, 10, 11, 11, 12, 13, 14, 15, 16)  # moves to try, by the depth left
_REDUCED_FROM = (2, 5)  # from each of these places in the order, the search is a move less deep
_REDUCED_AT_ROOT_FROM = 6
_ANSWERS_PAST_HORIZON = 2
_MARGIN = 45  # how much the worth may change in half a move
_WORTHLESS = bytes(range(4))  # the codes of nothing but closed twos; most points have one of them


def evaluate(position: Position) -> int:
    """A quiet position's worth to the side to move: that of its points, less the other side's."""
    side, (movers, others) = position.side, position.codes()
    own = movers.translate(MOVERS_WORTH[position.has_fouls(side)], _WORTHLESS)
    theirs = others.translate(OTHERS_WORTH[position.has_fouls(1 - side)], _WORTHLESS)
    return WORTH_OF_THE_MOVE + sum(own) - sum(theirs)


class Search:
    def __init__(self, budget: Budget, threats: Threats, fours: int) -> None:
        """`fours` is the length of the wins by fours that are looked for in every position."""
        self._fours = fours
        self._spend = budget.spend
        self._threats = threats
        self._known: dict[int, tuple[int, int, int, Cell]] = {}  # depth, bounds and best move

    def improvements(
        self, position: Position, moves: Sequence[Cell], depth: int
    ) -> Iterator[tuple[Cell, int]]:
        """Look `depth` moves ahead; yield each move that beats those before it, with its worth."""
        best = -WON
        for tried, cell in enumerate(moves):
            late = int(tried >= _REDUCED_AT_ROOT_FROM)
            worth = self._try(position.after(cell), (depth - 1) * _MOVE, best, WON, tried > 0, late)
            if worth > best:
                best = worth
                yield cell, worth

    def worth_of(self, position: Position, cell: Cell, depth: int) -> int:
        """The exact worth of one move, looking `depth` moves ahead."""
        return -self._worth(position.after(cell), (depth - 1) * _MOVE, -WON, WON)

    def _try(
        self, played: Position, depth: int, alpha: int, beta: int, doubted: bool, late: int
    ) -> int:
        """The worth of the move that led to `played`. A doubted one must first beat `alpha`."""
        if doubted and depth > 0:
            reduced = max(depth - late * _MOVE, depth % _MOVE)
            worth = -self._worth(played, reduced, -alpha - 1, -alpha)
            if worth <= alpha or (worth >= beta and reduced == depth):
                return worth
        return -self._worth(played, depth, -beta, -alpha)

    def _worth(self, position: Position, depth: int, alpha: int, beta: int) -> int:
        self._spend()
        side = position.side
        if position.has_four():
            if position.makes(side, FIVE):
                return _win_in(position, 1)
            blocks = position.makes(1 - side, FIVE)
            if blocks.bit_count() > 1 or not position.allowed(side, blocks):
                return -_win_in(position, 2)
            return -self._worth(position.after(one_of(blocks)), depth, -beta, -alpha)
        threatened = bool(position.unstoppable(1 - side))
        at_horizon = depth <= (-_ANSWERS_PAST_HORIZON if threatened else 0)
        guess = evaluate(position) if at_horizon or not threatened else -WON
        if guess >= beta if at_horizon else guess - _MARGIN * depth >= beta > -DECIDED:
            return guess
        if line := self._threats.short_win_by_fours(position, self._fours):
            return _win_in(position, len(line) + 2)
        return guess if at_horizon else self._best(position, depth, alpha, beta, threatened)

    def _best(self, position: Position, depth: int, alpha: int, beta: int, threatened: bool) -> int:
        first = None
        if known := self._known.get(position.key):
            known_depth, low, high, first = known
            if known_depth >= depth and (low >= beta or high <= alpha or low == high):
                return high if high <= alpha else low
        left = depth - (1 if threatened else _MOVE)
        best, best_move = -WON, None
        for tried, cell in enumerate(_moves(position, depth, threatened, first)):
            late = 0 if threatened else bisect_right(_REDUCED_FROM, tried)
            worth = self._try(position.after(cell), left, max(alpha, best), beta, tried > 0, late)
            if worth > best:
                best, best_move = worth, cell
                if best >= beta:
                    break
        if best_move is None:
            return -_win_in(position, 4) if threatened else 0
        low, high = best if best > alpha else -WON, best if best < beta else WON
        self._known[position.key] = depth, low, high, best_move
        return best


def _moves(position: Position, depth: int, threatened: bool, first: Cell | None) -> Iterator[Cell]:
    """The others are listed only if `first`, the best move of an earlier search, is not enough."""
    if first is not None:
        yield first
    width = _WIDTHS[min(max(depth, 0), len(_WIDTHS) - 1)]
    for cell in _answers(position, depth) if threatened else position.hottest(width):
        if cell != first:
            yield cell


def _answers(position: Position, depth: int) -> list[Cell]:
    """The moves that stop a three and then, short of the horizon, the fours that put it off."""
    stops = answers_to_three(position)
    if stops and depth <= 0:
        return position.by_heat(stops)
    fours = position.allowed(position.side, position.makes(position.side, FOUR))
    return [*position.by_heat(stops), *each(fours & ~stops)]


def _win_in(position: Position, moves: int) -> int:
    return WON - position.stones - moves
