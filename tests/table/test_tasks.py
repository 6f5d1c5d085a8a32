"""What runs in the background goes on after a fault that nobody foresaw, and logs it."""

import asyncio
import time
from unittest.mock import AsyncMock

import pytest

from rxgames.minesweeper.state import MinesweeperState
from rxgames.omok.state import TicTacToeState
from rxgames.table import Due, Join, Refused
from rxgames.table.live import game as games
from rxgames.table.live.channel import Channel
from rxgames.table.live.tab import Tab
from rxgames.table.storage import players
from rxgames.table.storage.database import Unavailable
from tests.rooms.people import reloaded, skip_ahead
from tests.support.cluster import Redis
from tests.support.states import eventually, following, game_of, live_of, restart, visit
from tests.table.numbers import PLAYER, Begin, Take, kind, two_workers

on_sqlite = pytest.mark.parametrize("empty_database", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr("rxgames.table.retry._FIRST_PAUSE", 0.01)


def failing_once(work):
    faults = [KeyError("unforeseen")]

    def flaky(*arguments):
        if faults:
            raise faults.pop()
        return work(*arguments)

    return flaky


@on_sqlite
async def test_what_is_due_is_tried_again(migrated_database, caplog):
    think = failing_once(lambda: asyncio.sleep(0, Take(1)))
    live, _ = await two_workers(kind(due=lambda taken: None if taken else Due(0, think)))
    with live.visit(Tab("a")):
        await eventually(lambda: live.game == (1,))
    assert "unforeseen" in caplog.text


@pytest.mark.parametrize(
    ("broken", "fault", "words"),
    [
        ("rxgames.omok.computer.think", KeyError("unforeseen"), "failed on the server"),
        ("rxgames.omok.computer.think", Refused("table.busy"), "is busy"),
        ("rxgames.table.storage.store.append", Unavailable(), "cannot save"),
    ],
)
async def test_a_page_says_why_its_game_waits_until_it_goes_on(monkeypatch, broken, fault, words):
    monkeypatch.setattr("rxgames.omok.computer.think", AsyncMock(return_value=(0, 0)))
    state = await visit(TicTacToeState, "opponent=easy")
    await state.place(state.game_id, 1, 1)
    skip_ahead(monkeypatch, 1)
    async with following(state):
        with monkeypatch.context() as outage:
            outage.setattr(broken, AsyncMock(side_effect=fault))
            await eventually(lambda: state.stalled)
            assert words in state.stalled.en
            assert (await reloaded(state)).stalled == state.stalled
        await eventually(lambda: len(game_of(state).score.moves) == 2 and not state.stalled)


@on_sqlite
async def test_a_long_log_is_replayed_once_and_lets_other_work_in(migrated_database):
    numbers, replayed, seen = kind(reduce=lambda _, action: slowly(action.number)), [], {0}

    def slowly(number):
        replayed.append(time.sleep(0.001))
        return (number,)

    live = await games.create(numbers, Begin(by=PLAYER))
    for number in range(50):
        await live.play(Take(number, by=PLAYER))
    restart()
    replayed.clear()
    loading = asyncio.gather(*(games.find(numbers, live.id) for _ in range(3)))
    while not loading.done():
        seen.add(len(replayed))
        await asyncio.sleep(0)
    assert (len(replayed), seen >= set(range(50))) == (50, True)


@on_sqlite
async def test_the_roster_is_kept_up(migrated_database, monkeypatch, caplog):
    monkeypatch.setattr(players, "profiles", failing_once(players.profiles))
    live, _ = await two_workers(kind(seats=lambda _: 2))
    await live.record(lambda: Join(by="cd"))
    with live.visit(Tab("a")):
        await eventually(lambda: live.people.profiles)
    assert "unforeseen" in caplog.text


async def test_a_page_goes_on_showing_moves(monkeypatch, caplog):
    host = await visit(MinesweeperState)
    guest = await visit(MinesweeperState, f"game={host.game_id}")
    await host.mark_cell(host.game_id, 0, 0, "#", False)
    monkeypatch.setattr(MinesweeperState, "_show", failing_once(MinesweeperState._show))
    async with following(guest):
        await eventually(lambda: guest.recent == "0:F")
    assert "unforeseen" in caplog.text


async def test_a_page_whose_connection_has_gone_stops_following():
    state = await visit(MinesweeperState)
    tab = state._tab()
    task = asyncio.create_task(MinesweeperState.follow.fn(state))
    await eventually(lambda: live_of(state).visitors)
    tab.connected = lambda: False
    tab.wake()
    await eventually(task.done)
    assert not live_of(state).visitors


async def test_a_listener_that_fails_does_not_deafen_its_worker(services, tmp_path, caplog):
    speaker, hearer, heard = Channel(), Channel(), []
    with Redis(tmp_path) as redis, hearer.listen("topic", failing_once(heard.append)):
        tasks = [asyncio.create_task(one.run(redis.url)) for one in (speaker, hearer)]
        await eventually(lambda: speaker.tell("topic", b"hello") or heard)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    assert (heard[0], "unforeseen" in caplog.text) == (b"hello", True)
