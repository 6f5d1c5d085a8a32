"""`python -m tools.jigsaw_pictures` paints the built-in pictures and their thumbnails again."""

import io
import random

from PIL import Image, ImageFilter

from rxgames.jigsaw.cutter.pieces import cut_pieces
from rxgames.jigsaw.pictures import built_in
from rxgames.jigsaw.rules.grid import COUNTS, pixels_for
from tools.jigsaw_pictures import paint

_LOOSE = {(0, 3): (70, -26, -14), (2, 0): (-74, 14, 12)}  # moved right and down, and turned


def _thumbnail(number: int) -> Image.Image:
    return paint(number, 720).resize((360, 270), Image.Resampling.LANCZOS)


def _lobby_art() -> Image.Image:
    """A jigsaw of twelve pieces, two of them still to be placed."""
    cut = cut_pieces(paint(3, 404), 12, random.Random(4), version=1)  # all in one atlas
    layout, atlas = cut.layout, Image.open(io.BytesIO(cut.atlases[0]))
    art = Image.new("RGBA", (640, 440))
    for piece, place in sorted(
        enumerate(cut.solution), key=lambda each: (each[1].row, each[1].col) in _LOOSE
    ):
        _, left, top = layout.cell_of(piece)
        right, down, angle = _LOOSE.get((place.row, place.col), (0, 0, 0))
        sprite = atlas.crop((left, top, left + layout.cell[0], top + layout.cell[1]))
        sprite = sprite.rotate(angle, Image.Resampling.BICUBIC)
        x = 120 - layout.margin + place.col * layout.width + right
        y = 70 - layout.margin + place.row * layout.height + down
        art.alpha_composite(sprite, (x, y))
    shadow = Image.new("RGBA", art.size)
    shadow.paste((0, 0, 0, 110), (0, 5), art.getchannel("A").filter(ImageFilter.GaussianBlur(5)))
    return Image.alpha_composite(shadow, art)


def _save_small(picture: Image.Image, address: str) -> None:
    picture.save(f"assets{address}", quality=55, alpha_quality=60, method=6)


def main() -> None:
    width, _ = built_in.size_for(pixels_for(COUNTS[-1]))
    for number in built_in.NAMES:
        # Colour at full resolution: halving it would fray the thin, bright lines.
        paint(number, width).save(built_in.file(number), quality=65, subsampling="4:4:4", speed=7)
        _save_small(_thumbnail(number), built_in.thumbnail(number))
    _save_small(_lobby_art(), "/pictures/lobby.webp")


if __name__ == "__main__":
    main()
