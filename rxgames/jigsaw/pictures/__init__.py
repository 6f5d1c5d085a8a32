"""The built-in pictures. Each module paints one, the same every time and at any size."""

import random

from PIL import Image

from rxgames.jigsaw.photo import LONGEST_SIDE
from rxgames.jigsaw.pictures import balloons, garden, glass, harbour, night, reef
from rxgames.jigsaw.pictures.canvas import Canvas

_PAINTERS = {
    "harbour": harbour.paint,
    "garden": garden.paint,
    "balloons": balloons.paint,
    "reef": reef.paint,
    "night": night.paint,
    "glass": glass.paint,
}

NAMES = dict(enumerate(_PAINTERS, start=1))
"""Each picture's number, and the key of its name."""


def paint(number: int, longest_side: int = LONGEST_SIDE) -> Image.Image:
    """A built-in picture, four wide by three high."""
    if number not in NAMES:
        raise ValueError(f"The built-in pictures are numbered 1 to {len(NAMES)}.")
    name = NAMES[number]
    canvas = Canvas(longest_side)
    _PAINTERS[name](canvas, random.Random(name))
    return canvas.finish()
