"""Laying the mines."""

from random import Random

from rxgames.minesweeper.game import Game


def scatter(game: Game, first: int, rng: Random) -> tuple[int, ...]:
    """Mines anywhere but on the first cell opened, and not beside it if there is room."""
    spared = {first, *game.around(first)}
    if len(spared) > game.safe_cells:
        spared = {first}
    free = [index for index in range(len(game.cells)) if index not in spared]
    return tuple(sorted(rng.sample(free, game.setup.mines)))
