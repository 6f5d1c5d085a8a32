"""Trays, in which single pieces are kept off the table. A piece in a tray joins nothing.

The browser decides which piece goes where, also when it sorts by edge or by colour.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from rxgames.jigsaw.actions import EmptyTray, Pile
from rxgames.jigsaw.rules import tabletop
from rxgames.jigsaw.rules.tabletop import Tabletop, Tray
from rxgames.table import Refused

MAX_TRAYS = 200
LONGEST_NAME = 30


def contents(table: Tabletop, tray: int) -> list[int]:
    """A tray's pieces, in the order in which they were put in."""
    _find(table, tray)
    return [piece for piece, group in table.groups.items() if group.tray == tray]


def put(table: Tabletop, tray: int, pieces: Iterable[int]) -> Tabletop:
    _find(table, tray)
    groups = {leader: table.groups[leader] for leader in map(table.leader, pieces)}
    moved = {
        leader: replace(group, tray=tray)
        for leader, group in groups.items()
        if len(group.pieces) == 1 and not group.locked and group.tray != tray
    }
    return tabletop.with_groups(table, moved)


def fill(table: Tabletop, piles: Iterable[Pile]) -> Tabletop:
    for name, pieces in piles:
        if not (tray := _named(table, name)):
            if len(table.trays) >= MAX_TRAYS:
                raise Refused("trays.too_many", most=MAX_TRAYS)
            tray = Tray(table.trays_made + 1, name)
            table = replace(table, trays=(*table.trays, tray), trays_made=tray.id)
        table = put(table, tray.id, pieces)
    return table


def rename(table: Tabletop, tray: int, name: str) -> Tabletop:
    if _find(table, tray).name == name:
        return table
    if _named(table, name):
        raise Refused("trays.name_taken", name=name)
    trays = tuple(Tray(tray, name) if one.id == tray else one for one in table.trays)
    return replace(table, trays=trays)


def empty(table: Tabletop, move: EmptyTray) -> Tabletop:
    """A piece that was given no spot goes back to where it last lay on the table."""
    _find(table, move.tray)
    table = tabletop.shift(table, move.spots)
    rest = {piece: replace(table.groups[piece], tray=0) for piece in contents(table, move.tray)}
    table = tabletop.with_groups(table, rest)
    if move.remove:
        return replace(table, trays=tuple(one for one in table.trays if one.id != move.tray))
    return table


def _find(table: Tabletop, tray: int) -> Tray:
    for one in table.trays:
        if one.id == tray:
            return one
    raise Refused("trays.gone")


def _named(table: Tabletop, name: str) -> Tray | None:
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Refused("trays.bad_name", most=LONGEST_NAME)
    return next((tray for tray in table.trays if tray.name == name), None)
