"""Today's puzzles in the lobby, the streak, and the result that is shared."""

import itertools
import re
import time
import uuid
from datetime import date, timedelta

import pytest

from rxgames.minesweeper.boards import daily as boards
from rxgames.minesweeper.state import MinesweeperState
from rxgames.site.today.panel import TodayState
from rxgames.table import daily, days
from rxgames.table.live import player_id
from tests.minesweeper.boards import address
from tests.support.listings import history_page
from tests.support.states import blank, game_of, restart, take_time, visit

_STARTS = (date(2300 + years, 1, 1) for years in itertools.count())


@pytest.fixture
def go_to(monkeypatch):
    """Sets the date, in days from one that no other test uses."""
    start = next(_STARTS)

    def go(later, start=start):
        monkeypatch.setattr(days, "today", lambda: str(start + timedelta(later)))

    go(0)
    return go


async def play(player, *, win=True, hint=False):
    state = await visit(MinesweeperState, "daily=1", player)
    game = game_of(state)
    cells = set(range(256)) - set(game.layout) if win else game.layout[:1]
    for _ in range(2):  # on a day that has ended, the first click only closes the day
        await state.open_cell(state.game_id, *divmod(game.setup.start, 16))
    take_time(state)
    if hint:
        await state.hint(state.game_id)
    for index in cells:
        await state.open_cell(state.game_id, *divmod(index, 16))
    return state


async def lobby(player):
    state = blank(TodayState, "/", player)
    await state.look_up()
    return state.day


@pytest.fixture
def player():
    return uuid.uuid4().hex


async def test_a_puzzle_gets_its_tick_when_solved_and_loses_it_the_next_day(go_to, player):
    await visit(MinesweeperState, "daily=1", player)
    before = await lobby(player)
    assert ({tick.words.en for tick in before.ticks}, before.report) == ({"Not played yet"}, None)
    await play(player)
    day = await lobby(player)
    assert [tick.solved for tick in day.ticks][:2] == [True, False]
    assert day.report.en.splitlines()[1].startswith("Minesweeper: Solved in 0:")
    assert not (await lobby("someone else")).ticks[0].solved
    go_to(1)
    day = await lobby(player)
    assert (day.ticks[0].solved, day.streak.en) == (False, "1-day streak")


@pytest.mark.parametrize(
    ("results", "streak"),
    [("WWW", 3), ("WWW-", 3), ("WWWL", 3), ("W-WW", 2), ("WLW", 1), ("WW--", 0)],
)
async def test_the_streak_counts_days_with_a_win(go_to, player, monkeypatch, results, streak):
    monkeypatch.setattr(daily, "_DAYS_AT_A_TIME", 2)
    for number, result in enumerate(results):
        go_to(number)
        if result != "-":
            await play(player, win=result == "W")
    assert await daily.streak([boards.BOARDS], player_id(player), days.today()) == streak


async def test_a_win_after_its_day_has_ended_earns_no_tick(go_to, player):
    go_to(0, date(2019, 3, 3))
    assert (await play(player)).status == "won"
    tick = (await lobby(player)).ticks[0]
    assert (tick.solved, tick.caveats.en) == (False, "after its day ended")


async def test_a_win_with_hints_says_so_wherever_it_is_shown(go_to, player):
    state = await play(player, hint=True)
    day, (row,) = await lobby(player), (await history_page(player)).games
    assert (day.ticks[0].solved, day.ticks[0].caveats.en) == (True, "with hints")
    assert re.fullmatch(r"Minesweeper: Solved in \S+ \(with hints\)", day.report.en.splitlines()[1])
    assert state.shared_result.words.ko.endswith("만에 성공 (힌트 사용)")
    assert row.caveats.en == "with hints"
    go_to(1)
    replay = await visit(MinesweeperState, f"game={state.game_id}")
    assert (state.caveat, replay.caveat.en) == (None, "This game was won with hints.")


async def test_a_hint_does_not_hide_that_the_day_ended_before_the_win(go_to, player):
    state = await visit(MinesweeperState, "daily=1", player)
    await state.open_cell(state.game_id, *divmod(game_of(state).setup.start, 16))
    await state.hint(state.game_id)
    take_time(state, days.end_of(days.today()) - time.time() + 1)
    for index in set(range(256)) - set(game_of(state).layout):
        await state.open_cell(state.game_id, *divmod(index, 16))
    assert state.shared_result.words.en.endswith("(with hints, after its day ended)")


async def test_the_day_ends_at_midnight_utc(player):
    assert 0 < (await lobby(player)).seconds_left <= 24 * 3600
    assert days.end_of("1970-01-02") == 48 * 3600


def test_the_time_zone_says_where_the_day_begins(monkeypatch):
    monkeypatch.setenv("RXGAMES_TIME_ZONE", "Asia/Seoul")
    midnight = days.end_of("1970-01-02")
    assert midnight == 39 * 3600
    assert (days.day_at(midnight - 1), days.day_at(midnight)) == ("1970-01-02", "1970-01-03")
    monkeypatch.setenv("RXGAMES_TIME_ZONE", "Europe/Berlin")
    assert days.end_of("2027-03-28") - days.end_of("2027-03-27") == 23 * 3600


async def test_a_change_of_the_time_zone_keeps_a_win_and_its_streak(go_to, player, monkeypatch):
    state = await visit(MinesweeperState, "daily=1", player)
    await state.open_cell(state.game_id, *divmod(game_of(state).setup.start, 16))
    take_time(state, days.end_of(days.today()) - time.time() - 3600)  # 08:00 the next day in Seoul
    for index in set(range(256)) - set(game_of(state).layout):
        await state.open_cell(state.game_id, *divmod(index, 16))
    monkeypatch.setenv("RXGAMES_TIME_ZONE", "Asia/Seoul")
    restart()
    again = await visit(MinesweeperState, f"game={state.game_id}", player)
    assert (game_of(again).status, again.panel.unranked) == ("won", "")
    assert (await lobby(player)).streak.en == "1-day streak"


async def test_a_shared_daily_leads_to_the_friends_own_attempt(go_to, player):
    result = (await play(player, win=False)).shared_result
    assert result.address == "/minesweeper?daily=1"
    assert result.words.en == f"Daily {days.today()} · Not solved"


async def test_practice_on_a_lost_daily_is_not_shared_as_the_days_win(go_to, player):
    state = await play(player, win=False)
    await state.practise(state.game_id)
    for index in set(range(256)) - set(game_of(state).layout):
        await state.open_cell(state.game_id, *divmod(index, 16))
    assert state.status == "won"
    assert "Daily" not in state.shared_result.words.en


async def test_only_its_player_shares_a_win_and_not_by_its_replay():
    state = await visit(MinesweeperState, address(["*....", *["....."] * 4]))
    assert state.shared_result is None
    await state.open_cell(state.game_id, 4, 4)
    assert state.shared_result.address == "/minesweeper"
    assert (await visit(MinesweeperState, f"game={state.game_id}")).shared_result is None
    await state.again(state.game_id)
    assert state.shared_result is None
