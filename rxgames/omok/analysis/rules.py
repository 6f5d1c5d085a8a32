"""How the lines of an analysis board grow and shrink. Stepping along one stays in the browser."""

import msgspec
from msgspec.structs import replace

from rxgames.omok.notation import SIZE
from rxgames.omok.reducer import play_or_refuse
from rxgames.omok.rules.board import Move, Rule
from rxgames.omok.rules.referee import Result, Score, replay
from rxgames.table import Action, Refused, Status

MAX_LINES = 30

Moves = tuple[Move, ...]


class NewAnalysis(Action, frozen=True):
    rule: Rule
    moves: Moves = ()
    opens_at: int | None = None
    """How many of the moves are shown at first, if not all."""
    illegal_under: Rule | None = None
    """The rule that the game was meant to open under, if that does not allow it."""
    foul: Move = None
    """The forbidden move by which the game was lost. It is not among the `moves`."""
    set_up: int = 0
    """How many of the moves were not played, and only put a position on the board."""


class Try(Action, frozen=True):
    """Plays a stone or a pass after the first `seen` moves of the line on show."""

    move: Move
    seen: int


class ShowLine(Action, frozen=True):
    number: int


class Undo(Action, frozen=True):
    """Takes the last move off the line on show, if the player's screen showed all `seen` moves."""

    seen: int


Play = Try | ShowLine | Undo


class Game(msgspec.Struct, frozen=True):
    setup: NewAnalysis
    lines: tuple[Score, ...]
    """The main line, then the variations. Each is whole, and none is the beginning of another."""
    shown: int = 0
    status: Status = "ready"

    @property
    def score(self) -> Score:
        return self.lines[self.shown]

    @property
    def result(self) -> Result | None:
        return self.score.result

    @property
    def set_up(self) -> int:
        """How many moves of the line on show only put a position on the board."""
        return common_length(self.setup.moves[: self.setup.set_up], self.score.moves)


def common_length(one: Moves, other: Moves) -> int:
    """How many moves two lines share before they part."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (its, others) in pairs if its != others), min(len(one), len(other)))


def begin(setup: NewAnalysis) -> Game:
    return Game(setup, (replay(setup.moves, SIZE, setup.rule),))


def reduce(game: Game, action: Play) -> Game:
    match action:
        case Try(move, seen) if 0 <= seen <= len(game.score.moves):
            return replace(_try(game, move, seen), status="playing")
        case Try():
            raise Refused("table.beaten")
        case ShowLine(number) if number in range(len(game.lines)) and number != game.shown:
            return replace(game, shown=number)
        case Undo(seen) if seen == len(game.score.moves) > 0:
            return replace(_undo(game), status="playing")
        case _:
            return game


def _try(game: Game, move: Move, seen: int) -> Game:
    """A move at the end of a line extends it. One further back begins a variation."""
    played = play_or_refuse(game.score.cut_to(seen), move)
    if known := _lines_from(game, played.moves):
        return game if game.shown in known else replace(game, shown=known[0])
    if seen == len(game.score.moves):
        lines = (*game.lines[: game.shown], played, *game.lines[game.shown + 1 :])
        return replace(game, lines=lines)
    if len(game.lines) >= MAX_LINES:
        raise Refused("analysis.too_many_lines", most=MAX_LINES)
    return replace(game, lines=(*game.lines, played), shown=len(game.lines))


def _undo(game: Game) -> Game:
    """A line that has lost its last move of its own is gone."""
    shorter = game.score.cut_to(len(game.score.moves) - 1)
    before, after = game.lines[: game.shown], game.lines[game.shown + 1 :]
    without = replace(game, lines=(*before, *after))
    if known := _lines_from(without, shorter.moves):
        return replace(without, shown=known[0])
    return replace(game, lines=(*before, shorter, *after))


def _lines_from(game: Game, moves: Moves) -> list[int]:
    return [at for at, line in enumerate(game.lines) if line.moves[: len(moves)] == moves]
