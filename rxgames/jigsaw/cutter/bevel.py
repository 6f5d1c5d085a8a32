"""Pressing the die into the picture, so that pieces look like cardboard.

The cuts are drawn as a groove and blurred into a slope. Shifting the slope one way gives the side
of each piece that faces the light, and the other way the side in shadow. This is done once for the
whole picture, so that pieces agree on the colours where they overlap.
"""

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from rxgames.jigsaw.cutter.outlines import Path, drawable

_FINE = 2  # the groove is drawn this many times larger, to smooth it


def bevelled(picture: Image.Image, cuts: list[Path], side: int, *, lit: bool) -> Image.Image:
    """Bevel the cuts. With `lit`, light comes from the upper left.

    Otherwise the light is even, so that it does not reveal which way is up.
    """
    depth = max(1, round((side / 54) ** 0.6))
    groove = _groove(picture.size, cuts, depth)
    slope = groove.filter(ImageFilter.BoxBlur(depth))
    bands = picture.split()  # Pillow paints three grey images faster than one in colour
    if lit:
        facing = ImageChops.offset(slope, depth)
        away = ImageChops.offset(slope, -depth)
        _paint(bands, 255, ImageChops.subtract(facing, away, scale=0.7))
        slope = away
    _paint(bands, 0, ImageChops.add(groove, slope, scale=1.6))
    return Image.merge(picture.mode, bands)


def _paint(bands: tuple[Image.Image, ...], level: int, mask: Image.Image) -> None:
    for band in bands:
        band.paste(level, mask=mask)


def _groove(size: tuple[int, int], cuts: list[Path], depth: int) -> Image.Image:
    groove = Image.new("L", (size[0] * _FINE, size[1] * _FINE))
    draw = ImageDraw.Draw(groove)
    for cut in cuts:
        draw.line(drawable(cut, _FINE), 255, depth)
    return groove.reduce(_FINE)
