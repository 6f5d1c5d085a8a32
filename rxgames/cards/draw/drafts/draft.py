"""What a draft holds. It is stored, so fields keep their names and new ones need defaults."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

import msgspec
from msgspec.structs import replace

from rxgames.cards.draw.actions import EVERYONE, Audience, Pickers, Prize
from rxgames.cards.draw.prizes.lines import read_prizes
from rxgames.cards.names import Choice
from rxgames.table import Refused
from rxgames.ui.words import Words

MAX_TYPED = 20_000
"""Characters in one box. The page sends a longer list of names as a file."""

Box = Literal["title", "prizes", "cards", "names"]
DraftMode = Literal["prizes", "names"]

GUEST = "guest-"
"""The key of the row of someone who signed up is this and their number."""


class Text(msgspec.Struct, frozen=True):
    """The text in one of the form's boxes, with what is needed to detect edits from two tabs."""

    text: str = ""
    version: int = 0
    writer: str = ""

    def written(self, text: str, seen: int, writer: str) -> "Text":
        """Unchanged if another tab has written in the box since the version `seen`.

        The page then finds the other's text in the answer, and asks which to keep.
        """
        if len(text) > MAX_TYPED:
            raise Refused("drafts.too_much_text", most=f"{MAX_TYPED:,}")
        text, writer = storable(text), storable(writer[:40])
        if text == self.text or (self.version > seen and self.writer != writer):
            return self
        return Text(text, self.version + 1, writer)


class Row(msgspec.Struct, frozen=True, array_like=True):
    """A possible entrant."""

    key: str
    """Stays the same while the row's cells and name are unchanged, even if the row moves."""
    name: str
    detail: str = ""
    place: str = ""
    included: bool = True
    reason: str = ""
    """A catalogue key: why the row is left out, or looks doubtful."""
    digest: str = ""
    """A hash of the row's cells."""


class Fix(msgspec.Struct, frozen=True, omit_defaults=True):
    """What the host has changed in one row. None leaves it as it was read."""

    included: bool | None = None
    name: str | None = None
    detail: str | None = None
    reason: str | None = None
    """Empty once the host has answered that the row is an entrant."""


class Stranded(msgspec.Struct, frozen=True, array_like=True):
    """A fix whose row is not in the list now. It applies again if the row comes back."""

    row: Row
    fix: Fix


class Corrections(msgspec.Struct, frozen=True, omit_defaults=True):
    fixes: dict[str, Fix] = {}
    """By the row's key."""
    added: tuple[Row, ...] = ()
    stranded: tuple[Stranded, ...] = ()
    once: bool = False
    """Whether rows with the same name and detail count as one person."""


class Extra(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a prize has besides its line of text."""

    group: str = ""
    picture: str = ""
    among: Audience = EVERYONE
    """As in `Prize`."""


class Source(msgspec.Struct, frozen=True, omit_defaults=True):
    """Where the list comes from, when that is not the box of names."""

    label: Words
    filename: str = ""
    folder: str = ""
    """Holds the file. Empty for a list that was copied from a draw."""


class Draft(msgspec.Struct, frozen=True, omit_defaults=True):
    mode: DraftMode = "prizes"
    pickers: Pickers = "anyone"
    title: Text = Text()
    prizes: Text = Text()
    cards: Text = Text("30")
    names: Text = Text()
    copied: bool = False
    """A copy is listed as one until it is given a title of its own."""

    prize_keys: tuple[str, ...] = ()
    """The keys of the prizes, from the last time that their text could be read."""
    extras: dict[str, Extra] = {}
    """By the prize's key."""
    logo: str = ""
    background: str = ""

    source: Source | None = None
    choice: Choice = Choice()
    listing: str = ""
    """The folder that holds the list as it was read."""
    cells: str = ""
    """The folder with the whole rows of the entrants who were sealed last. Rehearsals share it."""
    unreadable: Words | None = None
    """Why there is no listing, although there is text in the box of names."""
    corrections: Corrections = Corrections()

    @property
    def folders(self) -> set[str]:
        pictures = (extra.picture for extra in self.extras.values())
        file = self.source.folder if self.source else ""
        return {self.logo, self.background, self.listing, self.cells, file, *pictures} - {""}


def prizes_of(draft: Draft) -> dict[str, Prize]:
    """The prizes in order, by their keys. Raises Refused if the text cannot be read."""
    prizes = read_prizes(draft.prizes.text)
    found = {}
    for key, prize in zip(keys_of(prize.name for prize in prizes), prizes, strict=True):
        extra = draft.extras.get(key, Extra())
        found[key] = replace(prize, picture=extra.picture)
        if draft.mode == "names":
            found[key] = replace(found[key], group=extra.group, among=extra.among)
    return found


def storable(text: str) -> str:
    """Replace any half of a surrogate pair, which a browser can send but JSON cannot hold."""
    return text.encode(errors="replace").decode()


def digest(value: object) -> str:
    return hashlib.blake2b(msgspec.msgpack.encode(value), digest_size=8).hexdigest()


def numbered(texts: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Each text, and how often it has come so far."""
    seen = Counter[str]()
    for text in texts:
        seen[text] += 1
        yield text, seen[text]


def keys_of(texts: Iterable[str]) -> list[str]:
    """A key for each text that does not depend on its position."""
    return [digest(pair) for pair in numbered(texts)]
