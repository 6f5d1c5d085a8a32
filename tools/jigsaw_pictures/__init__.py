"""The source of the jigsaw's built-in pictures. Each is the same every time and at any size."""

import random

from PIL import Image

from rxgames.jigsaw.pictures.built_in import NAMES
from tools.jigsaw_pictures import balloons, garden, glass, harbour, night, reef, sampler
from tools.jigsaw_pictures.canvas import Canvas

_PAINTERS = {
    "harbour": harbour.paint,
    "garden": garden.paint,
    "balloons": balloons.paint,
    "reef": reef.paint,
    "night": night.paint,
    "glass": glass.paint,
    "sampler": sampler.paint,
}


def paint(number: int, width: int) -> Image.Image:
    """A built-in picture, four wide by three high."""
    name, canvas = NAMES[number], Canvas(width)
    _PAINTERS[name](canvas, random.Random(name))
    return canvas.finish()
