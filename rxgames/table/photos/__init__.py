"""From the bytes of an uploaded file to plain, upright sRGB pixels, within the server's memory.

Pillow chooses the decoder from a short list, and the file's header is checked against the
limits before a pixel is decoded. A JPEG is decoded straight at a half, a quarter or an eighth of
its size when that is still large enough. Shrinking comes next, so that the rest (colour profile,
transparency, rotation) works on few pixels. Nothing but the pixels is kept.
"""

import io
import math
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal, TypeVar

from PIL import Image, ImageChops, ImageCms, ImageMath, ImageOps
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from pillow_heif import register_heif_opener

from rxgames.table import pool, settings
from rxgames.table.photos import jpeg
from rxgames.table.photos.profiles import profile_of
from rxgames.table.rules.actions import Refused

MAX_BYTES = 40_000_000
MAX_PIXELS = 120_000_000
MAX_JPEG_PIXELS = 210_000_000
"""A JPEG is decoded at a reduced size. A phone's "200 megapixels" can be 16,384 × 12,288."""
LONGEST_SIDE = 2000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF", "TIFF", "BMP")

Result = TypeVar("Result")
Size = tuple[int, int]
Reason = Literal["too-many-bytes", "too-many-pixels", "cut-short", "not-a-picture"]

_NEAR_ENOUGH = 1.02
_MAX_BOXES = 32
_MAX_PIXEL_BYTES = 8
_COPIES_TO_SEND = 3
"""How many copies of a file exist while it is sent to a process of the pool."""
_SMALL = 25 * pool.MB
_COPIES_TO_LOAD = 3
"""How many copies of its pixels most pictures take while they are decoded and shrunk."""

gallery_folder = settings.pictures

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
Image.MAX_IMAGE_PIXELS = MAX_JPEG_PIXELS // 2  # Pillow refuses twice this many
Image.WARN_POSSIBLE_FORMATS = True  # Pillow warns if it knows a file's format but cannot open it


def unreadable(reason: Reason) -> Refused:
    limits = {"megabytes": MAX_BYTES, "megapixels": MAX_PIXELS, "jpeg": MAX_JPEG_PIXELS}
    return Refused(f"photos.{reason}", **{name: most // 10**6 for name, most in limits.items()})


class UnreadablePhoto(ValueError):
    """A file that cannot be read as a picture. `reason` is a key for the page to translate."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason: Reason = reason

    def __str__(self) -> str:
        return unreadable(self.reason).words.en


async def run(
    job: Callable[..., Result], upload: bytes, *more: object, least_pixels: int = 0
) -> Result:
    """`job(upload, *more)`, which calls `load_photo` with `least_pixels`. May raise Refused.

    A picture that takes more than most, and so runs out of memory, is tried again on its own.
    """
    sending, most = _COPIES_TO_SEND * len(upload), pool.slow.most_memory
    try:
        lane = pool.searches if sending < _SMALL else pool.slow  # a refusal should not have to wait
        decoded = await lane.needing(sending).run(decoded_bytes, upload, least_pixels)
        usual = min(max(_SMALL + _COPIES_TO_LOAD * decoded, sending), most)
        try:
            return await pool.slow.needing(max(usual, decoded)).run(job, upload, *more)
        except Refused as refusal:
            if refusal.reason != "table.busy":
                raise
            return await pool.slow.needing(most).run(job, upload, *more)
    except UnreadablePhoto as error:
        raise unreadable(error.reason) from None
    except pool.OutOfMemory:
        raise Refused("photos.no_memory") from None


def load_photo(
    data: bytes, *, longest_side: int = LONGEST_SIDE, least_pixels: int = 0, alpha: bool = False
) -> Image.Image:
    """The file's first picture as upright sRGB over white, scaled down if large, never up.

    With `least_pixels`, `longest_side` is no longer a limit: the picture keeps at least that many
    pixels, and is not resampled just to lose a few more. With `alpha`, transparency is kept.
    """
    photo, size = _decode(data, longest_side, least_pixels)
    profile = profile_of(photo, data)
    photo = _eight_bit(photo)
    if photo.size != size:
        photo = photo.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    # Broken tags are no reason to refuse good pixels.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        ImageOps.exif_transpose(photo, in_place=True)
    opacity = photo.getchannel("A") if photo.has_transparency_data else None
    # `convert` always copies, which drops the reference to the decoder, and so to the file.
    photo = photo.convert(photo.mode.removesuffix("A"))
    photo = _srgb(photo, profile)
    if opacity and alpha:
        photo.putalpha(opacity)
    elif opacity:
        photo.paste("white", mask=ImageChops.invert(opacity))
    photo.info = {}
    return photo


def decoded_bytes(data: bytes, least_pixels: int = 0) -> int:
    """The memory of the picture's pixels, told from its header. Loading it takes more."""
    photo, size = open_photo(data, LONGEST_SIDE, least_pixels)
    photo.draft(None, size)
    return photo.width * photo.height * (1 if photo.mode in ("1", "L", "P") else 4)


def open_photo(data: bytes, longest_side: int, least_pixels: int) -> tuple[ImageFile, Size]:
    """The picture with only its header read, and the size that it is to be shrunk to."""
    if len(data) > MAX_BYTES:
        raise UnreadablePhoto("too-many-bytes")
    with _reading():
        photo = Image.open(io.BytesIO(data), formats=FORMATS)
        pixels = photo.width * photo.height
        if pixels > (MAX_JPEG_PIXELS if isinstance(photo, JpegImageFile) else MAX_PIXELS):
            raise Image.DecompressionBombError
        if photo.format == "HEIF" and _media_box_overruns(data):
            raise EOFError
        if photo.mode == "P" and not photo.palette:
            raise ValueError("no palette")
        scale = min(1, max(longest_side / max(photo.size), math.sqrt(least_pixels / pixels)))
        return photo, (max(1, round(photo.width * scale)), max(1, round(photo.height * scale)))


@contextmanager
def _reading() -> Iterator[None]:
    """Turn Pillow's errors into a reason, and keep its warnings off the console."""
    with warnings.catch_warnings(record=True, action="always") as complaints:
        try:
            yield
        except Image.DecompressionBombError:
            raise UnreadablePhoto("too-many-pixels") from None
        except Image.UnidentifiedImageError:
            raise UnreadablePhoto("cut-short" if complaints else "not-a-picture") from None
        except Exception as error:  # each decoder fails in its own ways
            raise UnreadablePhoto("cut-short") from error


def _decode(data: bytes, longest_side: int, least_pixels: int) -> tuple[Image.Image, Size]:
    """The decoded picture, and the size that it is to be shrunk to."""
    photo, size = open_photo(data, longest_side, least_pixels)
    with _reading():
        try:
            _load(photo, size)
        except OSError:
            if not isinstance(photo, JpegImageFile):
                raise
            photo.close()
            photo = _with_end_marker(data, len(photo.getbands()), size)
    near_enough = least_pixels > 0 and max(photo.size) <= max(size) * _NEAR_ENOUGH
    return photo, photo.size if near_enough else size


def _load(photo: ImageFile, size: Size) -> Image.Image:
    photo.draft(None, size)
    # Pillow copies a row again for each block of it that it reads. For a very long row, that would
    # take minutes.
    photo.decodermaxblock = max(photo.decodermaxblock, photo.width * _MAX_PIXEL_BYTES)
    photo.load()
    return photo


def _with_end_marker(data: bytes, bands: int, size: Size) -> Image.Image:
    """Some phones write other data in place of a JPEG's end marker."""
    pixels = memoryview(data)[: jpeg.end_of_pixels(data, bands)]

    def ending_in(end: bytes) -> Image.Image:
        return _load(Image.open(io.BytesIO(b"".join((pixels, end))), formats=["JPEG"]), size)

    other = ending_in(jpeg.NOISY_END).histogram()
    if (photo := ending_in(jpeg.END)).histogram() != other:
        raise EOFError
    return photo


def _media_box_overruns(data: bytes) -> bool:
    """Whether a HEIC file ends before its pixels do: libheif would leave them blank."""
    start = 0
    for _ in range(_MAX_BOXES):
        length, kind = int.from_bytes(data[start : start + 4]), data[start + 4 : start + 8]
        if length == 1:  # the real length follows, in 64 bits
            length = int.from_bytes(data[start + 8 : start + 16])
        start += length
        if kind == b"mdat" and start > len(data):
            return True
    return False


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


def _srgb(photo: Image.Image, profile: bytes | None) -> Image.Image:
    """A profile is ignored if it is broken, or would change nothing."""
    if profile:
        with suppress(OSError, TypeError, ImageCms.PyCMSError):
            ends = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
            transform = ImageCms.buildTransform(*ends, photo.mode, "RGB")
            if photo.mode != "RGB" or not _changes_nothing(transform):
                return transform.apply(photo)
    return photo if photo.mode == "RGB" else photo.convert("RGB")


def _changes_nothing(transform: ImageCms.ImageCmsTransform) -> bool:
    """Test the transform on a range of colours, because sRGB profiles cannot be told by name."""
    levels = range(0, 256, 51)
    spread = bytes(band for r in levels for g in levels for b in levels for band in (r, g, b))
    before = Image.frombytes("RGB", (len(spread) // 3, 1), spread)
    return max(ImageChops.difference(before, transform.apply(before)).tobytes()) <= 1
