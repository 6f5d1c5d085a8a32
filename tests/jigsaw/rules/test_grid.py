import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from rxgames.jigsaw import load_photo
from rxgames.jigsaw.pictures.built_in import size_for
from rxgames.jigsaw.rules.grid import COUNTS, grid_for, most_pieces, pixels_for
from tests.jigsaw.images import saved

sides = st.integers(20, 8000)


@given(sides, sides, st.integers(4, 2000))
def test_pieces_are_near_square_whatever_the_shape(width, height, count):
    cols, rows = grid_for((width, height), count)
    assert cols * rows in COUNTS
    assert 0.66 < (width / cols) / (height / rows) < 1.51


@given(st.integers(1000, 3000), st.integers(1000, 3000), st.integers(24, 2000))
def test_the_count_is_near_what_was_asked(width, height, count):
    cols, rows = grid_for((width, height), count)
    assert cols * rows == pytest.approx(count, rel=0.1)


@pytest.mark.parametrize("count", [3, 2001])
def test_other_counts_are_refused(count):
    with pytest.raises(ValueError, match="4 to 2,000"):
        grid_for((800, 600), count)


def test_a_hairline_cannot_be_cut():
    with pytest.raises(ValueError, match="too narrow"):
        grid_for((9000, 1), 100)


def test_a_panorama_keeps_enough_pixels_for_its_count():
    data = saved(Image.new("L", (12000, 1000)), "JPEG")
    assert most_pieces(load_photo(data).size) < 500
    assert most_pieces(load_photo(data, least_pixels=pixels_for(500)).size) > 500


def test_a_photo_for_a_jigsaw_is_not_resampled_for_a_few_pixels():
    data = saved(Image.new("L", (4032, 3024)), "JPEG")
    assert load_photo(data).size == (2000, 1500)
    assert load_photo(data, least_pixels=pixels_for(1000)).size == (2016, 1512)


@pytest.mark.parametrize(
    ("count", "size"),
    [(4, (2000, 1500)), (1028, (2000, 1500)), (1029, (2001, 1501)), (2000, (2789, 2092))],
)
def test_a_built_in_picture_has_the_size_at_which_released_versions_cut_it(count, size):
    assert size_for(pixels_for(count)) == size
