import random
from itertools import combinations, product

from hypothesis import given
from hypothesis import strategies as st

from rxgames.jigsaw.actions import Layout
from rxgames.jigsaw.cutter.outlines import Die
from rxgames.jigsaw.cutter.versions import LATEST, VERSIONS

seeds = st.integers(0, 2**32)
heights = st.integers(40, 90)
versions = st.sampled_from(list(VERSIONS.values()))


def die(cols, rows, height, seed, version):
    layout = Layout(cols, rows, 60, height, 0)
    return Die(layout, (cols * 60, rows * height), random.Random(seed), version)


def test_every_edge_has_its_own_curve():
    curves = die(20, 15, 60, 0, VERSIONS[LATEST]).edges(frame=False)
    shapes = {tuple(round(abs(point - curve[0]), 1) for point in curve) for curve in curves}
    assert len(shapes) == 19 * 15 + 20 * 14


@given(seeds, heights, versions)
def test_knobs_stay_within_reach(seed, height, version):
    for curve in die(5, 5, height, seed, version).edges(frame=False):
        heading = (curve[-1] - curve[0]) / abs(curve[-1] - curve[0])
        reach = max(abs(((point - curve[0]) / heading).imag) for point in curve)
        assert 0.15 < reach / min(60, height) <= version.reach


@given(seeds, heights, versions)
def test_the_sides_of_a_piece_keep_clear_of_each_other(seed, height, version):
    sides = die(3, 3, height, seed, version).sides(1, 1)
    for one, other in combinations(sides, 2):
        assert min(abs(a - b) for a, b in product(one[1:-1], other[1:-1])) > 3
