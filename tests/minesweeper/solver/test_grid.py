from collections import Counter
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from benchmarks.minefield import neighbours
from rxgames.minesweeper.solver.generator import pick
from rxgames.minesweeper.solver.grid import Grid, count_at, gather, indexes, showing

layouts = st.integers(1, 6).flatmap(
    lambda width: st.lists(st.text("*.", min_size=width, max_size=width), min_size=1, max_size=6)
)


@given(layouts)
def test_rows_survive_the_trip_through_bits(rows):
    assert Grid.of(rows).layout_rows(showing(rows, "*")) == tuple(rows)


@given(layouts)
def test_counting_the_whole_board_agrees_with_counting_each_cell(rows):
    grid = Grid.of(rows)
    counts = grid.count_around(showing(rows, "*"))
    for cell, near in neighbours(grid.width, grid.height).items():
        expected = sum(rows[row][col] == "*" for row, col in near)
        assert count_at(counts, 1 << grid.index(cell)) == expected


def test_patches_join_diagonally_but_not_round_the_edge():
    rows = ["*..*", "*.*."]
    grid = Grid.of(rows)
    patches = [grid.cells(indexes(patch)) for patch in grid.patches(showing(rows, "*"))]
    assert patches == [((0, 0), (1, 0)), ((0, 3), (1, 2))]


def test_every_cell_is_picked_equally_often():
    rng = Random(0)
    picks = Counter(pick(gather([0, 1, 70]), rng) for _ in range(3000))
    assert picks.keys() == {1, 2, 1 << 70}
    assert min(picks.values()) > 900
