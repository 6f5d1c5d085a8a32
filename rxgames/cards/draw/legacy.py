"""What only stored draws need: names as the cards' labels, and entrants' cells in the log."""

from collections.abc import Sequence

from msgspec.structs import replace

from rxgames.cards.draw.actions import Entrant, NewDraw
from rxgames.cards.draw.game import Game


def entrants_of(setup: NewDraw) -> Sequence[Entrant]:
    return setup.entrants or [Entrant(label) for label in setup.labels]


def without_cells(game: Game) -> Game:
    """The draw without the part that would take long to send to another process."""
    entrants = tuple(replace(one, cells=()) if one.cells else one for one in game.setup.entrants)
    return replace(game, cast=(), setup=replace(game.setup, entrants=entrants))
