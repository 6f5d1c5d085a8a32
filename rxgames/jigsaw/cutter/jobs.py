"""The pool's jobs, which cut a puzzle.

All chance comes from the order's seed, so cutting it again gives the same images.
"""

import io
import random
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from rxgames.jigsaw.actions import NewPuzzle, PiecesCut, TilesCut
from rxgames.jigsaw.cutter.pieces import cut_pieces
from rxgames.jigsaw.cutter.tiles import cut_tiles
from rxgames.jigsaw.pictures import built_in, formats
from rxgames.jigsaw.pictures.formats import WHOLE
from rxgames.jigsaw.rules.board import shuffled
from rxgames.jigsaw.rules.grid import pixels_for
from rxgames.jigsaw.rules.scatter import scatter

_TILE_BOARD = (1400, 1400)
_LOADING, _CUTTING = 0.25, 0.7  # shares of the progress bar

Progress = Callable[[float], object]


class Made(NamedTuple):
    cut: TilesCut | PiecesCut
    images: dict[str, bytes]
    """The whole picture; and each tile, or each atlas of pieces, under its number."""


class Unshuffled(NamedTuple):
    looks: tuple[int, ...]
    images: dict[str, bytes]
    """The whole picture, and each tile under its place in it. These names are the solution."""


class Deal(NamedTuple):
    cut: TilesCut
    names: dict[str, str]
    """From each image's name in the puzzle to its name among the unshuffled ones."""


def make(progress: Progress, order: NewPuzzle, photo: bytes | None) -> Made:
    if order.pieces:
        return _pieces(_picture(progress, order, photo), order, random.Random(order.seed), progress)
    looks, images = make_unshuffled(progress, order, photo)
    cut, names = deal(order, looks)
    return Made(cut, {name: images[unshuffled] for name, unshuffled in names.items()})


def make_unshuffled(progress: Progress, order: NewPuzzle, photo: bytes | None = None) -> Unshuffled:
    """A puzzle's tiles. They do not depend on its seed."""
    picture = _picture(progress, order, photo).copy()
    picture.thumbnail(_TILE_BOARD)
    tiles = cut_tiles(picture, order.cols, order.rows)
    images = {f"{place}.webp": image for place, image in enumerate(tiles.images)}
    return Unshuffled(tiles.looks, images | {WHOLE: formats.jpeg(picture)})


def deal(order: NewPuzzle, looks: tuple[int, ...]) -> Deal:
    """Give the tiles their shuffled ids. This needs no pixels, and so no pool."""
    places = shuffled(looks, random.Random(order.seed))
    names = {f"{tile}.webp": f"{place}.webp" for tile, place in enumerate(places)}
    return Deal(TilesCut(tuple(looks[place] for place in places), looks), names | {WHOLE: WHOLE})


def _picture(progress: Progress, order: NewPuzzle, photo: bytes | None) -> Image.Image:
    progress(_LOADING / 3)
    if photo:
        picture = Image.open(io.BytesIO(photo), formats=["JPEG"])
    else:
        picture = built_in.load(order.picture, built_in.size_for(pixels_for(order.pieces)))
    progress(_LOADING)
    return picture


def _pieces(picture: Image.Image, order: NewPuzzle, rng: random.Random, progress: Progress) -> Made:
    cut = cut_pieces(
        picture,
        order.pieces,
        rng,
        turned=order.turned,
        version=order.version,
        progress=lambda share: progress(_LOADING + _CUTTING * share),
    )
    layout = cut.layout
    spots, bounds = scatter(layout, order)
    left, top, right, bottom = cut.crop
    width, height = picture.size
    whole = picture.crop((left * width, top * height, right * width, bottom * height))
    images = {f"{number}.webp": atlas for number, atlas in enumerate(cut.atlases)}
    return Made(
        PiecesCut(layout, cut.solution, spots, bounds), images | {WHOLE: formats.jpeg(whole)}
    )
