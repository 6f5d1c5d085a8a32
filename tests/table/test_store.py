"""The log on SQLite and on PostgreSQL, with a game that only counts."""

import asyncio
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import rxgames.site.games  # noqa: F401  (a game may add tables to the schema)
from rxgames.table import Action, Due, Kind, Refused, Summary, settings, store
from rxgames.table.database import Database, database
from rxgames.table.ledger import Ledger
from rxgames.table.room import Room
from rxgames.table.schema import metadata
from rxgames.table.tab import Tab
from tests.support import cluster
from tests.support.states import eventually

PLAYER = "ab"


class Begin(Action, frozen=True):
    pass


class Take(Action, frozen=True):
    number: int


def take(taken, action):
    if action.number in taken:
        raise Refused("table.beaten")
    return (*taken, action.number)


def kind(**more):
    return Kind(
        name="numbers",
        actions=Begin | Take,
        begin=lambda _: (),
        reduce=take,
        view=None,
        caption=None,
        summary=lambda taken: Summary("playing" if taken else "ready"),
        **more,
    )


@pytest.fixture(params=["sqlite", "postgresql"], autouse=True)
def empty_database(request, tmp_path, monkeypatch):
    database.cache_clear()
    if request.param == "sqlite":
        monkeypatch.setenv("RXGAMES_DATABASE_URL", f"sqlite:///{tmp_path}/games.db")
    else:
        server = request.getfixturevalue("postgres")
        server.execute("DROP SCHEMA public CASCADE", "CREATE SCHEMA public")
        monkeypatch.setenv("RXGAMES_DATABASE_URL", server.url)
    yield
    database.cache_clear()


@pytest.fixture(scope="module")
def postgres(services):
    with cluster.postgres() as running:
        yield running


async def two_workers(numbers):
    first = await Ledger.create("game", numbers, Begin(by=PLAYER))
    return Room(first), Room(await Ledger.load("game", numbers))


def test_the_migrations_give_the_schema():
    with database().engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_workers_that_start_together_migrate_once():

    start = [sys.executable, "-c", "from rxgames.table.database import database; database()"]
    with ThreadPoolExecutor(3) as together:
        assert list(together.map(subprocess.call, [start] * 3)) == [0] * 3
    with Database(settings.database_url()).engine.connect() as db:
        assert len(db.exec_driver_sql("SELECT * FROM alembic_version").all()) == 1


async def test_an_action_is_stored_as_json_with_its_player_and_time():
    room, _ = await two_workers(kind())
    await room.play(Take(7, by=PLAYER))
    stored = msgspec.json.decode((await store.read("game", "numbers"))[1])
    assert stored == {
        "type": "Take",
        "number": 7,
        "by": PLAYER,
        "at": pytest.approx(time.time(), abs=60),
    }


async def test_workers_that_race_agree_on_one_order():
    rooms = await two_workers(kind())
    await asyncio.gather(*(rooms[n % 2].play(Take(n, by=PLAYER)) for n in range(40)))
    for room in rooms:
        await room.catch_up()
    assert rooms[0].game == rooms[1].game
    assert sorted(rooms[0].game) == list(range(40))


async def test_the_loser_of_a_race_is_refused():
    first, second = await two_workers(kind())
    await first.play(Take(1, by=PLAYER))
    await asyncio.sleep(0.002)
    with pytest.raises(Refused):
        await second.play(Take(1, by=PLAYER))


async def test_saving_the_same_action_again_is_no_conflict():
    await two_workers(kind())
    assert [await store.append("game", 1, body, None) for body in "aab"] == [True, True, False]


async def test_what_is_due_happens_once_however_many_tabs_and_workers_wait():
    asked = []

    async def think():
        asked.append(None)
        return Take(len(asked))

    rooms = await two_workers(kind(due=lambda taken: None if taken else Due(0, think)))
    with rooms[0].visit(Tab("a")), rooms[0].visit(Tab("b")), rooms[1].visit(Tab("c")):
        await eventually(lambda: rooms[0].game and rooms[1].game)
    assert (len(asked), len(await store.read("game", "numbers"))) == (2, 2)


async def test_what_was_due_is_dropped_when_the_game_moves_on():
    async def think():
        return Take(0)

    room, _ = await two_workers(
        kind(due=lambda taken: None if taken else Due(time.time() + 0.5, think))
    )
    with room.visit(Tab("a")):
        await room.play(Take(5, by=PLAYER))
        await asyncio.sleep(0.7)
    assert room.game == (5,)


@pytest.mark.parametrize("empty_database", ["sqlite"], indirect=True)
async def test_sqlites_write_ahead_log_does_not_grow_without_end(tmp_path):
    await two_workers(kind())
    for number in range(1, 5000):
        await store.append("game", number, "{}", None)
    assert (tmp_path / "games.db-wal").stat().st_size < 2000 * 4096
