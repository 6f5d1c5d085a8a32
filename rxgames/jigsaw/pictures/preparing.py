"""The pool's job of turning an upload into the pictures that the album keeps."""

from rxgames.jigsaw.pictures import formats
from rxgames.jigsaw.rules.grid import pixels_for
from rxgames.table.photos import load_photo

_PREVIEW = (360, 360)
_LARGEST_PHOTO = (30_000, 30_000)  # a thin enough panorama would be longer than a JPEG can be


def prepare(upload: bytes, pieces: int) -> tuple[bytes, bytes, tuple[int, int]]:
    """A photo's bare pixels, enough for this number of pieces; its preview; and its size."""
    photo = load_photo(upload, least_pixels=pixels_for(pieces))
    photo.thumbnail(_LARGEST_PHOTO)
    whole, size = formats.jpeg(photo, quality=92), photo.size
    photo.thumbnail(_PREVIEW, reducing_gap=1.5)
    return whole, formats.webp(photo, quality=70), size
