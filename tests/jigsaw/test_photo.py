import contextlib
import io
import json
import pickle
import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageStat, PngImagePlugin

from rxgames.jigsaw import load_photo
from rxgames.jigsaw.photo import FORMATS, MAX_BYTES, UnreadablePhoto
from tests.jigsaw.images import blotches, distance, saved

PHOTOS = Path(__file__).with_name("photos")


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
@pytest.mark.parametrize("height", [96, 48])
def test_a_photo_taken_sideways_is_turned_once_and_loses_its_tags(format, height):
    upright = blotches(64, 96, across=3)
    exif = Image.Exif()
    exif[0x0112] = 6
    exif[0x010E] = "my home address"
    data = saved(upright.transpose(Image.Transpose.ROTATE_90), format, exif=exif.tobytes())
    assert b"my home address" in data
    photo = load_photo(data, longest_side=height)
    assert distance(photo, upright.reduce(96 // height)) < 6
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


def test_a_heic_of_many_tiles_that_is_cut_short_is_refused():
    data = saved(blotches(192, 128), "HEIF", tile_size=64)
    assert (load_photo(data).size, refusal(data[:-20])) == ((192, 128), "cut-short")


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


def test_a_panorama_with_other_data_in_place_of_its_end_marker_opens():
    assert load_photo((PHOTOS / "no-end-marker.jpg").read_bytes()).size == (640, 160)


JPEGS = [
    ("RGB", {}),
    ("RGB", {"progressive": True}),
    ("RGB", {"restart_marker_blocks": 1}),
    ("RGB", {"progressive": True, "restart_marker_rows": 1}),
    ("L", {"optimize": True}),
    ("CMYK", {}),
]


@pytest.mark.parametrize(("mode", "options"), JPEGS)
@pytest.mark.parametrize("trailer", [b"", b"\xff", b"SEFH\0\0SEFT", b"\1\xff\x77\xff\xd8\xff\xda"])
def test_a_whole_jpeg_needs_no_end_marker(mode, options, trailer):
    whole = saved(blotches(96, 64).convert(mode), "JPEG", **options)
    assert load_photo(whole[:-2] + trailer) == load_photo(whole)


@pytest.mark.parametrize(("mode", "options"), JPEGS)
def test_a_jpeg_that_lacks_more_than_its_end_marker_is_refused(mode, options):
    whole = saved(blotches(32, 32).convert(mode), "JPEG", **options)
    for length in range(whole.index(b"\xff\xda"), len(whole) - 3):
        assert refusal(whole[:length]) == "cut-short", len(whole) - length


def test_a_jpeg_may_have_more_pixels_than_other_formats():
    def claiming(width, height):
        data = saved(Image.new("L", (8, 8)), "JPEG")
        size = data.index(b"\xff\xc0") + 5
        return data[:size] + struct.pack(">HH", height, width) + data[size + 4 : -2]

    assert refusal(claiming(21000, 10000)) == "cut-short"
    assert refusal(claiming(21000, 10001)) == "too-many-pixels"


def test_display_p3_that_is_named_by_tags_alone_is_converted():
    photo = load_photo((PHOTOS / "p3-nclx.avif").read_bytes())
    assert photo.getpixel((32, 32)) == pytest.approx((220, 40, 40), abs=4)


def test_an_hdr_red_is_not_brown():
    red, green, blue = load_photo((PHOTOS / "hdr-pq.heic").read_bytes()).getpixel((32, 32))
    assert red > 150 and max(green, blue) < red / 5


def tagged(image, format, primaries, transfer):
    if format == "PNG":
        chunks = PngImagePlugin.PngInfo()
        chunks.add(b"cICP", bytes([primaries, transfer, 0, 1]))
        return saved(image, format, pnginfo=chunks)
    data = saved(image, format, quality=100, matrix_coefficients=6)
    tags = data.index(b"colrnclx") + 8
    return data[:tags] + struct.pack(">HH", primaries, transfer) + data[tags + 4 :]


@pytest.mark.parametrize("format", ["AVIF", "HEIF", "PNG"])
@pytest.mark.parametrize(
    ("primaries", "transfer", "mode", "colour", "shown"),
    [
        (1, 13, "RGB", (200, 100, 50), (200, 100, 50)),
        (2, 2, "RGB", (200, 100, 50), (200, 100, 50)),  # unspecified
        (12, 13, "RGB", (200, 100, 50), (215, 93, 31)),
        (12, 13, "RGBA", (200, 100, 50, 255), (215, 93, 31)),
        (9, 13, "RGB", (150, 120, 90), (167, 116, 85)),
        (1, 8, "RGB", (55, 55, 55), (128, 128, 128)),
        (9, 16, "L", 108, (128, 128, 128)),  # 44 nits, which is 22% of paper white
        (9, 16, "RGB", (255, 255, 255), (255, 255, 255)),
        (9, 18, "RGB", (120, 120, 120), (128, 128, 128)),
    ],
)
def test_colour_tags_mean_the_same_in_every_format(
    format, primaries, transfer, mode, colour, shown
):
    data = tagged(Image.new(mode, (64, 64), colour), format, primaries, transfer)
    assert load_photo(data).getpixel((9, 9)) == pytest.approx(shown, abs=3)


@pytest.mark.parametrize("primaries", [1, 4, 5, 6, 7, 8, 9, 11, 12, 22])
def test_grey_stays_grey_with_any_primaries(primaries):
    data = tagged(Image.new("RGB", (8, 8), (200, 200, 200)), "PNG", primaries, 13)
    assert load_photo(data).getpixel((0, 0)) == (200, 200, 200)
