"""Turning a player's request at a jigsaw into the action to log.

The log does not say which pieces other players are holding, so this module takes that into account.
It also searches for free places, and for a hint's piece. Only the result is logged, so a search can
be improved without changing how old games replay.
"""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from rxgames.jigsaw import actions as do
from rxgames.jigsaw.game import Game
from rxgames.jigsaw.rules import arrange, trays
from rxgames.jigsaw.rules.board import Board
from rxgames.jigsaw.rules.tabletop import Tabletop
from rxgames.jigsaw.together import hands
from rxgames.table import Refused, clean_text


async def resolve(game: Game, intent: do.Move) -> do.Move:
    if game.halted:
        return intent
    if isinstance(intent, do.Hint) and isinstance(game.puzzle, Board):
        return do.Hint(_tile_to_place(game.puzzle))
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
            return do.Hint(piece_to_place(table, held), tuple(sorted(held)))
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
            free = (do.Pile(clean_text(name), _free(table, pieces, held)) for name, pieces in piles)
            return do.FillTrays(tuple(free))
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


def _tile_to_place(board: Board) -> int:
    """A tile for the first slot that is empty or wrong."""
    wrong = board.wrong_slots
    free = [tile for tile in board.box if tile not in board.slots]
    free += [board.slots[slot] for slot in wrong if board.slots[slot] in board.box]
    return next(tile for tile in free if board.cut.tiles[tile] == board.cut.slots[wrong[0]])


def piece_to_place(table: Tabletop, held: Collection[int]) -> int:
    """A single piece if there is one, and of those an edge, beside what is locked in the frame."""

    def order(leader: int) -> tuple[int, bool, bool, int, int]:
        group, place = table.groups[leader], table.cut.solution[leader]
        touches = any(table.groups[table.leader(one)].locked for one in group.neighbours)
        return len(group.pieces), not touches, not table.is_edge(leader), place.row, place.col

    free = [one for one, group in table.groups.items() if not group.locked and one not in held]
    if not free:
        raise Refused("jigsaw.held")
    return min(free, key=order)
