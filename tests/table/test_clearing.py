"""What nobody ever moved in is cleared away, and nothing else is."""

import asyncio
import shutil
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sa

from rxgames.cards.draw import setups as draws
from rxgames.cards.draw.actions import Prize
from rxgames.cards.draw.kind import DRAW
from rxgames.jigsaw.actions import NewPuzzle
from rxgames.jigsaw.kind import JIGSAW
from rxgames.minesweeper.state import MinesweeperState
from rxgames.omok.state import OmokState
from rxgames.site.games import KINDS
from rxgames.table.live import game as live_games
from rxgames.table.live.log import new_id
from rxgames.table.rooms import next_game
from rxgames.table.rooms.membership import Membership
from rxgames.table.storage import clearing, files, pruning
from rxgames.table.storage.database import database
from rxgames.table.storage.schema import games
from rxgames.table.web.lifespan import lifespan
from tests.cards.draws import of_names
from tests.minesweeper.boards import address
from tests.rooms.people import flag, games_stored, invitation, reloaded, skip_ahead
from tests.support.states import restart, visit

DAY = 24 * 60 * 60

pytestmark = pytest.mark.usefixtures("migrated_database")
on_sqlite = pytest.mark.parametrize("empty_database", ["sqlite"], indirect=True)


async def cleared_after(monkeypatch, days):
    skip_ahead(monkeypatch, days * DAY)
    return await clearing.clear()


async def created(kind, setup):
    starter = next_game.Starter(kind, Membership(new_id()), new_id(), *[None] * 3)
    return await next_game.create(starter, setup)


async def test_a_game_that_was_only_opened_goes_after_thirty_days(monkeypatch):
    monkeypatch.setattr(clearing, "_CHAINS_AT_A_TIME", 2)
    states = [await visit(one) for one in (MinesweeperState, OmokState) * 2]
    await created(DRAW, draws.quick({}, Random(0)))
    assert (await cleared_after(monkeypatch, 29), await cleared_after(monkeypatch, 2)) == (0, 5)
    again = await reloaded(states[0])
    assert ("deleted" in again.alert.en, await games_stored()) == (True, 1)


async def test_opening_a_game_again_gives_it_another_thirty_days(monkeypatch):
    state = await visit(MinesweeperState)
    skip_ahead(monkeypatch, 20 * DAY)
    await reloaded(state)
    assert (await cleared_after(monkeypatch, 29), await cleared_after(monkeypatch, 2)) == (0, 1)


async def test_whatever_holds_something_of_a_players_stays(monkeypatch):
    await flag(await visit(MinesweeperState))
    inviting, sharing = await visit(MinesweeperState), await visit(MinesweeperState)
    link = await invitation(inviting)
    await sharing.share(sharing.game_id, True)
    await visit(OmokState, "opponent=online")
    await visit(MinesweeperState, address(["*..", "...", "..."]))
    await created(DRAW, draws.of_prizes([Prize("Tea", 1)], 5, Random(0)))
    await created(DRAW, of_names(["A", "B"], [Prize("Tea", 1)], Random(0)))
    await created(JIGSAW, NewPuzzle(photo="theirs"))
    assert (await cleared_after(monkeypatch, 400), await games_stored()) == (0, 8)
    restart()
    assert (await visit(MinesweeperState, link)).game_id == inviting.game_id


@pytest.mark.parametrize("played", [False, True])
async def test_an_old_link_leads_on_for_as_long_as_its_successor_stays(monkeypatch, played):
    state = await visit(MinesweeperState)
    first = state.game_id
    for width in ("10", "11"):
        await state._start(await state._from_address({"width": width}))
    if played:
        await flag(state)
    assert await cleared_after(monkeypatch, 31) == (0 if played else 3)
    restart()
    assert ((await visit(MinesweeperState, f"game={first}")).game_id == state.game_id) == played


async def test_a_move_that_races_with_the_clearing_is_kept_or_refused(monkeypatch):
    states = [await visit(MinesweeperState) for _ in range(15)]
    skip_ahead(monkeypatch, 31 * DAY)

    async def move_one_by_one():
        for state in reversed(states):
            await flag(state)

    await asyncio.gather(clearing.clear(), move_one_by_one())
    stored = await database().run(lambda db: set(db.scalars(sa.select(games.c.id))))
    assert stored == {state.game_id for state in states if not state.alert}


async def test_a_puzzles_images_go_with_the_last_game_that_uses_them(monkeypatch):
    for folder in ("own", "shared"):
        await created(JIGSAW, NewPuzzle(pieces=4, folder=folder))
        await files.save_derived(folder, {"image": b"pixels"})
    skip_ahead(monkeypatch, 20 * DAY)
    await created(JIGSAW, NewPuzzle(pieces=4, folder="shared"))
    assert await cleared_after(monkeypatch, 11) == 2
    assert (await files.exists("own"), await files.exists("shared")) == (False, True)


async def test_a_file_that_nothing_uses_goes_after_an_hour_without_any_upload(monkeypatch):
    await files.save_upload("photo", {"image": b"pixels"}, "ann")
    await files.save_derived("cut", {"image": b"pixels"}, "photo")
    await cleared_after(monkeypatch, 0.5 / 24)
    assert await files.exists("cut")
    await cleared_after(monkeypatch, 1 / 24)
    assert (await files.exists("cut"), await files.exists("photo")) == (False, True)


@on_sqlite
@pytest.mark.parametrize("name", ["format-1", "format-1-rooms", "format-1-evening"])
async def test_no_file_of_a_releases_games_is_cleared(monkeypatch, tmp_path, name):
    shutil.copy(Path(__file__).parents[1] / "frozen" / f"{name}.sqlite3", tmp_path / "games.db")

    def folders(db):
        return set(db.scalars(sa.select(files.folders.c.id)))

    stored = await database().run(folders)
    skip_ahead(monkeypatch, 4000 * DAY)
    await pruning.delete_unused_folders()
    assert await database().run(folders) == stored != set()


@on_sqlite
async def test_nothing_that_a_release_stored_is_cleared(monkeypatch, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "frozen" / "format-1.sqlite3", tmp_path / "games.db")
    stored = await database().run(lambda db: db.execute(games.select()).all())
    skip_ahead(monkeypatch, 4000 * DAY)
    for row in stored:
        await (await live_games.find(KINDS[row.kind], row.id)).log.postpone_clearing()
    assert (await cleared_after(monkeypatch, 31), await games_stored()) == (0, len(stored))
    restart()


@on_sqlite
async def test_a_running_site_clears_by_itself(monkeypatch):
    await visit(MinesweeperState)
    skip_ahead(monkeypatch, 31 * DAY)
    monkeypatch.setattr(clearing, "_FIRST_SECONDS", 0)
    monkeypatch.setattr("rxgames.table.workers.pool.close", lambda: None)
    async with lifespan(), asyncio.timeout(10):
        while await games_stored():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
