"""The gallery as one worker knows it, and the copies of its pictures that games keep."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from rxgames.jigsaw.gallery import folder
from rxgames.jigsaw.gallery.folder import PREFIX, Picture
from rxgames.jigsaw.pictures import album
from rxgames.jigsaw.pictures.album import Preview
from rxgames.table import Refused, photos, pool
from rxgames.table.storage import files

_FRESH_SECONDS = 60
_THUMBNAIL = "thumbnail.webp"
_DAMAGED = {
    "photos.cut-short",
    "photos.not-a-picture",
    "photos.too-many-pixels",
    "photos.no_memory",
}

log = logging.getLogger(__name__)


class _Catalogue:
    def __init__(self, root: Path) -> None:
        self.pictures: dict[str, Picture] = {}
        self.in_memory = asyncio.Semaphore(2)
        """Limits the files in memory: a page asks for a dozen thumbnails, of up to 40 MB each."""
        self._root = root
        self._damaged: set[str] = set()
        self._reported: set[str] = set()
        self._scanned_at = 0.0
        self._scanning: asyncio.Task[None] | None = None

    async def refresh(self) -> None:
        """Scan the folder. Only the first visitor waits; later scans run in the background."""
        is_stale = not self._scanned_at or time.monotonic() - self._scanned_at > _FRESH_SECONDS
        if is_stale and (self._scanning is None or self._scanning.done()):
            self._scanning = asyncio.create_task(self._scan())
        if self._scanning and not self._scanned_at:
            await asyncio.shield(self._scanning)

    def skip(self, picture_id: str, problem: str) -> None:
        self.pictures.pop(picture_id, None)
        self._damaged.add(picture_id)
        self._report(problem)

    def _report(self, problem: str) -> None:
        if problem not in self._reported:
            self._reported.add(problem)
            log.warning("The gallery skips %r", problem)

    async def _scan(self) -> None:
        with suppress(Refused):  # the pool is busy, and the next visitor tries again
            found = await pool.slow.run(folder.scan, self._root, [*self.pictures.values()])
            self.pictures = {one.id: one for one in found.pictures if one.id not in self._damaged}
            for problem in found.problems:
                self._report(problem)
            self._scanned_at = time.monotonic()


_catalogues: dict[Path, _Catalogue] = {}


async def catalogue() -> Mapping[str, Picture]:
    """The pictures by id, in the order of their categories and titles."""
    known = await _current()
    return known.pictures if known else {}


def is_upload(photo: str) -> bool:
    return bool(photo) and not photo.startswith(PREFIX)


async def thumbnail(picture_id: str) -> bytes:
    stored = files.THUMBNAILS + picture_id
    if picture_id in await catalogue() and (found := await files.read(stored, _THUMBNAIL)):
        return found
    async with _reading(picture_id) as data:
        small = await photos.run(folder.small, data)
    await files.save_derived(stored, {_THUMBNAIL: small})
    return small


async def keep(picture_id: str, *, sharp: bool = False) -> Preview:
    """Copy a picture into the database, so that its games outlast the file. May raise Refused."""
    if not await files.renew(picture_id):
        async with _reading(picture_id) as data:
            await album.add(data, files.SITE, photo_id=picture_id)
    kept = await album.preview(picture_id)
    if sharp and kept and not kept.full and picture_id in await catalogue():
        with suppress(Refused):  # the smaller copy that is stored is good enough
            async with _reading(picture_id) as data:
                await album.sharpen(data, files.SITE, picture_id)
        kept = await album.preview(picture_id)
    if not kept:
        raise Refused("gallery.gone")
    return kept


async def _current() -> _Catalogue | None:
    if not (root := photos.gallery_folder()).is_dir():
        return None
    known = _catalogues.setdefault(root, _Catalogue(root))
    await known.refresh()
    return known


@asynccontextmanager
async def _reading(picture_id: str) -> AsyncIterator[bytes]:
    """A picture's bytes. If they turn out to be damaged or gone, it leaves the gallery."""
    known = await _current()
    if not (known and (picture := known.pictures.get(picture_id))):
        raise Refused("gallery.gone")
    try:
        async with known.in_memory:
            yield await asyncio.to_thread(folder.read, Path(picture.path))
    except OSError:
        known.pictures.pop(picture_id, None)  # the next scan tells whether it is back
        raise Refused("gallery.gone") from None
    except Refused as refusal:
        if refusal.reason in _DAMAGED:
            known.skip(picture_id, f"{picture.path}: {refusal}")
        raise
