import json
import pickle
from itertools import islice
from random import Random

import pytest

from benchmarks.minefield import Minefield
from rxgames.minesweeper.solver import limits
from rxgames.minesweeper.solver.limits import Contradiction, TooLarge
from rxgames.minesweeper.solver.odds import probabilities
from tests.minesweeper.solver import brute_force


def test_the_counter_weighs_the_ways_to_meet_the_numbers():
    # One mine between the 1s leaves 3 places for the other; one beyond each leaves no choice.
    assert probabilities(["#1#1####"], 2) == {
        (0, 0): 0.25,
        (0, 2): 0.75,
        (0, 4): 0.25,
        (0, 5): 0.25,
        (0, 6): 0.25,
        (0, 7): 0.25,
    }


def test_small_positions_agree_with_listing_every_layout_whatever_the_marks():
    for rows, mines in brute_force.small_positions(300, marks="#F?"):
        assert probabilities(rows, mines) == brute_force.chances(rows, mines), rows


def test_arbitrary_views_are_refused_just_when_no_layout_fits():
    rng = Random(0)
    refused = 0
    for _ in range(1500):
        rows = ["".join(rng.choices("#########011223", k=4)) for _ in range(3)]
        mines = rng.randint(0, 5)
        if brute_force.layouts(rows, mines):
            assert probabilities(rows, mines) == brute_force.chances(rows, mines), rows
        else:
            refused += 1
            with pytest.raises(Contradiction):
                probabilities(rows, mines)
    assert 100 < refused < 1400


def test_the_reference_positions(shared_data):
    positions = json.loads((shared_data / "minesweeper" / "probabilities.json").read_text())
    assert len(positions) == 60
    for position in positions:
        expected = {
            (row, col): position["probabilities"][row][col]
            for row, col in brute_force.covered(position["rows"])
        }
        found = probabilities(position["rows"], position["mines"])
        assert found == pytest.approx(expected, abs=1e-9)


def test_expert_positions_agree_with_ms_toollib():
    ms_toollib = pytest.importorskip("ms_toollib")
    from benchmarks.odds import mid_game_positions, peer_board

    for rows in islice(mid_game_positions(Random(1)), 15):
        expected, _ = ms_toollib.cal_probability_onboard(peer_board(rows), 99)
        for (row, col), chance in probabilities(rows, 99).items():
            assert chance == pytest.approx(expected[row][col], abs=1e-9)


def test_the_chances_on_a_huge_board_add_up_to_its_mines():
    rng = Random(0)
    game = Minefield.dealt(255, 255, 13_000, (0, 0), rng)
    game.open(cell for cell in rng.sample(list(game.neighbours), 150) if cell not in game.mines)
    assert sum(probabilities(game.rows, 13_000).values()) == pytest.approx(13_000)


def test_a_cleared_board_has_no_chances():
    assert probabilities(["00"], 0) == {}


@pytest.mark.parametrize(
    ("rows", "mines", "cause"),
    [
        ([], 0, "empty"),
        ([""], 0, "empty"),
        ("#1#", 1, "not one string"),
        (["##", "#"], 1, "row 1 has 1 cells"),
        (["#9"], 1, "'9'"),
        (["#지"], 1, "'지'"),
        (["##"], -1, "-1 mines"),
        (["##"], 3, "do not fit in 2 covered cells"),
        (["#2"], 1, r"the 2 at \(0, 1\)"),
        (["0#1"], 1, r"the 1 at \(0, 2\)"),
        (["##", "13", "##"], 3, "contradict each other"),
        (["#1#"], 2, "mine count of 2"),
    ],
)
def test_bad_positions_are_refused_with_the_cause(rows, mines, cause):
    with pytest.raises(ValueError, match=cause):
        probabilities(rows, mines)


def test_running_out_of_time_is_not_mistaken_for_bad_input():
    with pytest.raises(TooLarge, match="time limit") as caught:
        probabilities(["#1#"], 1, time_limit=0)
    assert not isinstance(caught.value, ValueError)
    assert pickle.loads(pickle.dumps(caught.value)).args == caught.value.args


def test_a_tangle_is_given_up_before_it_fills_the_memory(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 5_000_000)
    with pytest.raises(TooLarge, match="memory"):
        probabilities(*brute_force.tangle())
