"""The State's handlers and the routes, called directly, with the real pool and database."""

import asyncio
from unittest.mock import AsyncMock

import msgspec
import pytest
from msgspec.structs import astuple
from PIL import Image

from rxgames.jigsaw import setups
from rxgames.jigsaw.actions import BOX, NewPuzzle
from rxgames.jigsaw.components.routes import PHOTOS
from rxgames.jigsaw.cutter import jobs
from rxgames.jigsaw.kind import JIGSAW
from rxgames.jigsaw.pictures.formats import WHOLE
from rxgames.jigsaw.state import JigsawState
from rxgames.jigsaw.together import hands
from rxgames.jigsaw.together.hands import Grip
from rxgames.table import limits, pool
from rxgames.table.photos import MAX_BYTES
from rxgames.table.storage import files
from rxgames.table.storage.database import database
from tests.jigsaw.chooser import form_of, switch
from tests.jigsaw.images import blotches, distance, opened, saved
from tests.jigsaw.puzzles import groups, homeward, spots
from tests.support.listings import offered
from tests.support.states import eventually, following, game_of, restart, take_time, update, visit

PHOTO = saved(blotches(400, 300), "JPEG")


async def cut(state):
    async with following(state):
        await eventually(lambda: state.panel.cut, 60)
    return state


async def upload(http, state, data=PHOTO, pieces=0):
    return await http.post(
        f"photos?pieces={pieces}", content=data, headers={"X-Player": state.secret}
    )


async def with_photo(http, data=PHOTO, interlocking=False, **fields):
    state = await visit(JigsawState)
    await form_of(state).choose_photo((await upload(http, state, data)).json())
    form_of(state).set_switch("interlocking", interlocking)
    for field, text in fields.items():
        form_of(state).type_in(field, text)
    await form_of(state).start_chosen()
    return await cut(state)


async def image(http, state, name=WHOLE):
    return await http.get(f"{state.game_id}/images/{name}")


async def drop(state, move):
    await state.drop(state.game_id, move.piece, move.x, move.y, move.turn)


async def teammate_of(host):
    await host.share(host.game_id, True)
    return await visit(JigsawState, f"game={host.game_id}")


async def test_the_bare_route_cuts_sixteen_tiles_that_make_the_picture(http):
    state = await cut(await visit(JigsawState))
    assert (state.panel.count, state.seconds, state.status) == (16, 30, "ready")
    whole = opened((await image(http, state)).content)
    board = Image.new("RGB", whole.size)
    for tile, slot in enumerate(game_of(state).puzzle.cut.tiles):
        await state.place_tile(state.game_id, tile, slot, (BOX, BOX))
        take_time(state, 0.5)
        sprite = opened((await image(http, state, f"{tile}.webp")).content)
        board.paste(sprite, (slot % 4 * sprite.width, slot // 4 * sprite.height))
    assert state.status == "won"
    assert distance(board.reduce(10), whole.reduce(10)) < 5
    assert JIGSAW.summary(game_of(state))[1:4:2] == ("4×4", True)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("picture=8", "Picture must be a whole number from 1 to 7"),
        ("cols=13", "Columns must be a whole number from 2 to 12"),
        ("rows=x", "Rows must be"),
        ("pieces=2001", "Pieces must be a whole number from 4 to 2000"),
        ("pieces=24&cols=3", "not both"),
        ("limit=-1", "Seconds must be"),
        ("pieces=24&rotate=yes", "“rotate”"),
    ],
)
async def test_a_bad_address_names_its_fault(query, words):
    state = await visit(JigsawState, query)
    assert words in state.alert.en
    assert state.panel.count == 16


@pytest.mark.parametrize(("given", "limit"), [({}, 85), ({"limit": "0"}, 0), ({"limit": "9"}, 9)])
def test_the_time_limit_scales_and_can_be_changed_or_turned_off(given, limit):
    order = setups.from_address({"cols": "6", "rows": "6", **given})
    assert order.limit == setups.ordered(setups.choice_of(order)).limit == limit


async def test_the_server_ends_the_game_at_zero_and_starting_again_keeps_the_photo(
    http, monkeypatch
):
    monkeypatch.setattr(setups, "_LIMITS", (1, 1))
    state = await with_photo(http, limit="1")
    before = state.box
    async with following(state):
        await state.place_tile(state.game_id, 0, 0, (BOX, BOX))
        await eventually(lambda: state.status == "lost")
    assert (state.placed, state.seconds) == (0, 0) and state.box != before
    photo = state.own_photo
    await state.again(state.game_id)
    assert (state.status, game_of(state).setup.photo) == ("ready", photo)


async def test_a_lost_puzzle_tells_how_many_were_right_and_can_be_tried_untimed(monkeypatch):
    monkeypatch.setattr(setups, "_LIMITS", (1, 1))
    state = await cut(await visit(JigsawState, "cols=2&rows=2&limit=1"))
    tiles = game_of(state).puzzle.cut
    async with following(state):
        for tile, belongs_to in ((0, 0), (1, 2)):
            await state.place_tile(
                state.game_id, tile, tiles.slots.index(tiles.tiles[belongs_to]), None
            )
        assert state.panel.right_in_time is None
        await eventually(lambda: state.status == "lost")
    assert state.panel.right_in_time == 1
    await state.again_untimed(state.game_id)
    assert (state.panel.count, state.panel.limit, state.status) == (4, 0, "ready")


@pytest.mark.parametrize(("screen", "pieces"), [("upright", 24), ("wide", 100)])
async def test_a_jigsaw_suits_the_screen(screen, pieces):
    state = await visit(JigsawState)
    state.screen = screen
    await switch(state, True)
    setup = game_of(state).setup
    assert (setup.upright, setup.pieces) == (screen == "upright", pieces)


async def test_no_metadata_is_stored(http):
    exif = Image.Exif()
    exif[0x010F], exif[0x0112] = "Telltale", 6
    exif.get_ifd(0x8825)[1] = "N"
    data = saved(blotches(400, 300), "JPEG", exif=exif, comment="Telltale", xmp=b"Telltale")
    state = await with_photo(http, data)
    stored = await database().run(lambda db: db.execute(files.files.select()).all())
    assert not [row.name for row in stored if b"Telltale" in row.data or b"Exif" in row.data]
    assert opened((await image(http, state)).content).size == (300, 400)


@pytest.mark.parametrize("size", [(1, 1), (5000, 40), (40, 900)])
@pytest.mark.parametrize("interlocking", [False, True])
async def test_tiny_pictures_and_panoramas_work(http, size, interlocking):
    state = await with_photo(http, saved(blotches(*size), "PNG"), interlocking, pieces="24")
    assert (await image(http, state, "0.webp")).status_code == 200
    assert state.panel.blurred or not interlocking or size == (40, 900)


async def test_the_form_says_when_a_photo_is_too_small_or_was_shrunk_too_far(http):
    state = await visit(JigsawState)
    form_of(state).set_switch("interlocking", True)
    form_of(state).choose_count("2000")
    await form_of(state).choose_photo((await upload(http, state)).json())
    assert (
        "too small for more than 108" in form_of(state).advice.note.en
        and not form_of(state).advice.wants_detail
    )
    large = saved(Image.new("L", (3000, 2250)), "JPEG")
    for pieces, wanting in ((0, True), (2000, False)):
        await form_of(state).choose_photo((await upload(http, state, large, pieces)).json())
        assert form_of(state).advice.wants_detail == wanting


async def endless():
    while True:
        yield bytes(10**6)


@pytest.mark.parametrize(
    ("make", "status", "words"),
    [
        (lambda: b"hello", 400, "not a picture"),
        (lambda: PHOTO[: len(PHOTO) // 2], 400, "cut short"),
        (lambda: saved(Image.new("1", (11_000, 11_000)), "PNG"), 400, "120 megapixels"),
        (lambda: bytes(MAX_BYTES + 1), 413, "40 MB"),
        (endless, 413, "40 MB"),
    ],
)
async def test_a_bad_upload_is_refused_with_its_cause(http, make, status, words):
    state = await visit(JigsawState)
    answer = await upload(http, state, make())
    assert answer.status_code == status and words in answer.json()["en"]
    assert await files.uploads(state.seat.player) == []


async def test_uploads_have_a_rate_limit(http):
    state = await visit(JigsawState)
    answers = await asyncio.gather(*(upload(http, state, b"", "x") for _ in range(31)))
    assert [answer.status_code for answer in answers].count(429) == 1


@pytest.mark.parametrize(
    ("hops", "forwarded", "address"),
    [
        ("", "1.1.1.1", None),
        ("1", "6.6.6.6, 1.1.1.1", "1.1.1.1"),
        ("2", "6.6.6.6,1.1.1.1, 10.0.0.1", "1.1.1.1"),
        ("2", "6.6.6.6", None),
    ],
)
async def test_uploads_are_counted_by_the_address_that_a_trusted_proxy_saw(
    http, monkeypatch, hops, forwarded, address
):
    monkeypatch.setenv("REFLEX_TRUSTED_PROXY_HOPS", hops)
    monkeypatch.setattr(limits, "upload", counted := AsyncMock())
    for headers in ({}, {"X-Forwarded-For": forwarded}):
        await http.post("photos?pieces=x", headers={"X-Player": "ann", **headers})
    direct, proxied = (call.args[1] for call in counted.call_args_list)
    assert proxied == (address or direct)


async def test_stalled_uploads_from_one_address_leave_room_for_others(http, monkeypatch):
    monkeypatch.setenv("REFLEX_TRUSTED_PROXY_HOPS", "1")
    go_on = asyncio.Event()

    async def stalling():
        await go_on.wait()
        yield b"hello"

    async def status(address, body=b"hello"):
        headers = {"X-Player": address, "X-Forwarded-For": address}
        return (await http.post("photos", content=body, headers=headers)).status_code

    slow = asyncio.gather(*(status("1.1.1.1", stalling()) for _ in range(10)))
    await eventually(lambda: len(PHOTOS._addresses) == 10)
    meanwhile = await status("1.1.1.1"), await status("2.2.2.2")
    go_on.set()
    await slow
    assert (*meanwhile, await status("1.1.1.1")) == (503, 400, 400)


def test_a_grip_with_anything_more_in_it_is_not_read():
    with pytest.raises(msgspec.DecodeError, match="unknown field"):
        msgspec.json.decode('{"more": ' + "[" * 10**5, type=Grip)


async def test_a_photo_is_reachable_only_through_its_game_and_until_it_is_deleted(http):
    owner = await with_photo(http)
    photo, stranger = owner.own_photo, await visit(JigsawState, f"game={owner.game_id}")
    assert stranger.own_photo == ""
    assert (await http.get(f"{photo}/images/{WHOLE}")).status_code == 404
    form = form_of(stranger)
    for state, attempt in (
        (form, "choose_photo"),
        (form, "delete_photo"),
        (stranger, "delete_photo"),
    ):
        await getattr(state, attempt)(photo)
        assert "not yours" in state.alert.en
    assert (await image(http, stranger)).status_code == 200
    await owner.delete_photo(photo)
    await update(owner)
    assert (owner.panel.photo_deleted, owner.status) == (True, "lost")
    assert (await image(http, stranger)).status_code == 404
    await owner.again(owner.game_id)
    assert game_of(owner).setup.photo == ""


async def test_images_that_made_way_are_cut_again_the_same(http):
    state = await with_photo(http, interlocking=True, pieces="12")
    before = (await image(http, state, "0.webp")).content
    gone = files.folders.delete().where(files.folders.c.id == game_of(state).setup.folder)
    await database().run(lambda db: db.execute(gone))
    assert (await image(http, state, "0.webp")).content == before


async def test_a_jigsaw_outlasts_a_restart_and_another_puzzle(http):
    state = await with_photo(http, interlocking=True, pieces="12")
    evening = state.game_id
    await drop(state, homeward(game_of(state).table.cut, 0))
    await state.gather(evening, False)
    await state.tidy(evening, [1, 2, 3])
    before = (await http.get(f"{evening}/table")).json()
    await switch(state, False)
    restart()
    assert await offered(state.secret) == [evening]
    assert (await http.get(f"{evening}/table")).json() == before


async def test_a_held_piece_cannot_be_snatched_until_its_holder_goes_quiet(http, monkeypatch):
    monkeypatch.setattr(hands, "QUIET_SECONDS", 600)
    host = await with_photo(http, interlocking=True, pieces="4")
    guest, game = await teammate_of(host), game_of(host)
    await drop(host, homeward(game.table.cut, 0, 90, 90))
    neighbour = min(game.table.groups[0].neighbours)
    with hands.watching(lambda: game_of(host)) as above:
        assert above.move("left", host.seat.player, Grip((0,)))
        assert not above.move("right", guest.seat.player, Grip((1, 0)))
        before = spots(game_of(host))[0]
        await drop(guest, homeward(game.table.cut, 0))
        assert "holding" in guest.alert.en
        await guest.gather(guest.game_id, False)
        await guest.shift(guest.game_id, [(0, 5, 5)])
        await drop(guest, homeward(game.table.cut, neighbour, 90, 90))
        assert (spots(game_of(host))[0], groups(game_of(host))) == (before, [])
        monkeypatch.setattr(hands, "QUIET_SECONDS", 0.01)
        above.move("left", host.seat.player, Grip((0,), 1, 1))
        await eventually(lambda: not list(above))
        await drop(guest, homeward(game.table.cut, 0, 90, 90))
    assert groups(game_of(host)) == [[0, neighbour]]
    assert not JIGSAW.summary(game_of(host)).ranked


async def test_a_drop_ends_its_hold_so_that_two_can_finish_at_once(http):
    host = await with_photo(http, interlocking=True, pieces="4")
    guest, game = await teammate_of(host), game_of(host)
    ids = sorted(range(4), key=game.table.home)
    with hands.watching(lambda: game_of(host)) as above:
        above.move("left", host.seat.player, Grip((ids[2],)))
        above.move("right", guest.seat.player, Grip((ids[3],)))
        for player, piece in zip((host, host, host, guest), ids, strict=True):
            await drop(player, homeward(game.table.cut, piece, 90, 90))
    assert guest.status == "won"


def test_a_seed_cuts_as_it_did_for_games_whose_images_may_have_to_be_cut_again():
    tiles, pieces = (
        jobs.make(lambda _: None, NewPuzzle(seed="1", cols=2, rows=2, pieces=count), PHOTO).cut
        for count in (0, 4)
    )
    assert tiles.tiles == (2, 0, 1, 3)
    assert astuple(pieces.layout) == (2, 2, 198, 148, 42, 2048)
    assert [(place.row, place.col) for place in pieces.solution] == [(1, 1), (1, 0), (0, 1), (0, 0)]


async def test_cutting_tells_its_progress_also_from_the_pool():
    shares, heard, order = [], [], NewPuzzle(pieces=12, seed="1")
    jobs.make(shares.append, order, PHOTO)
    await pool.slow.watch(heard.append, jobs.make, order, PHOTO)
    assert heard[-1] == shares[-1]
    assert shares == sorted(shares) and len(set(shares)) > 2 and shares[-1] > 0.9
