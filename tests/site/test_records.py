import secrets
import time
from importlib import import_module

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations

from rxgames.minesweeper.results.rankings import standing
from rxgames.minesweeper.state import MinesweeperState
from rxgames.site.records import older
from rxgames.site.records.state import RecordsState
from rxgames.table import Summary, days
from rxgames.table.live.tab import player_id
from rxgames.table.storage import pruning
from rxgames.table.storage.database import database
from tests.support.listings import stored_game
from tests.support.states import blank, game_of, take_time, visit

EXPERT = "minesweeper.expert_no_guess"

pytestmark = pytest.mark.usefixtures("migrated_database")


async def result(player, summary, days_ago=0, others=(), kind="minesweeper", day=""):
    return await stored_game(player, summary, time.time() - days_ago * 86400, others, kind, day)


async def records(player, query=""):
    state = blank(RecordsState, f"/records{query}", player)
    await state.look_up()
    return state


async def test_bests_win_rate_and_streaks():
    games = [("won", 90, True), ("won", 80, True), ("won", 5, False), ("lost", None, True)]
    for age, (status, seconds, ranked) in enumerate(
        [*games, ("won", 85, True), ("playing", None, True)]
    ):
        await result("me", Summary(status, EXPERT, seconds, ranked), days_ago=9 - age)
    [card] = (await records("me")).cards
    assert (card.level.en, card.win_rate) == ("Expert, no guessing", "80%")
    assert card.bests["time"].text == "1:20.00"
    assert (card.tally.played, card.tally.streak, card.tally.longest_streak) == (5, 1, 3)
    assert card.charts["time"].dots == "M0,0h0M120,56h0M240,28h0"
    assert card.charts["time"].trend == "0,0 120,28 240,28"


async def test_between_two_players_only_the_winner_has_won():
    await result("me", Summary("won", "3×3", winner=player_id("you")), others=["you"])
    assert [(await records(player)).cards[0].tally.won for player in ("me", "you")] == [0, 1]


@pytest.mark.parametrize(
    ("kind", "level"),
    [
        ("draw", "draw.mode_quick"),
        ("draw", "draw.mode_prizes"),
        ("omok", "omok.human"),
        ("tic-tac-toe", "omok.human"),
        ("no-longer-offered", ""),
    ],
)
async def test_what_is_no_contest_is_no_win(kind, level):
    await result("me", Summary("won", level), kind=kind)
    await result("me", Summary("draw", "omok.hard"), kind="omok")
    [card] = (await records("me")).cards
    assert (card.level.en, card.win_rate, card.tally.drawn) == ("3 dan", "0%", 1)


async def test_the_page_opens_at_what_was_played_last():
    await result("me", Summary("won", EXPERT, 90, True), days_ago=4)
    await result("me", Summary("won", "minesweeper.intermediate", 40, True), days_ago=3)
    await result("me", Summary("lost", "minesweeper.beginner", None, True), days_ago=2)
    await result("me", Summary("won", "4×4", 20, True), days_ago=1, kind="jigsaw")
    state = await records("me")
    levels = [card.level.en for card in state.cards]
    assert levels == ["4×4", "Beginner", "Intermediate", "Expert, no guessing"]
    assert [entry.score for entry in state.entries] == ["0:40.00"]


async def test_the_tables_hold_each_players_best_ranked_win():
    best = await result("me", Summary("won", EXPERT, 50, True), days_ago=2)
    await result("me", Summary("won", EXPERT, 59, True))
    await result("you", Summary("won", EXPERT, 55, True))
    await result("aided", Summary("won", EXPERT, 1, False))
    await result("guesser", Summary("won", "minesweeper.expert", 2, True))
    state = await records("me")
    await state.choose({"level": "expert", "day": "all"})
    assert [(entry.score, entry.you) for entry in state.entries] == [
        ("0:50.00", True),
        ("0:55.00", False),
    ]
    assert state.entries[0].address == f"/minesweeper?game={best}&review=1"
    await state.choose({"level": "expert", "day": "today"})
    assert [entry.score for entry in state.entries] == ["0:55.00", "0:59.00"]


async def test_todays_daily_table_leaves_out_an_older_board_finished_today():
    for player, day, seconds in (("late", "2000-01-01", 10), ("me", days.today(), 20)):
        await result(player, Summary("won", "minesweeper.daily", seconds, True), day=day)
    assert [entry.score for entry in (await records("me")).entries] == ["0:20.00"]
    past = await records("me", "?level=daily&day=2000-01-01")
    assert [entry.score for entry in past.entries] == ["0:10.00"]
    assert (len(past.past_days), past.past_days[-1]) == (31, "2000-01-01")
    assert "year-month-day" in (await records("me", "?level=daily&day=1/2/2000")).alert.en


async def test_a_win_says_where_it_leaves_its_player():
    await result("fast", Summary("won", EXPERT, 40, True))
    await result("fast", Summary("won", EXPERT, 45, True))
    await result("slow", Summary("won", EXPERT, 70, True))
    await result("elsewhere", Summary("won", "minesweeper.expert", 2, True))
    wins = [(50, True), (60, True), (1, False)]
    best, slower, aided = [await result("me", Summary("won", EXPERT, *win)) for win in wins]
    assert (await standing(best)).en == "Your best yet! That is no. 2 of 3."
    assert (await standing(slower)).en == "Your best is 0:50.00, no. 2 of 3."
    assert await standing(aided) is None


async def test_a_daily_win_is_ranked_on_its_own_board():
    for player, day, seconds in (("earlier", "1", 5), ("rival", "2", 10), ("me", "2", 20)):
        game = await result(player, Summary("won", "minesweeper.daily", seconds, True), day=day)
    assert (await standing(game)).en.startswith("No. 2 of 2 ")


async def test_each_score_has_its_own_best_which_goes_with_its_game():
    wins = [
        (50, {"speed": 2.0, "efficiency": 0.5}),
        (60, {"speed": 3.0, "efficiency": 0.7, "no_flags": 60}),
        (70, {"speed": 1.0, "efficiency": 1.25}),
        (80, {"speed": 1.5, "efficiency": 0.9, "no_flags": 80}),
    ]
    for at, (seconds, scores) in enumerate(wins):
        await stored_game("me", Summary("won", EXPERT, seconds, True), at * 50_000, scores=scores)
    await stored_game("me", Summary("won", EXPERT, 9, False), 200_000, scores={"speed": 9.0})
    await stored_game("you", Summary("won", EXPERT, 9, True), 200_000, scores={"speed": 9.0})
    [card] = (await records("me")).cards
    assert [best.text for best in card.bests.values()] == ["0:50.00", "3.00", "125%", "1:00.00"]
    assert card.charts["speed"].description.en == "3BV/s, last 4 wins: from 2.00 to 1.50"
    assert card.charts["days"].description.en == "Best time on 2 days: from 0:50.00 to 1:10.00"
    assert card.charts["days"].period == "1970-01-01 – 1970-01-02"
    await pruning.delete_games(60_000)
    [card] = (await records("me")).cards
    assert [best.text for best in card.bests.values()] == ["1:10.00", "1.50", "125%", "1:20.00"]


async def won(player, flag):
    state = await visit(MinesweeperState, "width=9&noguess=1&grade=medium", player)
    await state.open_cell(state.game_id, 4, 4)
    take_time(state, 10)
    mines = game_of(state).layout
    if flag:
        await state.mark_cell(state.game_id, *divmod(mines[0], 9), "#", False)
        await state.mark_cell(state.game_id, *divmod(mines[0], 9), "F", False)
    for index in set(range(81)).difference(mines):
        if game_of(state).cells[index] > 8:
            await state.open_cell(state.game_id, *divmod(index, 9))
    return state


async def test_wins_are_scored_at_once_and_those_from_before_an_upgrade_on_a_visit():
    me = secrets.token_hex()  # a player's rate limit would outlive this test's event loop
    games = [await won(me, flag) for flag in (True, False, True)]
    state = await records(me)
    [card] = state.cards
    assert card.bests["speed"].text == max((one.panel.result.speed for one in games), key=float)
    assert games[1].game_id in card.bests["no_flags"].address
    assert (state.scoring, state.choice["level"], state.choice["grade"], len(state.entries)) == (
        False,
        "beginner",
        "medium",
        1,
    )

    await result(me, Summary("won", EXPERT, 50, True), days_ago=1)  # its log does not replay
    with database().engine.connect() as db:
        db.exec_driver_sql("DROP TABLE scores")
        with Operations.context(MigrationContext.configure(db)):
            import_module("rxgames.table.storage.migrations.versions.0008_scores").upgrade()
    state = await records(me)
    assert (state.scoring, list(state.cards[0].bests)) == (True, ["time"])
    await RecordsState.score_older.fn(state)
    assert (state.scoring, state.cards[0]) == (False, card)
    assert not await older.unscored(player_id(me))


async def test_the_address_chooses_the_rankings():
    await result("me", Summary("won", EXPERT, 50, True))
    await result("you", Summary("won", "minesweeper.beginner_hard", 9, True), days_ago=2)
    state = await records("me", "?level=beginner&noguess=1&today=0&grade=hard")
    assert [entry.score for entry in state.entries] == ["0:09.00"]
    state = await records("me", "?level=nowhere")
    assert ("daily, beginner" in state.alert.en, state.entries[0].score) == (True, "0:50.00")


@pytest.mark.parametrize(
    ("choice", "entries"),
    [
        ("order=speed", [("3.00", True), ("3.00", False)]),
        ("order=speed&today=1", [("3.00", False), ("2.00", True)]),
        ("order=efficiency", [("125%", False), ("70%", True)]),
        ("order=no_flags", [("1:00.00", True)]),
        ("order=no_flags&today=1", []),
    ],
)
async def test_the_rankings_take_each_players_best_by_the_chosen_score(choice, entries):
    for player, days_ago, win, scores in (
        ("me", 3, (EXPERT, 70, True), {"speed": 1.0, "efficiency": 0.6, "no_flags": 70}),
        ("me", 2, (EXPERT, 60, True), {"speed": 3.0, "efficiency": 0.7, "no_flags": 60}),
        ("me", 0, (EXPERT, 50, True), {"speed": 2.0, "efficiency": 0.5}),
        ("me", 0, ("minesweeper.expert", 9, True), {"speed": 9.0, "no_flags": 9}),
        ("you", 0, (EXPERT, 55, True), {"speed": 3.0, "efficiency": 1.25}),
        ("aided", 0, (EXPERT, 9, False), {"speed": 9.0}),
    ):
        at = time.time() - days_ago * 86400
        await stored_game(player, Summary("won", *win), at, scores=scores)
    state = await records("me", f"?level=expert&{choice}")
    assert [(entry.score, entry.you) for entry in state.entries] == entries
