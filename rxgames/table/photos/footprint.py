"""How much memory a photo will take to load, told from its header alone.

The figures are peaks that were measured with Pillow 13. If memory runs out, the pool stops a job
that takes much more than this estimate.
"""

import math

from PIL import Image, JpegImagePlugin

from rxgames.table.photos import jpeg
from rxgames.table.photos.reader import LONGEST_SIDE, open_photo

_DECODING = {"WEBP": (16.5, 20), "AVIF": (10, 17), "HEIF": (7.5, 13), "TIFF": (7.5, 9)}
"""Bytes a pixel, without and with transparency, for the decoders that keep copies of their own."""
_COEFFICIENT_BYTES = 2
_PIXEL_BYTES = 4
_SHRUNK_COPIES = 3
_LIBRARIES = 15_000_000


def memory_to_load(data: bytes, least_pixels: int = 0) -> int:
    """The memory in bytes, including the file.

    Raises UnreadablePhoto if the header is unacceptable.
    """
    photo, size = open_photo(data, LONGEST_SIDE, least_pixels)
    clear = photo.has_transparency_data
    decoding = _coefficients(photo, data)
    photo.draft(None, size)
    pixels = math.prod(photo.size)
    decoding += pixels * _DECODING.get(photo.format or "", (_PIXEL_BYTES, _PIXEL_BYTES))[clear]
    # Pillow shrinks the rows first and the columns next, with the whole picture still in memory.
    shrinking = pixels * _working_bytes(photo.mode, clear)
    shrinking += _PIXEL_BYTES * size[0] * (photo.height + size[1])
    finishing = _SHRUNK_COPIES * _PIXEL_BYTES * math.prod(size)
    return round(max(decoding, shrinking, finishing)) + len(data) + _LIBRARIES


def _coefficients(photo: Image.Image, data: bytes) -> float:
    """The memory for a JPEG with several scans, which is held whole even if decoded small."""
    if not isinstance(photo, JpegImagePlugin.JpegImageFile):
        return 0
    first = next(jpeg.scans(data), None)
    if first and len(first.components) == len(photo.layer) and not photo.info.get("progressive"):
        return 0
    samples = [across * down for _, across, down, _ in photo.layer]
    return _COEFFICIENT_BYTES * math.prod(photo.size) * sum(samples) / max([1, *samples])


def _working_bytes(mode: str, clear: bool) -> int:
    """The bytes for each pixel, including the copies made while converting to eight bits a band."""
    if mode.startswith(("I", "F")):
        return 19 if clear else 11
    if clear:
        return 2 * _PIXEL_BYTES + (mode not in ("RGBA", "LA")) * _PIXEL_BYTES
    return {"1": 2, "L": 1, "P": 5, "RGB": 4, "CMYK": 4}.get(mode, 2 * _PIXEL_BYTES)
