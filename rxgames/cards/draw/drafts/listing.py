"""A list of entrants as it was read. It never changes, so it is stored once, in a folder."""

import zlib

import msgspec
from msgspec.structs import replace

from rxgames.cards.draw.drafts.draft import Row, digest, keys_of
from rxgames.cards.draw.uploads import run_reader
from rxgames.cards.names import NO_DETAIL, Choice, NameList, read_list
from rxgames.table import Refused
from rxgames.table.storage import files
from rxgames.table.workers import Cache

Cells = list[tuple[str, ...]]

NOTHING_READ = NameList((), (), (), 0, NO_DETAIL, (), (), "")

_ROWS, _CELLS = "rows", "cells"


class Listing(msgspec.Struct, frozen=True, weakref=True):
    rows: tuple[Row, ...] = ()
    reading: NameList = NOTHING_READ
    """The columns, sheets and encoding. Its entries are the `rows`, and are not repeated in it."""


_listings: Cache[Listing] = Cache(10)


async def read(data: bytes, filename: str, choice: Choice) -> dict[str, bytes]:
    """Read a list, and return the files to store in the new listing's folder."""
    return await run_reader(_read, data, filename, choice)


def pack(found: NameList) -> dict[str, bytes]:
    """The cells are a file of their own, because they are large and only sealing needs them."""
    entries = found.entries
    digests = [digest([cell for cell in entry.cells if cell]) for entry in entries]
    keys = keys_of(cells + entry.name for cells, entry in zip(digests, entries, strict=True))
    rows = tuple(
        Row(key, entry.name, entry.detail, entry.place, entry.included, entry.reason, cells)
        for key, entry, cells in zip(keys, entries, digests, strict=True)
    )
    parts = {
        _ROWS: Listing(rows, replace(found, entries=())),
        _CELLS: [entry.cells for entry in entries],
    }
    return {name: zlib.compress(msgspec.msgpack.encode(part), 1) for name, part in parts.items()}


def unpack(folder: str, contents: dict[str, bytes]) -> Listing:
    found = msgspec.msgpack.decode(zlib.decompress(contents[_ROWS]), type=Listing)
    return _listings.add(folder, found)


async def load(folder: str) -> Listing:
    if not folder:
        return Listing()
    return _listings.get(folder) or unpack(folder, {_ROWS: await stored(folder, _ROWS)})


async def cells(folder: str) -> Cells:
    """The cells of each row, in order."""
    if not folder:
        return []
    return msgspec.msgpack.decode(zlib.decompress(await stored(folder, _CELLS)), type=Cells)


async def stored(folder: str, name: str) -> bytes:
    if (data := await files.read(folder, name)) is None:
        raise Refused("drafts.list_changed")  # another tab has just replaced it
    return data


def _read(data: bytes, filename: str, choice: Choice) -> dict[str, bytes]:
    return pack(read_list(data, filename, choice))
