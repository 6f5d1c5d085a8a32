"""The log on SQLite and on PostgreSQL, with a game that only counts."""

import asyncio
import threading
import time
from unittest.mock import AsyncMock

import msgspec
import pytest
import sqlalchemy as sa

import rxgames.site.games  # noqa: F401  (a game may add tables to the schema)
from rxgames.table import Due, Join, Refused
from rxgames.table.live.game import LiveGame
from rxgames.table.live.game_log import GameLog
from rxgames.table.live.tab import Tab
from rxgames.table.rules.actions import MoveOn
from rxgames.table.storage import history, players, store
from rxgames.table.storage.database import Unavailable, database, transaction
from rxgames.table.storage.schema import games
from tests.support.states import eventually
from tests.table.numbers import PLAYER, Begin, Take, kind, two_workers

pytestmark = pytest.mark.usefixtures("migrated_database")


async def test_an_action_is_stored_as_json_with_its_player_and_time():
    live, _ = await two_workers(kind())
    await live.play(Take(7, by=PLAYER))
    stored = msgspec.json.decode((await store.read("game", "numbers"))[1])
    assert stored == {
        "type": "Take",
        "number": 7,
        "by": PLAYER,
        "at": pytest.approx(time.time(), abs=60),
    }


async def test_workers_that_race_agree_on_one_order():
    both = await two_workers(kind())
    await asyncio.gather(*(both[n % 2].play(Take(n, by=PLAYER)) for n in range(40)))
    for live in both:
        await live.catch_up()
    assert both[0].game == both[1].game
    assert sorted(both[0].game) == list(range(40))


async def test_the_loser_of_a_race_is_refused():
    first, second = await two_workers(kind())
    await first.play(Take(1, by=PLAYER))
    await asyncio.sleep(0.002)
    with pytest.raises(Refused):
        await second.play(Take(1, by=PLAYER))


async def test_a_press_counts_once_at_any_worker_and_after_a_restart():
    both = await two_workers(kind(reduce=lambda taken, action: (*taken, action.number)))
    presses = [Take(n, by=PLAYER, press=f"page.{n}") for n in (1, 2, 10)]
    for press in presses:
        await asyncio.gather(*(live.play(press) for live in both))
    restarted = LiveGame(await GameLog.load("game", both[0].kind))
    for press in (*presses, Take(1, by=PLAYER, press="other.1")):
        await restarted.play(press)
    assert restarted.game == (1, 2, 10, 1)


async def test_a_press_that_had_no_effect_is_not_played_after_a_later_one():
    live, _ = await two_workers(kind())
    await live.play(Take(2, by=PLAYER, press="page.2"))
    await live.play(Take(1, by=PLAYER, press="page.1"))
    assert live.game == (2,)


async def test_saving_the_same_action_again_is_no_conflict():
    await two_workers(kind())
    assert [await store.append("game", 1, body, None) for body in "aab"] == [True, True, False]


async def test_what_is_due_happens_once_however_many_tabs_and_workers_wait():
    asked = []

    async def think():
        asked.append(None)
        return Take(len(asked))

    both = await two_workers(kind(due=lambda taken: None if taken else Due(0, think)))
    with both[0].visit(Tab("a")), both[0].visit(Tab("b")), both[1].visit(Tab("c")):
        await eventually(lambda: both[0].game and both[1].game)
    assert (len(asked), len(await store.read("game", "numbers"))) == (2, 2)


async def test_what_was_due_is_dropped_when_the_game_moves_on():
    thought = asyncio.get_running_loop().create_future()
    live, _ = await two_workers(kind(due=lambda taken: None if taken else Due(0, lambda: thought)))
    with live.visit(Tab("a")):
        await asyncio.sleep(0)
        await live.play(Take(5, by=PLAYER))
        assert thought.cancelled()
    assert live.game == (5,)


async def test_a_move_is_not_doubled_when_only_the_databases_answer_is_lost(monkeypatch):
    live, _ = await two_workers(kind(reduce=lambda taken, action: (*taken, action.number)))
    append = store.append

    async def unanswered(*row):
        monkeypatch.setattr(store, "append", append)
        await append(*row)
        raise Unavailable

    monkeypatch.setattr(store, "append", unanswered)
    await live.play(Take(1, by=PLAYER))
    assert live.game == (1,)


@pytest.mark.parametrize("saved", [False, True])
async def test_a_move_of_unknown_fate_is_called_so_and_appears_if_it_was_saved(monkeypatch, saved):
    live, _ = await two_workers(kind())
    append = store.append

    async def cut_off(*row):
        if saved:
            await append(*row)
        raise Unavailable(unanswered=True)

    with live.visit(Tab("a")):
        with monkeypatch.context() as outage, pytest.raises(Refused, match="cannot tell"):
            outage.setattr(store, "append", cut_off)
            outage.setattr(store, "read", AsyncMock(side_effect=Unavailable))
            await live.play(Take(1, by=PLAYER))
        await eventually(lambda: live.game == (1,) * saved)
        await live.play(Take(2, by=PLAYER))
    assert live.game == ((1, 2) if saved else (2,))


@pytest.mark.parametrize("empty_database", ["postgresql"], indirect=True)
async def test_a_connection_that_breaks_leaves_the_outcome_open():
    with pytest.raises(Unavailable) as broken:
        await database().run(
            lambda db: db.exec_driver_sql("SELECT pg_terminate_backend(pg_backend_pid())")
        )
    with pytest.raises(Unavailable) as refused:
        await database().run(lambda db: db.exec_driver_sql("SELECT 1 / 0"))
    assert (broken.value.unanswered, refused.value.unanswered) == (True, False)


async def test_a_slow_query_holds_up_no_move():
    live, _ = await two_workers(kind())
    moved = threading.Event()
    slow = [asyncio.create_task(database().run_slow(lambda _: moved.wait(10))) for _ in range(10)]
    await asyncio.sleep(0)
    await live.play(Take(1, by=PLAYER))
    moved.set()
    assert all(await asyncio.gather(*slow))


async def test_a_move_whose_player_leaves_while_it_is_written_reaches_the_others(monkeypatch):
    live, _ = await two_workers(kind(seats=lambda _: 2))
    writing, left, seat = threading.Event(), threading.Event(), store._relist
    monkeypatch.setattr(store, "_relist", lambda *row: (writing.set(), left.wait(), seat(*row)))
    with live.visit(Tab("a")):
        joining = asyncio.create_task(live.record(lambda: Join(by="cd")))
        await eventually(writing.is_set)
        joining.cancel()
        await asyncio.sleep(0.05)  # time enough to read the log too early
        left.set()
        await eventually(lambda: live.log.party.players == (PLAYER, "cd"))


async def test_a_commit_that_fails_does_not_swallow_later_moves():
    live, _ = await two_workers(kind())

    def fail_to_commit(db):
        db.exec_driver_sql(
            "CREATE TABLE late (game TEXT REFERENCES games DEFERRABLE INITIALLY DEFERRED)"
        )
        with transaction(db):
            db.exec_driver_sql("INSERT INTO late VALUES ('none')")

    with pytest.raises(Unavailable):
        await database().run(fail_to_commit)
    assert await store.append(live.id, 1, "{}", None)
    with database().engine.connect() as db:
        assert db.exec_driver_sql("SELECT count(*) FROM actions").scalar() == 2


async def test_a_worker_that_is_behind_catches_up_before_it_refuses():
    first, second = await two_workers(kind(seats=lambda _: 2))
    await first.record(lambda: Join(by="cd"))
    await second.play(Take(1, by="cd"))
    assert second.game == (1,)


async def test_a_log_of_several_pages_is_read_whole(monkeypatch):
    for module in ("log", "game_log"):
        monkeypatch.setattr(f"rxgames.table.live.{module}.PAGE", 4)
    first, second = await two_workers(kind())
    for number in range(13):
        await first.play(Take(number, by=PLAYER))
        assert (await GameLog.load("game", first.kind)).game == first.game
    await second.catch_up()
    assert (second.game, len(await second.log.actions())) == (tuple(range(13)), 14)


async def test_the_summary_row_keeps_up_with_a_long_game(monkeypatch):
    live, _ = await two_workers(kind())
    await live.play(Take(1, by=PLAYER))
    later = round(time.time()) + 3600
    monkeypatch.setattr(time, "time", lambda: later)
    await live.play(Take(2, by=PLAYER))
    assert await database().run(lambda db: db.scalar(sa.select(games.c.played_at))) == later


async def test_only_a_player_takes_up_a_game_that_was_left():
    live, _ = await two_workers(kind())
    await live.record(lambda: MoveOn("next", by=PLAYER))
    await live.log.append(Take(1))
    assert await history.latest(PLAYER, "numbers") is None
    await live.play(Take(2, by=PLAYER))
    assert await history.latest(PLAYER, "numbers") == "game"


async def test_leaving_a_game_keeps_the_time_of_its_last_move(monkeypatch):
    first, second = await two_workers(kind())
    later = round(time.time()) + 86400
    monkeypatch.setattr(time, "time", lambda: later)
    await first.play(Take(1, by=PLAYER))
    monkeypatch.setattr(time, "time", lambda: later + 86400)
    await second.record(lambda: MoveOn("next", by=PLAYER))
    row = sa.select(games.c.moved_on, games.c.played_at)
    assert await database().run(lambda db: db.execute(row).one()) == (True, later)


async def test_a_name_can_be_saved_from_several_tabs_at_once():
    names = [players.Profile(f"Ann {number}") for number in range(40)]
    await asyncio.gather(*(players.save(PLAYER, name) for name in names))
    assert (await players.profiles([PLAYER]))[PLAYER].nickname.startswith("Ann ")


async def many_games(count):
    return [await GameLog.create(f"game {n}", kind(), Begin(by=PLAYER)) for n in range(count)]


async def test_moves_that_wait_together_share_a_transaction_and_a_conflict_refuses_no_other():
    logs, statements = await many_games(16), []
    sa.event.listen(database().engine, "after_cursor_execute", lambda *e: statements.append(e[2]))
    assert all(await asyncio.gather(*(store.append(log.id, 1, "a", None) for log in logs)))
    assert len([one for one in statements if "INSERT" in one]) == 1

    await store.append(logs[3].id, 2, "first", None)
    await store.discard(logs[9].id)
    saved = await asyncio.gather(*(store.append(log.id, 2, "b", None) for log in logs))
    assert saved == [n not in (3, 9) for n in range(16)]
    last = [(await store.read(log.id, "numbers"))[-1:] for log in logs]
    assert last == [{3: ["first"], 9: []}.get(n, ["b"]) for n in range(16)]


async def test_a_conflict_leaves_the_rows_of_the_other_games_right():
    logs = await many_games(4)
    await store.append(logs[0].id, 1, "first", None)
    moves = (log.append(Take(1, by=PLAYER)) for log in logs)
    await asyncio.gather(*moves, return_exceptions=True)
    listed = sa.select(games.c.status).order_by(games.c.id)
    assert await database().run(lambda db: db.scalars(listed).all()) == ["ready", *["playing"] * 3]


async def test_instances_without_redis_see_each_others_moves():
    first, second = await two_workers(kind())
    with second.visit(Tab("a")):
        await asyncio.sleep(0)
        await first.play(Take(1, by=PLAYER))
        await eventually(lambda: second.game == (1,))
