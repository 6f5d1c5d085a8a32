"""The history, and the lobby's Continue."""

import asyncio
import itertools
import shutil
import time
import uuid
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command, config

from rxgames.cards.draw.state import DrawState
from rxgames.jigsaw.pictures import album
from rxgames.jigsaw.state import JigsawState
from rxgames.minesweeper.state import MinesweeperState
from rxgames.omok.state import OmokState
from rxgames.site.games import KINDS
from rxgames.site.lobby import LobbyState
from rxgames.table import Summary, settings
from rxgames.table.live import game as live_games
from rxgames.table.live import game_log, player_id
from rxgames.table.profile import ProfileState
from rxgames.table.storage import history
from rxgames.table.storage.database import Database, database
from rxgames.table.storage.schema import actions, games, seats
from rxgames.ui.words import say
from tests.cards.drafting import organise
from tests.jigsaw.chooser import form_of
from tests.jigsaw.images import blotches, saved
from tests.rooms.people import cut, flag, opponents, skip_ahead, stones
from tests.support.listings import games_counted, history_page, id_in, offered, results, stored_game
from tests.support.states import blank, eventually, following, live_of, restart, visit

on_sqlite = pytest.mark.parametrize("empty_database", ["sqlite"], indirect=True)


async def test_a_row_has_the_date_the_result_and_the_opponent():
    host, guest = await opponents()
    await blank(ProfileState, "/", guest.secret).rename({"nickname": "Mina"})
    await stones(host, guest, count=9)
    [mine], [theirs] = [(await history_page(one.secret)).games for one in (host, guest)]
    assert (mine.game.en, mine.outcome.en, mine.others.en) == ("Omok", "Won", "against Mina")
    assert (theirs.outcome.en, mine.played_at) == ("Lost", pytest.approx(time.time(), abs=120))
    assert mine.address == f"/omok?game={host.game_id}&review=1"


async def test_a_puzzle_shows_its_photo_until_that_is_deleted_and_then_has_no_result():
    state = await visit(JigsawState, "picture=3&cols=2&rows=2&limit=0")
    await (await cut(state)).place_tile(state.game_id, 0, 0, None)
    photo = await album.add(saved(blotches(200, 150), "JPEG"), state.seat.player)
    await form_of(state).open_form(state.game_id)
    await form_of(state).choose_photo(photo)
    await form_of(state).start_chosen()
    await (await cut(state)).place_tile(state.game_id, 0, 0, None)
    own, built_in = (await history_page(state.secret)).games
    assert (own.picture[:15], built_in.picture) == ("data:image/webp", "/pictures/3.webp")
    await state.delete_photo(photo)
    own, _ = (await history_page(state.secret)).games
    assert (own.picture, own.outcome.en, await games_counted(state.secret)) == ("", "No result", 0)


async def test_a_prize_draw_is_in_its_hosts_history_without_a_pick():
    host = await visit(DrawState)
    await organise(host, title="Party", prizes="Tea", cards="4")
    [row] = (await history_page(host.secret)).games
    assert (row.title.en, await offered(host.secret)) == ("Party", [host.game_id])


async def test_an_untitled_draw_is_listed_by_its_mode():
    host = await visit(DrawState)
    await organise(host, title="", prizes="Tea", cards="4")
    [row] = (await history_page(host.secret)).games
    assert (row.game.en, row.title) == ("Prize draw", say("draw.mode_prizes"))


async def test_pages_lead_through_every_game_and_back(empty_database):
    # Many share a time, so that only the id can order them.
    played = [await stored_game("me", Summary("won", "4×4"), at // 4) for at in range(45)]
    await stored_game("me", Summary("lost", "omok.easy"), 99, kind="omok")
    await stored_game("someone else", Summary("won", "4×4"), 5)
    pages = [await history_page("me", "/history?kind=minesweeper")]
    while pages[-1].older:
        pages.append(await history_page("me", pages[-1].older))
    rows = [row for page in pages for row in page.games]
    assert ([len(page.games) for page in pages], pages[0].newer) == ([20, 20, 5], "")
    assert sorted(map(id_in, rows)) == sorted(played)
    assert [row.played_at for row in rows] == sorted((at // 4 for at in range(45)), reverse=True)
    for before, page in itertools.pairwise(pages):
        assert (await history_page("me", page.newer)).games == before.games
    assert len(await results("me")) == 46


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("kind=chess", "must be one of"),
        ("before=nan~" + "A" * 16, "first"),
        ("after=1~%00", "first"),
    ],
)
async def test_a_bad_address_says_so_and_shows_the_first_page(query, message):
    state = await visit(MinesweeperState)
    await flag(state)
    page = await history_page(state.secret, f"/history?{query}")
    assert (message in page.alert.en, len(page.games)) == (True, 1)


@on_sqlite
@pytest.mark.parametrize("kind", ["", "omok"])
async def test_the_database_does_the_same_work_for_ten_times_the_games(empty_database, kind):
    """SQLite counts the steps of its virtual machine, so this needs no clock."""

    async def steps_with(count):
        player, counted = uuid.uuid4().hex, []
        for at in range(count):
            await stored_game(player, Summary("won"), at, kind="omok" if at < 30 else "jigsaw")

        def count_steps(db, on):
            handler = (lambda: counted.append(1)) if on else None
            db.connection.driver_connection.set_progress_handler(handler, 1)

        await database().run(lambda db: count_steps(db, True))
        await history.played(player_id(player), kind, history.Cursor(25, ""), 21, newer=False)
        await history.played(player_id(player), kind, None, 21, newer=False)
        await history.offered(player_id(player), None, 6)
        await history.latest(player_id(player), "omok")
        await database().run(lambda db: count_steps(db, False))
        return len(counted)

    few = await steps_with(60)
    assert await steps_with(600) == pytest.approx(few, rel=0.05)


async def test_continue_reaches_every_game_with_a_move_in_it():
    state, begun = await visit(MinesweeperState), []
    for level in ["expert", "beginner"] * 6:
        await state.choose_level(level, True, "")
        await flag(state)
        begun.append(state.game_id)
    await state.choose_level("intermediate", True, "")
    assert sorted(await offered(state.secret)) == sorted(begun)
    assert (await offered(state.secret))[-1] == begun[0]
    assert await offered("someone else") == []


async def test_a_dismissed_game_stays_in_the_history_and_returns_with_a_move():
    state = await visit(MinesweeperState)
    await flag(state)
    lobby = blank(LobbyState, "/", state.secret)
    await lobby.look_up()
    [row] = lobby.unfinished
    assert row.caption.en == "Beginner Minesweeper · 0% cleared"
    for _ in range(2):
        await lobby.dismiss(row.kind, row.id)
    restart()
    assert (lobby.unfinished, await offered(state.secret)) == ((), [])
    assert await results(state.secret) == {row.id: "unfinished"}
    await flag(state, 1)
    assert await offered(state.secret) == [row.id]


@pytest.mark.parametrize("first", [offered, results])
async def test_a_game_whose_time_ran_out_unseen_is_over(monkeypatch, first):
    state = await visit(OmokState, "opponent=human&clock=10")
    await state.place(state.game_id, 7, 7)
    tiles = await cut(await visit(JigsawState, "cols=2&rows=2", state.secret))
    await tiles.place_tile(tiles.game_id, 0, 0, None)
    assert len(await offered(state.secret)) == 2
    restart()
    skip_ahead(monkeypatch, 86400)
    ended = {state.game_id: "finished", tiles.game_id: "lost"}
    assert await first(state.secret) == ([] if first is offered else ended)


async def test_the_migration_lists_old_games_as_their_logs_do(tmp_path, monkeypatch):
    copy = shutil.copy(Path(__file__).parents[1] / "frozen" / "format-1.sqlite3", tmp_path)
    monkeypatch.setenv("RXGAMES_DATABASE_URL", f"sqlite:///{copy}")
    database.cache_clear()
    try:
        stored = await database().run(lambda db: db.execute(sa.select(games)).all())
        rows = await database().run(lambda db: db.execute(sa.select(seats)).all())
        expected = {}
        for game in stored:
            log = await game_log.GameLog.load(game.id, kind := KINDS[game.kind])
            for player, row in game_log._attendance(kind, log.game, log.party, log.summary).items():
                expected[game.id, player] = tuple(row)
        assert {(r.game, r.player): (r.seated, r.moved, r.offered) for r in rows} == expected
        moved_in = {game for (game, player), row in expected.items() if row[1]}
        assert set(await results("host")) | set(await results("guest")) == moved_in
        assert len(moved_in) > 10
    finally:
        database.cache_clear()


async def test_the_migration_corrects_whose_old_results_they_are(empty_database):
    host, mate = player_id("host"), player_id("mate")
    logs = {
        "A" * 16: ("won", [("Join", mate), ("PlaceTile", mate), ("MoveOn", host)]),
        "B" * 16: ("lost", [("PlaceTile", host), ("PhotoDeleted", host)]),
        "C" * 16: ("playing", [("Join", mate), ("PlaceTile", host), ("MoveOn", host)]),
    }
    with Database(settings.database_url()).engine.connect() as db:
        alembic = config.Config(attributes={"connection": db})
        alembic.set_main_option("script_location", "rxgames.table.storage:migrations")
        command.upgrade(alembic, "0004")
        old_seats = sa.table("seats", sa.column("player"), sa.column("game"))
        for game, (status, log) in logs.items():
            summary = {"status": status, "level": "4×4", "seconds": 9, "ranked": True, "winner": ""}
            about = {"kind": "jigsaw", "host": host, "moved_on": True, "played_at": 1}
            db.execute(games.insert(), {"id": game, **summary, **about})
            db.execute(old_seats.insert(), [{"game": game, "player": one} for one in (host, mate)])
            for number, (name, by) in enumerate([("NewPuzzle", host), *log]):
                body = f'{{"type":"{name}","by":"{by}"}}'
                db.execute(
                    actions.insert(), {"game": game, "number": number, "version": 1, "body": body}
                )
    seen = [
        {
            one.cursor.game[0]: one.result
            for one in await history.played(player, "", None, 9, newer=False)
        }
        for player in (host, mate)
    ]
    assert seen == [{"B": "void", "C": "playing"}, {"A": "won"}]
    assert [one.cursor.game[0] for one in await history.offered(host, None, 9)] == ["C"]
    owner = sa.select(games.c.host).where(games.c.status == "won")
    assert await database().run(lambda db: db.scalar(owner)) == mate


@pytest.mark.parametrize(("press", "shown", "rows"), [("Show more", 5, 10), ("Remove", 10, 10)])
async def test_continue_keeps_its_length_when_its_state_has_expired(press, shown, rows):
    """Reflex then runs the handler on a blank State, and `on_load` after it."""
    for _ in range(12):
        state = await visit(MinesweeperState, "width=9&height=9", "many games")
        await flag(state)
    lobby = blank(LobbyState, "/", state.secret)
    if press == "Show more":
        await lobby.show_more(shown)
    else:
        await lobby.dismiss("minesweeper", state.game_id, shown)
    await lobby.look_up()
    assert len({game.id for game in lobby.unfinished}) == rows


async def test_lists_load_no_game_and_show_the_last_move_before_its_page_was_closed():
    state = await visit(OmokState, "opponent=human")
    async with following(state):
        await eventually(lambda: live_of(state).visitors)
        for col in range(3):
            await state.place(state.game_id, 7, col)
    await asyncio.gather(*live_games._describing)
    restart()
    lobby = blank(LobbyState, "/", state.secret)
    await lobby.look_up()
    assert await results(state.secret) == {state.game_id: "unfinished"}
    assert ("3 moves" in lobby.unfinished[0].caption.en, live_of(state)) == (True, None)


async def test_a_game_that_was_stored_without_a_description_is_loaded_once():
    state = await visit(MinesweeperState)
    await flag(state)
    undescribed = games.update().filter_by(id=state.game_id).values(description="")
    await database().run(lambda db: db.execute(undescribed))
    loaded = []
    for _ in range(2):
        restart()
        assert await offered(state.secret) == [state.game_id]
        loaded.append(live_of(state) is not None)
    assert loaded == [True, False]
