"""The rules of the tile puzzle. A tile is in the box unless a slot has it, so none can be lost."""

import random

import msgspec
from msgspec.structs import replace

from rxgames.jigsaw.actions import BOX, PlaceTile, TilesCut
from rxgames.table import Refused


class Board(msgspec.Struct, frozen=True):
    cut: TilesCut
    slots: tuple[int, ...]
    """The tile in each slot."""
    box: tuple[int, ...]
    """Every tile, in the order of their places in the box."""

    @property
    def count(self) -> int:
        return len(self.slots)

    @property
    def placed(self) -> int:
        return self.count - self.slots.count(BOX)

    @property
    def wrong_slots(self) -> list[int]:
        """Those that are empty, or have a tile that does not belong there."""
        return [
            slot
            for slot, tile in enumerate(self.slots)
            if tile == BOX or self.cut.tiles[tile] != self.cut.slots[slot]
        ]

    @property
    def right(self) -> int:
        return self.count - len(self.wrong_slots)

    @property
    def solved(self) -> bool:
        return self.right == self.count


def shuffled(
    looks: tuple[int, ...], rng: random.Random, picture: tuple[int, ...] = ()
) -> tuple[int, ...]:
    """An order of these tiles that looks neither like this one nor like `picture`, if any does."""
    order = list(range(len(looks)))
    while True:
        rng.shuffle(order)
        if tuple(looks[tile] for tile in order) not in (looks, picture) or len(set(looks)) == 1:
            return tuple(order)


def boxed(cut: TilesCut, order: tuple[int, ...] = ()) -> Board:
    count = len(cut.tiles)
    return Board(cut, (BOX,) * count, order or tuple(range(count)))


def place(board: Board, move: PlaceTile) -> Board:
    """A tile that was in the slot goes back to the box."""
    if not (0 <= move.tile < board.count and BOX <= move.slot < board.count):
        raise Refused("table.not_understood")
    source = board.slots.index(move.tile) if move.tile in board.slots else BOX
    if source == move.slot:
        return board
    occupant = BOX if move.slot == BOX else board.slots[move.slot]
    if move.seen not in (None, (source, occupant)):
        raise Refused("table.beaten")
    slots = [BOX if tile == move.tile else tile for tile in board.slots]
    if move.slot != BOX:
        slots[move.slot] = move.tile
    return replace(board, slots=tuple(slots))
