"""A plain game of Minesweeper for measuring and testing the solver, sharing no code with it."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import Self

Cell = tuple[int, int]
EXPERT = (30, 16, 99)


@cache
def neighbours(width: int, height: int) -> dict[Cell, list[Cell]]:
    return {
        (row, col): [
            (row + down, col + across)
            for down, across in product((-1, 0, 1), repeat=2)
            if (down or across) and 0 <= row + down < height and 0 <= col + across < width
        ]
        for row, col in product(range(height), range(width))
    }


class Minefield:
    def __init__(self, width: int, height: int, mines: Iterable[Cell]) -> None:
        self.mines = set(mines)
        self.neighbours = neighbours(width, height)
        self.shown: dict[Cell, int] = {}
        self.lost = False
        self._rows = [["#"] * width for _ in range(height)]

    @classmethod
    def of(cls, layout_rows: Sequence[str]) -> Self:
        width, height = len(layout_rows[0]), len(layout_rows)
        cells = neighbours(width, height)
        return cls(width, height, (cell for cell in cells if layout_rows[cell[0]][cell[1]] == "*"))

    @classmethod
    def dealt(cls, width: int, height: int, mines: int, first_click: Cell, rng: Random) -> Self:
        """An ordinary game after its first click, which is safe but need not be an opening."""
        others = [cell for cell in neighbours(width, height) if cell != first_click]
        game = cls(width, height, rng.sample(others, mines))
        game.open([first_click])
        return game

    @property
    def rows(self) -> list[str]:
        return ["".join(row) for row in self._rows]

    @property
    def won(self) -> bool:
        return len(self.shown) + len(self.mines) == len(self.neighbours)

    @property
    def over(self) -> bool:
        return self.won or self.lost

    def open(self, cells: Iterable[Cell]) -> None:
        waiting = list(cells)
        while waiting:
            cell = waiting.pop()
            if cell in self.mines:
                self.lost = True
            elif cell not in self.shown:
                self.shown[cell] = number = len(self.mines.intersection(self.neighbours[cell]))
                self.mark([cell], str(number))
                if number == 0:
                    waiting += self.neighbours[cell]

    def mark(self, cells: Iterable[Cell], mark: str) -> None:
        for row, col in cells:
            self._rows[row][col] = mark
