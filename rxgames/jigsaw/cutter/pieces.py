"""Cutting a picture into interlocking pieces, packed into atlases for the browser.

The die is pressed into the picture, the pieces are shuffled, and each is stamped into the next cell
of an atlas. All cells have one size, with the piece's body in the middle and a margin for its
knobs, so a piece's id (its place in the atlases) says nothing about its place in the picture.

Two smooth edges that merely touch are each half transparent, and a quarter of the table shows
through. So every piece is cut a little outside its outline, and neighbours overlap by that bleed.
"""

import math
import random
from collections.abc import Callable

import msgspec
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from rxgames.jigsaw.actions import Home, Layout
from rxgames.jigsaw.cutter.outlines import Die, Path, drawable, grown
from rxgames.jigsaw.cutter.versions import LATEST, VERSIONS, Version
from rxgames.jigsaw.pictures import formats
from rxgames.jigsaw.rules.grid import PIECE_PIXELS, grid_for

_SMALLEST_PIECE, _LARGEST_PIECE = 48, 1000
_RIM = 2  # pixels of picture left around the frame, for its pieces to bleed into
_FINE, _FINE_GROOVE = 3, 2  # masks and grooves are drawn this many times larger, to smooth them
_QUALITY = 80
_ATLASES = 8
"""How many atlases to aim for.

WebP takes less time for each pixel of a small image, but a browser can draw from only a limited
number of images at once.
"""


class Cut(msgspec.Struct, frozen=True):
    layout: Layout
    atlases: tuple[bytes, ...]
    crop: tuple[float, ...]
    """The left, top, right and bottom of the finished jigsaw, as shares of the picture."""
    solution: tuple[Home, ...]
    """Each id's place. This is the secret: it stays on the server."""


def cut_pieces(
    picture: Image.Image,
    count: int,
    rng: random.Random,
    *,
    turned: bool = False,
    version: int = LATEST,
    progress: Callable[[float], object] = lambda share: None,
) -> Cut:
    """Cut about `count` pieces. After each atlas, `progress` gets the share that is done."""
    cols, rows = grid_for(picture.size, count)
    picture = _at_working_size(picture, cols, rows)
    layout = _layout(picture.size, cols, rows, VERSIONS[version], square=turned)
    die = Die(layout, picture.size, rng, VERSIONS[version])
    picture = bevelled(picture, die, lit=not turned)
    places = [
        Home(row, col, rng.randrange(4) if turned else 0)
        for row in range(rows)
        for col in range(cols)
    ]
    rng.shuffle(places)
    atlases = []
    for first in range(0, len(places), layout.per_atlas):
        batch = places[first : first + layout.per_atlas]
        atlases.append(_atlas(picture, die, batch))
        progress((first + len(batch)) / len(places))
    crop = tuple(edge / side for edge, side in zip(die.box, picture.size * 2, strict=True))
    return Cut(layout, tuple(atlases), crop, tuple(places))


def _at_working_size(picture: Image.Image, cols: int, rows: int) -> Image.Image:
    """Enlarge the picture if its pieces would be too small to be smooth; shrink it if too large."""
    shorter, longer = sorted((picture.width / cols, picture.height / rows))
    if shorter < _SMALLEST_PIECE:
        scale = PIECE_PIXELS / shorter
    elif longer > _LARGEST_PIECE:
        scale = _LARGEST_PIECE / longer
    else:
        return picture
    return picture.resize((round(picture.width * scale), round(picture.height * scale)))


def _layout(
    size: tuple[int, int], cols: int, rows: int, version: Version, *, square: bool
) -> Layout:
    """Size the pieces in whole pixels.

    Rotated pieces are square, or their shape would be a hint.
    """
    width, height = (size[0] - 2 * _RIM) // cols, (size[1] - 2 * _RIM) // rows
    side = min(width, height)
    if square:
        width = height = side
    margin = math.ceil(version.reach * side + _bleed(side))
    layout = Layout(cols, rows, width, height, margin)
    if not version.small_atlases:
        return layout
    atlas_height = math.ceil(cols * rows / layout.per_row / _ATLASES) * layout.cell[1]
    return replace(layout, atlas_height=min(atlas_height, layout.atlas_height))


def _bleed(side: int) -> float:
    return 1.25 if side < 200 else _RIM


def bevelled(picture: Image.Image, die: Die, *, lit: bool) -> Image.Image:
    """Press the die into the whole picture, so that pieces agree on the colours where they overlap.

    The cuts are drawn as a groove and blurred into a slope. Shifting the slope one way gives the
    side of each piece that faces the light, and the other way the side in shadow. With `lit`, light
    comes from the upper left. Otherwise it is even, so that it does not reveal which way is up.
    """
    depth = max(1, round((die.side / 54) ** 0.6))
    # The frame's groove is darker on two of its sides, which would show a turned piece's top.
    groove = _groove(picture.size, die.edges(frame=lit), depth)
    slope = groove.filter(ImageFilter.BoxBlur(depth))
    bands = picture.split()  # Pillow paints three grey images faster than one in colour
    if lit:
        facing = ImageChops.offset(slope, depth)
        away = ImageChops.offset(slope, -depth)
        _paint(bands, 255, ImageChops.subtract(facing, away, scale=0.7))
        slope = away
    _paint(bands, 0, ImageChops.add(groove, slope, scale=1.6))
    return Image.merge(picture.mode, bands)


def _groove(size: tuple[int, int], cuts: list[Path], depth: int) -> Image.Image:
    groove = Image.new("L", (size[0] * _FINE_GROOVE, size[1] * _FINE_GROOVE))
    draw = ImageDraw.Draw(groove)
    for cut in cuts:
        draw.line(drawable(cut, _FINE_GROOVE), 255, depth)
    return groove.reduce(_FINE_GROOVE)


def _paint(bands: tuple[Image.Image, ...], level: int, mask: Image.Image) -> None:
    for band in bands:
        band.paste(level, mask=mask)


def _atlas(picture: Image.Image, die: Die, places: list[Home]) -> bytes:
    layout = die.layout
    cols, rows = min(len(places), layout.per_row), math.ceil(len(places) / layout.per_row)
    atlas = Image.new("RGBA", (cols * layout.cell[0], rows * layout.cell[1]))
    for number, place in enumerate(places):
        _, x, y = layout.cell_of(number)
        sprite, left, top = _stamp(picture, die, place)
        atlas.paste(sprite, (x + left, y + top))
    return formats.webp(atlas, quality=_QUALITY)


def _stamp(picture: Image.Image, die: Die, place: Home) -> tuple[Image.Image, int, int]:
    """The box around a piece's outline, and where it begins in the piece's much larger cell."""
    layout = die.layout
    outline = drawable(grown(die.sides(place.row, place.col), _bleed(die.side)), _FINE)
    left, top, right, bottom = (math.floor(edge / _FINE) for edge in outline.getbbox())
    x = die.box[0] + place.col * layout.width - layout.margin
    y = die.box[1] + place.row * layout.height - layout.margin
    left, right = max(left, x), min(right + 1, x + layout.cell[0])
    top, bottom = max(top, y), min(bottom + 1, y + layout.cell[1])
    outline.transform((1, 0, -left * _FINE, 0, 1, -top * _FINE))
    mask = Image.new("L", ((right - left) * _FINE, (bottom - top) * _FINE))
    ImageDraw.Draw(mask).polygon(outline, 255)
    image = picture.crop((left, top, right, bottom))
    image.putalpha(mask.reduce(_FINE))
    if place.turn:
        image = image.rotate(90 * place.turn, expand=True)
    # Clockwise from the left. Each quarter turn brings the next gap there.
    gaps = (left - x, top - y, x + layout.cell[0] - right, y + layout.cell[1] - bottom)
    return image, gaps[place.turn], gaps[(place.turn + 1) % 4]
