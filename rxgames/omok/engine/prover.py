"""Forced wins as a player wants them told: the shortest one, the best defence, the whole line.

A win that is found is real. Finding none proves nothing, because each search stops after a fixed
number of positions.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.position import Cell, Position
from rxgames.omok.engine.shapes import FIVE, FOUR
from rxgames.omok.engine.shortest import Solver, Win
from rxgames.omok.engine.threats import Threats

MAX_THREATS = 6
"""Before the final run of fours."""

_MAX_FOURS = 14
_MAX_LENGTH_WITH_THREES = 5
_UNCOUNTED = 100  # stands for the length of a win that was too long to count


class Defence(NamedTuple):
    reply: Cell
    win: Win | None
    """What the attacker still has after the reply. Its length is 0 if it was not counted."""
    complete: bool = True
    """False if there were too many replies to try them all."""


class Prover:
    """Its methods raise `OutOfTime` at the budget's deadline."""

    def __init__(self, budget: Budget, effort: int) -> None:
        """`effort` is the most positions to spend on finding one win."""
        self.threats = Threats(budget)
        self._budget = budget
        self._effort = effort
        self._fours = Solver(budget, threes=False)
        self._threes = Solver(budget, threes=True)

    def shortest(self, position: Position, threes: int = _MAX_LENGTH_WITH_THREES) -> Win | None:
        """A win by fours, unless one with threes, of up to that length, is shorter."""
        by_fours = None
        with self._budget.at_most(self._effort // 4):
            by_fours = self._fours.shortest(position, _MAX_FOURS)
            longest = min(threes, by_fours.length - 1) if by_fours else threes
            return self._threes.shortest(position, longest) or by_fours
        return by_fours

    def win(self, position: Position) -> Win | None:
        """A win for the side to move: the shortest, if that is quickly found, or else any."""
        if win := self.shortest(position):
            return win
        first = None
        with self._budget.at_most(self._effort):
            line = self.threats.win_by_fours(position)
            first = line[0] if line else self.threats.win(position, MAX_THREATS)
        return None if first is None else Win(first, 0)

    def defence(self, position: Position) -> Defence | None:
        """A reply that leaves the other side no win, or else the one that holds out longest.

        None if the side to move has no legal point.
        """
        side, limit = position.side, self._budget.positions + 4 * self._effort
        if fives := position.makes(side, FIVE):
            return Defence(position.by_heat(fives)[0], None)
        answers = self.threats.answers(position)
        anywhere = position.by_heat(position.allowed(side, position.empty))
        replies = anywhere if answers is None else answers or anywhere[:1]
        wins: dict[Cell, Win] = {}
        for reply in replies:
            if not (win := self.win(position.after(reply))):
                return Defence(reply, None)
            wins[reply] = win
            if answers is None and self._budget.positions > limit:
                break
        if not wins:
            return None
        fours = position.makes(side, FOUR)  # they only put the end off
        reply = max(wins, key=lambda one: (wins[one].length or _UNCOUNTED, not fours >> one & 1))
        return Defence(reply, wins[reply], complete=len(wins) == len(replies))

    def line(self, position: Position, first: Cell) -> Iterator[Cell]:
        """Both sides' moves, from the first move of a win to its five."""
        while True:
            yield first
            if position.makes(position.side, FIVE) >> first & 1:
                return
            position = position.after(first)
            if not (defence := self.defence(position)) or not defence.win:
                return
            yield defence.reply
            position, first = position.after(defence.reply), defence.win.first
