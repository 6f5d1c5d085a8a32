"""The table, seen through Minesweeper's State."""

import asyncio

import pytest
import sqlalchemy as sa

from rxgames.minesweeper.state import MinesweeperState
from rxgames.omok.state import TicTacToeState
from rxgames.site.records.cards import tallies
from rxgames.table import PLAYERS_PER_TEAM, limits
from rxgames.table.live import game as live_games
from rxgames.table.profile import ProfileState
from rxgames.table.storage import history, store
from rxgames.table.storage.database import Unavailable, database
from rxgames.table.storage.schema import actions, games
from rxgames.table.storage.schema import games as game_rows
from tests.minesweeper.boards import address, compose
from tests.support.listings import offered
from tests.support.states import blank, eventually, following, game_of, restart, update, visit

FIELD = address(["*....", ".....", ".....", "...*.", "...*."])


def shown(state):
    return compose(state.snapshot, state.earlier, state.recent)


async def begun(player=None):
    state = await visit(MinesweeperState, FIELD, player)
    await state.open_cell(state.game_id, 1, 1)
    return state


async def guest_of(host):
    return await visit(MinesweeperState, f"game={host.game_id}")


@pytest.mark.parametrize("row", ["abc", 1.5, None, [1], True, -1, 5, 10**30, "\ud800"])
async def test_a_wrong_argument_changes_nothing(row):
    state = await begun()
    before = game_of(state)
    await state.open_cell(state.game_id, row, 0)
    assert game_of(state) is before
    assert state.alert


@pytest.mark.parametrize("game_id", ["", "A" * 16, None, ["x"], "\0" * 16])
async def test_a_move_in_no_game_is_refused(game_id):
    state = await begun()
    await state.mark_cell(game_id, 0, 0, "#", False)
    assert "no game at that link" in state.alert.en
    assert "F" not in shown(state)


async def test_an_unknown_link_says_so_and_opens_the_players_own_game():
    mine = await begun()
    state = await visit(MinesweeperState, "game=nonsense", mine.secret)
    assert (state.game_id, "no game at that link" in state.alert.en) == (mine.game_id, True)


async def test_the_bare_route_resumes_an_unfinished_game_but_not_a_finished_one():
    state = await begun()
    assert (await visit(MinesweeperState, "", state.secret)).game_id == state.game_id
    await state.open_cell(state.game_id, 0, 0)
    anew = await visit(MinesweeperState, "", state.secret)
    assert (anew.status, anew.panel.width) == ("ready", 5)


async def test_a_link_lets_a_stranger_watch_but_not_play():
    host = await begun()
    guest = await guest_of(host)
    await guest.mark_cell(guest.game_id, 0, 0, "#", False)
    assert (guest.alert.en, shown(guest)) == ("You are watching someone else's game.", shown(host))
    await guest.share(guest.game_id, True)
    assert not guest.seat.seated


async def test_a_handlers_refusal_stays_on_show_until_the_players_next_press():
    state = await begun()
    await state.start_custom({"width": "1"})
    refusal = "Width must be a whole number from 5 to 100."
    assert state.alert.en == refusal
    await state.look_up_rank(state.game_id)  # the page asks for this by itself
    assert (state.alert.en, state.refusals) == (refusal, 1)
    await state.start_custom({"width": "6"})
    assert (state.alert, state.panel.width) == (None, 6)


async def test_a_spectators_new_game_is_their_own():
    host = await begun()
    guest = await guest_of(host)
    await guest.again(guest.game_id)
    assert guest.seat.seated
    assert await offered(host.secret) == [host.game_id]


async def test_teammates_play_one_board_until_the_host_closes_it():
    host = await begun()
    guest = await guest_of(host)
    async with following(host, guest):
        await host.share(host.game_id, True)
        await eventually(lambda: guest.seat.seated)
        await guest.mark_cell(guest.game_id, 0, 0, "#", False)
        await eventually(lambda: shown(host)[0] == "F")
        await guest.share(guest.game_id, False)
        assert guest.alert.en == "Only the host can do that."
        await host.share(host.game_id, False)
        await eventually(lambda: not guest.seat.seated)
    assert await offered(guest.secret) == []


async def test_a_game_cannot_be_opened_as_another_kind():
    mines = await begun()
    state = await visit(TicTacToeState, f"game={mines.game_id}")
    assert "no game at that link" in state.alert.en


async def test_the_loser_of_a_race_for_a_cell_is_told():
    host = await begun()
    await host.share(host.game_id, True)
    guest = await guest_of(host)
    await asyncio.gather(
        host.open_cell(host.game_id, 2, 2), guest.mark_cell(host.game_id, 2, 2, "#", False)
    )
    assert (host.alert, guest.alert.en) == (None, "Someone else got there first.")


async def test_everyone_follows_the_host_to_the_next_game():
    host = await begun()
    await host.share(host.game_id, True)
    guest, first = await guest_of(host), host.game_id
    async with following(guest):
        await host.choose_level("expert", True, "")
        await eventually(lambda: guest.game_id == host.game_id)
    assert guest.seat.seated
    assert (await visit(MinesweeperState, f"game={first}")).game_id == first


async def test_two_players_asking_for_another_game_at_once_get_the_same():
    host = await begun()
    await host.share(host.game_id, True)
    guest, first = await guest_of(host), host.game_id
    await host.open_cell(first, 0, 0)
    await asyncio.gather(host.again(first), guest.again(first))
    assert host.game_id == guest.game_id != first


async def test_a_late_click_on_a_finished_game_does_not_split_the_team():
    host = await begun()
    await host.share(host.game_id, True)
    guest, first = await guest_of(host), host.game_id
    await host.open_cell(first, 0, 0)
    await host.again(first)
    await guest.mark_cell(first, 4, 4, "#", False)
    await guest.again(first)
    assert guest.game_id == host.game_id


async def test_a_result_stays_with_those_who_played():
    host = await begun()
    await host.share(host.game_id, True)
    mate, idler = await guest_of(host), await guest_of(host)
    await mate.mark_cell(host.game_id, 4, 4, "#", False)
    await host.open_cell(host.game_id, 0, 0)
    latecomer = await guest_of(host)
    played = [len(await tallies(one.seat.player)) for one in (host, mate, idler, latecomer)]
    await host.share(host.game_id, False)
    assert (played, len(await tallies(mate.seat.player))) == ([1, 1, 0, 0], 1)


async def test_a_press_on_a_deleted_game_says_so_and_leads_to_a_new_game():
    state = await begun()
    first = state.game_id
    await database().run(lambda db: db.execute(games.delete().where(games.c.id == first)))
    await state.again(first)
    await update(state)
    assert ("deleted" in state.alert.en, state.game_id != first) == (True, True)


async def test_leaving_a_page_while_it_loads_starts_no_game(monkeypatch):
    state = blank(MinesweeperState, f"/minesweeper?game={'A' * 16}", "in a hurry")
    monkeypatch.setattr(store, "read", lambda *_: asyncio.Event().wait())
    sitting = asyncio.create_task(state.sit())
    await asyncio.sleep(0)
    monkeypatch.undo()
    sitting.cancel()
    await asyncio.wait([sitting])
    assert await history.latest(state._tab().player, "minesweeper") is None


async def test_a_link_is_not_given_up_because_the_database_failed_once(monkeypatch):
    async def fail_once(*_):
        monkeypatch.undo()
        raise Unavailable

    host = await begun()
    monkeypatch.setattr(store, "read", fail_once)
    restart()
    guest = await guest_of(host)
    async with following(guest):
        await eventually(lambda: guest.game_id)
    assert (guest.game_id, guest.alert) == (host.game_id, None)


async def test_a_team_has_a_limit():
    host = await begun()
    await host.share(host.game_id, True)
    guests = [await guest_of(host) for _ in range(PLAYERS_PER_TEAM)]
    assert [guest.seat.seated for guest in guests] == [True] * 19 + [False]
    await guests[-1].mark_cell(host.game_id, 0, 0, "#", False)
    assert "its 20 players already" in guests[-1].alert.en


async def test_a_game_has_a_limit(monkeypatch):
    monkeypatch.setattr(live_games, "ACTIONS_PER_GAME", 2)
    state = await begun()
    await state.mark_cell(state.game_id, 0, 0, "#", False)
    assert "limit of 2 moves" in state.alert.en
    await state.share(state.game_id, True)
    assert not state.seat.shared


async def test_new_games_have_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "_games_by_player", limits.Rate(2, 60, "table.too_many_games"))
    state = await begun()
    await state.again(state.game_id)
    second = state.game_id
    await state.again(second)
    assert (state.game_id, "the limit is 2 a minute" in state.alert.en) == (second, True)


async def test_people_see_who_is_here_and_their_names():
    host = await begun()
    guest = await guest_of(host)

    def roster():
        return [(person.playing, person.here) for person in host.roster.people]

    async with following(host):
        async with following(guest):
            await eventually(lambda: roster() == [(True, True), (False, True)])
            token = guest.router.session.client_token
            await blank(ProfileState, "/", guest.secret, token).rename({"nickname": " 하늘\u202e "})
            await eventually(lambda: host.roster.people[1].name.en == "하늘")
        await eventually(lambda: roster() == [])


async def test_the_background_task_ticks_the_timer():
    state = await begun()
    async with following(state):
        await eventually(lambda: state.seconds >= 1)


async def test_a_wiped_state_keeps_its_player_and_its_game():
    state = await begun()
    wiped = blank(MinesweeperState, "/minesweeper", "", state.router.session.client_token)
    await wiped.mark_cell(state.game_id, 0, 0, "#", False)
    assert (wiped.alert, wiped.game_id, shown(wiped)[0]) == (None, state.game_id, "F")


async def test_a_move_that_is_not_saved_is_not_shown():
    state = await begun()
    jam = "CREATE TRIGGER jam BEFORE INSERT ON actions BEGIN DELETE FROM nowhere; END"
    await database().run(lambda db: db.exec_driver_sql(jam))
    try:
        await state.mark_cell(state.game_id, 0, 0, "#", False)
    finally:
        await database().run(lambda db: db.exec_driver_sql("DROP TRIGGER jam"))
    assert ("cannot" in state.alert.en, shown(state)[0]) == (True, "#")
    restart()
    assert shown(await visit(MinesweeperState, "", state.secret))[0] == "#"


async def test_the_database_never_holds_a_players_secret():
    state = await begun()
    with database().engine.connect() as db:
        tables = sa.inspect(db).get_table_names()
        stored = repr([db.exec_driver_sql(f"SELECT * FROM {name}").all() for name in tables])
    assert state.seat.player in stored
    assert state.secret not in stored


@pytest.mark.parametrize(
    ("number", "body"),
    [(0, '{"type":"Newer"}'), (1, "{"), (1, '{"type":"FlagCell","row":99,"col":0}')],
)
async def test_a_log_that_does_not_replay_blocks_nothing_else(number, body):
    player = f"rolled back to {body}"
    other = await visit(TicTacToeState, "opponent=human", player)
    await other.place(other.game_id, 0, 0)
    broken = (await begun(player)).game_id
    damage = actions.update().filter_by(game=broken, number=number).values(body=body)
    await database().run(lambda db: db.execute(damage))
    restart()
    assert await offered(player) == [broken, other.game_id]
    await database().run(
        lambda db: db.execute(game_rows.update().filter_by(id=broken).values(description=""))
    )
    assert await offered(player) == [other.game_id]
    state = await visit(MinesweeperState, f"game={broken}", player)
    assert "newer version" in state.alert.en
    assert state.game_id not in ("", broken)
    assert body in await store.read(broken, "minesweeper")
