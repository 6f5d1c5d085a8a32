import pytest
from PIL import Image, ImageDraw

from rxgames.jigsaw.cutter.tiles import cut_tiles, looks
from rxgames.jigsaw.pictures import formats
from tests.jigsaw.images import blotches, distance, opened


@pytest.mark.parametrize(("cols", "rows"), [(2, 2), (4, 4), (12, 5), (7, 12)])
def test_the_tiles_in_order_give_back_the_picture(cols, rows):
    picture = blotches(701, 499)
    tiles = cut_tiles(picture, cols, rows)
    width, height = tiles[0].size
    board = Image.new("RGB", (cols * width, rows * height))
    for number, data in enumerate(map(formats.webp, tiles)):
        tile = opened(data)
        assert (tile.format, tile.size) == ("WEBP", (width, height))
        board.paste(tile, (number % cols * width, number // cols * height))
    assert board.size == pytest.approx(picture.size, abs=6)
    assert distance(board, picture.resize(board.size)) < 3
    assert looks(tiles) == tuple(range(cols * rows))


@pytest.mark.parametrize(
    ("size", "tile"), [((1, 1), (50, 50)), ((4, 2), (50, 25)), ((2000, 1), (167, 1))]
)
def test_tiny_and_thin_pictures_can_be_cut(size, tile):
    tiles = cut_tiles(blotches(*size), 12, 12)
    assert [one.size for one in tiles] == [tile] * 144


def test_tiles_look_alike_unless_the_eye_can_tell_them_apart():
    picture = Image.new("RGB", (900, 600), "white")
    draw = ImageDraw.Draw(picture)
    draw.rectangle((300, 0, 599, 299), (253, 254, 253))
    draw.circle((700, 100), 3, "black")
    draw.circle((100, 400), 3, "black")
    draw.circle((500, 500), 3, "black")
    assert looks(cut_tiles(picture, 3, 2)) == (0, 0, 2, 2, 4, 0)


def test_a_gentle_gradient_is_not_all_one_look():
    picture = Image.linear_gradient("L").point(lambda level: level // 8).convert("RGB")
    alike = looks(cut_tiles(picture, 2, 12))
    assert alike[0] == alike[2] != alike[6]


@pytest.mark.parametrize(("cols", "rows"), [(1, 4), (4, 13), (0, 0)])
def test_other_grids_are_refused(cols, rows):
    with pytest.raises(ValueError, match="2 to 12"):
        cut_tiles(blotches(50, 50), cols, rows)
