"""Colours, and functions that mix them."""

from collections.abc import Sequence

Colour = tuple[int, ...]
"""Red, green, blue and, for a glaze, opacity; each from 0 to 255."""


def palette(codes: str) -> list[Colour]:
    """
    >>> palette("ff8000 000010")
    [(255, 128, 0), (0, 0, 16)]
    """
    return [tuple(bytes.fromhex(code)) for code in codes.split()]


WHITE, INK, GOLD = palette("fffaf0 1c1438 ffd15c")
BRIGHTS = palette("e63946 ff7b2e ffbe2e f9e54a 7ccb4a 14b8a0 2ba3e8 4463d8 9257d6 e8489b ff8fa3")


def mix(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(one, other, strict=True))


def shade(colour: Colour, light: float) -> Colour:
    """Towards warm white as `light` nears 1, towards violet ink as it nears -1."""
    return mix(colour, WHITE if light > 0 else INK, min(1, abs(light)))


def glaze(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(255 * opacity))


def along(colours: Sequence[Colour], share: float) -> Colour:
    """The colour at `share`, from 0 to 1, of the way along a gradient."""
    place = min(max(share, 0), 1) * (len(colours) - 1)
    before = min(int(place), len(colours) - 2)
    return mix(colours[before], colours[before + 1], place - before)
