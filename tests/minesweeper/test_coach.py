"""What the ending and the review say about a loss, and about a win's pace."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from rxgames import minesweeper as ms
from rxgames.minesweeper import Chord, FlagCell, OpenCell
from rxgames.minesweeper.actions import Pause, Resume
from rxgames.minesweeper.boards.formats import read_rows, write_rows
from rxgames.minesweeper.results import coach
from rxgames.minesweeper.results import review as reviews
from rxgames.minesweeper.results.details import details
from rxgames.minesweeper.results.review import review
from rxgames.minesweeper.solver.limits import TooLarge

ONE_TWO_ONE = [".*.*.", ".....", ".....", "....."]


def lesson(rows, *moves):
    moves = [OpenCell(len(rows) - 1, 0), *moves]
    found = details(read_rows(rows), moves).lesson
    assert found == review(read_rows(rows), moves).steps[-1].lesson
    return found


def test_a_needless_guess_shows_the_safe_cells_with_their_pattern():
    found = lesson(ONE_TWO_ONE, OpenCell(0, 1))
    assert found.sentence.en.endswith("the green cells were safe by the 1-2-1 pattern.")
    assert found.why.en.startswith("A, B and C form the 1-2-1 pattern. B needs two mines")
    assert [found.lights[at] for at in range(5)] == ["safe", "guess", "safe", "mine", "safe"]
    assert [found.lights[at] for at in (6, 7, 8)] == ["A", "B", "C"]


def test_a_chord_on_a_wrong_flag_points_at_the_flag_and_not_at_the_number():
    found = lesson(ONE_TWO_ONE, FlagCell(0, 0), Chord(1, 0))
    assert "the 1 with a wrong flag beside it" in found.sentence.en
    assert (found.lights[0], found.lights[1]) == ("wrong", "guess")
    assert found.lights[5] not in ("guess", "mine")
    assert found.why.en.endswith("a cell with a flag on it is safe.")


def test_of_two_wrong_flags_the_one_that_the_numbers_disprove_is_explained():
    opened = [OpenCell(*at) for at in ((0, 0), (0, 4), (2, 2))]
    moves = [*opened, FlagCell(0, 2), FlagCell(3, 1), FlagCell(3, 2), Chord(2, 2)]
    found = details(read_rows(["..*..", ".*...", ".*...", "....*"]), moves).lesson
    assert "2 wrong flags" in found.sentence.en
    assert found.why.en.endswith("a cell with a flag on it is safe.")


def test_a_wrong_flag_that_nothing_disproves_gets_no_proof():
    found = lesson(["*.", "..", "..", ".."], FlagCell(0, 1), Chord(1, 0))
    assert (found.lights, found.why) == ({0: "guess", 1: "wrong", 2: "played"}, None)


@pytest.mark.parametrize(
    ("rows", "click", "words"),
    [
        (["*.", "..", "..", ".."], (0, 0), "none was safer than this one, with its 50%"),
        (
            ["*.", "..", "..", "*.", "..", ".."],
            (3, 0),
            "the chance of a mine was 50% here, and 17% in the safest cell",
        ),
    ],
)
def test_a_forced_guess_is_compared_with_the_safest_cell(rows, click, words):
    assert words in lesson(rows, OpenCell(*click)).sentence.en


def test_a_safe_cell_is_still_shown_when_its_proof_takes_too_long(monkeypatch):
    def too_large(*_, **__):
        raise TooLarge

    monkeypatch.setattr(coach, "lead_near", too_large)
    found = lesson(ONE_TWO_ONE, OpenCell(0, 1))
    assert (found.lights, found.why) == ({0: "safe", 1: "guess"}, None)


def test_a_review_that_runs_out_of_time_still_judges_the_last_click(monkeypatch):
    monkeypatch.setattr(reviews, "_SECONDS_IN_ALL", 0)
    steps = review(read_rows(ONE_TWO_ONE), [OpenCell(3, 0), OpenCell(0, 1)]).steps
    assert [step.verdict for step in steps] == ["unknown", "needless-guess"]


def careless_game(rng):
    """Safe clicks, right and wrong flags and chords, at random."""
    game, moves = ms.from_rows(write_rows(8, 8, rng.sample(range(1, 64), 11))), []
    setup, move = game.setup, OpenCell(0, 0)
    while not game.halted and len(moves) < 300:
        moves.append(move)
        before, game = game, ms.reduce(game, move)
        at, slips = rng.randrange(64), rng.random() < 0.08
        kind = Chord if game.cells[at] < 9 else (OpenCell, FlagCell)[(at in setup.layout) != slips]
        move = kind(*divmod(at, 8))
    return setup, moves, before, game


def test_every_loss_has_a_lesson_that_is_true():
    rng, sentences = Random(1), set()
    for _ in range(120):
        setup, moves, before, game = careless_game(rng)
        if game.status != "lost":
            continue
        found = details(setup, moves).lesson
        chances = ms.probabilities(ms.view(before).rows, setup.mines)
        faces = "".join(ms.view(game).rows)
        for at, light in found.lights.items():
            assert chances.get(divmod(at, 8)) == {"safe": 0, "mine": 1}.get(
                light, chances.get(divmod(at, 8))
            )
            assert faces[at] == {"guess": "X", "wrong": "W"}.get(light, faces[at])
        assert bool(found.why) == (0 in chances.values())
        assert ("wrong flag" in found.sentence.en) == isinstance(moves[-1], Chord)
        sentences.add(re.sub(r"\d+", "", found.sentence.en)[:10])
    assert len(sentences) >= 4


def test_a_wins_longest_pauses_lead_to_their_steps_and_leave_out_a_paused_clock():
    timed = [
        (10, OpenCell(3, 0)),
        (16, OpenCell(0, 0)),
        (17, OpenCell(0, 0)),
        (17, Pause()),
        (900, Resume()),
        (902.8, OpenCell(0, 2)),
        (903, OpenCell(0, 4)),
    ]
    setup, moves = read_rows(ONE_TWO_ONE), [replace(move, at=at) for at, move in timed]
    pace = details(setup, moves).pace
    assert pace.line == "M0,100H0.0V75.0H60.0V50.0H98.0V25.0H100.0V0.0"
    found = [(wait.position, wait.seconds, wait.start, wait.width) for wait in pace.pauses]
    assert found == [(2, "6.0", 0, 60), (3, "3.8", 60, 38)]
    assert review(setup, moves).pauses == {1: 6, 2: 3.8}


def test_a_win_in_one_click_has_no_pace():
    assert details(read_rows(["*..", "...", "..."]), [OpenCell(2, 2, at=5)]).pace is None
