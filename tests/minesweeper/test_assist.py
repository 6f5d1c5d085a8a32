"""Boards without guessing, hints, odds and the review, through the State."""

import re
from random import Random

import msgspec
import pytest

from benchmarks.checker import grade_of
from rxgames import minesweeper as ms
from rxgames.minesweeper.actions import Hint, Odds, ShowOdds
from rxgames.minesweeper.boards.formats import write_rows
from rxgames.minesweeper.hints import finding
from rxgames.minesweeper.kind import MINESWEEPER
from rxgames.minesweeper.solver.limits import TooLarge
from rxgames.minesweeper.state import MinesweeperState
from rxgames.table import stopwatch
from tests.minesweeper.boards import address, compose
from tests.support.states import eventually, following, game_of, restart, update, visit

ONE_TWO_ONE = [".*.*.", ".....", ".....", ".....", "....."]
COIN_TOSS = ["*.", "..", "..", ".."]


async def opened(rows):
    state = await visit(MinesweeperState, address(rows))
    await state.open_cell(state.game_id, len(rows) - 1, 0)
    return state


async def hinted(state, times):
    for _ in range(times):
        await state.hint(state.game_id)
    return state.assist


async def reviewed(state):
    state.open_review()
    await MinesweeperState.load_review.fn(state, state.game_id)
    return state.review


@pytest.mark.parametrize(
    ("query", "no_guess"),
    [("", True), ("width=9", False), ("width=9&noguess=1", True), ("noguess=0", False)],
)
async def test_no_guessing_is_on_unless_the_address_gives_a_size(query, no_guess):
    assert (await visit(MinesweeperState, query)).panel.no_guess is no_guess


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
async def test_a_graded_board_is_laid_ranked_apart_and_followed_by_another(grade):
    state = await visit(MinesweeperState, f"grade={grade}")
    await state.open_cell(state.game_id, 4, 4)
    game = game_of(state)
    assert grade_of(write_rows(9, 9, game.layout), (4, 4)) == grade
    assert MINESWEEPER.summary(game).level == f"minesweeper.beginner_{grade}"
    await state.again(state.game_id)
    assert (state.status, state.panel.grade, state.panel.no_guess) == ("ready", grade, True)
    await state.start_like(state.game_id, False, "")
    assert (state.panel.grade, state.panel.no_guess) == ("", False)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("grade=evil", "easy, medium, hard"),
        ("grade=easy&noguess=0", "noguess=0"),
        (f"grade=easy&{address(COIN_TOSS)}", "a given board"),
    ],
)
async def test_a_grade_that_makes_no_sense_is_refused(query, cause):
    assert cause in (await visit(MinesweeperState, query)).alert.en


async def test_hints_alone_clear_an_expert_board_that_needs_no_guessing():
    state = await visit(MinesweeperState)
    await state.choose_level("expert", True, "")
    await state.open_cell(state.game_id, 0, 29)
    game = game_of(state)
    while not game.halted:
        hint = finding.advise(ms.view(game).rows, 99)
        assert not hint.guess
        for index in hint.safe:
            game = ms.reduce(game, ms.OpenCell(*divmod(index, 30)))
        for index in hint.mined:
            game = ms.reduce(game, ms.FlagCell(*divmod(index, 30)))
    assert game.status == "won"


async def test_an_impossible_density_says_so_and_offers_an_ordinary_board():
    state = await visit(MinesweeperState, "width=5&height=5&mines=20&noguess=1")
    await state.open_cell(state.game_id, 2, 2)
    assert (state.panel.no_layout, state.status, game_of(state).laid) == (True, "ready", False)
    await state.start_like(state.game_id, False, "")
    assert (state.panel.mines, state.panel.no_guess, state.panel.no_layout) == (20, False, False)


async def test_a_hint_tells_where_then_why_then_what():
    state = await opened(ONE_TWO_ONE)
    where = await hinted(state, 1)
    assert where.lights == {6: "A", 7: "B", 8: "C"}
    assert where.words.en == "Look at the numbers at A, B and C together."
    why = await hinted(state, 1)
    assert why.lights == where.lights | dict.fromkeys((1, 2, 3), "cell")
    assert why.words.en.startswith("A, B and C form the 1-2-1 pattern. B needs two mines")
    what = await hinted(state, 1)
    assert [what.lights[at] for at in range(5)] == ["safe", "mine", "safe", "mine", "safe"]
    assert what.words.en.endswith("Open the 3 green cells.")
    await state.open_cell(state.game_id, 0, 0)
    assert state.assist.step == 3
    await state.mark_cell(state.game_id, 0, 2, "#", False)
    assert (state.status, state.assist.step) == ("playing", 0)


async def test_a_hint_points_out_a_wrong_flag_and_takes_it_off_at_its_last_step():
    state = await opened(ONE_TWO_ONE)
    await state.mark_cell(state.game_id, 0, 2, "#", False)
    assert "a cell with a flag on it is safe" in (await hinted(state, 2)).words.en
    assert state.mines_left == 1
    assert "have been taken off" in (await hinted(state, 1)).words.en
    assert (state.mines_left, ms.view(game_of(state)).rows[0]) == (2, "#####")


def test_a_hint_from_an_older_log_leaves_the_marks_alone():
    old = b"""{"advice": {"reason": "subset_safe", "numbers": [5, 6], "cells": [0, 1], "safe": [2],
        "values": {"first": 1, "second": 1, "count": 1, "shared": 2, "more": 0},
        "mined": [], "guess": [], "wrong_flag": true}}"""
    game, hint = ms.from_rows(ONE_TWO_ONE), msgspec.json.decode(old, type=Hint)
    for action in (ms.OpenCell(4, 0), ms.FlagCell(0, 2), hint, Hint(), Hint()):
        game = ms.reduce(game, action)
    assert ms.view(game).rows[0] == "##F##"
    assert ms.view(game).assist.words.en.endswith("So the flag there is wrong: take it off.")
    assert ms.reduce(game, ms.NormalizeCell(0, 2)).hint is None


async def test_where_only_a_guess_is_left_the_hint_gives_its_odds():
    assist = await hinted(await opened(COIN_TOSS), 3)
    assert ("50%" in assist.words.en, "guess" in assist.lights.values()) == (True, True)


async def test_a_hint_before_the_first_click_costs_no_ranking():
    state = await visit(MinesweeperState)
    await state.hint(state.game_id)
    assert (state.alert.en[:17], state.panel.unranked) == ("Open a cell first", "")


def hints_in_real_games(count, rng):
    """Each game at a hint's last step. The player follows it, but scatters marks as well."""
    for _ in range(count):
        mines = set(rng.sample(range(1, 64), 13))
        game = ms.from_rows(["".join(".*"[8 * r + c in mines] for c in range(8)) for r in range(8)])
        game = ms.reduce(game, ms.OpenCell(0, 0))
        while not game.halted:
            mark = rng.choice([ms.FlagCell, ms.QuestionCell, ms.QuestionCell, ms.NormalizeCell])
            game = ms.reduce(game, mark(rng.randrange(8), rng.randrange(8)))
            hint = finding.advise(ms.view(game).rows, 13)
            for step in (Hint(hint), Hint(), Hint()):
                game = ms.reduce(game, step)
                assert ms.view(game).assist.words.ko
            yield game
            for index in (*hint.mined * rng.randrange(2), *hint.safe, *hint.guess):
                move = ms.FlagCell if index in hint.mined else ms.OpenCell
                game = ms.reduce(game, move(*divmod(index, 8)))


def test_every_hint_is_true_ends_at_a_cell_that_opens_and_tells_its_numbers_apart():
    reasons, patterns = set(), set()
    for game in hints_in_real_games(150, Random(5)):
        hint, shown = game.hint, ms.view(game)
        lights, faces, words = shown.assist.lights, "".join(shown.rows), shown.assist.words
        assert set(game.layout) >= set(hint.mined) and not set(game.layout) & set(hint.safe)
        assert {faces[at] for at in lights if lights[at] in ("safe", "guess")} == {"#"}
        assert {faces[at] for at in lights if lights[at] == "mine"} <= {"#"}
        letters = {light: at for at, light in lights.items() if len(light) == 1}
        if len(hint.numbers) == 2 and "counter" not in hint.reason:
            assert len({lights[at] for at in hint.numbers}) == 2
        for text in (words.en, words.ko):
            assert set(re.findall(r"(?<![A-Za-z])[A-H](?![a-z])", text)) == set(letters), text
        for digit, letter in re.findall(r"(\d) at ([A-H])", words.en):
            assert faces[letters[letter]] == digit
        reasons.update(reason.reason for reason in (*hint.way, hint))
        patterns.update(re.findall(r"the ([12-]+) pattern", words.en))
    assert len(reasons) >= 14
    assert patterns == {"1-1", "1-2", "1-2-1", "1-2-2-1"}


async def test_the_odds_follow_each_opening_and_survive_a_restart():
    state = await opened([".*...*", "......", "......"])
    async with following(state):
        await state.show_odds(state.game_id, True)
        await eventually(lambda: state.assist.usual_odds is not None)
        exact = ms.probabilities(ms.view(game_of(state)).rows, 2)
        assist = state.assist
        assert {col: assist.odds.get(col, assist.usual_odds) for _, col in exact} == {
            col: round(100 * chance) for (_, col), chance in exact.items()
        }
    restart()
    assert (await visit(MinesweeperState, f"game={state.game_id}", state.secret)).assist == assist


def test_odds_go_stale_with_an_opening_but_not_with_a_flag():
    game = ms.from_rows(ONE_TWO_ONE)
    for action in (ms.OpenCell(4, 0), ShowOdds(True), Odds(True, 50), ms.FlagCell(0, 1)):
        game = ms.reduce(game, action)
    assert MINESWEEPER.due(game) is None
    assert MINESWEEPER.due(ms.reduce(game, ms.OpenCell(0, 0))) is not None


def test_odds_that_take_too_long_are_not_estimated(monkeypatch):
    def too_large(*_, **__):
        raise TooLarge

    monkeypatch.setattr(finding, "probabilities", too_large)
    game = ms.reduce(ms.reduce(ms.from_rows(COIN_TOSS), ShowOdds(True)), finding.odds(["#1"], 1))
    assert (ms.view(game).assist.odds_unknown, ms.view(game).assist.usual_odds) == (True, None)


async def test_spectators_neither_ask_for_help_nor_see_it():
    state = await opened(ONE_TWO_ONE)
    await hinted(state, 1)
    spectator = await visit(MinesweeperState, f"game={state.game_id}")
    assert (await hinted(spectator, 1)).lights == {}
    assert game_of(state).hint_step == 1


@pytest.mark.parametrize("aid", ["hint", "odds", "pause", "teammates", ""])
async def test_only_an_unaided_game_is_ranked(aid):
    state = await visit(MinesweeperState, "width=30&height=16&mines=99")
    game = state.game_id
    await state.open_cell(game, 4, 4)
    match aid:
        case "hint" | "pause":
            await getattr(state, aid)(game)
        case "odds":
            await state.show_odds(game, True)
        case "teammates":
            await state.share(game, True)
            mate = await visit(MinesweeperState, f"game={game}")
            await mate.mark_cell(game, *divmod(game_of(state).layout[0], 30), "#", False)
    await update(state)
    assert (state.panel.unranked, MINESWEEPER.summary(game_of(state)).ranked) == (aid, not aid)


async def test_nothing_gives_the_layout_away_before_the_end():
    state = await opened(ONE_TWO_ONE)
    game = state.game_id
    assert (await state.export(game, True), await reviewed(state)) == (None, None)
    await state.practise(game)
    assert (state.game_id, "until the game is over" in state.alert.en) == (game, True)


async def test_the_review_judges_each_opening_and_ends_on_the_final_board():
    state = await opened(ONE_TWO_ONE)
    await state.open_cell(state.game_id, 0, 0)
    await state.mark_cell(state.game_id, 0, 1, "#", False)
    await state.open_cell(state.game_id, 0, 3)
    review = await reviewed(state)
    verdicts = [step.verdict for step in review.steps]
    assert verdicts == ["forced-guess", "certain", "mark", "needless-guess"]
    assert "safe" in review.steps[-1].lesson.lights.values()
    final = compose(review.board, *(step.changes for step in review.steps))
    assert final == compose(state.snapshot, state.earlier, state.recent)


async def test_the_figures_of_a_win_and_of_a_loss():
    won, lost = await opened(ONE_TWO_ONE), await opened(ONE_TWO_ONE)
    await won.mark_cell(won.game_id, 0, 1, "#", False)
    for col in (0, 2, 4):
        await won.open_cell(won.game_id, 0, col)
    await lost.open_cell(lost.game_id, 0, 1)
    figures = [(r.bbbv, r.clicks, r.efficiency) for r in (won.panel.result, lost.panel.result)]
    assert figures == [("4", 5, "80%"), ("1/4", 2, "50%")]


async def test_the_further_figures_wait_for_the_end_and_go_with_the_game():
    state = await opened(ONE_TWO_ONE)
    game = state.game_id
    await MinesweeperState.load_figures.fn(state, game)
    assert state.details is None
    await state.mark_cell(game, 0, 3, "#", False)
    await state.mark_cell(game, 0, 4, "#", False)
    await state.chord(game, 3, 3)
    await state.open_cell(game, 0, 1)
    await MinesweeperState.load_figures.fn(state, game)
    estimate = stopwatch(4 * game_of(state).clock.spent)
    assert msgspec.structs.astuple(state.details)[:6] == (4, 2, 2, 1, 3, estimate)
    await state.again(game)
    assert state.details is None


@pytest.mark.parametrize("handler", [MinesweeperState.load_figures, MinesweeperState.load_review])
async def test_asking_about_a_game_that_the_page_has_just_left_does_nothing(handler):
    state = await opened(ONE_TWO_ONE)
    await state.open_cell(left := state.game_id, 0, 1)
    await state.again(left)
    await handler.fn(state, left)
    assert (state.details, state.review, state.alert) == (None, None, None)


async def test_practice_goes_on_from_before_the_losing_move():
    state = await opened(ONE_TWO_ONE)
    await state.mark_cell(state.game_id, 0, 0, "#", False)
    before = ms.view(game_of(state)).rows
    await state.chord(state.game_id, 1, 1)
    await state.practise(state.game_id)
    assert (ms.view(game_of(state)).rows, state.panel.unranked) == (before, "practice")
    await state.mark_cell(state.game_id, 0, 0, "F", False)
    for col in (0, 2, 4):
        await state.open_cell(state.game_id, 0, col)
    assert state.status == "won"
