"""Undo and redo, with the jigsaw's groups and trays as the parts that an UndoStack keeps.

If a group has been joined, locked or moved since a move, it no longer equals what that move
recorded, so an undo leaves it alone. An undo may take back the sorting of an hour ago, perhaps by
mistake. So each undo is recorded in a second UndoStack, and a redo takes it back in the same way.
"""

from collections.abc import Collection, Mapping
from itertools import islice

import msgspec
from msgspec.structs import replace

from rxgames.jigsaw.actions import Arranging, Redo, Undo
from rxgames.jigsaw.rules import tabletop
from rxgames.jigsaw.rules.groups import Group
from rxgames.jigsaw.rules.tabletop import Tabletop, Tray
from rxgames.table import Refused, UndoStack

_Stack = UndoStack[int, Group | Tray, None]
"""Its parts are the groups under their leaders, and the trays under their negated ids."""


class UndoStacks(msgspec.Struct, frozen=True):
    moves: _Stack = UndoStack()
    undos: _Stack = UndoStack()


def recorded(stacks: UndoStacks, move: Arranging, before: Tabletop, after: Tabletop) -> UndoStacks:
    """Record a new move. Its player then has nothing to redo."""
    return UndoStacks(_noted(stacks.moves, move, before, after), stacks.undos.without(move.by))


def undone(stacks: UndoStacks, move: Undo, table: Tabletop) -> tuple[UndoStacks, Tabletop]:
    moves, _, back = stacks.moves.undone(move.by, table.groups | _trays(table))
    after = _restored(table, back, set(move.held))
    return UndoStacks(moves, _noted(stacks.undos, move, table, after)), after


def redone(stacks: UndoStacks, move: Redo, table: Tabletop) -> tuple[UndoStacks, Tabletop]:
    try:
        undos, _, back = stacks.undos.undone(move.by, table.groups | _trays(table))
    except Refused:
        raise Refused("trays.no_redo") from None
    after = _restored(table, back, set(move.held))
    return UndoStacks(_noted(stacks.moves, move, table, after), undos), after


def _noted(
    stacks: _Stack, move: Arranging | Undo | Redo, before: Tabletop, after: Tabletop
) -> _Stack:
    """Compare only the groups that were moved, which are the last of the table's."""
    moved = set(islice(reversed(after.groups), after.news.version - before.news.version))
    if len(moved) > 1:  # an undo puts pieces back in the order in which they lay
        moved = [leader for leader in before.groups if leader in moved]
    old, new = ({leader: table.groups[leader] for leader in moved} for table in (before, after))
    if before.trays is after.trays:
        return stacks.recorded(move.by, None, old, new)
    return stacks.recorded(move.by, None, old | _trays(before), new | _trays(after))


def _restored(
    table: Tabletop, back: Mapping[int, Group | Tray | None], held: Collection[int]
) -> Tabletop:
    """Put the parts back, except where that would conflict with later changes.

    A piece does not return to a removed tray. A tray that has pieces is not removed. A tray does
    not get back a name that another tray has taken since.
    """
    trays, taken = {tray.id: tray for tray in table.trays}, {tray.name for tray in table.trays}
    trays |= {
        one.id: one for one in back.values() if isinstance(one, Tray) and one.name not in taken
    }
    groups = {
        leader: part
        for leader, part in back.items()
        if isinstance(part, Group) and leader not in held and (not part.tray or part.tray in trays)
    }
    table = tabletop.with_groups(table, groups)
    if unmade := {-key for key, part in back.items() if part is None}:
        unmade -= {group.tray for group in table.groups.values()}
    return replace(table, trays=tuple(trays[one] for one in sorted(trays.keys() - unmade)))


def _trays(table: Tabletop) -> dict[int, Tray]:
    return {-tray.id: tray for tray in table.trays}
