"""The card table and the prize draw. Importing this does not load Reflex."""

from rxgames.cards.shuffle import shuffled

__all__ = ["shuffled"]
