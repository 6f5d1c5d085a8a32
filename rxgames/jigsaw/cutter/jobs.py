"""The pool's jobs, which cut a puzzle.

All chance comes from the order's seed, so cutting it again gives the same images.
"""

import io
import random
from collections.abc import Callable, Iterable
from typing import NamedTuple

import msgspec
from PIL import Image

from rxgames.jigsaw.actions import NewPuzzle, PiecesCut, TilesCut
from rxgames.jigsaw.cutter.pieces import cut_pieces
from rxgames.jigsaw.cutter.tiles import cut_tiles, looks
from rxgames.jigsaw.pictures import built_in, formats
from rxgames.jigsaw.pictures.formats import WHOLE
from rxgames.jigsaw.rules.board import shuffled
from rxgames.jigsaw.rules.grid import pixels_for
from rxgames.jigsaw.rules.scatter import scatter

LOOKS = "looks.json"
"""The name under which unshuffled tiles say which of them look alike."""

_TILE_BOARD = (1400, 1400)
_LOADING, _CUTTING = 0.25, 0.7  # shares of the progress bar

Progress = Callable[[float], object]


class Made(NamedTuple):
    cut: TilesCut | PiecesCut
    images: dict[str, bytes]
    """The whole picture; and each tile, or each atlas of pieces, under its number."""


class Deal(NamedTuple):
    cut: TilesCut
    names: dict[str, str]
    """From each image's name in the puzzle to its name among the unshuffled ones."""


def make(progress: Progress, order: NewPuzzle, photo: bytes | None) -> Made:
    if order.pieces:
        return _pieces(_picture(progress, order, photo), order, progress)
    images = make_unshuffled(progress, order, photo).images
    cut, names = deal(order, images[LOOKS])
    return Made(cut, {name: images[unshuffled] for name, unshuffled in names.items()})


def make_unshuffled(progress: Progress, order: NewPuzzle, photo: bytes | None) -> Made:
    """A puzzle's tiles under their places, which are the solution. This needs no seed."""
    picture = _picture(progress, order, photo).copy()
    picture.thumbnail(_TILE_BOARD)
    tiles = cut_tiles(picture, order.cols, order.rows)
    images, alike = _numbered(map(formats.webp, tiles), picture), looks(tiles)
    return Made(TilesCut(alike, alike), images | {LOOKS: msgspec.json.encode(alike)})


def deal(order: NewPuzzle, stored_looks: bytes) -> Deal:
    """Give the tiles their shuffled ids. This needs no pixels, and so no pool."""
    slots = msgspec.json.decode(stored_looks, type=tuple[int, ...])
    places = shuffled(slots, random.Random(order.seed))
    names = {f"{tile}.webp": f"{place}.webp" for tile, place in enumerate(places)}
    return Deal(TilesCut(tuple(slots[place] for place in places), slots), names | {WHOLE: WHOLE})


def _picture(progress: Progress, order: NewPuzzle, photo: bytes | None) -> Image.Image:
    progress(_LOADING / 3)
    if photo:
        picture = Image.open(io.BytesIO(photo), formats=["JPEG"])
    else:
        picture = built_in.load(order.picture, built_in.size_for(pixels_for(order.pieces)))
    progress(_LOADING)
    return picture


def _pieces(picture: Image.Image, order: NewPuzzle, progress: Progress) -> Made:
    cut = cut_pieces(
        picture,
        order.pieces,
        random.Random(order.seed),
        turned=order.turned,
        version=order.version,
        progress=lambda share: progress(_LOADING + _CUTTING * share),
    )
    left, top, right, bottom = cut.crop
    width, height = picture.size
    whole = picture.crop((left * width, top * height, right * width, bottom * height))
    action = PiecesCut(cut.layout, cut.solution, *scatter(cut.layout, order))
    return Made(action, _numbered(cut.atlases, whole))


def _numbered(parts: Iterable[bytes], whole: Image.Image) -> dict[str, bytes]:
    images = {f"{number}.webp": part for number, part in enumerate(parts)}
    return images | {WHOLE: formats.jpeg(whole)}
