"""The rules of Minesweeper."""

from collections.abc import Sequence

from msgspec.structs import replace

from rxgames.minesweeper.actions import (
    Chord,
    FlagCell,
    Move,
    NewGame,
    NormalizeCell,
    OpenCell,
    Pause,
    QuestionCell,
    Resume,
)
from rxgames.minesweeper.boards import read_rows
from rxgames.minesweeper.game import FLAGS, MINES, UNMARKED, WITH_MINE, Code, Game, is_opened
from rxgames.table import Refused


def begin(setup: NewGame) -> Game:
    game = Game(setup, bytes([Code.NORMAL]) * (setup.width * setup.height))
    return _lay(game, setup.layout)


def from_rows(rows: Sequence[str]) -> Game:
    """A game on an exact layout: `*` for a mine, `.` for a safe cell."""
    return begin(read_rows(rows))


def reduce(game: Game, action: Move) -> Game:
    if game.halted:
        return game
    match action:
        case Pause() if game.status == "playing" and not game.paused:
            return replace(game, paused=True, clock=game.clock.stopped(action.at))
        case Resume() if game.paused:
            return replace(game, paused=False, clock=game.clock.started(action.at))
        case Pause() | Resume():
            return game
        case _ if game.paused:
            raise Refused("minesweeper.is_paused")
        case OpenCell(row, col, layout):
            return _open(_lay(game, layout), [game.index(row, col)], action.at)
        case Chord(row, col):
            return _open(game, _around_if_satisfied(game, game.index(row, col)), action.at)
        case FlagCell(row, col):
            return _mark(game, game.index(row, col), Code.FLAG)
        case QuestionCell(row, col):
            return _mark(game, game.index(row, col), Code.QUESTION)
        case NormalizeCell(row, col):
            return _mark(game, game.index(row, col), Code.NORMAL)


def _lay(game: Game, layout: tuple[int, ...] | None) -> Game:
    """Put the mines under whatever marks the player has made already."""
    if game.laid or layout is None:
        return game
    cells = bytearray(game.cells)
    for index in layout:
        cells[index] = WITH_MINE[Code(cells[index])]
    return replace(game, cells=bytes(cells), laid=True)


def _around_if_satisfied(game: Game, index: int) -> list[int]:
    around = game.around(index)
    flags = sum(game.cells[other] in FLAGS for other in around)
    return around if game.cells[index] == Code.OPENED + flags else []


def _open(game: Game, indices: list[int], at: float) -> Game:
    """Open the unmarked cells among `indices`, and onwards from each that has no mine beside it."""
    waiting = [index for index in indices if game.cells[index] in UNMARKED]
    if not waiting:
        return _clicked(game) if game.status == "playing" else game
    cells = bytearray(game.cells)
    opened, hit = game.opened, False
    while waiting:
        index = waiting.pop()
        if cells[index] == Code.MINE:
            cells[index], hit = Code.CLICKED_MINE, True
        elif cells[index] == Code.NORMAL:
            around = game.around(index)
            count = sum(cells[other] in MINES for other in around)
            cells[index] = Code.OPENED + count
            opened += 1
            if count == 0:
                waiting += around
    status = "lost" if hit else "won" if opened == game.safe_cells else "playing"
    clock = game.clock.started(at) if status == "playing" else game.clock.stopped(at)
    return _clicked(game, cells=bytes(cells), opened=opened, status=status, clock=clock)


def _mark(game: Game, index: int, mark: Code) -> Game:
    code = game.cells[index]
    marked = WITH_MINE[mark] if code in MINES else mark
    if is_opened(code) or marked == code:
        return game
    return _clicked(game, cells=game.cells[:index] + bytes([marked]) + game.cells[index + 1 :])


def _clicked(game: Game, **changes: object) -> Game:
    return replace(game, clicks=game.clicks + 1, **changes)
