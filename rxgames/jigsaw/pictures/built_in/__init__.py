"""The built-in pictures. `python -m tools.jigsaw_pictures` paints their files."""

import functools
import math
from pathlib import Path

from PIL import Image

NAMES = dict(enumerate(("harbour", "garden", "balloons", "reef", "night", "glass", "sampler"), 1))
"""Each picture's number, and the key of its name."""
FOR_TILES = 7
"""The picture that a tile puzzle has unless another is chosen."""

_NARROWEST = 2000


def file(number: int) -> Path:
    return Path(__file__).with_name(NAMES[number]).with_suffix(".avif")


def thumbnail(number: int | str) -> str:
    """The address of a small copy, among the site's assets."""
    return f"/pictures/{number}.webp"


def size_for(least_pixels: int) -> tuple[int, int]:
    """Four wide by three high. Stored jigsaws were cut at these sizes, so they never change."""
    width = max(_NARROWEST, math.ceil(math.sqrt(least_pixels * 4 / 3)))
    return width, round(width * 3 / 4)


@functools.lru_cache(3)
def load(number: int, size: tuple[int, int]) -> Image.Image:
    with Image.open(file(number)) as picture:
        return picture.resize(size)
