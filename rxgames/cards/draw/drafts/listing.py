"""A list of entrants as it was read. It never changes, so it is stored once, in a folder."""

import asyncio
import zlib
from collections.abc import Iterable, Sequence

import msgspec
from msgspec.structs import replace

from rxgames.cards.draw.drafts.draft import Row, digest, keys_of
from rxgames.cards.draw.entrants import cells
from rxgames.cards.names import NO_DETAIL, Choice, NameList, is_workbook, read_list
from rxgames.table import Refused, pool
from rxgames.table.cache import Cache
from rxgames.table.storage import files

NOTHING_READ = NameList((), (), (), 0, NO_DETAIL, (), (), "")

_ROWS = "rows"
_BYTES_PER_ROW = 500
_MAX_SEARCHED = 1500
"""Characters of one row. With more, the largest list would not fit in the cache."""
_READ_AT_ONCE_BELOW = 8000
"""Bytes of typed text. Any other list is read in the pool."""


class Listing(msgspec.Struct, frozen=True, weakref=True):
    rows: tuple[Row, ...] = ()
    reading: NameList = NOTHING_READ
    """The columns, sheets and encoding. Its entries are the `rows`, and are not repeated in it."""
    texts: dict[str, str] = {}
    """For the search: each row's cells with tabs between them, by the row's key."""


def _size(found: Listing) -> int:
    return _BYTES_PER_ROW * (len(found.rows) + 10) + 2 * sum(map(len, found.texts.values()))


_listings: Cache[Listing] = Cache(40_000_000, _size)


async def read(data: bytes, filename: str, choice: Choice) -> dict[str, bytes]:
    """Read a list, and return the files to store in the new listing's folder."""
    if not filename:  # typed or pasted, so there is no encoding to guess
        choice = replace(choice, encoding="utf-8")
    if not filename and len(data) < _READ_AT_ONCE_BELOW and not is_workbook(data):
        return _read(data, filename, choice)
    return await pool.slow.run(_read, data, filename, choice)


def pack(found: NameList) -> dict[str, bytes]:
    """The cells are a file of their own, because they are large and only sealing needs them."""
    entries, table = found.entries, [entry.cells for entry in found.entries]
    digests = [digest([cell for cell in row if cell]) for row in table]
    keys = keys_of(whole + entry.name for whole, entry in zip(digests, entries, strict=True))
    rows = tuple(
        Row(key, entry.name, entry.detail, entry.place, entry.included, entry.reason, whole)
        for key, entry, whole in zip(keys, entries, digests, strict=True)
    )
    listing = Listing(rows, replace(found, entries=()), _texts(rows, table))
    packed = zlib.compress(msgspec.msgpack.encode(listing), 1)
    return {_ROWS: packed, cells.FILE: cells.pack(table)}


def unpack(folder: str, contents: dict[str, bytes]) -> Listing:
    found = msgspec.msgpack.decode(zlib.decompress(contents[_ROWS]), type=Listing)
    return _listings.add(folder, found)


async def load(folder: str) -> Listing:
    if not folder:
        return Listing()
    found = _listings.get(folder) or unpack(folder, {_ROWS: await stored(folder, _ROWS)})
    if found.rows and not found.texts:  # an earlier release stored none
        whole = await asyncio.to_thread(cells.unpack, await stored(folder, cells.FILE))
        found.texts.update(_texts(found.rows, whole))
    return found


async def stored(folder: str, name: str) -> bytes:
    if (data := await files.read(folder, name)) is None:
        raise Refused("drafts.list_changed")  # another tab has just replaced it
    return data


def _texts(rows: Sequence[Row], whole: Iterable[cells.Cells]) -> dict[str, str]:
    pairs = zip(rows, whole, strict=True)
    return {row.key: "\t".join(filter(None, each))[:_MAX_SEARCHED] for row, each in pairs}


def _read(data: bytes, filename: str, choice: Choice) -> dict[str, bytes]:
    return pack(read_list(data, filename, choice))
