"""Forced wins as a player wants them told: the shortest one, the best defence, the whole line.

A win that is found is real. Finding none proves nothing, because each search stops after a fixed
number of positions. At the budget's deadline, it raises `OutOfTime`.

A win's *length* counts the attacker's moves, the five included. The defender can often delay the
end with fours that change nothing, so a block that leaves the attacker's three standing is free.
"""

import math
from typing import NamedTuple

from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.position import Cell, Cells, Position, each, one_of
from rxgames.omok.engine.shapes import FIVE, FOUR, OPEN_THREE, THREE
from rxgames.omok.engine.threats import Threats, answers_to_three

EFFORT = 12_000
"""The positions to spend on one win, for the analysis board and the review alike."""

MAX_THREATS = 6
"""Before the final run of fours."""

_MAX_FOURS = 14
_MAX_LENGTH_WITH_THREES = 5
_REPLIES_IN_LINE = 8


class Win(NamedTuple):
    first: Cell
    length: int
    """0 if it was too long to count."""

    @property
    def duration(self) -> float:
        """The length, for comparing."""
        return self.length or math.inf


class Defence(NamedTuple):
    reply: Cell
    win: Win | None
    """What the attacker still has after the reply. Its length is 0 if it was not counted."""


class Solver:
    """The shortest win for the side to move, by fours or by fours and open threes.

    `Threats` finds some win quickly, by trying only promising moves. A puzzle's grade has to be
    exact, so this search tries every four and every open three, one length after another.
    """

    def __init__(self, budget: Budget, *, threes: bool) -> None:
        self._spend = budget.spend
        self._threes = threes
        self._too_short: dict[int, int] = {}  # by position, the greatest length that has failed

    def shortest(self, position: Position, longest: int) -> Win | None:
        for length in range(1, longest + 1):
            if (cell := self._attack(position, length)) is not None:
                return Win(cell, length)
        return None

    def _attack(self, position: Position, length: int) -> Cell | None:
        side = position.side
        if fives := position.makes(side, FIVE):
            return one_of(fives)
        if length < 2 or self._too_short.get(position.key, 0) >= length:
            return None
        finishing, left = position.unstoppable(side), length - 1
        if blocks := position.makes(1 - side, FIVE):
            moves = position.allowed(side, blocks) if blocks.bit_count() == 1 else 0
            if finishing and not blocks & position.makes(side, FOUR):
                left = length
        elif finishing:
            return one_of(finishing)
        else:
            moves = self._threats(position, length)
        for cell in each(moves):
            if self._is_lost(position.after(cell), left):
                return cell
        self._too_short[position.key] = length
        return None

    def _threats(self, position: Position, length: int) -> Cells:
        side = position.side
        threes = position.makes(side, OPEN_THREE) if self._threes and length > 2 else 0
        if length == 3 and not position.has_fouls(1 - side):  # a lone three would be blocked
            threes &= position.makes_two(side, OPEN_THREE) | position.makes(side, THREE)
        return position.allowed(side, position.makes(side, FOUR) | threes)

    def _is_lost(self, position: Position, length: int) -> bool:
        """Whether the side to move, the defender, has no answer to the threat against it."""
        self._spend()
        side = position.side
        if position.makes(side, FIVE):
            return False
        if blocks := position.makes(1 - side, FIVE):
            answers = each(position.allowed(side, blocks))
        elif self._threes and length > 1 and position.unstoppable(1 - side):
            if position.unstoppable(side):
                return False
            stops = answers_to_three(position)
            fours = position.allowed(side, position.makes(side, FOUR))
            answers = (*each(stops), *each(fours & ~stops))
        else:
            return False
        return all(self._attack(position.after(cell), length) is not None for cell in answers)


class Prover:
    def __init__(self, budget: Budget, effort: int = EFFORT) -> None:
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
        return self.search(position)[0]

    def search(self, position: Position) -> tuple[Win | None, bool]:
        """The same, and whether the search came to its end."""
        if win := self.shortest(position):
            return win, True
        with self._budget.at_most(self._effort):
            first = self.threats.proved(position)
            if first is None:
                line = self.threats.win_by_fours(position)
                first = line[0] if line else self.threats.win(position, MAX_THREATS)
            return None if first is None else Win(first, 0), True
        return None, False

    def forced_win(self, position: Position) -> tuple[Cell, ...]:
        """The whole line of a win for the side to move, if one is found."""
        return self.line(position, win.first) if (win := self.win(position)) else ()

    def replies(self, position: Position) -> list[Cell]:
        """The moves of the side to move that may stop a win, likeliest first."""
        answers = self.threats.answers(position)
        if answers:
            return answers
        anywhere = position.by_heat(position.allowed(position.side, position.empty))
        return anywhere if answers is None else anywhere[:1]

    def defence(self, position: Position) -> Defence | None:
        """A reply that leaves the other side no win, or else the one that holds out longest.

        None if the side to move has no legal point.
        """
        limit = self._budget.positions + 4 * self._effort
        if fives := position.makes(position.side, FIVE):
            return Defence(position.by_heat(fives)[0], None)
        is_threatened = self.threats.answers(position) is not None
        wins: dict[Cell, Win] = {}
        for reply in self.replies(position):
            if not (win := self.win(position.after(reply))):
                return Defence(reply, None)
            wins[reply] = win
            if not is_threatened and self._budget.positions > limit:
                break
        return _longest(position, wins)

    def line(self, position: Position, first: Cell) -> tuple[Cell, ...]:
        """Both sides' moves, from the first move of a proved win to its five; or else nothing.

        Every reply loses, so one whose refutation is not found again is passed over.
        """
        line = [first]
        while not position.makes(position.side, FIVE) >> line[-1] & 1:
            position, wins = position.after(line[-1]), {}
            for tried, reply in enumerate(self.replies(position)):
                if wins and tried >= _REPLIES_IN_LINE:
                    break
                if win := self.win(position.after(reply)):
                    wins[reply] = win
            if not (defence := _longest(position, wins)) or not defence.win:
                return ()
            line += defence.reply, defence.win.first
            position = position.after(defence.reply)
        return tuple(line)


def _longest(position: Position, wins: dict[Cell, Win]) -> Defence | None:
    """Of the replies that lose, the one that holds out longest. A four only puts the end off."""
    fours = position.makes(position.side, FOUR)
    reply = max(wins, key=lambda one: (wins[one].duration, not fours >> one & 1), default=None)
    return None if reply is None else Defence(reply, wins[reply])
