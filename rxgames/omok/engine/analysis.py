"""Look back over a game for its forced wins, and for those that were let slip.

Every position is searched for a forced win by the side to move: all of them shallowly first, then
more deeply while time lasts, so that one hard position cannot starve the rest. A win was *missed*
if its owner has none on their next turn, by a search at least as deep as the one that found it.
Wins are proved; a miss is only as sure as that search.
"""

import time
from collections.abc import Iterable

from msgspec import Struct

from rxgames.omok.board import Board, Colour, Move, Point, colour_after
from rxgames.omok.engine.budget import Budget, Clock
from rxgames.omok.engine.position import Cell, Position
from rxgames.omok.engine.threats import Threats
from rxgames.omok.referee import Score, replay

_DEPTHS = (0, 1, 2, 3, 4, 6)  # threats before the final run of fours
_LARGEST_SHARE = 4  # no position takes more than so many times its even share of the time


class ForcedWin(Struct, frozen=True):
    after: int  # how many moves had been played; `moves[after]` kept the win or missed it
    colour: Colour
    start: Point  # the first move of the win
    missed: bool


class Analysis(Struct, frozen=True):
    wins: tuple[ForcedWin, ...]  # in the order of the game
    decisive: ForcedWin | None  # the first of those that were held, turn after turn, to the end
    complete: bool  # False if time cut a search short, so that there may be more


def analyse(
    moves: Iterable[Move], size: int, rule: str, seconds: float, *, clock: Clock = time.monotonic
) -> Analysis:
    """Find the forced wins in a game, finished or given up, within `seconds`."""
    budget = Budget(seconds, clock)
    review = _Review(replay(moves, size, rule), budget)
    for depth in _DEPTHS:
        review.deepen(depth)
    while budget.left and not review.is_complete:
        review.deepen(_DEPTHS[-1])
    return review.analysis()


class _Review:
    """What is known so far of each position, by the number of moves that led to it."""

    def __init__(self, score: Score, budget: Budget) -> None:
        self._score = score
        self._budget = budget
        self._threats = Threats(budget)
        self._positions = _positions(score)
        self._starts: dict[int, Cell] = {}
        self._searched = [-1] * len(self._positions)  # the depth of the last finished search

    @property
    def is_complete(self) -> bool:
        return not self._unknown(_DEPTHS[-1])

    def deepen(self, depth: int) -> None:
        """Search backwards from the end, since what is proved there shortens earlier proofs."""
        unknown = self._unknown(depth)
        while unknown and self._budget.left:
            with self._budget.share(min(1, _LARGEST_SHARE / len(unknown))):
                self._search(unknown.pop(), depth)

    def analysis(self) -> Analysis:
        wins = {
            after: ForcedWin(
                after, colour_after(after), self._positions[after].point(cell), self._missed(after)
            )
            for after, cell in sorted(self._starts.items())
        }
        return Analysis(tuple(wins.values()), self._decisive(wins), self.is_complete)

    def _unknown(self, depth: int) -> list[int]:
        searched = enumerate(self._searched)
        return [after for after, done in searched if done < depth and after not in self._starts]

    def _search(self, after: int, depth: int) -> None:
        position = self._positions[after]
        if depth:
            start = self._threats.win(position, depth)
        else:
            start = next(iter(self._threats.win_by_fours(position)), None)
        if start is not None:
            self._starts[after] = start
        self._searched[after] = depth

    def _missed(self, after: int) -> bool:
        next_turn = after + 2
        if next_turn >= len(self._positions):
            return self._score.result not in (None, colour_after(after))
        return next_turn not in self._starts and self._searched[next_turn] >= self._searched[after]

    def _decisive(self, wins: dict[int, ForcedWin]) -> ForcedWin | None:
        after = max(wins, default=0)
        if after not in wins or wins[after].missed or after + 2 < len(self._positions):
            return None
        while after - 2 in wins:
            after -= 2
        return wins[after]


def _positions(score: Score) -> list[Position]:
    """Every position of the game in which someone was to move."""
    size = score.board.size
    positions = [Position.of(Board.empty(size, score.board.rule), "black")]
    for move in score.moves:
        last = positions[-1]
        positions.append(last.after(move[0] * size + move[1]) if move else last.passed())
    return positions[:-1] if score.result else positions
