"""What can happen in a game of Minesweeper. A cell's index is `row * width + col`."""

from rxgames.table import Action


class NewGame(Action, frozen=True):
    """Sets a game up. Without a `layout` (the mines' indices), the first opening lays them."""

    width: int
    height: int
    mines: int
    layout: tuple[int, ...] | None = None
    classic: bool = False


class OpenCell(Action, frozen=True):
    """The first opening of a game brings its `layout`."""

    row: int
    col: int
    layout: tuple[int, ...] | None = None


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


Move = OpenCell | Chord | FlagCell | QuestionCell | NormalizeCell | Pause | Resume
