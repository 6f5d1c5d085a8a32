"""Turning a player's request at a jigsaw into the action to log.

The log does not say which pieces other players are holding, so this module takes that into account.
It also searches for free places on the table. Only the result is logged, so the search can be
improved without changing how old games replay.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from rxgames.jigsaw import actions as do
from rxgames.jigsaw.game import Game
from rxgames.jigsaw.rules import arrange, hints, trays
from rxgames.jigsaw.rules.board import Board
from rxgames.jigsaw.rules.tabletop import Tabletop
from rxgames.jigsaw.together import hands
from rxgames.table import Refused, clean_text


def resolve(game: Game, intent: do.Move) -> do.Move:
    if game.halted:
        return intent
    if isinstance(intent, do.Hint) and isinstance(game.puzzle, Board):
        return do.Hint(hints.tile_to_place(game.puzzle))
    if not (table := game.table):
        return intent
    held, upright = hands.held_by_others(game.setup.folder, intent.by), game.setup.upright
    match intent:
        case do.Drop(piece):
            if table.leader(piece) in held:
                raise Refused("jigsaw.held")
            beside = map(table.leader, table.groups[table.leader(piece)].neighbours) if held else ()
            return replace(intent, held=tuple(sorted(held.intersection(beside))))
        case do.Hint():
            return do.Hint(hints.piece_to_place(table, held), tuple(sorted(held)))
        case do.Shift(spots):
            by_group = {table.leader(spot.piece): spot for spot in spots}
            return do.Shift(tuple(spot for leader, spot in by_group.items() if leader not in held))
        case do.Tidy(pieces):
            return do.Shift(arrange.tidy(table, _free(table, pieces, held), upright=upright))
        case do.Gather(edges_first):
            return do.Shift(arrange.gather(table, held, edges_first=edges_first, upright=upright))
        case do.FillTrays(piles):
            if len(piles) > trays.MAX_TRAYS or sum(len(one.pieces) for one in piles) > table.count:
                raise Refused("table.not_understood")
            return do.FillTrays(
                tuple(
                    do.Pile(clean_text(name), _free(table, pieces, held)) for name, pieces in piles
                )
            )
        case do.PutInTray(tray, pieces):
            return do.PutInTray(tray, _free(table, pieces, held))
        case do.RenameTray(tray, name):
            return do.RenameTray(tray, clean_text(name))
        case do.EmptyTray(tray, near):
            pieces = _free(table, trays.contents(table, tray), held)
            return replace(intent, spots=arrange.tip_out(table, pieces, near, upright=upright))
        case do.Undo() | do.Redo():
            return replace(intent, held=tuple(sorted(held)))
        case _:
            return intent


def _free(table: Tabletop, pieces: Iterable[int], held: set[int]) -> tuple[int, ...]:
    """The leaders of these pieces' groups, each once, except groups that others are holding."""
    return tuple(one for one in dict.fromkeys(map(table.leader, pieces)) if one not in held)
