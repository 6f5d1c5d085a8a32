"""Picture puzzles: square tiles, or interlocking pieces."""

from rxgames.jigsaw.photo import UnreadablePhoto, load_photo

__all__ = ["UnreadablePhoto", "load_photo"]
