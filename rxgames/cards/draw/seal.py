"""The file that fixes a draw before the first pick. docs/fair-draws.md gives its format."""

import hashlib
from collections.abc import Iterator

from rxgames.cards.draw.actions import NewDraw

HEADING = "rxgames draw 1"


def line(*fields: object) -> str:
    """Empty fields at the end are left off, so that no editor can trim a line."""
    return "\t".join(map(str, fields)).rstrip("\t")


def sealed_lines(setup: NewDraw) -> Iterator[str]:
    yield HEADING
    yield line("salt", setup.salt)
    yield line("labels", "names" if setup.mode == "names" else "prizes")
    yield line("title", setup.title)
    for prize in setup.prizes:
        yield line("prize", prize.quantity, prize.name)
    for number, label in enumerate(setup.labels, 1):
        yield line("card", number, label)


def sealed_file(setup: NewDraw) -> bytes:
    return "".join(f"{text}\n" for text in sealed_lines(setup)).encode()


def fingerprint(setup: NewDraw) -> str:
    return hashlib.sha256(sealed_file(setup)).hexdigest()
