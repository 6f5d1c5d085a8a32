"""How the lines of an analysis board grow and shrink."""

from msgspec.structs import replace

from rxgames.omok.analysis.actions import NewAnalysis, Play, ShowLine, Try, Undo
from rxgames.omok.analysis.game import Game, Moves
from rxgames.omok.notation import SIZE
from rxgames.omok.reducer import play_or_refuse
from rxgames.omok.rules.board import Move
from rxgames.omok.rules.referee import replay
from rxgames.table import Refused

MAX_LINES = 30


def begin(setup: NewAnalysis) -> Game:
    return Game(setup, (replay(setup.moves, SIZE, setup.rule),))


def reduce(game: Game, action: Play) -> Game:
    match action:
        case Try(move, seen) if 0 <= seen <= len(game.score.moves):
            return replace(_try(game, move, seen), touched=True)
        case Try():
            raise Refused("table.beaten")
        case ShowLine(number) if number in range(len(game.lines)) and number != game.shown:
            return replace(game, shown=number)
        case Undo(seen) if seen == len(game.score.moves) > 0:
            return replace(_undo(game), touched=True)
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
