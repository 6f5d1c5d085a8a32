"""A machine's clock may be set at any moment. No game's time changes because of that."""

import time

import pytest
import sqlalchemy as sa

from rxgames.minesweeper.results.rankings import leaders, standing
from rxgames.minesweeper.state import MinesweeperState
from rxgames.omok.state import OmokState
from rxgames.table.live import timer
from rxgames.table.storage import store
from rxgames.table.storage.database import database
from rxgames.table.storage.schema import games
from tests.rooms.people import reloaded, skip_ahead, win
from tests.support.states import game_of, restart, visit

pytestmark = pytest.mark.parametrize("empty_database", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def _still_clocks(migrated_database, monkeypatch):
    now = float(round(time.time()))
    monkeypatch.setattr(time, "time", lambda: now)
    monkeypatch.setattr(timer, "uptime", lambda: 1000.0)


def set_clock(monkeypatch, by):
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + by)


def reboot(monkeypatch):
    restart()
    monkeypatch.setattr(timer, "boot", lambda: "another")
    monkeypatch.setattr(timer, "uptime", lambda: 5.0)


async def thirty_seconds_into_a_game(monkeypatch):
    state = await visit(MinesweeperState, "width=16&height=16&mines=40")
    await state.open_cell(state.game_id, 8, 8)
    skip_ahead(monkeypatch, 30)
    return state


async def result_of_winning(state):
    await win(state, seconds=0)
    row = sa.select(games.c["seconds", "ranked"]).filter_by(id=state.game_id)
    seconds, ranked = await database().run(lambda db: db.execute(row).one())
    return round(seconds, 2), ranked


@pytest.mark.parametrize("step", [-60, -29.68, 60])
@pytest.mark.parametrize("restarted", [False, True])
async def test_a_thirty_second_win_takes_thirty_seconds(monkeypatch, step, restarted):
    state = await thirty_seconds_into_a_game(monkeypatch)
    set_clock(monkeypatch, step)
    if restarted:
        restart()
    state = await reloaded(state)
    assert (state.seconds, await result_of_winning(state)) == (30, (30, True))


async def test_after_a_reboot_a_game_goes_by_the_time_of_day(monkeypatch):
    state = await thirty_seconds_into_a_game(monkeypatch)
    reboot(monkeypatch)
    assert await result_of_winning(await reloaded(state)) == (30, True)


async def test_another_machine_goes_by_the_databases_clock(monkeypatch):
    async def lead():
        return 60

    state = await thirty_seconds_into_a_game(monkeypatch)
    reboot(monkeypatch)
    set_clock(monkeypatch, -60)
    monkeypatch.setattr(store, "clock_lead", lead)
    assert await result_of_winning(await reloaded(state)) == (30, True)


async def test_a_win_whose_time_is_unknown_is_not_ranked_and_says_so(monkeypatch):
    state = await thirty_seconds_into_a_game(monkeypatch)
    reboot(monkeypatch)
    set_clock(monkeypatch, -60)
    state = await reloaded(state)
    await state.open_cell(state.game_id, *divmod(game_of(state).cells.index(9), 16))
    restart()
    state = await reloaded(state)
    skip_ahead(monkeypatch, 25)
    assert await result_of_winning(state) == (25, False)
    assert "clock changed" in (await standing(state.game_id)).en
    for level in ("minesweeper.intermediate", "minesweeper.intermediate_no_guess"):
        assert await leaders(level) == []


async def test_nobody_loses_on_time_because_the_clock_was_put_forward(monkeypatch):
    state = await visit(OmokState, "opponent=human&clock=10")
    await state.place(state.game_id, 7, 7)
    set_clock(monkeypatch, 3600)
    assert (await reloaded(state)).status == "playing"
    skip_ahead(monkeypatch, 11)
    assert (await reloaded(state)).panel.over
