"""The time-lapse of a finished puzzle: where its pieces lay at a few moments of its log."""

from collections.abc import Sequence

import msgspec

from rxgames.jigsaw.actions import BOX, Move, NewPuzzle
from rxgames.jigsaw.reducer import begin, reduce
from rxgames.jigsaw.rules.board import Board
from rxgames.jigsaw.rules.tabletop import LOOSE, Tabletop

MOST_FRAMES = 100

Lie = tuple[int, int, int, int]
"""A piece, the x and y of its centre, and its quarter turns."""


class Film(msgspec.Struct, frozen=True, rename="camel"):
    """Sprite `n` is in image `n // per_image`, in a grid of `per_row` equal cells across."""

    size: tuple[int, int]
    """The size of a sprite on the table. In its image too, unless it has that to itself."""
    per_row: int
    per_image: int
    frames: list[list[Lie]]
    """The first has every piece, and each later one those that have moved."""


def film(setup: NewPuzzle, moves: Sequence[Move]) -> Film:
    """Make the time-lapse. Frames are spaced by moves that join or place pieces, not by sorting."""
    game, frames, lying, shown = begin(setup), [], set[Lie](), -1
    for number, move in enumerate(moves, 1):
        game = reduce(game, move)
        if puzzle := game.puzzle:
            step = puzzle.placed * MOST_FRAMES // puzzle.count
            if (step != shown and len(frames) < MOST_FRAMES) or number == len(moves):
                now = _lying(setup, puzzle)
                frames.append([lie for lie in now if lie not in lying])
                lying, shown = set(now), step
    if table := game.table:
        layout = table.cut.layout
        return Film(layout.cell, layout.per_row, layout.per_atlas, frames)
    return Film(_tile(setup), 1, 1, frames)


def _lying(setup: NewPuzzle, puzzle: Board | Tabletop) -> list[Lie]:
    if isinstance(puzzle, Board):
        return [_tile_lie(setup, puzzle, tile) for tile in range(puzzle.count)]
    return [
        puzzle.change(piece, group.pose, LOOSE)[:4]
        for group in puzzle.groups.values()
        for piece in group.pieces
    ]


def _tile_lie(setup: NewPuzzle, board: Board, tile: int) -> Lie:
    """The box lies to the right of the board."""
    slot = board.slots.index(tile) if tile in board.slots else BOX
    row, col = divmod(board.box.index(tile) if slot == BOX else slot, setup.cols)
    width, height = _tile(setup)
    return tile, col * width + (slot == BOX) * (setup.cols * width + width // 2), row * height, 0


def _tile(setup: NewPuzzle) -> tuple[int, int]:
    return max(1, setup.size[0] // setup.cols), max(1, setup.size[1] // setup.rows)
