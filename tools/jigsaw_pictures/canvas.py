"""A surface of 1000 by 750 units, whatever its size in pixels.

Pillow draws without anti-aliasing, so the canvas is larger than the picture and shrinks at the end.
"""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw

from tools.jigsaw_pictures.colours import Colour, glaze
from tools.jigsaw_pictures.shapes import HEIGHT, WIDTH

_FINEST = 6000  # pixels across, beyond which oversampling costs more memory than it is worth


class Canvas:
    def __init__(self, longest_side: int) -> None:
        self._size = (longest_side, max(1, round(longest_side * HEIGHT / WIDTH)))
        self._scale = max(longest_side, WIDTH, min(2 * longest_side, _FINEST)) / WIDTH
        self._image = Image.new("RGB", (round(WIDTH * self._scale), round(HEIGHT * self._scale)))
        self._draw = ImageDraw.Draw(self._image, "RGBA")

    def wash(self, rows: Sequence[Sequence[Colour]]) -> None:
        """Cover the canvas with a smooth blend of a grid of colours."""
        levels = bytes(level for row in rows for colour in row for level in colour)
        grid = Image.frombytes("RGB", (len(rows[0]), len(rows)), levels)
        blend = grid.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC)
        self._image.paste(blend.resize(self._image.size, Image.Resampling.NEAREST))

    def fill(self, outline: Iterable[complex], colour: Colour) -> None:
        self._draw.polygon(self._pixels(outline), colour)

    def stroke(self, path: Iterable[complex], colour: Colour, width: float) -> None:
        self._draw.line(self._pixels(path), colour, max(1, round(width * self._scale)))

    def disc(self, centre: complex, radius: float, colour: Colour) -> None:
        self._draw.circle(self._pixels([centre])[0], radius * self._scale, colour)

    def ring(self, centre: complex, radius: float, colour: Colour, width: float) -> None:
        pixels = max(1, round(width * self._scale))
        self._draw.circle(self._pixels([centre])[0], radius * self._scale, None, colour, pixels)

    def glow(self, centre: complex, radius: float, colour: Colour) -> None:
        for layer in range(8, 0, -1):
            self.disc(centre, radius * layer / 8, glaze(colour, 0.13))

    def finish(self) -> Image.Image:
        if self._image.size == (2 * self._size[0], 2 * self._size[1]):
            return self._image.reduce(2)
        return self._image.resize(self._size, Image.Resampling.HAMMING)

    def _pixels(self, points: Iterable[complex]) -> list[tuple[float, float]]:
        return [(point.real * self._scale, point.imag * self._scale) for point in points]
