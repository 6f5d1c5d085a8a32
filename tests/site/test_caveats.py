"""Wins that an older release stored get their caveats at the upgrade."""

from importlib import import_module

import pytest
import sqlalchemy as sa
from alembic.migration import MigrationContext
from alembic.operations import Operations

from rxgames.minesweeper.state import MinesweeperState
from rxgames.omok.puzzles.state import OmokPuzzleState
from rxgames.omok.state import TicTacToeState
from rxgames.table import Summary, days
from rxgames.table.storage import store
from rxgames.table.storage.database import database
from rxgames.table.storage.schema import bests, games
from tests.omok.puzzles.test_solving import attempt, solve
from tests.omok.test_state import O_WINS, pair, play
from tests.rooms.people import flag, team, win
from tests.support.listings import stored_game
from tests.support.states import game_of, visit

pytestmark = pytest.mark.usefixtures("migrated_database")


async def minesweeper_wins():
    for aids in ([], [("hint",)], [("show_odds", True), ("pause",), ("resume",)]):
        state = await visit(MinesweeperState, "width=16&height=16&mines=40")
        await state.open_cell(state.game_id, 8, 8)
        for handler, *arguments in aids:
            await getattr(state, handler)(state.game_id, *arguments)
        await win(state)
    await state.practise(state.game_id)
    await win(state)
    host, mate = await team()
    await flag(mate)
    await mate.mark_cell(mate.game_id, 0, 0, "F", False)
    await win(host)
    late = await visit(MinesweeperState, "daily=1")
    for _ in range(2):  # the first click only closes the day
        await late.open_cell(late.game_id, *divmod(game_of(late).setup.start, 16))
    await win(late, first=divmod(game_of(late).setup.start, 16))


async def omok_wins():
    alone = await visit(TicTacToeState, "opponent=human")
    await play(O_WINS[:1], alone)
    await alone.undo(alone.game_id)
    await play(O_WINS, alone)
    host, guest = await pair()
    await play(O_WINS[:1], host)
    await host.undo(host.game_id)
    await guest.answer_undo(guest.game_id, False)
    await play(O_WINS[1:], guest, host)
    puzzle = await visit(OmokPuzzleState)
    await attempt(puzzle, (0, 0))
    await puzzle.ask_hint(puzzle.game_id)
    await solve(puzzle)


def migrate_again(db):
    db.exec_driver_sql("ALTER TABLE games DROP COLUMN caveats")
    with Operations.context(MigrationContext.configure(db)):
        import_module("rxgames.table.storage.migrations.versions.0012_caveats").upgrade()


async def test_a_stored_win_that_was_too_fast_gives_way_to_its_players_next_best():
    for seconds in (0.07, 0.08, 9):
        game = await stored_game("ann", Summary("won", "9×9", seconds, True), seconds)
        for number in range(1, 11):
            await store.append(game, number, '{"type":"OpenCell","row":0,"col":0}', None)
    with database().engine.connect() as db:
        migrate_again(db)
        wins = sa.select(games.c.ranked, games.c.caveats).order_by(games.c.seconds)
        assert db.execute(wins).all() == [(False, "fast"), (False, "fast"), (True, "")]
        assert db.scalars(sa.select(bests.c.seconds)).all() == [9, 9]


async def test_the_migration_finds_the_caveats_that_a_replay_does(monkeypatch):
    monkeypatch.setattr(days, "today", lambda: "2020-02-02")
    await minesweeper_wins()
    await omok_wins()
    wins = sa.select(games.c.caveats).filter_by(status="won").order_by(games.c.played_at)
    with database().engine.connect() as db:
        replayed = [sorted(caveats.split()) for caveats in db.scalars(wins)]
        migrate_again(db)
        assert [sorted(caveats.split()) for caveats in db.scalars(wins)] == replayed
    assert [" ".join(caveats) for caveats in replayed] == [
        *("", "hint", "odds pause", "practice", "teammates", "late"),
        *("undo", "", "hint mistake"),
    ]
