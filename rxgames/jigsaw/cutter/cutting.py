"""Cutting an order in the pool, and finding its images afterwards.

The tiles of a built-in picture are the same in every game, apart from their order. They are stored
once, under their places in the picture, and each game's seed says which tile has which id. Those
stored names are the solution, so no request can name one.
"""

import asyncio
from weakref import WeakValueDictionary

from rxgames.jigsaw.actions import NewPuzzle, PhotoDeleted, PiecesCut, TilesCut
from rxgames.jigsaw.cutter import jobs
from rxgames.jigsaw.pictures import album
from rxgames.table import pool
from rxgames.table.storage import files

_MEMORY, _MEMORY_PER_PIECE = 110 * pool.MB, 45_000

_shares: dict[str, float] = {}
_cutting: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


def folder(order: NewPuzzle) -> str:
    """Where the order's images are stored."""
    if _has_shared_tiles(order):
        return f"tiles.{order.picture}.{order.cols}x{order.rows}"
    return order.folder


async def cut(order: NewPuzzle) -> TilesCut | PiecesCut | PhotoDeleted:
    if _has_shared_tiles(order):
        return jobs.deal(order, await _shared_looks(order)).cut
    photo = await album.picture(order.photo, order.size) if order.photo else None
    if order.photo and not photo:
        return PhotoDeleted()
    return (await _make_and_store(order, photo)).cut


def percent_cut(order: NewPuzzle) -> int:
    return round(100 * _shares.get(folder(order), 0))


async def image(order: NewPuzzle, name: str) -> bytes | None:
    """One of a puzzle's images.

    If the images were deleted to save space, the puzzle is cut again.
    """
    if found := await files.read(order.folder, name):  # older games have tiles of their own
        return found
    if _has_shared_tiles(order):
        stored = jobs.deal(order, await _shared_looks(order)).names.get(name)
        return await files.read(folder(order), stored) if stored else None
    async with _cutting.setdefault(order.folder, asyncio.Lock()):
        if not await files.exists(order.folder):
            await cut(order)
    return await files.read(order.folder, name)


def _has_shared_tiles(order: NewPuzzle) -> bool:
    return not (order.photo or order.pieces)


def _lane(order: NewPuzzle) -> pool.Lane:
    return pool.slow.needing(_MEMORY + _MEMORY_PER_PIECE * order.pieces)


async def _shared_looks(order: NewPuzzle) -> bytes:
    """Which of the tiles look alike. The tiles are cut when the first game needs them."""
    if stored := await files.read(folder(order), jobs.LOOKS):
        return stored
    async with _cutting.setdefault(folder(order), asyncio.Lock()):
        stored = await files.read(folder(order), jobs.LOOKS)
        return stored or (await _make_and_store(order, None)).images[jobs.LOOKS]


async def _make_and_store(order: NewPuzzle, photo: bytes | None) -> jobs.Made:
    job, place = jobs.make_unshuffled if _has_shared_tiles(order) else jobs.make, folder(order)
    try:
        made = await _lane(order).watch(
            lambda share: _shares.update({place: share}), job, order, photo
        )
        await files.save_derived(place, made.images, order.photo or None)
    finally:
        _shares.pop(place, None)
    return made
