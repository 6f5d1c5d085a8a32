"""The look-ahead: what lies under the covered cells that the open numbers prove safe.

A player's browser gets these numbers, so that it can draw such a cell without waiting for the
server. Anyone could have them by clicking without risk.

A *clue* is an open number, with its undecided neighbours and the mines that it still needs among
them. Proofs come from one clue, or from two that share a cell. An opening changes only the clues
around it, so only those are looked at again, and the cost does not grow with the board. What a
rule proves stays provable when more is known, so the order of the openings makes no difference.

Flags and question marks are never used as proof. Nor are the numbers under covered cells: a covered
0 adds its area to what is sent, but is not used as a clue.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from rxgames.minesweeper.game import MINES, Game, LookAhead

_UNDECIDED, _SAFE, _MINED = 0, 1, 2
_UNKNOWN, _ZERO = b"#0"


def after_opening(game: Game, opened: Mapping[int, int]) -> LookAhead:
    """The look-ahead once the cells `opened` show their numbers too."""
    return LookAhead() if game.halted else _Update(game).run(opened)


class _Steps(NamedTuple):
    """Differences between cells' indices, on a board of one width."""

    bits: dict[int, int]
    """The bit that stands for each neighbour."""
    of_bits: list[tuple[int, ...]]
    nearby: tuple[int, ...]
    """To the cells that may share a neighbour with a cell."""


@cache
def _steps(width: int) -> _Steps:
    def within(reach: int) -> list[int]:
        moves = product(range(-reach, reach + 1), repeat=2)
        return sorted({down * width + across for down, across in moves} - {0})

    bits = {step: 1 << place for place, step in enumerate(within(1))}
    of_bits = [tuple(step for step, bit in bits.items() if mask & bit) for mask in range(256)]
    return _Steps(bits, of_bits, tuple(within(2)))


class _Update:
    def __init__(self, game: Game) -> None:
        before, width, size = game.ahead, game.setup.width, len(game.cells)
        self._game, self._steps = game, _steps(width)
        self._numbers = bytearray(before.numbers or b"#" * size)
        self._proofs = bytearray(before.proofs or size)
        self._needs = bytearray(before.needs or size)
        # A step off the top or the bottom of the board lands in these extra bytes, which stay 0.
        self._undecided = bytearray(before.undecided or size + 2 * width + 2)
        self._changed: set[int] = set()

    def run(self, opened: Mapping[int, int]) -> LookAhead:
        for index, number in opened.items():
            self._numbers[index] = _ZERO + number
        self._decide(opened, _SAFE)
        for index in opened:
            self._add_clue(index)
        while self._changed:
            self._deduce(self._changed.pop())
        parts = self._numbers, self._proofs, self._undecided, self._needs
        return LookAhead(*map(bytes, parts))

    def _add_clue(self, index: int) -> None:
        bits, needs = 0, self._numbers[index] - _ZERO
        for other in self._game.around(index):
            if self._proofs[other] == _UNDECIDED:
                bits |= self._steps.bits[other - index]
            elif self._proofs[other] == _MINED:
                needs -= 1
        if bits:
            self._undecided[index], self._needs[index] = bits, needs
            self._changed.add(index)

    def _cells(self, clue: int) -> set[int]:
        return {clue + step for step in self._steps.of_bits[self._undecided[clue]]}

    def _deduce(self, clue: int) -> None:
        undecided = self._undecided
        if not undecided[clue]:
            return
        cells, needs = self._cells(clue), self._needs[clue]
        if needs in (0, len(cells)):
            self._decide(cells, _MINED if needs else _SAFE)
            return
        for other in [clue + step for step in self._steps.nearby if undecided[clue + step]]:
            others = self._cells(other)
            if cells == others or cells.isdisjoint(others):
                continue
            # If one clue needs n more mines than the other and has exactly n cells of its own,
            # those cells are all mines. The other clue's mines then all lie in the shared cells.
            more, own, theirs = needs - self._needs[other], cells - others, others - cells
            if more == len(own) or -more == len(theirs):
                mined, safe = (own, theirs) if more == len(own) else (theirs, own)
                self._decide(mined, _MINED)
                self._decide(safe, _SAFE)
                self._changed.add(clue)
                return

    def _decide(self, cells: Iterable[int], proof: int) -> None:
        undecided = self._undecided
        for index in cells:
            if self._proofs[index] != _UNDECIDED:
                continue
            self._proofs[index] = proof
            for step, bit in self._steps.bits.items():
                if undecided[clue := index - step] & bit:
                    undecided[clue] ^= bit
                    self._needs[clue] -= proof == _MINED
                    self._changed.add(clue)
            if proof == _SAFE and self._numbers[index] == _UNKNOWN:
                self._look_under(index)

    def _look_under(self, safe: int) -> None:
        """Only this reads the hidden mines, and only around cells that are known to be safe."""
        waiting = [safe]
        while waiting:
            index = waiting.pop()
            if self._numbers[index] == _UNKNOWN:
                around = self._game.around(index)
                number = sum([self._game.cells[other] in MINES for other in around])
                self._numbers[index] = _ZERO + number
                if number == 0:
                    waiting += around
