"""What can happen in a game of Minesweeper. A cell's index is `row * width + col`."""

from typing import Literal

import msgspec

from rxgames.table import Action, DailySetup, DayOver, FreeSeat, Join, Share


class NewGame(DailySetup, frozen=True):
    """Sets a game up. Without a `layout` (the mines' indices), the first opening lays them."""

    width: int
    height: int
    mines: int
    layout: tuple[int, ...] | None = None
    classic: bool = False
    no_guess: bool = False
    day: str = ""
    """The date, if this is a daily board."""
    start: int | None = None
    """The cell that has to be opened first."""
    position: str = ""
    """For practice: the faces of the position from which the game continues."""
    race: bool = False
    """Whether this is a player's copy of the board in a race or another challenge."""
    grade: Literal["", "easy", "medium", "hard"] = ""
    """How much reasoning a board without guessing is to take."""


class OpenCell(Action, frozen=True):
    """Opens a cell. A game's first opening also carries the `layout` of the mines."""

    row: int
    col: int
    layout: tuple[int, ...] | None = None
    chords: bool = True
    """Whether the player wants a chord if the cell turns out to be open already."""


class Chord(Action, frozen=True):
    """Opens the cells around a number that has as many flags beside it."""

    row: int
    col: int


class FlagCell(Action, frozen=True):
    row: int
    col: int


class QuestionCell(Action, frozen=True):
    row: int
    col: int


class NormalizeCell(Action, frozen=True):
    """Takes a flag or a question mark off."""

    row: int
    col: int


class Pause(Action, frozen=True):
    pass


class Resume(Action, frozen=True):
    pass


class NoLayout(Action, frozen=True):
    """Logged instead of a first opening when no board without guessing was found in time."""


class Reason(msgspec.Struct, frozen=True):
    """One step of reasoning. `reason` is a key in the hints' catalogue, and `values` fill it in.

    The tuples hold cell indices.
    """

    reason: str
    values: dict[str, int]
    numbers: tuple[int, ...]
    mined: tuple[int, ...]
    pattern: str = ""
    reduced: bool = False
    """Whether the pattern only appears once the known mines are taken off its numbers."""


class Advice(Reason, frozen=True, kw_only=True):
    """What a hint says: its last Reason, whose `mined` includes those found on the `way`."""

    cells: tuple[int, ...]
    safe: tuple[int, ...]
    guess: tuple[int, ...]
    wrong_flag: bool
    way: tuple[Reason, ...] = ()
    opens: bool = False
    """Whether the hint ends at cells to open. In older logs it may end at a flag."""
    marked: bool = False
    """Whether the hint points at a cell whose mark has to be removed first."""


class Hint(Action, frozen=True):
    """Starts a hint with new `advice`. Without `advice`, it shows the current hint's next step."""

    advice: Advice | None = None


class ShowOdds(Action, frozen=True):
    on: bool


class Odds(Action, frozen=True):
    """The percentage chance of a mine in each covered cell: `usual`, unless it is in `others`."""

    known: bool
    usual: int = 0
    others: dict[int, int] = msgspec.field(default_factory=dict)


CellMove = OpenCell | Chord | FlagCell | QuestionCell | NormalizeCell
Seating = Join | FreeSeat | Share
Move = CellMove | Pause | Resume | NoLayout | DayOver | Hint | ShowOdds | Odds | Seating
