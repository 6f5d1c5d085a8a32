"""What tile puzzles and jigsaws have in common: the cut, the clock and the ending."""

import math

from msgspec.structs import replace

from rxgames.jigsaw import actions as do
from rxgames.jigsaw.game import Game
from rxgames.jigsaw.rules import board, tabletop, trays, undo
from rxgames.jigsaw.rules.board import Board
from rxgames.jigsaw.rules.tabletop import Tabletop
from rxgames.table import Clock, DayOver, Refused

_LONGEST_GAP = 120
PAUSE_AFTER = _LONGEST_GAP - 2
"""An open page pauses the clock just before a gap would be discounted, so it never jumps back."""


def begin(setup: do.NewPuzzle) -> Game:
    clock = Clock(patience=_LONGEST_GAP) if setup.pieces else Clock(limit=setup.limit or None)
    return Game(setup, clock)


def reduce(game: Game, action: do.Move) -> Game:
    match action, game.puzzle:
        case do.PhotoDeleted(), _:
            status = game.status if game.halted else "lost"
            clock = game.clock.stopped(action.at)
            return replace(game, photo_deleted=True, status=status, clock=clock)
        case _ if game.halted:
            return game
        case DayOver(), _:
            return replace(game, late=True)
        case do.TilesCut() as cut, None:
            return replace(game, puzzle=board.boxed(cut))
        case do.PiecesCut() as cut, None:
            return replace(game, puzzle=tabletop.scattered(cut))
        case do.PlaceTile() as move, Board() as tiles:
            if move.at >= (game.deadline or math.inf):
                raise Refused("jigsaw.time_up")
            return _moved(game, board.place(tiles, move), move)
        case do.TimeUp(order), Board() as tiles:
            clock = Clock(spent=game.setup.limit, limit=game.setup.limit)
            game = replace(game, status="lost", clock=clock, right_in_time=tiles.right)
            return replace(game, puzzle=board.boxed(tiles.cut, order))
        case do.Drop() as move, Tabletop() as table:
            if move.turn and not game.setup.turned:
                raise Refused("table.not_understood")
            return _moved(game, tabletop.drop(table, move), move)
        case do.Hint(tile), Board() as tiles:
            look = tiles.cut.tiles[tile]
            slot = next(one for one in tiles.wrong_slots if tiles.cut.slots[one] == look)
            return _helped(game, do.PlaceTile(tile, slot), action)
        case do.Hint(piece, held), Tabletop() as table:
            turn = table.cut.solution[piece].turn
            return _helped(game, do.Drop(piece, *table.home(piece), turn, held), action)
        case do.Pause(), Tabletop():
            return game if game.paused else replace(game, clock=game.clock.stopped(action.at))
        case do.Undo() as move, Tabletop() as table:
            stacks, table = undo.undone(game.stacks, move, table)
            return _rearranged(replace(game, stacks=stacks), table, move)
        case do.Redo() as move, Tabletop() as table:
            stacks, table = undo.redone(game.stacks, move, table)
            return _rearranged(replace(game, stacks=stacks), table, move)
        case move, Tabletop() as table if isinstance(move, do.Arranging):
            if (after := _arranged(table, move)) is table:
                return game
            stacks = undo.recorded(game.stacks, move, table, after)
            return _rearranged(replace(game, stacks=stacks), after, move)
        case _:
            raise Refused("table.not_understood")


def _helped(game: Game, move: do.PlaceTile | do.Drop, hint: do.Move) -> Game:
    return reduce(replace(game, hints=game.hints + 1), replace(move, by=hint.by, at=hint.at))


def _arranged(table: Tabletop, move: do.Arranging) -> Tabletop:
    match move:
        case do.Shift(spots):
            return tabletop.shift(table, spots)
        case do.FillTrays(piles):
            return trays.fill(table, piles)
        case do.PutInTray(tray, pieces):
            return trays.put(table, tray, pieces)
        case do.RenameTray(tray, name):
            return trays.rename(table, tray, name)
        case do.EmptyTray():
            return trays.empty(table, move)


def _rearranged(game: Game, table: Tabletop, move: do.Move) -> Game:
    """A change that affects only the trays is not a move, and does not start the clock."""
    if game.table and game.table.news.version == table.news.version:
        return replace(game, puzzle=table)
    return _moved(game, table, move)


def _moved(game: Game, puzzle: Board | Tabletop, move: do.Move) -> Game:
    if puzzle is game.puzzle:
        return game
    clock = game.clock.moved(move.at) if game.setup.pieces else game.clock.started(move.at)
    places = game.puzzle is not None and puzzle.placed > game.puzzle.placed
    game = replace(game, pace=game.pace.after_move(game.clock, move.at, places=places))
    game = replace(game, puzzle=puzzle, moves=game.moves + 1, movers=game.movers | {move.by})
    if puzzle.solved:
        return replace(game, status="won", clock=clock.stopped(move.at))
    return replace(game, status="playing", clock=clock)
