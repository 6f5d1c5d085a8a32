"""The records are kept beside the games. They must always say what reading the games would."""

import itertools
import shutil
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sa
from alembic.migration import MigrationContext
from alembic.operations import Operations

from rxgames.minesweeper.results.rankings import leaders
from rxgames.site.games import KINDS
from rxgames.site.records import older
from rxgames.site.records.cards import Tally, cards, tallies
from rxgames.table import UNFINISHED, Summary
from rxgames.table.live.tab import player_id
from rxgames.table.storage import pruning
from rxgames.table.storage.database import database
from rxgames.table.storage.schema import VOID, games, seats
from tests.support.listings import stored_game

NAMES = ("a", "b", "c")
LEVELS = ("beginner", "expert")

pytestmark = pytest.mark.usefixtures("migrated_database")
on_sqlite = pytest.mark.parametrize("empty_database", ["sqlite"], indirect=True)


def result_for(player, row):
    if not row.winner and (row.seated or row.status != "draw"):
        return row.status
    if not row.seated:
        return VOID
    return "won" if row.winner == player else "lost"


def counted(player, rows):
    wins = [result_for(player, row) == "won" for row in rows]
    runs = [len(list(run)) if won else 0 for won, run in itertools.groupby(wins)]
    times = [row.seconds for row in itertools.compress(rows, wins) if row.ranked and row.seconds]
    drawn = sum(row.status == "draw" for row in rows)
    counts = len(rows), sum(wins), drawn, runs[-1], max(runs)
    return Tally(rows[0].kind, rows[0].level, *counts, min(times, default=None))


async def check_against_the_games():
    query = sa.select(games, seats.c["player", "seated"]).join(seats).where(seats.c.moved)
    rows = await database().run(lambda db: db.execute(query.order_by(games.c.played_at)).all())
    assert rows
    for player in {row.player for row in rows}:
        levels = {}
        for row in rows:
            decided = row.player == player and result_for(player, row) not in (*UNFINISHED, VOID)
            if decided and KINDS[row.kind].contest(row.level):
                levels.setdefault((row.kind, row.level), []).append(row)
        assert set(await tallies(player)) == {counted(player, it) for it in levels.values()}
    for level in LEVELS:
        wins = [r for r in rows if r.level == f"minesweeper.{level}" and r.ranked and r.seconds]
        bests = {}
        for row in sorted(wins, key=lambda row: row.seconds):
            bests.setdefault(row.host, (row.id, row.host, row.seconds))
        assert await leaders(f"minesweeper.{level}") == list(bests.values())


async def play_at_random(rng, times):
    for at in times:
        player, other = rng.sample(NAMES, 2)
        status = rng.choice(["won", "won", "won", "lost", "draw", "playing", VOID])
        others = [other] if rng.random() < 0.2 else []
        seconds = rng.randint(1, 9) if status == "won" else None
        winner = player_id(other) if others and status == "won" else ""
        summary = Summary(status, f"minesweeper.{rng.choice(LEVELS)}", seconds, not others, winner)
        await stored_game(player, summary, at * 20_000, others)


async def test_results_that_come_in_any_order_and_go_again():
    rng = Random(0)
    await play_at_random(rng, range(100, 160))
    await check_against_the_games()
    await play_at_random(rng, rng.sample(range(100), 20))
    await check_against_the_games()
    await pruning.delete_games(130 * 20_000)
    await check_against_the_games()
    await play_at_random(rng, range(200, 220))
    await check_against_the_games()


@on_sqlite
async def test_a_released_databases_records_are_carried_over(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "frozen" / "format-1.sqlite3", tmp_path / "games.db")
    await check_against_the_games()


async def test_the_migration_ranks_the_wins_that_are_stored_already():
    await play_at_random(Random(1), range(40))
    with database().engine.connect() as db:
        for table in ("bests", "tallies", "probes"):
            db.exec_driver_sql(f"DROP TABLE {table}")
        for index in ("wins", "moved_to", "clearable"):
            db.exec_driver_sql(f"DROP INDEX ix_games_{index}")
        for column in ("day", "timer", "timer_offset", "mistimed", "clearable", "moved_to"):
            db.exec_driver_sql(f"ALTER TABLE games DROP COLUMN {column}")
        db.exec_driver_sql("CREATE INDEX ix_games_level_seconds ON games (level, seconds)")
        with Operations.context(MigrationContext.configure(db)):
            import_module("rxgames.table.storage.migrations.versions.0006_upkeep").upgrade()
    await check_against_the_games()


@on_sqlite
async def test_reading_the_records_takes_no_more_steps_with_more_games():
    async def steps():
        taken = []

        def count(handler):
            return lambda db: db.connection.set_progress_handler(handler, 1)

        await database().run_slow(count(lambda: taken.append(None)))
        await cards(player_id("a"))
        await older.unscored(player_id("a"))
        await leaders("minesweeper.expert")
        await database().run_slow(count(None))
        return len(taken)

    async def wins(numbers):
        for at, player in itertools.product(numbers, ("a", None)):
            win, scores = (
                Summary("won", "minesweeper.expert", 9, True),
                {"speed": at, "no_flags": 9},
            )
            await stored_game(player or str(at), win, at, scores=scores)

    await wins(range(35))
    await steps()  # the first time also reads the schema
    few = await steps()
    await wins(range(35, 140))
    assert 0 < await steps() <= 1.05 * few
