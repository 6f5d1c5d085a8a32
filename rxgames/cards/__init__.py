"""The card table and the prize draw. Importing this does not load Reflex."""

from rxgames.cards.names import read_names
from rxgames.cards.shuffle import shuffled

__all__ = ["read_names", "shuffled"]
