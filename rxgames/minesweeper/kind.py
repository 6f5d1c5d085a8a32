"""Minesweeper, described to the table."""

from secrets import SystemRandom

from rxgames.minesweeper.actions import Chord, Move, NewGame, OpenCell
from rxgames.minesweeper.game import Code, Game, is_opened
from rxgames.minesweeper.generator import scatter
from rxgames.minesweeper.levels import level_of
from rxgames.minesweeper.reducer import begin, reduce
from rxgames.minesweeper.view import cleared, view
from rxgames.table import Kind, Summary
from rxgames.table.limits import PLAYERS_PER_TEAM
from rxgames.ui.words import Words, say


async def _resolve(game: Game, intent: Move) -> Move:
    """What a click means is decided here: the browser's board may be a few moves behind."""
    if isinstance(intent, OpenCell):
        index = game.index(intent.row, intent.col)
        if is_opened(game.cells[index]) and not game.setup.classic:
            return Chord(intent.row, intent.col)
        if not game.laid and game.cells[index] == Code.NORMAL:
            return OpenCell(intent.row, intent.col, scatter(game, index, SystemRandom()))
    return intent


def _caption(game: Game) -> Words:
    level = say(f"minesweeper.{level_of(game.setup)}")
    return say("minesweeper.caption", level=level, percent=cleared(game))


MINESWEEPER = Kind[Game](
    name="minesweeper",
    actions=NewGame | Move,
    begin=begin,
    reduce=reduce,
    view=view,
    summary=lambda game: Summary(game.status, f"minesweeper.{level_of(game.setup)}"),
    caption=_caption,
    resolve=_resolve,
    clock=lambda game: game.clock,
    team=lambda _game: PLAYERS_PER_TEAM,
)
