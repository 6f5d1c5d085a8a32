"""Forced wins: runs of threats that leave the other side no time for anything else.

A four has one answer, so a win by consecutive fours is found by trying each four, playing the
block and going on, until two fives are threatened at once or the block is forbidden.

A wider win also uses threes, and any other move after which a win by fours would follow. Such a
move has several answers, but few: a point on which that win would be played, a point that would
turn one of the blocks into a four, or a four of the defender's own. The win stands only if it
stands against every one of them. The attacker, on the other hand, tries only promising moves, so
a win that is found is real, while finding none proves nothing.
"""

from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.position import Cell, Cells, Position, each, one_of
from rxgames.omok.engine.shapes import FIVE, FOUR, OPEN_THREE, OPEN_TWO, THREE

Line = tuple[Cell, ...]  # the attacker's moves and the blocks between them

ANYWHERE: Cells = -1
_SHORT = 6  # how many fours a win may take when it is only one step of a wider search
_ATTACKS_TRIED = 10

# How many fours, and whether each must be in line with the last. Unrelated fours can be played in
# every combination, so the passes that allow them come last.
_ENDLESS = 10_000
_PASSES = ((2, False), (4, True), (8, True), (_ENDLESS, True), (4, False), (_ENDLESS, False))


class Threats:
    """Searches for the side to move, and remembers what it learns from one call to the next."""

    def __init__(self, budget: Budget) -> None:
        self._spend = budget.spend
        self._no_fours: dict[int, int] = {}  # by position, the greatest depth that has failed
        self._no_chain: dict[int, int] = {}
        self._no_attack: dict[int, int] = {}
        self._wins: dict[int, Cell] = {}

    def win_by_fours(self, position: Position) -> Line:
        """A win by consecutive fours of any length, simple ones first; empty if there is none."""
        for depth, chained in _PASSES:
            if line := self._fours(position, depth, ANYWHERE, chained):
                return line
        return ()

    def short_win_by_fours(self, position: Position, depth: int = _SHORT) -> Line:
        """The same, more quickly: at most `depth` fours, each in line with the one before."""
        return self._fours(position, depth, ANYWHERE, chained=True)

    def win(self, position: Position, depth: int) -> Cell | None:
        """The first move of a win by up to `depth` threats and then fours, short ones first."""
        for threats in range(depth + 1):
            if (cell := self._attack(position, threats, ANYWHERE, 0)) is not None:
                return cell
        return None

    def proved(self, position: Position) -> Cell | None:
        """The first move of a win that an earlier search has proved."""
        return self._wins.get(position.key)

    def answers(self, position: Position) -> list[Cell] | None:
        """The moves that may meet a threat against the side to move. Every other move loses.

        None if there is no threat, or if the side to move is quicker.
        """
        side = position.side
        if position.makes(side, FIVE):
            return None
        if blocks := position.makes(1 - side, FIVE):
            return list(each(position.allowed(side, blocks)))
        if position.unstoppable(side) or not (threat := self.short_win_by_fours(position.passed())):
            return None
        stops = position.allowed(side, _stops(position, threat))
        fours = position.allowed(side, position.makes(side, FOUR))
        return [*position.by_heat(stops), *each(fours & ~stops)]

    def _fours(self, position: Position, depth: int, near: Cells, chained: bool) -> Line:
        side = position.side
        has_four = position.has_four()
        if fives := has_four and position.makes(side, FIVE):
            return (one_of(fives),)
        fours = position.makes(side, FOUR)
        if not fours:
            return ()
        if blocks := has_four and position.makes(1 - side, FIVE):
            fours &= blocks if blocks.bit_count() == 1 else 0
        elif chained:
            fours &= near
        if wins := fours and fours & position.unstoppable(side):
            return (one_of(wins),)
        failed = self._no_chain if chained else self._no_fours
        if not fours or failed.get(position.key, 1) >= depth:
            return ()
        fours = position.allowed(side, fours)
        if chained and not position.has_fouls(1 - side):
            # A four has to block, or to prepare another in a second direction.
            fours &= blocks or position.makes(side, OPEN_THREE) | position.makes(side, THREE)
        for cell in (*each(fours & near), *each(fours & ~near)):
            self._spend()
            played = position.after(cell)
            block = played.makes(side, FIVE)
            if not played.allowed(1 - side, block):
                return (cell,)
            self._spend()
            blocked = played.after(one_of(block))
            onward = position.in_line_with(cell) | (near if blocks else 0)
            if line := self._fours(blocked, depth - 1, onward, chained):
                return (cell, one_of(block), *line)
        failed[position.key] = depth
        return ()

    def _attack(self, position: Position, depth: int, near: Cells, last: Cells) -> Cell | None:
        """Look for a win among the threats `near` the attacker's two latest moves."""
        self._spend()
        if position.key in self._wins:
            return self._wins[position.key]
        if self._no_attack.get(position.key, -1) >= depth:
            return None
        if line := self.short_win_by_fours(position):
            return line[0]
        side = position.side
        if blocks := position.makes(1 - side, FIVE):
            if blocks.bit_count() == 1 and position.allowed(side, blocks):
                cell = one_of(blocks)
                if self._is_lost(position.after(cell), depth, near, last):
                    return self._wins.setdefault(position.key, cell)
        elif depth:
            for cell in position.by_heat(_attacks(position) & near)[:_ATTACKS_TRIED]:
                star = position.in_line_with(cell)
                if self._is_lost(position.after(cell), depth - 1, star | last, star):
                    return self._wins.setdefault(position.key, cell)
        self._no_attack[position.key] = depth
        return None

    def _is_lost(self, position: Position, depth: int, near: Cells, last: Cells) -> bool:
        """Whether the side to move, the defender, is under a threat that no answer meets."""
        self._spend()
        answers = self.answers(position)
        return answers is not None and all(
            self._attack(position.after(cell), depth, near, last) is not None for cell in answers
        )


def answers_to_three(position: Position) -> Cells:
    """Where the side to move can stop an open four or a double four from being made."""
    other = 1 - position.side
    stops = position.empty
    for cell in each(position.unstoppable(other)):
        stops &= 1 << cell | position.passed().after(cell).makes(other, FIVE)
    return position.allowed(position.side, stops)


def _attacks(position: Position) -> Cells:
    """The fours and open threes, and the quiet moves that may prepare a four with a three."""
    side = position.side
    fours, threes = position.makes(side, FOUR), position.makes(side, THREE)
    quiet = threes & position.makes(side, OPEN_TWO) | position.makes_two(side, THREE)
    attacks = position.makes(side, OPEN_THREE) | quiet
    if position.unstoppable(1 - side):
        attacks &= position.makes(1 - side, FOUR)
    return position.allowed(side, attacks | fours)


def _stops(position: Position, threat: Line) -> Cells:
    """Every point where the side to move might spoil the other side's win by fours."""
    defender, played, stops = position.side, position.passed(), 0
    for cell in threat:
        played = played.after(cell)
        stops |= 1 << cell
        if played.side != defender:
            stops |= played.makes(defender, FOUR)
    fives = played.makes(1 - defender, FIVE)
    if fives.bit_count() == 1:  # the block is forbidden, which a stone nearby may change
        stops |= position.in_line_with(one_of(fives)) | played.makes(defender, FOUR)
        stops |= played.makes(defender, OPEN_THREE) | played.makes(defender, THREE)
    return (stops | fives) & position.empty
