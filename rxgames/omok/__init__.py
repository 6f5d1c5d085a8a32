"""Omok, or five in a row. Tic-tac-toe is its 3×3 case."""

from rxgames.omok.referee import forbidden, winner

__all__ = ["forbidden", "winner"]
