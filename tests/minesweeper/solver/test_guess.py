from collections import defaultdict
from functools import cache
from random import Random

from benchmarks.minefield import Minefield, neighbours
from benchmarks.win_rate import play
from rxgames.minesweeper.solver import guess as guessing
from rxgames.minesweeper.solver.hints import hint
from rxgames.minesweeper.solver.reasons import Guess
from tests.minesweeper.solver import brute_force


def test_the_first_guess_is_a_corner():
    guess = hint(["#" * 30] * 16, 99)
    assert (guess.cell, guess.chance) == ((0, 0), 99 / 480)


def test_a_coin_toss_that_cannot_be_avoided_is_taken_at_once():
    guess = hint(["#3F22F####", "#3F22F####"], 6)
    assert guess.coin_toss == ((0, 0), (1, 0))
    assert guess.chance == 0.5 > guess.lowest_chance


def test_an_endgame_guess_wins_as_many_layouts_as_any():
    checked = 0
    for rows, mines in brute_force.small_positions(700):
        if len(brute_force.covered(rows)) <= 11 and isinstance(guess := hint(rows, mines), Guess):
            wins = _wins_by_first_cell(rows, brute_force.layouts(rows, mines))
            assert wins[guess.cell] == max(wins.values()), rows
            checked += 1
    assert checked > 20


def test_looking_ahead_passes_over_a_cell_that_tells_nothing(monkeypatch):
    # Every cell is as safe as any other, but the first can only show a 0.
    monkeypatch.setattr(guessing, "MAX_LAYOUTS", 0)
    assert hint(["#1###"], 2).cell == (0, 2)


def test_an_endgame_with_too_many_lines_still_gets_a_guess(monkeypatch):
    monkeypatch.setattr(guessing, "MAX_SETS", 0)
    assert hint(["####"] * 3, 2).cell == (0, 0)


def test_the_guesses_win_most_beginner_games():
    rng = Random(0)
    assert sum(play(Minefield.dealt(9, 9, 10, (0, 0), rng)) for _ in range(200)) >= 172


def _wins_by_first_cell(rows, layouts):
    near = neighbours(len(rows[0]), len(rows))

    def after(cell, left):
        by_number = defaultdict(list)
        for layout in left:
            if cell not in layout:
                by_number[len(layout.intersection(near[cell]))].append(layout)
        return [tuple(part) for part in by_number.values()]

    @cache
    def wins(left):
        splits = (after(cell, left) for cell in brute_force.covered(rows))
        return max([1, *(sum(map(wins, parts)) for parts in splits if parts != [left])])

    return {cell: sum(map(wins, after(cell, layouts))) for cell in brute_force.covered(rows)}
