"""`prune` and `backup` beside a running site, and on a full disk."""

import asyncio
import itertools
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from rxgames.site import startup, upkeep
from rxgames.table import Summary
from rxgames.table.live.game_log import GameLog
from rxgames.table.storage import files, removal
from tests.rooms.people import games_stored
from tests.support.disk import full_disk
from tests.support.listings import stored_game
from tests.table.numbers import PLAYER, Take, kind, two_workers

RELEASED = Path(__file__).parents[1] / "frozen" / "format-1.sqlite3"

pytestmark = pytest.mark.usefixtures("migrated_database")
on_sqlite = pytest.mark.parametrize("empty_database", ["sqlite"], indirect=True)


async def old_games(count, picture_bytes):
    with pytest.MonkeyPatch.context() as past:
        past.setattr(time, "time", lambda: 0)
        for _ in range(count):
            game = await stored_game("someone", Summary("lost"), 0)
            await files.use(game, [game])
            await files.save_derived(game, {"picture": bytes(picture_bytes)})
    return game


def size(folder):
    return sum(file.stat().st_size for file in folder.glob("games.db*"))


async def test_play_goes_on_between_the_batches(monkeypatch):
    monkeypatch.setattr(removal, "GAMES_AT_A_TIME", 2)
    folder = await old_games(9, 10)
    live, _ = await two_workers(kind())
    deleting, counts = asyncio.create_task(upkeep._prune(1)), set()
    for number in itertools.takewhile(lambda _: not deleting.done(), itertools.count()):
        await live.play(Take(number, by=PLAYER))
        counts.add(await games_stored())
    await deleting
    assert ({1, 10} < counts | {10}, await files.exists(folder)) == (True, False)
    assert (await GameLog.load("game", live.kind)).game == tuple(range(number + 1))


@on_sqlite
@pytest.mark.parametrize("released", [False, True])
async def test_the_disk_gets_its_space_back(tmp_path, released):
    if released:
        shutil.copy(RELEASED, tmp_path / "games.db")
    kept, before = await games_stored(), size(tmp_path)
    await old_games(5, 2_000_000)
    assert size(tmp_path) > 10_000_000
    await upkeep._prune(1)
    assert (size(tmp_path) < before + 1_500_000, await games_stored()) == (True, kept)


@on_sqlite
@pytest.mark.parametrize(("free", "shrinkable"), [(10**12, 2), (1000, 0)])
def test_a_released_file_is_rewritten_at_the_start_if_there_is_room(
    tmp_path, monkeypatch, free, shrinkable
):
    shutil.copy(RELEASED, tmp_path / "games.db")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    startup.check_settings()
    with closing(sqlite3.connect(tmp_path / "games.db")) as db:
        assert db.execute("PRAGMA auto_vacuum").fetchone() == (shrinkable,)


@on_sqlite
async def test_a_full_disk_gets_one_line_and_loses_nothing(tmp_path, capsys):
    await old_games(3, 500_000)
    with full_disk(100_000):
        with pytest.raises(SystemExit, match=r"^rxgames: prune stopped early: .*disk.*\Z"):
            await asyncio.to_thread(upkeep.prune, 30)
        with pytest.raises(SystemExit, match=r"^rxgames: cannot write .*disk.*\Z"):
            upkeep.backup(tmp_path / "copy.db")
    assert (await games_stored(), (tmp_path / "copy.db").exists()) == (3, False)
    await asyncio.to_thread(upkeep.prune, 30)
    assert capsys.readouterr() == ("Deleted 3 games\n", "")
