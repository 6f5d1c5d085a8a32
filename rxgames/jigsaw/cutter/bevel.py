"""Pressing the die into the picture, so that pieces look like cardboard.

The cuts are drawn as a groove and blurred into a slope. Shifting the slope one way gives the side
of each piece that faces the light, and the other way the side in shadow. This is done once for the
whole picture, so that pieces agree on the colours where they overlap.
"""

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from rxgames.jigsaw.cutter.outlines import Die, drawable

_FINE = 2  # the groove is drawn this many times larger, to smooth it


def bevelled(picture: Image.Image, die: Die, *, lit: bool) -> Image.Image:
    """Bevel the cuts. With `lit`, light comes from the upper left.

    Otherwise the light is even, so that it does not reveal which way is up.
    """
    depth = max(1, round((die.side / 54) ** 0.6))
    groove = Image.new("L", (picture.width * _FINE, picture.height * _FINE))
    draw = ImageDraw.Draw(groove)
    # The frame's groove is darker on two of its sides, which would show a turned piece's top.
    for cut in die.edges(frame=lit):
        draw.line(drawable(cut, _FINE), 255, depth)
    groove = groove.reduce(_FINE)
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
