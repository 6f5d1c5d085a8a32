"""Solving puzzles, with the real judge."""

import uuid

import pytest

from rxgames.omok import notation
from rxgames.omok.puzzles.collection import GRADES, puzzles
from rxgames.omok.puzzles.judge import judge, solution
from rxgames.omok.puzzles.rules import Attempt, Defend, Lead, NewPuzzle, begin, reduce
from rxgames.omok.puzzles.state import OmokPuzzleState as State
from rxgames.omok.puzzles.view import view
from rxgames.omok.setups import OMOK
from rxgames.omok.state import OmokState
from tests.support.states import eventually, following, game_of, restart, take_time, visit


def posed(text, first, length=2, rule="freestyle"):
    moves, (point,) = tuple(notation.read(text)), notation.read(first)
    return begin(NewPuzzle("own", "", rule, moves, Lead(point, length)))


def tried(game, point):
    game = reduce(game, Attempt(*point, at=1))
    return reduce(game, judge(game.shown, game.deep_moves)) if game.awaits_judge else game


async def attempt(state, point):
    await state.place(state.game_id, *point)
    async with following(state):
        await eventually(lambda: not state.view.position.thinking, 30)


async def solve(state):
    while state.status != "won":
        await attempt(state, game_of(state).lead.point)


@pytest.fixture(autouse=True)
def _no_pause(monkeypatch):
    monkeypatch.setattr("rxgames.omok.puzzles.kind._PAUSE", 0)


@pytest.mark.parametrize("grade", GRADES, ids=lambda grade: grade.name)
def test_following_the_hints_solves_a_puzzle_against_the_best_defence(grade, request):
    chosen = [one for one in puzzles() if one.grade == grade]
    for number, puzzle in enumerate(chosen if request.config.getoption("--slow") else chosen[:4]):
        lead, rule = Lead(puzzle.first, grade.length), OMOK.rules[number % len(OMOK.rules)]
        game = begin(NewPuzzle("collection", "", rule, puzzle.moves, lead))
        line = solution(game.score, lead)
        assert notation.played([*puzzle.moves, *line], rule).result == game.side
        while game.status != "won":
            game = tried(game, game.lead.point)
            assert not game.helped, puzzle


def test_after_a_long_detour_the_hints_and_the_solution_still_win():
    moves = "h8i9f9j6l6j8h10l8j9i6h11h12e11l9i11f8h6f10e9e10j4i12k8i10j11g11l11k11k7"
    game = tried(posed(moves, "g12", rule="renju"), *notation.read("g12"))
    line = solution(game.score, game.lead, game.deep_moves)
    assert notation.played([*game.score.moves, *line], "renju").result == "white"
    while game.status != "won":
        game = tried(game, game.lead.point)
        assert not game.helped


@pytest.mark.parametrize("move", ["g8", "k8", "l8"])
def test_every_move_that_still_wins_is_accepted(move):
    game = posed("h8 a1 i8 a3 j8 a5 h9 o1 h10 o3", "k8")
    assert isinstance(judge(game.score.play(*notation.read(move))), Defend)


def test_a_quiet_move_is_accepted_if_the_win_is_still_there():
    game = tried(posed("h8 a1 i8 a3 j8 a5 d12 o1 d11 o3 d10 o5", "k8"), (0, 14))
    assert view(game).headline.en == "That still wins. Go on."


def test_a_wrong_move_is_refuted_by_a_defence_or_by_a_quicker_win():
    blocked = view(tried(posed("h8 a1 i8 a3 j8 o1", "k8"), (0, 14)))
    assert blocked.remark.en in [
        f"White answers at {at}, and the attack runs out." for at in ("G8", "K8")
    ]
    beaten = view(tried(posed("h8 c12 i8 d12 j8 e12", "k8"), (0, 14)))
    assert (beaten.remark.en[:16], len(beaten.lines[0].line)) == ("White wins first", 3)


def test_the_view_does_not_depend_on_the_winning_move():
    assert view(posed("h8 a1 i8 a3 j8 a5", "k8")) == view(posed("h8 a1 i8 a3 j8 a5", "g8"))


async def test_grades_rise_after_a_clean_solve_and_fall_after_giving_up():
    state, lengths = await visit(State), []
    for ending in ("clean", "hinted", "given up", "clean"):
        lengths.append(game_of(state).lead.length)
        if ending == "hinted":
            await state.ask_hint(state.game_id)
        await (state.show_solution(state.game_id) if ending == "given up" else solve(state))
        await state.again(state.game_id)
    assert lengths == [2, 3, 3, 2]


async def test_a_refutation_survives_a_restart_and_can_be_taken_back():
    state = await visit(State)
    before = state.view.position.moves
    await attempt(state, (0, 0))
    restart()
    state = await visit(State, "", state.secret)
    assert (state.view.refuted, state.view.position.may_move) == (True, False)
    await state.try_again(state.game_id)
    assert (state.view.position.moves, state.view.position.may_move) == (before, True)


async def test_the_daily_puzzle_is_the_same_for_everyone_and_has_one_attempt():
    one, other = await visit(State, "daily=1"), await visit(State, "daily=1&lang=ko")
    assert one.view.position.moves == other.view.position.moves
    await one.show_solution(one.game_id)
    again = await visit(State, "daily=1", one.secret)
    assert (again.game_id, again.status) == (one.game_id, "lost")


async def test_a_shared_daily_puzzle_says_what_help_it_had_and_that_it_was_late():
    state = await visit(State, "daily=1")
    await attempt(state, (0, 0))
    await state.ask_hint(state.game_id)
    take_time(state, 24 * 3600)
    await solve(state)
    said = "Won (after a wrong move, with hints, after its day ended)"
    assert state.shared_result.words.en.endswith(said)


async def test_a_missed_win_comes_back_once_but_not_while_its_game_goes_on():
    player = uuid.uuid4().hex
    host = await visit(OmokState, "opponent=online", player)
    guest = await visit(OmokState, f"game={host.game_id}")
    moves = tuple(notation.read("h8 a1 i8 a3 j8 a5 o15 k8"))
    for count, move in enumerate(moves):
        await (guest if count % 2 else host).place(host.game_id, *move)
    state = await visit(State, "", player)
    await state.choose("own")
    assert state.alert.en.startswith("No new missed win")
    await host.resign(host.game_id)
    await state.again(state.game_id)
    assert (state.view.title.en, game_of(state).score.moves) == ("A win that you missed", moves[:6])
    await solve(state)
    for someone in (state, await visit(State, "", guest.secret)):
        await someone.choose("own")
        assert someone.alert.en.startswith("No new missed win")
