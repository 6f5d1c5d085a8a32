"""A game of Minesweeper as the server knows it, mines included."""

from enum import IntEnum

import msgspec

from rxgames.minesweeper.actions import Advice, NewGame, Odds
from rxgames.table import Caveats, Clock, Refused, Status


class Code(IntEnum):
    """What a cell holds. An opened cell is `OPENED` plus the number of mines around it."""

    OPENED = 0
    NORMAL = 9
    MINE = 10
    FLAG = 11
    FLAG_MINE = 12
    QUESTION = 13
    QUESTION_MINE = 14
    CLICKED_MINE = 15


WITH_MINE = {Code.NORMAL: Code.MINE, Code.FLAG: Code.FLAG_MINE, Code.QUESTION: Code.QUESTION_MINE}
MINES = frozenset({*WITH_MINE.values(), Code.CLICKED_MINE})
FLAGS = frozenset({Code.FLAG, Code.FLAG_MINE})
UNMARKED = frozenset({Code.NORMAL, Code.MINE})


def is_opened(code: int) -> bool:
    return code < Code.NORMAL


class LookAhead(msgspec.Struct, frozen=True):
    """What `lookahead` has proved. Each field has one byte for each cell, once a cell is open."""

    numbers: bytes = b""
    """What is sent: the digit of each open or safe cell and of the areas they open, else `#`."""
    proofs: bytes = b""
    undecided: bytes = b""
    """For a clue, one bit for each undecided neighbour."""
    needs: bytes = b""


class Game(msgspec.Struct, frozen=True):
    setup: NewGame
    cells: bytes
    """One Code for each cell, in reading order."""
    laid: bool = False
    status: Status = "ready"
    opened: int = 0
    clicks: int = 0
    openings: int = 0
    """The clicks that opened something."""
    opened_at: float = 0.0
    """The time of the last of those."""
    flagged: bool = False
    """Whether a flag has ever been set."""
    paused: bool = False
    clock: Clock = Clock()
    players: tuple[str, ...] = ()
    mover: str = ""
    """The first player to make a move."""
    unranked: Caveats = ()
    """The reasons why this game stays out of the rankings, in the order in which they arose."""
    no_layout: bool = False
    hint: Advice | None = None
    hint_step: int = 0
    odds_on: bool = False
    odds: Odds | None = None
    odds_fresh: bool = False
    before_loss: bytes = b""
    ahead: LookAhead = LookAhead()

    @property
    def halted(self) -> bool:
        return self.status in ("won", "lost")

    @property
    def start(self) -> int | None:
        """The cell that has to be opened before any other, until it is."""
        return None if self.opened else self.setup.start

    @property
    def safe_cells(self) -> int:
        return len(self.cells) - self.setup.mines

    @property
    def layout(self) -> tuple[int, ...]:
        return tuple(index for index, code in enumerate(self.cells) if code in MINES)

    def index(self, row: int, col: int) -> int:
        if not (0 <= row < self.setup.height and 0 <= col < self.setup.width):
            raise Refused("minesweeper.off_board", row=row, col=col)
        return row * self.setup.width + col

    def around(self, index: int) -> list[int]:
        width, height = self.setup.width, self.setup.height
        row, col = divmod(index, width)
        if 0 < row < height - 1 and 0 < col < width - 1:  # most cells, which need no loop
            up, down = index - width, index + width
            return [up - 1, up, up + 1, index - 1, index + 1, down - 1, down, down + 1]
        return [
            r * width + c
            for r in range(max(row - 1, 0), min(row + 2, height))
            for c in range(max(col - 1, 0), min(col + 2, width))
            if r != row or c != col
        ]
