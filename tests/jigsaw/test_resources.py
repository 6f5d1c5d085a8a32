"""What photos take of the server's memory, and puzzles of its disk."""

import asyncio
import contextlib
import random
import struct
import uuid
import zlib

import pytest
import sqlalchemy as sa
from PIL import Image

from rxgames.jigsaw import setups
from rxgames.jigsaw.cutter import cutting, jobs
from rxgames.jigsaw.pictures import album
from rxgames.jigsaw.rules.grid import pixels_for
from rxgames.jigsaw.state import JigsawState
from rxgames.table import Refused, photos, pool
from rxgames.table.photos import FORMATS, UnreadablePhoto, decoded_bytes
from rxgames.table.storage import files
from rxgames.table.storage.database import database
from tests.jigsaw.images import blotches, saved
from tests.support.memory import server_with
from tests.support.states import game_of, visit
from tests.table.folders import sweep


def png_header(width, height):
    """A PNG with transparency whose pixels are missing, so that decoding it fails."""
    data = saved(Image.new("RGBA", (1, 1)), "PNG")
    chunk = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + chunk + zlib.crc32(chunk).to_bytes(4) + data[33:]


async def test_a_picture_that_cannot_fit_is_refused_undecoded_while_the_pool_is_busy():
    with server_with(1000):
        busy = asyncio.create_task(pool.slow.needing(pool.slow.most_memory).run(exec, "while 1: 0"))
        with pytest.raises(Refused, match="enough memory to open that picture"):
            await asyncio.wait_for(album.add(png_header(12_000, 10_000), "ann"), 20)
        busy.cancel()
        await asyncio.wait([busy])
    with server_with(4000), pytest.raises(Refused, match="cut short"):
        await album.add(png_header(12_000, 10_000), "ann")


def test_the_smallest_server_can_cut_the_largest_jigsaw_and_load_a_48_mp_jpeg():
    jpeg = saved(Image.new("L", (8064, 6048)), "JPEG")
    with server_with(256):
        assert (
            cutting._lane(setups.from_address({"pieces": "2000"}))._memory <= pool.slow.most_memory
        )
        assert 3 * decoded_bytes(jpeg, pixels_for(2000)) <= pool.slow.most_memory


def flat_jpeg(width, height):
    """Every 16 by 16 pixels of plain grey are the same four bytes, so no huge image is needed."""
    data = saved(Image.new("RGB", (16, 16), (128, 128, 128)), "JPEG")
    size = data.index(b"\xff\xc0") + 5
    header = data[:size] + struct.pack(">HH", height, width) + data[size + 4 : -6]
    return header + data[-6:-2] * (width * height // 16**2) + data[-2:]


async def test_a_200_mp_jpeg_opens_on_a_1_gb_server():
    with server_with(1000):
        photo = await album.add(flat_jpeg(16_384, 12_288), "ann", pieces=2000)
    assert (await album.preview(photo)).size == (2789, 2091)


async def test_a_picture_that_takes_more_than_most_is_tried_again_on_its_own(monkeypatch):
    asked = []

    async def run(lane, job, *_):
        asked.append(lane._memory)
        if len(asked) == 2:
            raise Refused("table.busy")
        return 10 * pool.MB if job is decoded_bytes else "loaded"

    monkeypatch.setattr(pool.Lane, "run", run)
    assert await photos.run(len, b"") == "loaded"
    assert asked == [0, 55 * pool.MB, pool.slow.most_memory]


@pytest.mark.parametrize("format", FORMATS)
def test_a_damaged_header_gets_an_estimate_or_a_refusal(format):
    rng, whole = random.Random(format), saved(blotches(32, 32), format)
    for _ in range(100):
        data = bytearray(whole)
        data[rng.randrange(min(len(data), 400))] = rng.randrange(256)
        with contextlib.suppress(UnreadablePhoto):
            assert decoded_bytes(bytes(data)) > 0


def small_order():
    return setups.from_address({"cols": "3", "rows": "2"})


async def stored_bytes():
    return await database().run(lambda db: db.scalar(sa.func.sum(files.folders.c.bytes).select()))


async def test_more_games_of_a_built_in_picture_store_no_more_tiles():
    await cutting.cut(small_order())
    before = await stored_bytes()
    cuts = [await cutting.cut(small_order()) for _ in range(10)]
    assert await stored_bytes() == before
    assert len({cut.tiles for cut in cuts}) > 1


async def test_shared_tiles_are_those_that_the_seed_cuts_also_after_they_made_way():
    order = small_order()
    made = jobs.make(lambda _: None, order, None)
    gone = files.folders.delete().where(files.folders.c.id == cutting.folder(order))
    assert await cutting.cut(order) == made.cut
    await database().run(lambda db: db.execute(gone))
    assert {name: await cutting.image(order, name) for name in made.images} == made.images


@pytest.mark.parametrize("name", ["looks.json", "6.webp", "-1.webp", "01.webp", ""])
async def test_only_a_puzzles_own_names_find_an_image(name):
    assert await cutting.image(small_order(), name) is None


async def test_a_game_with_tiles_of_its_own_keeps_them():
    order, tile = small_order(), uuid.uuid4().bytes
    await files.save_derived(order.folder, {"0.webp": tile})
    assert await cutting.image(order, "0.webp") == tile


async def test_shared_tiles_are_not_swept_while_a_game_uses_them():
    order = game_of(await visit(JigsawState, "cols=3&rows=2")).setup
    await cutting.cut(order)
    await sweep()
    assert await files.exists(cutting.folder(order))
