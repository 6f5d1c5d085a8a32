import contextlib
import io
import json
import pickle
import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageStat

from rxgames.jigsaw import load_photo
from rxgames.jigsaw.photo import FORMATS, MAX_BYTES, UnreadablePhoto
from tests.jigsaw.images import blotches, distance, saved


def refusal(data):
    with pytest.raises(UnreadablePhoto) as caught:
        load_photo(data)
    return caught.value.reason


def quadrants(photo):
    width, height = photo.size
    x, y = width // 2, height // 2
    boxes = (0, 0, x, y), (x, 0, width, y), (0, y, x, height), (x, y, width, height)
    return [level for box in boxes for level in ImageStat.Stat(photo.crop(box)).mean]


def png_claiming(width, height):
    data = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_real_photos_come_out_upright_in_the_right_colours_and_bare(shared_data):
    expected = json.loads((shared_data / "photos" / "expected.json").read_text())
    assert expected
    for name, truth in expected.items():
        photo = load_photo((shared_data / "photos" / name).read_bytes())
        scale = min(1, 2000 / max(truth["width"], truth["height"]))
        assert photo.size == (round(truth["width"] * scale), round(truth["height"] * scale)), name
        levels = [level for key in ("tl", "tr", "bl", "br") for level in truth["quadrants"][key]]
        assert quadrants(photo) == pytest.approx(levels, abs=3), name
        assert (photo.mode, photo.info, dict(photo.getexif())) == ("RGB", {}, {}), name


def test_real_photos_cut_in_half_are_refused(shared_data):
    several_pictures = {"animated.gif", "stereo.mpo"}  # the first may be whole
    expected = json.loads((shared_data / "photos" / "expected.json").read_text())
    for name in expected.keys() - several_pictures:
        data = (shared_data / "photos" / name).read_bytes()
        assert refusal(data[: len(data) // 2]) == "cut-short", name


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF"])
def test_a_photo_taken_sideways_is_turned_once_and_loses_its_tags(format):
    upright = blotches(64, 96, across=3)
    exif = Image.Exif()
    exif[0x0112] = 6
    exif[0x010E] = "my home address"
    data = saved(upright.transpose(Image.Transpose.ROTATE_90), format, exif=exif.tobytes())
    assert b"my home address" in data
    photo = load_photo(data)
    assert distance(photo, upright) < 6
    assert b"my home address" not in pickle.dumps(photo) + saved(photo, format)


@pytest.mark.parametrize(
    ("size", "longest_side", "loaded"),
    [
        ((1, 1), 2000, (1, 1)),
        ((12000, 300), 2000, (2000, 50)),
        ((2, 30000), 2000, (1, 2000)),
        ((1001, 667), 250, (250, 167)),
    ],
)
@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_any_shape_is_kept_and_only_ever_scaled_down(format, size, longest_side, loaded):
    data = saved(Image.new("RGB", size, "teal"), format)
    assert load_photo(data, longest_side=longest_side).size == loaded


@pytest.mark.parametrize(
    ("mode", "colour", "format", "options", "shown"),
    [
        ("1", 1, "PNG", {}, (255, 255, 255)),
        ("L", 7, "PNG", {"transparency": 7}, (255, 255, 255)),
        ("RGB", (1, 2, 3), "PNG", {"transparency": (1, 2, 3)}, (255, 255, 255)),
        ("LA", (0, 128), "PNG", {}, (127, 127, 127)),
        ("I;16B", 0x4040, "TIFF", {}, (64, 64, 64)),
        ("I;16", 0x4040, "PNG", {"transparency": 0x4040}, (255, 255, 255)),
        ("I;16", 0x4040, "PNG", {"transparency": 0x4041}, (64, 64, 64)),
        ("F", 0.25, "TIFF", {}, (64, 64, 64)),
        ("LAB", (137, 128, 128), "TIFF", {}, (128, 128, 128)),
        ("RGB", (9, 99, 199), "PNG", {"icc_profile": b"broken"}, (9, 99, 199)),
        ("RGB", (9, 99, 199), "PNG", {"exif": b"Exif\0\0broken"}, (9, 99, 199)),
    ],
)
def test_unusual_pixels_and_broken_tags(mode, colour, format, options, shown):
    photo = load_photo(saved(Image.new(mode, (8, 8), colour), format, **options), longest_side=4)
    assert photo.getpixel((1, 1)) == pytest.approx(shown, abs=1)


def test_a_picture_that_has_lost_its_palette_is_damaged():
    data = saved(Image.new("P", (8, 8)), "PNG")
    palette, pixels = data.index(b"PLTE") - 4, data.index(b"IDAT") - 4
    assert refusal(data[:palette] + data[pixels:]) == "cut-short"


def test_a_row_of_a_million_pixels_is_not_pieced_together_from_many_reads(monkeypatch):
    data, reads = saved(Image.new("RGB", (10**6, 1)), "BMP"), []

    class Counted(io.BytesIO):
        def read(self, size=-1):
            reads.append(size)
            return super().read(size)

    monkeypatch.setattr(io, "BytesIO", Counted)
    assert load_photo(data).size == (2000, 1)
    assert len(reads) < 10


def test_a_profile_for_other_pixels_is_ignored():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = saved(Image.new("L", (8, 8), 90), "PNG", icc_profile=profile)
    assert load_photo(data).getpixel((0, 0)) == (90, 90, 90)


@pytest.mark.parametrize("format", FORMATS)
def test_a_file_cut_short_anywhere_is_refused(format):
    data = saved(blotches(96, 64), format)
    for length in (20, len(data) // 2, len(data) * 9 // 10):
        assert refusal(data[:length]) == "cut-short", length


@pytest.mark.parametrize("format", FORMATS)
def test_a_damaged_file_loads_or_is_refused_but_never_crashes(format):
    rng = random.Random(format)
    whole = saved(blotches(32, 32), format)
    for _ in range(25):
        data = bytearray(whole)
        data[rng.randrange(min(len(data), 400))] = rng.randrange(256)
        with contextlib.suppress(UnreadablePhoto):
            assert load_photo(bytes(data)).mode == "RGB"


@pytest.mark.parametrize("data", [b"", b"hello", b"%PDF-1.7\n", b"<svg></svg>"])
def test_other_files_are_not_pictures(data):
    assert refusal(data) == "not-a-picture"


@pytest.mark.parametrize("format", ["EPS", "ICO", "PPM", "TGA", "JPEG2000"])
def test_formats_off_the_list_reach_no_decoder(format):
    assert refusal(saved(blotches(32, 32), format)) == "not-a-picture"


def test_the_limit_on_bytes():
    data = saved(blotches(8, 8), "JPEG").ljust(MAX_BYTES, b"\0")
    assert load_photo(data).size == (8, 8)
    assert refusal(data + b"\0") == "too-many-bytes"


def test_the_limit_on_pixels_is_judged_from_the_header():
    assert refusal(png_claiming(12000, 10000)) == "cut-short"
    assert refusal(png_claiming(12000, 10001)) == "too-many-pixels"
    assert refusal(png_claiming(90000, 90000)) == "too-many-pixels"


def test_a_refusal_can_cross_to_another_process():
    error = pickle.loads(pickle.dumps(UnreadablePhoto("too-many-bytes")))
    assert isinstance(error, ValueError)
    assert error.reason == "too-many-bytes"
    assert "40 MB" in str(error)
