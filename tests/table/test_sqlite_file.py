"""The SQLite file: synced, private, and without what was deleted."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import filelock
import pytest
import sqlalchemy as sa

from rxgames.cli import main
from rxgames.site import startup
from rxgames.table import deleting
from rxgames.table.storage import files, removal, sqlite_file, store
from rxgames.table.storage.database import database
from tests.table.numbers import PLAYER, kind, two_workers

pytestmark = [
    pytest.mark.usefixtures("empty_database"),
    pytest.mark.parametrize("empty_database", ["sqlite"], indirect=True),
]

RELEASED = Path(__file__).parents[1] / "frozen" / "format-1.sqlite3"
FACE = b"a face in a photo"


@pytest.fixture(autouse=True)
def _careless_build(monkeypatch):
    """Builds of SQLite differ in these defaults."""
    tune = sqlite_file.tune

    def from_careless_defaults(connection, record):
        connection.executescript("PRAGMA secure_delete=OFF; PRAGMA synchronous=NORMAL")
        tune(connection, record)

    monkeypatch.setattr(sqlite_file, "tune", from_careless_defaults)


def holds(folder, text):
    return any(text in file.read_bytes() for file in folder.glob("games.db*"))


async def test_every_connection_syncs_each_commit_and_makes_no_checkpoint_by_itself():
    def settings(db):
        return [sqlite_file.pragma(db, name) for name in ("synchronous", "wal_autocheckpoint")]

    assert await database().run(settings) == await database().run_slow(settings) == [2, 0]


async def test_the_write_ahead_log_does_not_grow_without_end(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "_LOOK_EVERY_SECONDS", -1)
    await two_workers(kind())
    for number in range(1, 100):
        await store.append("game", number, "x" * 200_000, None)
    assert (tmp_path / "games.db-wal").stat().st_size < 5 * 2**20


async def test_checkpoints_take_turns_and_each_follows_a_write(tmp_path):
    statements, file = [], database().file
    sa.event.listen(database().engine, "after_cursor_execute", lambda *e: statements.append(e[2]))
    with filelock.FileLock(tmp_path / "games.db-lock"):
        assert not await database().run(file.empty_log)
    assert not any("checkpoint" in one for one in statements)
    assert await removal.scrub() and await removal.scrub()
    steps = ["checkpoint" in one for one in statements if "checkpoint" in one or "_id=" in one]
    assert steps[:4] == [False, True, False, True]


async def test_a_deleted_photo_is_gone_from_the_file_and_its_log(tmp_path):
    await files.save_upload("photo", {"whole.jpg": FACE * 5000}, PLAYER)
    await removal.scrub()
    await files.save_derived("cut", {"0.webp": FACE * 5000}, "photo")
    assert holds(tmp_path, FACE)
    await deleting.delete_photo("photo", PLAYER)
    assert not holds(tmp_path, FACE)


async def test_a_long_read_only_delays_that(tmp_path, monkeypatch):
    monkeypatch.setattr(removal, "_SCRUB_ATTEMPTS", 1)
    monkeypatch.setattr(sqlite_file, "_LOOK_EVERY_SECONDS", -1)
    await files.save_upload("photo", {"whole.jpg": FACE * 5000}, PLAYER)
    with closing(sqlite3.connect(tmp_path / "games.db")) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM files")
        assert not await deleting.carry_out(deleting.Removal(photos=["photo"]))
    await files.exists("photo")
    assert not holds(tmp_path, FACE)


def test_what_an_earlier_release_deleted_is_gone_after_the_start(tmp_path):
    shutil.copy(RELEASED, tmp_path / "games.db")
    with closing(sqlite3.connect(tmp_path / "games.db")) as db:
        db.executescript("PRAGMA auto_vacuum=INCREMENTAL; VACUUM; PRAGMA secure_delete=OFF")
        db.execute("CREATE TABLE gone AS SELECT ? AS photo", [FACE * 50_000])
        db.executescript("DROP TABLE gone")
    assert holds(tmp_path, FACE)
    startup.check_settings()
    assert not holds(tmp_path, FACE)


@pytest.mark.parametrize("released", [False, True])
async def test_only_its_owner_reads_the_database_and_its_backup(tmp_path, released):
    if released:
        shutil.copy(RELEASED, tmp_path / "games.db")
        (tmp_path / "games.db").chmod(0o644)
    await two_workers(kind())
    await asyncio.to_thread(main, ["backup", str(tmp_path / "copy.db")])
    modes = {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}
    assert {"games.db", "games.db-wal", "copy.db"} <= set(modes)
    assert set(modes.values()) == {0o600}
