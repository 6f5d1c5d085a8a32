import pickle
from collections import Counter
from itertools import combinations
from random import Random
from typing import get_args

import pytest

from benchmarks.minefield import Minefield, neighbours
from benchmarks.no_guess import boards
from rxgames.minesweeper.solver import limits
from rxgames.minesweeper.solver.hints import hint
from rxgames.minesweeper.solver.limits import TooLarge
from rxgames.minesweeper.solver.reasons import BY_THE_COUNTER, ROWS, Guess, Lead, Number, ReasonKey
from tests.minesweeper.solver import brute_force


@pytest.fixture(scope="module")
def hinted():
    positions = brute_force.small_positions(350, marks="####FFF?")
    return [(rows, mines, hint(rows, mines)) for rows, mines in positions]


def last(rows, mines, **limit):
    found = hint(rows, mines, **limit)
    assert found.way == ()
    return found.last


def test_a_mine_that_leads_nowhere_is_not_asked_for():
    assert isinstance(hint(["1###"], 2), Guess)


def test_only_the_mine_on_the_way_is_asked_for():
    found = hint(["1#1####1"], 3)
    assert [(step.reason, step.mined) for step in found.way] == [("filled", ((0, 1),))]
    assert (found.last.reason, found.safe, found.mined) == ("satisfied", ((0, 3),), ((0, 1),))


def test_a_proven_flag_is_built_on():
    number = Number((0, 2), shows=1, needs=0, cells=((0, 3),))
    found = last(["1F1###"], 2)
    assert (found.reason, found.numbers, found.mined) == ("satisfied", (number,), ())
    assert found.cells == found.safe == ((0, 3),)


def test_an_unproven_flag_is_not():
    assert isinstance(hint(["F1###"], 2), Guess)


def test_a_coin_toss_goes_with_the_players_flag():
    assert [hint([row, "11"], 1).cell for row in ("F#", "#F")] == [(0, 1), (0, 0)]


def test_one_beside_one():
    found = last(["#####", "11###"], 3)
    assert (found.reason, found.pattern) == ("subset_safe", "1-1")
    assert (found.outlined, found.safe) == (((0, 0), (0, 1)), ((0, 2), (1, 2)))


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize(
    ("numbers", "wall", "name"),
    [("11211", ".*.*.", "1-2-1"), ("1221", ".**.", "1-2-2-1")],
)
def test_a_row_along_a_wall(numbers, wall, name, turned):
    rows = ["#" * len(wall), numbers]
    found = last(["".join(line) for line in zip(*rows, strict=True)] if turned else rows, 2)
    along = {
        kind: [cell[not turned] for cell in getattr(found, kind)] for kind in ("safe", "mined")
    }
    assert (found.reason, found.pattern) == (f"row_of_{name.count('-') + 1}", name)
    assert along["mined"] == [at for at, cell in enumerate(wall) if cell == "*"]
    assert along["safe"] == [at for at, cell in enumerate(wall) if cell == "."]


def test_one_overlapping_four():
    found = last(["####", "#14#", "####"], 4)
    assert (found.reason, found.pattern) == ("overlap", "")
    assert (found.safe, found.mined) == (((0, 0), (1, 0), (2, 0)), ((0, 3), (1, 3), (2, 3)))


def test_no_mines_left():
    found = last(["1F##"], 1)
    assert (found.reason, found.numbers, found.mined) == ("no_mines_left", (), ())
    assert found.cells == found.safe == ((0, 2), (0, 3))


def test_the_counter_clears_what_the_numbers_leave():
    found = last(["#1###"], 1)
    assert found.reason == "counter_spent"
    assert found.values == {"count": 1, "most": 1, "elsewhere": 2}
    assert found.safe == ((0, 3), (0, 4))


def test_a_wrong_flag_comes_before_a_simpler_step():
    assert (0, 2) in hint(["##F####", "11####0"], 3).safe


def test_a_won_game_needs_no_hint():
    assert hint(["1#"], 1) is None


def test_an_impossible_position_is_refused():
    with pytest.raises(ValueError, match="mine count"):
        hint(["#1#"], 2)


def test_out_of_time_a_simple_hint_is_still_given():
    assert last(["1F1##1#"], 2, time_limit=0).reason == "satisfied"


def test_in_a_tangle_two_numbers_still_give_a_hint(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 0)
    assert last(["#####", "11###"], 3).reason == "subset_safe"


def test_out_of_time_no_guess_is_passed_off_as_forced():
    with pytest.raises(TooLarge):
        hint(["#1###"], 1, time_limit=0)


def test_every_kind_of_hint_turns_up_and_can_leave_the_pool(hinted):
    hints = [found for _, _, found in hinted]
    leads = [each for each in hints if isinstance(each, Lead)]
    on_the_way = {step.reason for each in leads for step in each.way}
    assert {type(each) for each in hints} == {Lead, Guess}
    assert on_the_way == {"filled", "filled_up", "subset_mined"}
    assert {each.last.reason for each in leads} | on_the_way | {*ROWS} == set(get_args(ReasonKey))
    assert any(each.last.reason in ROWS for each in leads)
    assert pickle.loads(pickle.dumps(hints)) == hints


def test_hints_are_true_and_new_and_guess_only_when_they_must(hinted):
    for rows, mines, found in hinted:
        chances = brute_force.chances(rows, mines)
        flags = {(row, col) for row, col in chances if rows[row][col] == "F"}
        safe = {cell for cell in chances if chances[cell] == 0}
        unflagged = {cell for cell in chances if chances[cell] == 1} - flags
        assert isinstance(found, Guess) == (not safe), rows
        if isinstance(found, Guess):
            assert (found.chance, found.lowest_chance) == (
                chances[found.cell],
                min(chances.values()),
            )
        else:
            assert found.safe and set(found.safe) <= safe and set(found.mined) <= unflagged, rows
            assert bool(flags.intersection(found.safe)) == bool(safe & flags), rows


def test_each_step_is_proved_by_its_numbers_and_each_flag_is_built_on(hinted):
    for rows, mines, found in hinted:
        if isinstance(found, Guess):
            continue
        chances = brute_force.chances(rows, mines)
        known = {cell for cell in chances if (rows[cell[0]][cell[1]], chances[cell]) == ("F", 1)}
        near = neighbours(len(rows[0]), len(rows))
        unused = set()
        for proof, mined in [*((step, step.mined) for step in found.way), (found.last, ())]:
            for number in proof.numbers:
                taken = set(near[number.cell]).intersection(chances).difference(number.cells)
                assert taken <= known and number.needs == number.shows - len(taken), rows
                unused -= taken
            if proof.reason not in BY_THE_COUNTER:
                safe, proved = brute_force.agreed((it.cells, it.needs) for it in proof.numbers)
                assert safe == set(proof.safe) and proved >= set(proof.mined) >= set(mined), rows
            known.update(mined)
            unused.update(mined)
        assert not unused or found.last.reason in BY_THE_COUNTER, rows


def test_several_numbers_are_only_named_where_two_prove_no_cell_safe(hinted):
    for rows, mines, found in hinted:
        if isinstance(found, Lead) and found.last.reason.startswith(("frontier", "counter")):
            facts = _facts(rows, mines).values()
            groups = combinations(facts, 2) if found.last.reason == "frontier" else [facts]
            flags = any(rows[row][col] == "F" for row, col in found.safe)
            assert flags or not any(brute_force.agreed(group)[0] for group in groups), rows


def test_following_hints_wins_no_guess_boards_despite_careless_flags():
    rng = Random(0)
    for rows, click in boards(16, 16, 55, 4, rng):
        game = Minefield.of(rows)
        game.mark(rng.sample(list(game.neighbours), 30), "F")
        game.open([click])
        kinds = _follow_hints(game)
        assert game.won and not game.lost
        assert kinds["wrong flag"] and not kinds[Guess]


def test_following_hints_ends_ordinary_games():
    rng = Random(0)
    games = [Minefield.dealt(9, 9, 15, (0, 0), rng) for _ in range(30)]
    kinds = sum(map(_follow_hints, games), Counter())
    assert kinds[Guess] >= sum(game.lost for game in games) > 0


def _follow_hints(game):
    kinds, seen = Counter(), set()
    while not game.over:
        rows = tuple(game.rows)
        assert rows not in seen
        seen.add(rows)
        found = hint(rows, len(game.mines))
        kinds[type(found)] += 1
        if isinstance(found, Guess):
            game.open([found.cell])
        else:
            kinds["wrong flag"] += any(rows[row][col] == "F" for row, col in found.safe)
            game.mark(found.mined, "F")
            game.open(found.safe)
    return kinds


def _facts(rows, mines):
    """Each number's cells and mines, with the proven flags taken out."""
    chances = brute_force.chances(rows, mines)
    proven = {(row, col) for row, col in chances if (rows[row][col], chances[row, col]) == ("F", 1)}
    return {
        (row, col): (
            tuple(cell for cell in near if cell in chances and cell not in proven),
            int(rows[row][col]) - len(proven.intersection(near)),
        )
        for (row, col), near in neighbours(len(rows[0]), len(rows)).items()
        if (row, col) not in chances
    }
