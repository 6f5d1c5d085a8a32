"""The draw's State, and two smaller ones for what happens before it and after it."""

from rxgames.cards.draw.state.draw import DrawState
from rxgames.cards.draw.state.entrants import EntrantsState
from rxgames.cards.draw.state.papers import PapersState

__all__ = ["DrawState", "EntrantsState", "PapersState"]
