"""Slow, obvious answers for small positions, and positions to ask about."""

from itertools import combinations, product
from random import Random

from benchmarks.minefield import Minefield, neighbours


def covered(rows):
    cells = neighbours(len(rows[0]), len(rows))
    return [(row, col) for row, col in cells if not rows[row][col].isdigit()]


def layouts(rows, mines):
    """Every set of mines that fits the view."""
    near = neighbours(len(rows[0]), len(rows))
    numbers = {(row, col): int(rows[row][col]) for row, col in near.keys() - set(covered(rows))}
    return [
        layout
        for layout in map(frozenset, combinations(covered(rows), mines))
        if all(len(layout.intersection(near[cell])) == shows for cell, shows in numbers.items())
    ]


def chances(rows, mines):
    fitting = layouts(rows, mines)
    return {cell: sum(cell in each for each in fitting) / len(fitting) for cell in covered(rows)}


def agreed(facts):
    """The safe cells and the mines that follow from (cells, mines) pairs alone."""
    fitting, seen = [set()], set()
    for cells, mines in facts:
        new = [cell for cell in cells if cell not in seen]
        seen.update(new)
        extras = [set(extra) for size in range(len(new) + 1) for extra in combinations(new, size)]
        grown = (layout | extra for layout, extra in product(fitting, extras))
        fitting = [layout for layout in grown if len(layout.intersection(cells)) == mines]
    return seen - set.union(*fitting), set.intersection(*fitting)


def small_positions(count, marks="#"):
    """Views with scattered open cells, which are more tangled than those of real play."""
    rng = Random(0)
    for _ in range(count):
        width, height = rng.choice([(4, 4), (5, 3), (3, 5), (6, 3), (8, 2), (2, 7), (1, 9), (9, 1)])
        cells = rng.sample(list(neighbours(width, height)), width * height)
        mines = rng.randint(1, len(cells) // 3)
        game = Minefield(width, height, cells[:mines])
        game.open(cells[mines : mines + rng.randint(1, len(cells) // 2)])
        for cell in covered(game.rows):
            game.mark([cell], rng.choice(marks))
        if not game.won:
            yield game.rows, mines


def tangle(size=41):
    """A lattice of numbers that all depend on each other, and the number of mines."""
    rng = Random(0)
    lattice = set(product(range(1, size, 2), repeat=2))
    others = [cell for cell in neighbours(size, size) if cell not in lattice]
    game = Minefield(size, size, rng.sample(others, len(others) // 2))
    game.open(cell for cell in lattice if 0 < len(game.mines & {*game.neighbours[cell]}) < 8)
    return game.rows, len(game.mines)
