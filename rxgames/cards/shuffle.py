"""The one shuffle behind the deck and the draw."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    """A new list, in which every order of `items` is equally likely."""
    order = list(items)
    rng.shuffle(order)
    return order
