"""Cutting a picture into equal rectangular tiles.

Two tiles look alike when small copies of them, in which grain and compression noise have averaged
out, differ nowhere by more than the eye would notice. Each tile is compared with the first tile of
every look found so far, so the steps of a gentle gradient do not chain into a single look.
"""

from PIL import Image

SIDES = range(2, 13)
"""How many columns, and how many rows, a puzzle can have."""

_SMALLEST_BOARD = 600
_GLANCE = (24, 24)
_UNNOTICED = 4  # a difference, in levels out of 255


def cut_tiles(picture: Image.Image, cols: int, rows: int) -> list[Image.Image]:
    """Tiles of one size, in reading order. A tiny picture is enlarged first."""
    if cols not in SIDES or rows not in SIDES:
        raise ValueError(f"A puzzle has {SIDES[0]} to {SIDES[-1]} columns and rows.")
    scale = max(1, _SMALLEST_BOARD / max(picture.size))
    width = max(1, round(picture.width * scale / cols))
    height = max(1, round(picture.height * scale / rows))
    board = picture.resize((cols * width, rows * height), Image.Resampling.BICUBIC)
    return [
        board.crop((col * width, row * height, (col + 1) * width, (row + 1) * height))
        for row in range(rows)
        for col in range(cols)
    ]


def looks(tiles: list[Image.Image]) -> tuple[int, ...]:
    """For each tile, the number of the first tile that looks like it."""
    firsts: dict[int, bytes] = {}
    found = []
    for number, tile in enumerate(tiles):
        glance = tile.resize(_GLANCE, Image.Resampling.BOX).tobytes()
        look = next((first for first, seen in firsts.items() if _alike(glance, seen)), number)
        firsts.setdefault(look, glance)
        found.append(look)
    return tuple(found)


def _alike(one: bytes, other: bytes) -> bool:
    return all(abs(a - b) <= _UNNOTICED for a, b in zip(one, other, strict=True))
