"""Confirm that a layout needs no guess, by playing it from the numbers alone.

It shares no code with the generator, and no method either: it never looks at a covered cell, and
does its reasoning by counting over plain sets.
"""

from collections.abc import Sequence
from itertools import permutations

from benchmarks.minefield import Cell, Minefield

Fact = tuple[frozenset[Cell], int]
"""These cells hold exactly this many mines."""


def needs_no_guess(layout_rows: Sequence[str], first_click: Cell) -> bool:
    game = Minefield.of(layout_rows)
    game.open([first_click])
    flags: set[Cell] = set()
    finished: set[Cell] = set()
    while not game.over:
        facts = _numbers(game, flags, finished)
        safe, mined = _from_one(facts)
        if not safe | mined:
            facts.add(_counter(game, flags))
            safe, mined = _from_two(facts)
        if not safe | mined:
            return False
        flags |= mined
        game.open(safe)
    return not game.lost


def _numbers(game: Minefield, flags: set[Cell], finished: set[Cell]) -> set[Fact]:
    """What each number says. Those with nothing more to say are added to `finished`."""
    facts = set()
    for cell in game.shown.keys() - finished:
        covered = frozenset(near for near in game.neighbours[cell] if near not in game.shown)
        if unknown := covered - flags:
            facts.add((unknown, game.shown[cell] - len(covered & flags)))
        else:
            finished.add(cell)
    return facts


def _counter(game: Minefield, flags: set[Cell]) -> Fact:
    unknown = game.neighbours.keys() - game.shown.keys() - flags
    return frozenset(unknown), len(game.mines) - len(flags)


def _from_one(facts: set[Fact]) -> tuple[set[Cell], set[Cell]]:
    safe = {cell for cells, mines in facts if mines == 0 for cell in cells}
    mined = {cell for cells, mines in facts if mines == len(cells) for cell in cells}
    return safe, mined


def _from_two(facts: set[Fact]) -> tuple[set[Cell], set[Cell]]:
    safe, mined = _from_one(facts)
    for (cells, mines), (others, other_mines) in permutations(facts, 2):
        if not cells.isdisjoint(others) and mines - other_mines == len(cells - others):
            mined |= cells - others
            safe |= others - cells
    return safe, mined
