"""How few clicks clear a board: 3BV without flags, and ZiNi with them."""

import heapq
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from rxgames.minesweeper.solver.grid import Cells, Grid, indexes, showing


def bbbv(layout_rows: Sequence[str]) -> int:
    """One click for each opening (a patch of zeros), and one for each number that none reveals.

    >>> bbbv(["*..", "...", "..*"])
    2
    """
    openings, lone_numbers = _clicks(layout_rows)
    return len(openings) + lone_numbers.bit_count()


def bbbv_solved(layout_rows: Sequence[str], view_rows: Sequence[str]) -> int:
    """How much of the 3BV is done. An opening counts once all of its zeros are open.

    Only digits count as open, so the view of a lost game may draw its mines as it likes.

    >>> bbbv_solved(["*..", "...", "..*"], ["#10", "#21", "###"])
    1
    """
    openings, lone_numbers = _clicks(layout_rows)
    view = Grid.of(view_rows)
    if (view.width, view.height) != (len(layout_rows[0]), len(layout_rows)):
        raise ValueError("the view and the layout differ in size")
    opened = showing(view_rows, "012345678")
    return sum(not zeros & ~opened for zeros in openings) + (lone_numbers & opened).bit_count()


def _clicks(layout_rows: Sequence[str]) -> tuple[list[Cells], Cells]:
    """The zeros of each opening, and the numbers that take a click each."""
    grid = Grid.of(layout_rows, "*.")
    mines = showing(layout_rows, "*")
    zeros = grid.everything & ~grid.around(mines)
    return list(grid.patches(zeros)), grid.everything & ~mines & ~grid.around(zeros)


def zini(layout_rows: Sequence[str]) -> int:
    """About how few clicks it takes with flags and chords, for one who knows the layout.

    This is the greedy ZiNi that other programs show. A number's *gain* is the 3BV that opening it
    and chording on it would solve, less the clicks that takes, flags included. The number with the
    highest gain is played for as long as that is no loss; otherwise the next piece of 3BV gets a
    plain click. Ties go to the first cell by columns, which is the custom.

    >>> zini(["...", ".*.", "..."])
    5
    """
    # Transposed, so that the indexes run column by column.
    return _Play(["".join(column) for column in zip(*layout_rows, strict=True)]).to_the_end()


class _Play:
    """A *piece* of 3BV is an opening or a lone number, and goes by the index of its first cell."""

    def __init__(self, rows: Sequence[str]) -> None:
        grid, mines = Grid.of(rows, "*."), showing(rows, "*")
        openings, lone_numbers = _clicks(rows)
        self._block = (0, *grid.steps)
        self._unflagged = set(indexes(mines))
        self._covered = set(indexes(grid.around(mines) ^ mines))
        self._numbers = frozenset(self._covered)
        self._unsolved = {at: [at] for at in indexes(lone_numbers)}
        """The numbers that each piece uncovers."""
        self._reach = {at: self._near(at, self._numbers) for at in self._unsolved}
        """The numbers from which a chord solves each piece."""
        for zeros in openings:
            first = (zeros & -zeros).bit_length() - 1
            self._unsolved[first] = self._reach[first] = indexes(grid.around(zeros) ^ zeros)
        self._pieces_at: dict[int, set[int]] = defaultdict(set)
        for piece, numbers in self._reach.items():
            for at in numbers:
                self._pieces_at[at].add(piece)
        self._queue: list[tuple[int, int]] = []
        self._clicks = 0
        self._offer(self._numbers)

    def to_the_end(self) -> int:
        for piece in sorted(self._unsolved):
            while piece in self._unsolved:
                if (best := self._best()) is not None:
                    self._chord(best)
                else:
                    self._clicks += 1
                    self._solve(piece)
        return self._clicks

    def _best(self) -> int | None:
        while self._queue:
            loss, at = heapq.heappop(self._queue)
            if loss == self._loss(at):
                return at
            self._offer([at])
        return None

    def _offer(self, numbers: Iterable[int]) -> None:
        """Queue the numbers whose gain may have risen. A fall is found when it is dequeued."""
        for at in numbers:
            if (loss := self._loss(at)) <= 0:
                heapq.heappush(self._queue, (loss, at))

    def _loss(self, at: int) -> int:
        return self._cost(at) - len(self._pieces_at[at])

    def _cost(self, at: int) -> int:
        return (at in self._covered) + len(self._near(at, self._unflagged)) + 1

    def _chord(self, at: int) -> None:
        self._clicks += self._cost(at)
        for piece in list(self._pieces_at[at]):
            self._solve(piece)
        self._uncover(self._near(at, self._covered))
        for mine in self._near(at, self._unflagged):
            self._unflagged.remove(mine)
            self._offer(self._near(mine, self._numbers))

    def _solve(self, piece: int) -> None:
        for at in self._reach[piece]:
            self._pieces_at[at].remove(piece)
        self._uncover(self._unsolved.pop(piece))

    def _uncover(self, numbers: Sequence[int]) -> None:
        self._covered.difference_update(numbers)
        self._offer(numbers)

    def _near(self, at: int, cells: Container[int]) -> list[int]:
        return [at + step for step in self._block if at + step in cells]
