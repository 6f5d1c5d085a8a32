"""A game played faster than a hand can click is not ranked."""

import json
from unittest.mock import patch

import pytest

from rxgames.minesweeper.actions import NewGame, OpenCell
from rxgames.minesweeper.kind import MINESWEEPER
from rxgames.minesweeper.reducer import begin, reduce
from rxgames.minesweeper.results.rankings import leaders
from rxgames.minesweeper.setups import level_of
from rxgames.minesweeper.state import MinesweeperState
from rxgames.table.live import timer
from tests.minesweeper.recordings import replayed
from tests.rooms.people import win
from tests.support.states import visit


def summary_of(layout, clicks):
    """Of a Beginner game, from the times and the cells of its clicks."""
    game = begin(NewGame(9, 9, 10))
    for at, cell in clicks:
        game = reduce(game, OpenCell(*divmod(cell, 9), layout, at=at))
    assert game.status == "won"
    return MINESWEEPER.summary(game)


def test_every_recorded_win_is_at_a_hands_pace(shared_data):
    files = (shared_data / "minesweeper" / "replays").glob("*.json")
    games = [replayed(json.loads(file.read_text())) for file in files]
    wins = [game for game in games if game.status == "won"]
    assert len(wins) == 58
    for game in wins:
        summary = MINESWEEPER.summary(game)
        assert (summary.caveats, summary.ranked) == ((), level_of(game.setup) != "custom")


@pytest.mark.parametrize(("seconds", "ranked"), [(0.07, False), (0.6, False), (1.5, True)])
def test_clicks_that_arrive_together_are_judged_by_the_whole_games_time(seconds, ranked):
    wall, behind_it = (*range(9, 18), 0), range(1, 9)
    summary = summary_of(wall, [(0, 80), *((seconds, cell) for cell in behind_it)])
    assert (summary.ranked, summary.caveats) == (ranked, () if ranked else ("fast",))


def test_a_lucky_first_click_is_not_called_too_fast():
    assert summary_of(tuple(range(10)), [(0, 80)]).caveats == ()


@pytest.mark.usefixtures("migrated_database")
async def test_a_win_at_a_programs_pace_stays_out_of_the_rankings_and_says_why():
    program, hand = [await visit(MinesweeperState, "width=16&height=16&mines=40") for _ in "ab"]
    with patch.object(timer, "uptime", return_value=timer.uptime()):
        await win(program, seconds=0.07)
    await win(hand)
    assert ("faster than a hand" in program.caveat.en, hand.caveat) == (True, None)
    ranked = await leaders("minesweeper.intermediate")
    assert [one.game for one in ranked] == [hand.game_id]
