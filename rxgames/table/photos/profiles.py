"""An ICC profile for the colours that a HEIC, AVIF or PNG file names by number (ITU-T H.273).

LittleCMS then converts them like any others. An HDR curve keeps its shadows and middle tones, and
its highlights are rolled off to fit under white.
"""

import math
import struct
from collections.abc import Callable, Sequence
from contextlib import suppress

from PIL import Image
from pillow_heif import open_heif

_D50 = (0.9642, 1, 0.8249)
_SRGB = 1
_PRIMARIES = {
    _SRGB: ((0.4360, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1430, 0.0606, 0.7139)),
    4: ((0.6345, 0.3110, -0.0012), (0.1851, 0.5915, 0.0555), (0.1446, 0.0975, 0.7706)),  # NTSC
    5: ((0.4552, 0.2323, 0.0145), (0.3676, 0.7078, 0.1049), (0.1414, 0.0599, 0.7055)),  # PAL
    6: ((0.4163, 0.2217, 0.0136), (0.3932, 0.7033, 0.0913), (0.1547, 0.0750, 0.7199)),  # 170M
    7: ((0.4163, 0.2217, 0.0136), (0.3932, 0.7033, 0.0913), (0.1547, 0.0750, 0.7199)),  # 240M
    8: ((0.5657, 0.2642, -0.0013), (0.2539, 0.6851, 0.0550), (0.1447, 0.0507, 0.7712)),  # film
    9: ((0.6735, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1250, 0.0456, 0.7969)),  # BT.2020
    11: ((0.4862, 0.2267, -0.0008), (0.3239, 0.7103, 0.0432), (0.1542, 0.0630, 0.7825)),  # DCI-P3
    12: ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)),  # P3
    22: ((0.4543, 0.2419, 0.0149), (0.3533, 0.6737, 0.0906), (0.1566, 0.0844, 0.7194)),  # EBU
}
"""Red, green and blue as a profile has them: in XYZ, adapted to D50 by the Bradford transform."""
_WHITE_NITS = 203  # of a sheet of paper in an HDR picture
_KNEE = 0.5
_MAX_CHUNKS = 1000


def profile_of(photo: Image.Image, data: bytes) -> bytes | None:
    """The profile that a picture names by number, or else the one that it holds."""
    embedded, numbers = photo.info.get("icc_profile"), None
    with suppress(Exception):  # broken tags are no reason to refuse good pixels
        if photo.format == "PNG":
            numbers = _numbers_of_png(data)
        elif not embedded:  # in a HEIC or AVIF file, that takes precedence
            # Pillow does not report an AVIF's tags. libheif does, though it cannot decode the file.
            nclx = (open_heif(data) if photo.format == "AVIF" else photo).info.get("nclx_profile")
            numbers = nclx and (nclx["color_primaries"], nclx["transfer_characteristics"])
    return _profile_for(photo.mode, *numbers) if numbers else embedded


def _numbers_of_png(data: bytes) -> tuple[int, int] | None:
    start = 8
    for _ in range(_MAX_CHUNKS):
        length, kind, primaries, transfer = struct.unpack_from(">I4sBB", data, start)
        if kind in (b"cICP", b"IDAT"):
            return (primaries, transfer) if kind == b"cICP" else None
        start += length + 12
    return None


def _srgb(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4


def _pq(level: float) -> float:
    root = level ** (1 / 78.84375)
    share = max(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)
    return _rolled_off(10_000 * share ** (1 / 0.1593017578125))


def _hlg(level: float) -> float:
    if level <= 0.5:
        scene = level**2 / 3
    else:
        scene = (math.exp((level - 0.55991073) / 0.17883277) + 0.28466892) / 12
    return _rolled_off(1000 * scene**1.2)


def _rolled_off(nits: float) -> float:
    light = nits / _WHITE_NITS
    return light if light <= _KNEE else 1 - (1 - _KNEE) ** 2 / (light + 1 - 2 * _KNEE)


_CURVES: dict[int, Callable[[float], float]] = {  # any other is shown as sRGB's
    4: lambda level: level**2.2,
    5: lambda level: level**2.8,
    8: lambda level: level,
    16: _pq,
    17: lambda level: level**2.6,
    18: _hlg,
}


def _profile_for(mode: str, primaries: int, transfer: int) -> bytes:
    light = _CURVES.get(transfer, _srgb)
    levels = [round(65535 * light(level / 255)) for level in range(256)]
    curve = struct.pack(">4s4xI256H", b"curv", len(levels), *levels)
    if Image.getmodebase(mode) == "L":
        return _profile(b"GRAY", {b"kTRC": curve})
    colours = map(_xyz_tag, _PRIMARIES.get(primaries, _PRIMARIES[_SRGB]))
    tags: dict[bytes, bytes] = dict(zip((b"rXYZ", b"gXYZ", b"bXYZ"), colours, strict=True))
    return _profile(b"RGB ", tags | dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), curve))


def _xyz_tag(colour: Sequence[float]) -> bytes:
    return struct.pack(">4s4x3i", b"XYZ ", *(round(65536 * axis) for axis in colour))


def _profile(space: bytes, tags: dict[bytes, bytes]) -> bytes:
    """A monitor's profile, in version 2 of the format."""
    table, end = struct.pack(">I", len(tags)), 132 + 12 * len(tags)
    for name, content in tags.items():
        table += struct.pack(">4sII", name, end, len(content))
        end += len(content)
    header = struct.pack(">I4xB3x4s4s4s12x4s28x", end, 2, b"mntr", space, b"XYZ ", b"acsp")
    return (header + _xyz_tag(_D50)[8:]).ljust(128, b"\0") + table + b"".join(tags.values())
