"""How the hard player spends its time.

It first looks for a forced win. Failing that it searches ever deeper, and after each depth asks
whether its favourite move would hand the other side a forced win. If so, that move is struck out
and the next candidate takes its place. Some time is kept back to put the same question to the
final favourite. When every move loses, it plays the one whose refutation is the longest.
"""

from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.position import Cell, Position
from rxgames.omok.engine.search import DECIDED, WON, Search
from rxgames.omok.engine.threats import Threats

_WIDTH = 24  # candidates in the running at any time
_FOURS_IN_SEARCH = 6
_MAX_DEPTH = 20
_MAX_THREATS = 10

# Each is a share of the time that is left when its turn comes.
_FOR_FOURS = 0.4
_FOR_THREATS = 0.15
_FOR_SEARCH = 0.92
_FOR_REFUTING = 0.25
_FOR_LAST_CHECK = 0.6


class Deliberation:
    def __init__(self, position: Position, candidates: list[Cell], budget: Budget) -> None:
        """`candidates` are the moves to choose from, likeliest first."""
        self._position = position
        self._budget = budget
        self._threats = Threats(budget)
        self._search = Search(budget, self._threats, _FOURS_IN_SEARCH)
        self._moves = list(candidates)  # those still standing, the favourite first
        self._depth = 2
        self._is_winning = False
        self._lost: dict[Cell, int] = {}  # with about how many moves the game would then last

    def best_move(self) -> Cell:
        if (win := self._forced_win()) is not None:
            return win
        while self._is_open():
            with self._budget.share(_FOR_SEARCH):
                while self._is_open():
                    self._deepen()
            while self._is_open() and self._refute_favourite(_MAX_THREATS, _FOR_LAST_CHECK):
                pass
        return self._moves[0] if self._moves else max(self._lost, key=self._lost.__getitem__)

    def _forced_win(self) -> Cell | None:
        with self._budget.share(_FOR_FOURS):
            if line := self._threats.win_by_fours(self._position):
                return line[0]
        with self._budget.share(_FOR_THREATS):
            return self._threats.win(self._position, _MAX_THREATS)
        return None

    def _is_open(self) -> bool:
        """Whether there is still a choice to make, and time to make it."""
        has_choice = len(self._moves) > (0 if self._lost else 1) and not self._is_winning
        return has_choice and self._depth <= _MAX_DEPTH and self._budget.left > 0

    def _deepen(self) -> None:
        """Search at the present depth, and move on to the next if the favourite stands."""
        moves = self._moves
        for cell, worth in self._search.improvements(self._position, moves[:_WIDTH], self._depth):
            moves.insert(0, moves.pop(moves.index(cell)))
            if worth <= -DECIDED:
                self._lost[moves.pop(0)] = WON + worth - self._position.stones
                return
            if worth >= DECIDED:
                self._is_winning = True
                return
        if not self._refute_favourite(self._depth, _FOR_REFUTING):
            self._depth += 1

    def _refute_favourite(self, depth: int, share: float) -> bool:
        """Drop the favourite if it loses to at most `depth` threats, and say whether it did."""
        played = self._position.after(self._moves[0])
        with self._budget.share(share):
            if length := self._length_of_win(played, depth):
                self._lost[self._moves.pop(0)] = 1 + length
                return True
        return False

    def _length_of_win(self, position: Position, depth: int) -> int:
        if line := self._threats.win_by_fours(position):
            return len(line) + 2
        for threats in range(1, depth + 1):
            if self._threats.win(position, threats) is not None:
                return 2 * threats + 5
        return 0
