"""Pictures in the database: on SQLite, and on PostgreSQL where that is installed."""

import pytest

from rxgames.table import Refused, Summary, deleting
from rxgames.table.storage import database, files, pruning, store
from rxgames.table.storage.schema import games
from tests.table.folders import sweep

TEN = {"a": b"\0\xff" * 3, "b": b"1234"}


@pytest.fixture(autouse=True)
async def db(migrated_database):
    await store.create("game", "{}", store.Listing("jigsaw", Summary("ready"), "ann", {}, "ann"))
    return database.database()


async def upload_for_a_game(folder, owner):
    await files.save_upload(folder, TEN, owner)
    await files.use("game", [folder])


async def test_a_file_comes_back_as_it_was_saved():
    await files.save_upload("photo", TEN, "ann")
    assert [await files.read("photo", name) for name in "abc"] == [*TEN.values(), None]


async def test_an_upload_leaves_one_that_no_game_uses():
    await upload_for_a_game("used", "ann")
    for folder, owner in (("draft", "ann"), ("other", "bob"), ("next", "ann")):
        await files.save_upload(folder, TEN, owner)
    await sweep()
    assert await files.uploads("ann") == ["next", "draft", "used"]


async def test_uploads_are_limited_for_each_player_and_in_all(monkeypatch):
    monkeypatch.setattr(files, "UPLOADED_BYTES_PER_PLAYER", 15)
    monkeypatch.setattr(files, "UPLOADED_BYTES_IN_ALL", 25)
    await upload_for_a_game("one", "ann")
    with pytest.raises(Refused, match="Your photos"):
        await upload_for_a_game("two", "ann")
    await upload_for_a_game("three", "bob")
    with pytest.raises(Refused, match="This site"):
        await upload_for_a_game("four", "cy")


async def test_only_its_owner_deletes_an_upload_and_with_it_what_was_derived():
    await upload_for_a_game("photo", "ann")
    await files.save_derived("cut", TEN, "photo")
    with pytest.raises(Refused, match="not yours"):
        await deleting.delete_photo("photo", "bob")
    assert await deleting.delete_photo("photo", "ann") == ["game"]
    await files.save_derived("late", TEN, "photo")
    assert [await files.read(folder, "a") for folder in ("photo", "cut", "late")] == [None] * 3


async def test_old_derived_folders_make_way_and_uploads_never_do(monkeypatch):
    monkeypatch.setattr(files, "DERIVED_BYTES_IN_ALL", 25)
    await files.save_upload("photo", TEN, "ann")
    for folder in ("first", "second", "second", "third"):
        await files.save_derived(folder, TEN)
    kept = [await files.exists(folder) for folder in ("photo", "first", "second", "third")]
    assert kept == [True, False, True, True]


async def test_a_sweep_takes_the_files_of_deleted_games(db):
    await upload_for_a_game("photo", files.SITE)
    await sweep()
    await db.run(lambda connection: connection.execute(games.delete()))
    await pruning.delete_unused_folders()
    assert await files.exists("photo")
    await sweep()
    assert await files.read("photo", "a") is None
