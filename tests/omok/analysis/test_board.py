"""The analysis board's lines, and the ways to get a position onto it."""

import pytest

from rxgames.omok import notation
from rxgames.omok.analysis.state import OmokAnalysisState as State
from rxgames.omok.state import OmokState
from tests.support.states import game_of, restart, visit


def lines(state):
    game = game_of(state)
    return [notation.written(line.moves) for line in game.lines], game.shown


async def place(state, name, seen):
    await state.place(state.game_id, *notation.read(name)[0], seen)


async def test_a_move_further_back_begins_a_variation_and_keeps_the_line():
    state = await visit(State, "moves=h8i9j8")
    await place(state, "g7", 1)
    await place(state, "g8", 2)
    assert lines(state) == (["h8i9j8", "h8g7g8"], 1)
    assert [(one.name.en, one.step) for one in state.view.variations] == [
        ("Main line", 1),
        ("2. G7 G8", 3),
    ]
    restart()
    assert lines(await visit(State, f"game={state.game_id}", state.secret)) == lines(state)


async def test_a_move_that_a_line_has_already_goes_to_that_line():
    state = await visit(State, "moves=h8i9j8")
    await place(state, "g7", 1)
    await place(state, "i9", 1)
    assert lines(state) == (["h8i9j8", "h8g7"], 0)


async def test_undoing_a_variations_last_move_removes_it():
    state = await visit(State, "moves=h8i9j8")
    await place(state, "g7", 1)
    await state.undo(state.game_id, 2)
    assert lines(state) == (["h8i9j8"], 0)


async def test_undo_removes_only_a_move_that_is_on_show():
    state = await visit(State, "moves=h8i9j8")
    await state.undo(state.game_id, 1)
    assert lines(state) == (["h8i9j8"], 0)
    await state.undo(state.game_id, 3)
    assert lines(state) == (["h8i9"], 0)


async def test_a_pass_lets_one_side_place_twice_and_rules_still_hold():
    state = await visit(State, "moves=i8--j8--h9--h10&rule=renju")
    await state.pass_turn(state.game_id, 7)
    await place(state, "h8", 8)
    assert "double three" in state.alert.en
    await place(state, "h8", 7)
    assert lines(state) == (["i8--j8--h9--h10--", "i8--j8--h9--h10h8"], 1)


async def test_choosing_a_rule_that_forbids_the_line_names_the_move_and_keeps_the_board():
    state = await visit(State, "moves=i8--j8--h9--h10--h8&rule=freestyle")
    before = state.game_id
    await state.choose_rule(before, "renju")
    assert (state.alert.en[:10], state.game_id) == ("Move 9, H8", before)
    await state.choose_rule(before, "standard")
    assert (state.view.rule, state.view.note) == ("standard", None)


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("H8, I9", "standard"),
        ("[H8, I9]", "standard"),
        (" https://games.test/omok?moves=h8i9&rule=renju\n", "renju"),
        ("(;SZ[15]RU[omok];B[hh];W[ig])", "omok"),
    ],
)
async def test_moves_a_link_and_sgf_can_be_pasted(text, rule):
    state = await visit(State, "moves=a1&rule=standard")
    await state.paste({"text": text})
    assert (lines(state), state.view.rule) == ((["h8i9"], 0), rule)


@pytest.mark.parametrize("text", ["h8 h8", "(;B[hh];W[hh])"])
async def test_a_bad_paste_names_the_move_and_keeps_the_board(text):
    state = await visit(State, "moves=a1")
    await state.paste({"text": text})
    assert (state.alert.en[:10], lines(state)) == ("Move 2, H8", (["a1"], 0))


async def test_a_link_without_moves_is_not_read_as_a_move():
    state = await visit(State)
    await state.paste({"text": f"https://games.test/omok-analysis?game={state.game_id}"})
    assert state.alert.en.startswith("That link has no moves")


async def test_the_engine_reports_on_the_position_asked_about():
    state = await visit(State, "moves=h8a1i8a3j8a5k8")
    await State.advise.fn(state, state.game_id, "h8a1i8a3j8a5")
    assert (state.report.after, len(state.report.line)) == (6, 3)
    assert state.report.words.en.startswith("Black has a forced win")


async def test_a_records_set_up_stones_are_not_reviewed_under_any_rule():
    state = await visit(State)
    await state.paste({"text": "(;AB[hh][ih][jh]AW[aa][ca][ea];B[kh];W[lh];B[gh])"})
    await state.choose_rule(state.game_id, "standard")
    await State.load_review.fn(state, state.game_id)
    assert [mark.label.en for mark in state.review.marks] == ["Move 7 wins"]
    await place(state, "g7", 2)
    assert game_of(state).set_up == 2


async def test_the_position_that_a_game_starts_from_is_not_reviewed():
    state = await visit(OmokState, "opponent=human&start=h8a15i8c15j8e15")
    for seen, name in enumerate(["k8", "l8", "g8"], start=6):
        await place(state, name, seen)
    await OmokState.load_review.fn(state, state.game_id)
    assert [mark.label.en for mark in state.review.marks] == ["Move 7 wins"]


async def test_playing_on_starts_from_the_position_and_cannot_undo_it():
    state = await visit(OmokState, "start=h8i9j8&side=white")
    assert (state.position.moves, state.position.may_move) == ((112, 98, 114), True)
    assert not state.position.may_undo
    await state.choose(state.game_id, "opponent", "1d")
    assert len(state.position.moves) == 3
    await state.again(state.game_id)
    assert state.position.moves == ()
