"""Finding the two numbers (ITU-T H.273) by which a HEIC, AVIF or PNG file may name its colours."""

import struct
from collections.abc import Iterator

from PIL import Image

_MAX_PARTS = 1000


def colour_tags(photo: Image.Image, data: bytes) -> tuple[int, int] | None:
    """The primaries and the transfer curve, unless an ICC profile takes precedence."""
    try:
        if photo.format == "PNG":
            return _of_png(data)
        if photo.info.get("icc_profile"):
            return None
        if nclx := photo.info.get("nclx_profile"):
            return nclx["color_primaries"], nclx["transfer_characteristics"]
        return _of_avif(memoryview(data)) if photo.format == "AVIF" else None
    except (LookupError, struct.error):  # broken tags are no reason to refuse good pixels
        return None


def _of_png(data: bytes) -> tuple[int, int] | None:
    start = 8
    for _ in range(_MAX_PARTS):
        length, kind, primaries, transfer = struct.unpack_from(">I4sBB", data, start)
        if kind in (b"cICP", b"IDAT"):
            return (primaries, transfer) if kind == b"cICP" else None
        start += length + 12
    return None


def _of_avif(data: memoryview) -> tuple[int, int] | None:
    """Read an AVIF's tags, which Pillow does not report. A gain map or a thumbnail has its own."""
    meta = dict(_boxes(dict(_boxes(data))[b"meta"][4:]))
    parts = dict(_boxes(meta[b"iprp"]))
    properties = list(_boxes(parts[b"ipco"]))
    for number in _properties_of(int.from_bytes(meta[b"pitm"][4:]), parts[b"ipma"]):
        kind, content = properties[number - 1]
        if number and kind == b"colr" and content[:4] == b"nclx":
            return struct.unpack_from(">HH", content, 4)
    return None


def _properties_of(item: int, table: memoryview) -> list[int]:
    """The numbers of an item's properties, from 1. The top bit of each is a flag."""
    id_bytes, width = 4 if table[0] else 2, 2 if table[3] & 1 else 1
    start = 8
    for _ in range(_MAX_PARTS):
        first = start + id_bytes + 1
        end = first + width * table[first - 1]
        if int.from_bytes(table[start : first - 1]) == item:
            numbers = (int.from_bytes(table[at : at + width]) for at in range(first, end, width))
            return [number % (1 << 8 * width - 1) for number in numbers]
        start = end
    return []


def _boxes(data: memoryview) -> Iterator[tuple[bytes, memoryview]]:
    """Each box's kind and content."""
    for _ in range(_MAX_PARTS):
        if len(data) < 8:
            return
        length, kind = struct.unpack_from(">I4s", data)
        header = 8
        if length == 1:  # the real length follows, in 64 bits
            length, header = int.from_bytes(data[8:16]), 16
        length = length or len(data)
        yield kind, data[header:length]
        data = data[length:]
