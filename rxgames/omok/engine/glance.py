"""The weaker players, who search nothing and go by how a point looks.

They err as beginners do. Often they think only of their own stones. They overlook threats, and most
of all those on a diagonal or with a gap in them. They never play at random far from the game.
"""

import math
from random import Random
from typing import NamedTuple

from rxgames.omok.engine.position import Cell, Cells, Position, each
from rxgames.omok.engine.shapes import FIVE
from rxgames.omok.engine.threats import answers_to_three
from rxgames.omok.engine.weights import MOVERS_HEAT

_CONSIDERED = 10


class Glance(NamedTuple):
    """The first three are chances, from 0 to 1."""

    sees_a_four: float
    sees_a_three: float
    minds_the_opponent: float
    temperature: float
    """The difference in heat that makes one move about three times as likely as another."""

    def move(self, position: Position, rng: Random) -> Cell:
        side = position.side
        blocks = position.allowed(side, position.makes(1 - side, FIVE))
        if blocks and _notices(position, blocks, self.sees_a_four, rng):
            return position.by_heat(blocks)[0]
        if (wins := position.unstoppable(side)) and rng.random() < max(self.sees_a_three, 0.5):
            return position.by_heat(wins)[0]
        threats = position.unstoppable(1 - side)
        stops = threats and answers_to_three(position)
        if stops and _notices(position, threats, self.sees_a_three, rng):
            return position.by_heat(stops)[0]
        own_heat = position.codes()[0].translate(MOVERS_HEAT)
        minds = not any(own_heat) or (not blocks | stops and rng.random() < self.minds_the_opponent)
        heat = position.heat() if minds else own_heat
        moves = list(each(position.allowed(side, position.empty)))
        rng.shuffle(moves)
        moves = sorted(moves, key=heat.__getitem__, reverse=True)[:_CONSIDERED]
        odds = [math.exp(heat[cell] / self.temperature) * (heat[cell] or 0.01) for cell in moves]
        return rng.choices(moves, odds)[0]


def _notices(position: Position, threats: Cells, chance: float, rng: Random) -> bool:
    """A threat that is hard to see is overlooked half as often again."""
    is_plain = any(position.ends_a_straight_row(1 - position.side, cell) for cell in each(threats))
    return rng.random() >= (1 - chance) * (0.8 if is_plain else 1.2)
