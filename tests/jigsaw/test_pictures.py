import functools
import itertools
from pathlib import Path

import pytest
from PIL import Image, ImageStat

from rxgames.jigsaw.cutter.tiles import cut_tiles, looks
from rxgames.jigsaw.pictures.built_in import FOR_TILES, NAMES, file, load
from tests.jigsaw.images import distance
from tools.jigsaw_pictures import paint

painted = functools.cache(lambda number: paint(number, 720))
shipped = functools.cache(lambda number: load(number, (720, 540)))


@pytest.mark.parametrize("number", NAMES, ids=NAMES.values())
def test_each_of_a_thousand_parts_has_detail_and_a_look_of_its_own(number):
    picture = shipped(number)
    parts = [
        picture.crop((x, y, x + 20, y + 20)) for y in range(0, 540, 20) for x in range(0, 720, 20)
    ]
    assert min(max(ImageStat.Stat(part).stddev) for part in parts) > 2
    roughly = {part.reduce(5).point(lambda level: level // 16).tobytes() for part in parts}
    assert len(roughly) == len(parts)
    assert len(set(looks(cut_tiles(picture, 12, 12)))) == 144


def test_any_two_tiles_of_the_default_picture_differ_at_a_glance():
    """Even at 3 by 3 pixels, they are further apart than in any other picture."""

    def closest(number):
        small = shipped(number).resize((12, 12), Image.Resampling.BOX)
        tiles = [small.crop((x, y, x + 3, y + 3)) for x in range(0, 12, 3) for y in range(0, 12, 3)]
        return min(itertools.starmap(distance, itertools.combinations(tiles, 2)))

    assert max(NAMES, key=closest) == FOR_TILES


def test_a_picture_is_the_same_every_time_and_at_any_size():
    small = paint(1, 400)
    assert small.tobytes() == paint(1, 400).tobytes()
    assert distance(paint(1, 1200).reduce(12), small.reduce(4)) < 5


@pytest.mark.parametrize("number", NAMES, ids=NAMES.values())
def test_the_file_is_up_to_date_and_large_enough_for_the_largest_jigsaw(number):
    with Image.open(file(number)) as picture:
        assert picture.size == (2789, 2092)
    assert distance(shipped(number).reduce(12), painted(number).reduce(12)) < 3


@pytest.mark.parametrize("number", NAMES, ids=NAMES.values())
def test_the_thumbnail_in_the_assets_is_up_to_date(number):
    kept = Image.open(Path(__file__).parents[2] / "assets" / "pictures" / f"{number}.webp")
    assert distance(kept.reduce(6), painted(number).reduce(12)) < 4
