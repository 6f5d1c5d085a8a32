"""From the bytes of an uploaded file to plain, upright sRGB pixels.

The file's first bytes choose its decoder from a short list, and its header is checked against the
limits before a pixel is decoded. A JPEG is decoded straight at a half, a quarter or an eighth of
its size when that is still large enough. Shrinking comes next, so that the rest (colour profile,
transparency, rotation) works on few pixels. Nothing but the pixels is kept.
"""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from PIL import Image, ImageChops, ImageCms, ImageFile, ImageMath, JpegImagePlugin
from pillow_heif import register_heif_opener

from rxgames.table.photos import jpeg
from rxgames.table.photos.profiles import profile_for
from rxgames.table.photos.tags import colour_tags

MAX_BYTES = 40_000_000
MAX_PIXELS = 120_000_000
MAX_JPEG_PIXELS = 210_000_000
"""Higher, as a JPEG is decoded at a reduced size.

A phone's "200 megapixels" can be 16,384 × 12,288.
"""
LONGEST_SIDE = 2000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF", "TIFF", "BMP")

Reason = Literal["too-many-bytes", "too-many-pixels", "cut-short", "not-a-picture"]

_MESSAGES: dict[Reason, str] = {
    "too-many-bytes": f"The file is too large: over {MAX_BYTES // 10**6} MB.",
    "too-many-pixels": (
        f"The picture is too large: over {MAX_PIXELS // 10**6} megapixels,"
        f" or {MAX_JPEG_PIXELS // 10**6} for a JPEG."
    ),
    "cut-short": "The picture is cut short or damaged.",
    "not-a-picture": "The file is not a picture (JPEG, PNG, WebP, GIF, AVIF, HEIC, TIFF or BMP).",
}
_NEAR_ENOUGH = 1.02
_MAX_BOXES = 32
_MAX_PIXEL_BYTES = 8
_EXIF_ORIENTATION = 0x0112
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


class UnreadablePhoto(ValueError):
    """A file that cannot be read as a picture. `reason` is a key for the page to translate."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason: Reason = reason

    def __str__(self) -> str:
        return _MESSAGES[self.reason]


def load_photo(
    data: bytes, *, longest_side: int = LONGEST_SIDE, least_pixels: int = 0, alpha: bool = False
) -> Image.Image:
    """The file's first picture as upright sRGB over white, scaled down if large, never up.

    With `least_pixels`, `longest_side` is no longer a limit: the picture keeps at least that many
    pixels, and is not resampled just to lose a few more. With `alpha`, transparency is kept.
    """
    photo, size = _decode(data, longest_side, least_pixels)
    with _reading():
        turn = _turn_to_upright(photo)
    profile, tags = photo.info.get("icc_profile"), colour_tags(photo, data)
    photo = _shrink(_eight_bit(photo), size)
    if tags:
        profile = profile_for(*tags, grey=photo.mode.startswith("L"))
    if photo.has_transparency_data:
        photo = _see_through(photo, profile) if alpha else _over_white(photo, profile)
    else:
        photo = _srgb(photo, profile)
    # `copy` drops the reference to the decoder, and so to the file and its tags.
    photo = photo.copy() if turn is None else photo.transpose(turn)
    photo.info = {}
    return photo


def open_photo(
    data: bytes, longest_side: int, least_pixels: int
) -> tuple[ImageFile.ImageFile, tuple[int, int]]:
    """The picture with only its header read, and the size that it is to be shrunk to."""
    if len(data) > MAX_BYTES:
        raise UnreadablePhoto("too-many-bytes")
    formats = _formats_of(data)
    if not formats:
        raise UnreadablePhoto("not-a-picture")
    if _media_box_overruns(data):
        raise UnreadablePhoto("cut-short")
    with _reading():
        if formats == ["JPEG"]:  # `Image.open` has a lower limit of its own
            photo, most = JpegImagePlugin.jpeg_factory(io.BytesIO(data)), MAX_JPEG_PIXELS
        else:
            photo, most = Image.open(io.BytesIO(data), formats=formats), MAX_PIXELS
        if photo.width * photo.height > most:
            raise Image.DecompressionBombError
        if photo.mode == "P" and not photo.palette:
            raise ValueError("no palette")
        return photo, _fitted(photo.size, longest_side, least_pixels)


@contextmanager
def _reading() -> Iterator[None]:
    """Silence Pillow's warnings about odd metadata (which is dropped) and sizes (checked here)."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise UnreadablePhoto("too-many-pixels") from None
    except Exception as error:  # each decoder fails in its own ways
        raise UnreadablePhoto("cut-short") from error


def _decode(
    data: bytes, longest_side: int, least_pixels: int
) -> tuple[Image.Image, tuple[int, int]]:
    """The decoded picture, and the size that it is to be shrunk to."""
    try:
        return _decode_as_it_is(data, longest_side, least_pixels)
    except UnreadablePhoto as error:
        if error.reason != "cut-short" or _formats_of(data) != ["JPEG"]:
            raise
    # Some phones write other data in place of the end marker.
    header, _ = open_photo(data, longest_side, least_pixels)
    with _reading():
        pixels = memoryview(data)[: jpeg.end_of_pixels(data, len(header.getbands()))]

    def ending_in(end: bytes) -> tuple[Image.Image, tuple[int, int]]:
        return _decode_as_it_is(b"".join((pixels, end)), longest_side, least_pixels)

    other = ending_in(jpeg.NOISY_END)[0].histogram()
    photo, size = ending_in(jpeg.END)
    if photo.histogram() != other:
        raise UnreadablePhoto("cut-short")
    return photo, size


def _decode_as_it_is(
    data: bytes, longest_side: int, least_pixels: int
) -> tuple[Image.Image, tuple[int, int]]:
    photo, size = open_photo(data, longest_side, least_pixels)
    with _reading():
        photo.draft(None, size)
        # Pillow copies a row again for each block of it that it reads. For a very long row, that
        # would take minutes.
        photo.decodermaxblock = max(photo.decodermaxblock, photo.width * _MAX_PIXEL_BYTES)
        photo.load()
    near_enough = least_pixels > 0 and max(photo.size) <= max(size) * _NEAR_ENOUGH
    return photo, photo.size if near_enough else size


def _formats_of(data: bytes) -> list[str]:
    """The allowed formats whose signature the file begins with."""
    Image.init()
    signatures = {name: Image.OPEN[name][1] for name in FORMATS}
    return [name for name, matches in signatures.items() if matches and matches(data[:16])]


def _media_box_overruns(data: bytes) -> bool:
    """Whether a HEIC or AVIF file ends before its pixels do: libheif would leave them blank."""
    if data[4:8] != b"ftyp":
        return False
    start = 0
    for _ in range(_MAX_BOXES):
        length, kind = int.from_bytes(data[start : start + 4]), data[start + 4 : start + 8]
        if length == 1:  # the real length follows, in 64 bits
            length = int.from_bytes(data[start + 8 : start + 16])
        start += length
        if kind == b"mdat" and start > len(data):
            return True
    return False


def _fitted(size: tuple[int, int], longest_side: int, least_pixels: int) -> tuple[int, int]:
    scale = min(1, max(longest_side / max(size), math.sqrt(least_pixels / math.prod(size))))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _turn_to_upright(photo: Image.Image) -> Image.Transpose | None:
    try:
        return _TO_UPRIGHT.get(photo.getexif().get(_EXIF_ORIENTATION, 1))
    except Exception:  # broken tags are no reason to refuse good pixels
        return None


def _eight_bit(photo: Image.Image) -> Image.Image:
    """The picture as grey, RGB or CMYK bytes, with any transparency as an alpha band."""
    if photo.mode.startswith("I"):
        return _eight_bit_grey(photo.convert("I"), photo.info.get("transparency"))
    if photo.mode == "F":
        return photo.point(lambda level: level * 255).convert("L")
    if photo.mode == "CMYK":
        return photo
    mode = "L" if photo.mode in ("1", "L", "LA") else "RGB"
    if photo.has_transparency_data:
        mode += "A"
    return photo if photo.mode == mode else photo.convert(mode)


def _eight_bit_grey(photo: Image.Image, transparent: int | None) -> Image.Image:
    grey = photo.point(lambda level: level / 257 + 0.5).convert("L")
    if transparent is not None:
        alpha = ImageMath.lambda_eval(lambda of: (of["levels"] != transparent) * 255, levels=photo)
        grey.putalpha(alpha.convert("L"))
    return grey


def _shrink(photo: Image.Image, size: tuple[int, int]) -> Image.Image:
    if photo.size == size:
        return photo
    return photo.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)


def _see_through(photo: Image.Image, profile: bytes | None) -> Image.Image:
    colours = _srgb(photo.convert(photo.mode.removesuffix("A")), profile)
    colours.putalpha(photo.getchannel("A"))
    return colours


def _over_white(photo: Image.Image, profile: bytes | None) -> Image.Image:
    colours = _srgb(photo.convert(photo.mode.removesuffix("A")), profile)
    return Image.composite(colours, Image.new("RGB", photo.size, "white"), photo.getchannel("A"))


def _srgb(photo: Image.Image, profile: bytes | None) -> Image.Image:
    if profile and (transform := _transform(profile, photo.mode)):
        return transform.apply(photo)
    return photo if photo.mode == "RGB" else photo.convert("RGB")


def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """The transform from a profile to sRGB.

    None if the profile is broken or would change nothing.
    """
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        transform = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, TypeError, ImageCms.PyCMSError):
        return None
    return None if mode == "RGB" and _changes_nothing(transform) else transform


def _changes_nothing(transform: ImageCms.ImageCmsTransform) -> bool:
    """Test the transform on a range of colours, because sRGB profiles cannot be told by name."""
    levels = range(0, 256, 51)
    spread = bytes(band for r in levels for g in levels for b in levels for band in (r, g, b))
    before = Image.frombytes("RGB", (len(spread) // 3, 1), spread)
    return max(ImageChops.difference(before, transform.apply(before)).tobytes()) <= 1
