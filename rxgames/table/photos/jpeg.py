"""Telling a JPEG that only lacks its end marker from one that is cut short.

The decoder requires the marker. But if a marker is added to a file that is cut short, the decoder
silently leaves the rest grey. So the file is decoded twice, with two different endings. If the file
is whole, neither ending is used, and the two pictures are equal.
"""

import itertools
import re

END = b"\xff\xd9"
_NOISE = bytes((0xD5 + 97 * n) % 0xFF for n in range(255))
"""Filler that differs from the decoder's own zeros. It has no 0xFF, which would begin a marker."""
NOISY_END = _NOISE + b"".join(bytes([0xFF, 0xD0 + n]) + _NOISE for n in range(8)) + END
"""An ending that has every restart marker, because the decoder may be waiting for one."""

_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd7\xff]")
_START_OF_SCAN = b"\xff\xda"
_COEFFICIENTS = 64
_MAX_SEGMENTS = 2000


def end_of_pixels(data: bytes, components: int) -> int:
    """Where the last scan ends, at the latest. Raises ValueError if a scan is missing."""
    finished, position = set[tuple[int, int]](), 2
    for _ in range(_MAX_SEGMENTS):
        marker = _MARKER.search(data, position)
        if len(finished) >= components * _COEFFICIENTS:
            end = marker.start() if marker else len(data)
            return end - (data[end - 1] == 0xFF)  # half a marker would swallow the noise
        if not marker or marker[0] == END:
            break
        start = marker.end()
        position = start + int.from_bytes(data[start : start + 2])
        if marker[0] == _START_OF_SCAN and len(header := data[start + 3 : position]) >= 5:
            first, last, bits = header[-3:]
            if not bits & 0xF:  # the scan has the last bits of these components' coefficients
                finished.update(itertools.product(header[:-3:2], range(first, last + 1)))
    raise ValueError("a scan is missing")
