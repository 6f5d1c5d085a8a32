"""The photo reader's public names, as `rxgames.jigsaw` exports them."""

from rxgames.table.photos import (
    FORMATS,
    LONGEST_SIDE,
    MAX_BYTES,
    MAX_PIXELS,
    UnreadablePhoto,
    load_photo,
)

__all__ = ["FORMATS", "LONGEST_SIDE", "MAX_BYTES", "MAX_PIXELS", "UnreadablePhoto", "load_photo"]

UnreadablePhoto.__module__ = __name__  # a doctest compares this name in a traceback
