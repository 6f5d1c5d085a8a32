"""Picture puzzles: square tiles, or interlocking pieces."""

from rxgames.jigsaw.photo import load_photo

__all__ = ["load_photo"]
