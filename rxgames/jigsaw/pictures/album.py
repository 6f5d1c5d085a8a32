"""The photos that players have uploaded, and the gallery's that games use. Only pixels are kept.

A photo is one folder however often it is cut. If it is sent again for more pieces, the larger
picture is added to that folder, and earlier games go on with the one that they were cut from.
"""

import base64
import math
import secrets

import msgspec
from msgspec.structs import replace

from rxgames.jigsaw.pictures.formats import WHOLE
from rxgames.jigsaw.pictures.preparing import prepare
from rxgames.jigsaw.rules.grid import COUNTS, pixels_for
from rxgames.table import Refused, photos
from rxgames.table.storage import files

_PREVIEW = "preview.json"


class Preview(msgspec.Struct, frozen=True):
    id: str
    size: tuple[int, int]
    """The size of the largest picture in the folder."""
    image: str
    """A data URL, because a photo can be fetched only through the address of one of its games."""
    full: bool = False
    """Whether the stored picture already has all of the file's detail."""


async def add(upload: bytes, owner: str, pieces: int = 0, photo_id: str = "") -> str:
    whole, small, size = await photos.run(prepare, upload, pieces, least_pixels=pixels_for(pieces))
    image = f"data:image/webp;base64,{base64.b64encode(small).decode()}"
    preview = Preview(photo_id or secrets.token_urlsafe(12), size, image)
    contents = {WHOLE: whole, _PREVIEW: msgspec.json.encode(preview)}
    await files.save_upload(preview.id, contents, owner)
    return preview.id


async def sharpen(upload: bytes, owner: str, photo_id: str) -> None:
    """Add as much of a photo's detail as the largest jigsaw needs."""
    if not (before := await preview(photo_id)):
        raise Refused("files.not_yours")
    most = COUNTS[-1]
    whole, _, size = await photos.run(prepare, upload, most, least_pixels=pixels_for(most))
    (width, height), (old_width, old_height) = size, before.size
    if not math.isclose(width / height, old_width / old_height, rel_tol=0.01):
        raise Refused("gallery.other_photo")
    larger = {_name(size): whole} if width > old_width else {}
    after = replace(before, size=size if larger else before.size, full=True)
    await files.add_to_upload(photo_id, larger | {_PREVIEW: msgspec.json.encode(after)}, owner)


async def picture(photo: str, size: tuple[int, int]) -> bytes | None:
    """The stored photo of this size, or else the first one. None if it has been deleted."""
    return await files.read(photo, _name(size)) or await files.read(photo, WHOLE)


async def preview(photo: str) -> Preview | None:
    """None if the photo has been deleted."""
    stored = await files.read(photo, _PREVIEW)
    return msgspec.json.decode(stored, type=Preview) if stored else None


def _name(size: tuple[int, int]) -> str:
    return f"{size[0]}x{size[1]}.jpg"
