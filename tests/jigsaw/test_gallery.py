"""The gallery, the daily puzzle, puzzles that are sent, and photos that are deleted."""

import asyncio
import itertools
import logging
import os
from datetime import date, timedelta

import msgspec
import pytest
from PIL import Image

from rxgames.jigsaw import gallery
from rxgames.jigsaw.actions import Drop
from rxgames.jigsaw.chooser.listing import OWN
from rxgames.jigsaw.cutter import jobs
from rxgames.jigsaw.gallery import daily
from rxgames.jigsaw.gallery import folder as scanning
from rxgames.jigsaw.pictures import album
from rxgames.jigsaw.pictures.formats import WHOLE
from rxgames.jigsaw.setups import Gift
from rxgames.jigsaw.shelf.film import MOST_FRAMES, film
from rxgames.jigsaw.state import JigsawState
from rxgames.site.history import rows
from rxgames.table import days
from rxgames.table.storage import files, pruning, removal
from rxgames.table.storage.database import database
from tests.jigsaw.chooser import form_of, switch
from tests.jigsaw.images import blotches, opened, saved
from tests.jigsaw.puzzles import homeward, shuffled_jigsaw
from tests.jigsaw.test_state import PHOTO, cut, drop, image, upload, with_photo
from tests.support.states import eventually, following, game_of, live_of, restart, take_time, visit
from tests.table.folders import sweep

_DAYS = (date(2200, 1, 1) + timedelta(days) for days in itertools.count())


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("RXGAMES_PICTURES", str(tmp_path))
    for name in ("Boats/Old_ferry.JPG", "Boats/Sail/dinghy.jpg", "꽃/장미.jpg"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(PHOTO)
    (tmp_path / "꽃/장미.txt").write_bytes(
        "붉은 장미 한 송이\r\n\r\n사진: 학교 사진부".encode("cp949")
    )
    return tmp_path


@pytest.fixture
def new_day(monkeypatch):
    def dawn(day=None):
        day = day or next(_DAYS).isoformat()
        monkeypatch.setattr(days, "today", lambda: day)

    dawn()
    return dawn


async def browsing():
    state = await visit(JigsawState, "gallery=1")
    await form_of(state).open_form(state.game_id)
    return state


def titles(form):
    return [item.title.en for item in form.listing.items if not item.id.isdigit()]


async def solve(state):
    table = game_of(state).table
    for piece in range(table.count):
        take_time(state, 1)
        await drop(state, homeward(table.cut, piece))
    assert state.status == "won"


async def sent(sender, **form):
    await sender.send_puzzle(sender.game_id, form)
    return await cut(await visit(JigsawState, sender.challenge_link.address.partition("?")[2]))


async def test_the_gallery_has_categories_titles_and_a_search(folder, monkeypatch):
    monkeypatch.setattr("rxgames.jigsaw.chooser.listing.PER_PAGE", 6)  # one page has no search
    form = form_of(await browsing())
    assert titles(form) == ["Old ferry", "dinghy", "붉은 장미 한 송이"]
    await form.choose_category("Boats")
    assert titles(form) == ["Old ferry", "dinghy"]
    await form.choose_category("")
    await form.search_pictures(" 사진부  장미")
    await form.choose_photo(form.listing.items[0].id)
    assert (form.choice.credit, form.choice.interlocking) == ("사진: 학교 사진부", True)


async def test_a_sweep_under_way_leaves_a_copy_that_a_game_is_starting_from(folder, monkeypatch):
    wanted, other, _ = await gallery.catalogue()
    for picture in (wanted, other):
        await gallery.keep(picture)
    aged = files.folders.update().where(files.folders.c.id.in_([wanted, other])).values(stored_at=0)
    await database().run(lambda db: db.execute(aged))

    async def keep_and_delete(*which, delete=removal.delete_rows):
        await gallery.keep(wanted)
        return await delete(*which)

    monkeypatch.setattr(removal, "delete_rows", keep_and_delete)
    monkeypatch.setattr(album, "add", None)  # the copy that is there has to last
    await pruning.delete_unused_folders()
    assert (await files.exists(wanted), await files.exists(other)) == (True, False)


async def test_an_unreadable_file_is_skipped_with_one_line(folder, http, caplog):
    (folder / "words.jpg").write_text("no picture")
    (folder / "cut.jpg").write_bytes(PHOTO[: len(PHOTO) // 2])
    with caplog.at_level(logging.WARNING):
        form = form_of(state := await browsing())
        answers = [await http.get(item.image.partition("/")[2]) for item in form.listing.items[:2]]
        await form.open_form(state.game_id)
    assert [answer.is_success for answer in answers] == [False, True]
    assert len(titles(form)) == 3
    assert [caplog.text.count(name) for name in ("words.jpg", "cut.jpg")] == [1, 1]


async def test_pictures_are_in_the_order_of_their_numbers_and_found_without_accents(folder):
    for name in ("Café 10", "Café 9", "Gran\u2019s café", "x", "y"):
        (folder / "Town/Old").mkdir(parents=True, exist_ok=True)
        (folder / f"Town/Old/{name}.jpg").write_bytes(PHOTO)
    form = form_of(await browsing())
    assert "Town" in [category.key for category in form.listing.categories]
    await form.choose_category("Town")
    await form.search_pictures("CAFE")
    assert titles(form) == ["Café 9", "Café 10", "Gran\u2019s café"]
    await form.search_pictures("gran's")
    assert len(titles(form)) == 1


def test_a_credit_keeps_all_of_its_lines(folder):
    (folder / "꽃/장미.txt").write_text("Rose\nCity museum\nCC BY 4.0\n")
    assert scanning.scan(folder, ()).pictures[-1].credit == "City museum · CC BY 4.0"


def test_a_scan_reads_the_beginning_of_a_file_and_only_when_it_has_changed(folder, monkeypatch):
    (large := folder / "large.bmp").write_bytes(saved(blotches(600, 400), "BMP"))
    (folder / "large.webp").write_bytes(saved(Image.effect_noise((600, 400), 90), "WEBP"))
    lengths, read = [], scanning.read

    def counted(*arguments):
        lengths.append(len(data := read(*arguments)))
        return data

    monkeypatch.setattr(scanning, "read", counted)
    before = scanning.scan(folder, ()).pictures
    assert (len(before), sorted(lengths)[-2:]) == (5, [2**16, 2**16])
    lengths.clear()
    large.write_bytes(saved(blotches(600, 400).rotate(180), "BMP"))
    os.utime(large, (0, 0))
    after = scanning.scan(folder, before).pictures
    assert (len(lengths), after[0].id != before[0].id, after[1:]) == (1, True, before[1:])


def test_links_to_folders_are_followed_and_a_broken_link_is_named(folder, tmp_path_factory):
    (elsewhere := tmp_path_factory.mktemp("elsewhere")).joinpath("pier.jpg").write_bytes(PHOTO)
    (folder / "Away").symlink_to(elsewhere)
    (elsewhere / "back").symlink_to(folder)
    (folder / "lost.jpg").symlink_to(folder / "nowhere")
    pictures, [problem] = scanning.scan(folder, ())
    assert (len(pictures), pictures[0].category, "lost.jpg" in problem) == (4, "Away", True)


async def test_a_thumbnail_is_made_once(folder):
    [picture, *_] = (await gallery.catalogue()).values()
    small = await gallery.thumbnail(picture.id)
    await sweep()
    (folder / "Boats/Old_ferry.JPG").unlink()
    assert await gallery.thumbnail(picture.id) == small


async def test_a_game_goes_on_after_its_file_is_removed(folder, http):
    state = await browsing()
    await form_of(state).choose_photo(form_of(state).listing.items[0].id)
    form_of(state).choose_count("4")
    await form_of(state).start_chosen()
    (folder / "Boats/Old_ferry.JPG").unlink()
    await sweep()
    restart()
    back = await cut(await visit(JigsawState, f"game={state.game_id}", state.secret))
    assert ((await image(http, back)).is_success, back.panel.title) == (True, "Old ferry")
    await back.delete_photo(game_of(back).setup.photo)
    assert "not yours" in back.alert.en


async def test_the_daily_puzzle_is_one_picture_with_one_attempt_and_a_ranking(
    folder, new_day, monkeypatch
):
    monkeypatch.setattr(daily, "_CHOICE", msgspec.structs.replace(daily._CHOICE, pieces="4"))
    first, second = [await cut(await visit(JigsawState, "daily=1")) for _ in range(2)]
    one, other = game_of(first).setup, game_of(second).setup
    assert (one.photo == other.photo != "", one.seed != other.seed) == (True, True)
    await solve(first)
    assert (await visit(JigsawState, "daily=1", first.secret)).game_id == first.game_id
    await second.look_up_places(second.game_id)
    assert [(place.place, place.own) for place in second.places] == [(1, False)]
    new_day()
    assert (await visit(JigsawState, "", second.secret)).panel.day == ""
    assert game_of(await visit(JigsawState, "daily=1")).setup.photo != one.photo


async def test_a_daily_puzzle_completed_after_its_day_is_not_ranked(new_day, monkeypatch):
    monkeypatch.setattr(daily, "_CHOICE", msgspec.structs.replace(daily._CHOICE, pieces="4"))
    new_day("2020-02-02")
    state = await cut(await visit(JigsawState, "daily=1"))
    async with following(state):
        await eventually(lambda: state.panel.late)
    await solve(state)
    assert not live_of(state).log.summary.ranked
    assert state.shared_result.words.en.endswith("(after its day ended)")


async def test_a_sent_puzzle_keeps_its_picture_and_message_until_the_end(http):
    sender = await with_photo(http, interlocking=True, pieces="4")
    friend = await sent(sender, message="Happy <b>birthday", hidden="on")
    assert (friend.seat.seated, friend.panel.message) == (True, "")
    assert game_of(friend).setup.folder != game_of(sender).setup.folder
    await form_of(friend).open_form(friend.game_id)
    await drop(friend, homeward(game_of(friend).table.cut, 0, 90, 90))
    [row] = (await rows.page(friend.seat.player, "", None)).rows
    assert ((await image(http, friend)).status_code, form_of(friend).chosen, row.picture) == (
        404,
        None,
        "",
    )

    async with following(sender):
        await solve(friend)
        await eventually(
            lambda: sender.challenge and sender.challenge.rivals and sender.challenge.rivals[0].time
        )
    assert (friend.panel.message, (await image(http, friend)).status_code) == (
        "Happy <b>birthday",
        200,
    )
    [shelved] = (await rows.page(friend.seat.player, rows.SHELF, None)).rows
    assert shelved.picture.startswith("data:")
    assert len((await rows.page(sender.seat.player, "", None)).rows) == 1
    assert (await rows.page(sender.seat.player, rows.SHELF, None)).rows == ()


async def test_sent_tiles_have_no_time_limit_that_would_cost_the_friend_their_message():
    sender = await cut(await visit(JigsawState))
    friend = await sent(sender, message=" Roses are red,\r\n\r\nviolets are blue ", hidden="on")
    assert (sender.panel.limit, friend.panel.limit) == (30, 0)
    assert game_of(friend).setup.message == "Roses are red,\nviolets are blue"


async def test_a_sender_finds_their_link_again_and_is_timed_with_the_friends(http):
    sender = await with_photo(http, interlocking=True, pieces="4")
    friend = await sent(sender, message="Surprise", hidden="on")
    back, watcher, returning = [
        await visit(JigsawState, f"game={state.game_id}", secret)
        for state, secret in ((sender, sender.secret), (sender, None), (friend, friend.secret))
    ]
    assert (back.gift, back.challenge_link) == (Gift("Surprise", True), sender.challenge_link)
    assert {(one.gift, one.challenge_link.address) for one in (watcher, returning)} == {(None, "")}
    async with following(friend):
        await solve(back)
        await eventually(lambda: friend.challenge.rivals[0].place == 1)
    assert friend.challenge.rivals[0].id == sender.seat.player


async def test_the_link_to_one_puzzle_is_not_shown_beside_the_next():
    sender = await cut(await visit(JigsawState))
    await sent(sender)
    await switch(sender, True)
    assert (sender.panel.interlocking, sender.challenge_link.address) == (True, "")


async def test_deleting_a_photo_ends_every_copy_with_no_loss_and_empties_caches(http):
    owner = await with_photo(http, interlocking=True, pieces="4")
    finished, unbegun, playing = [await sent(owner) for _ in range(3)]
    await solve(finished)
    await drop(playing, homeward(game_of(playing).table.cut, 0))
    first = await image(http, finished)
    again = {"If-None-Match": first.headers["ETag"]}
    assert "no-cache" in first.headers["Cache-Control"]
    assert (await http.get(first.url, headers=again)).status_code == 304

    await owner.delete_photo(owner.own_photo)
    assert all(game_of(one).photo_deleted for one in (finished, unbegun, playing))
    assert (await http.get(first.url, headers=again)).status_code == 404
    assert (await http.get(f"{finished.game_id}/film")).status_code == 404
    results = [(await rows.page(one.seat.player, "", None)).rows[0] for one in (finished, playing)]
    assert [(row.result, row.picture) for row in results] == [("won", ""), ("void", "")]


async def test_a_photo_sent_again_for_more_pieces_stays_one_photo(http):
    large = saved(Image.radial_gradient("L").resize((3000, 2250)), "JPEG")
    state = await with_photo(http, large, interlocking=True, pieces="4")
    photo, before = state.own_photo, opened((await image(http, state)).content)

    async def sharpen(data, secret=state.secret):
        return await http.post(
            f"photos?sharpens={photo}", content=data, headers={"X-Player": secret}
        )

    assert not (await sharpen(large, "a stranger")).is_success
    assert not (await sharpen(saved(blotches(300, 400), "JPEG"))).is_success
    assert (await sharpen(large)).json() == photo
    await form_of(state).choose_photo(photo)
    assert (await files.uploads(state.seat.player), form_of(state).choice.size[0] > 2700) == (
        [photo],
        True,
    )
    order = game_of(state).setup
    recut = jobs.make(lambda _share: None, order, await album.picture(photo, order.size))
    assert opened(recut.images[WHOLE]).tobytes() == before.tobytes()


async def test_every_photo_can_be_reached_and_deleted(http):
    form = form_of(await browsing())
    uploaded = [(await upload(http, form)).json() for _ in range(14)]
    await form.choose_category(OWN)
    await form.turn_page(1)
    assert [item.id for item in form.listing.items] == uploaded[1::-1]
    await asyncio.gather(*map(form.delete_photo, uploaded[:2]))
    assert (form.listing.pages, len(form.listing.items)) == (1, 12)
    await asyncio.gather(*map(form.delete_photo, uploaded[2:9]))
    assert [item.id for item in form.listing.items] == [*"1234567", *uploaded[:8:-1]]
    assert form.listing.categories == ()


def test_a_time_lapse_is_short_and_ends_on_the_picture():
    game = shuffled_jigsaw(20, 15)
    made = game.table.cut
    moves = [Drop(0, -150, -150), *(homeward(made, piece) for piece in range(300))]
    frames = film(game.setup, [made, *moves]).frames
    assert 50 < len(frames) <= MOST_FRAMES + 1
    assert sorted(lie[:3] for lie in frames[0]) == sorted(made.spots)
    last = {lie[0]: lie[1:3] for frame in frames for lie in frame}
    assert last == {move.piece: (move.x, move.y) for move in moves}
