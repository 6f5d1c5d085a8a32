"""What programs may rely on. Nothing may ever be taken out of this file."""

import doctest
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
NAMES = {
    "minesweeper": "from_rows reduce view OpenCell FlagCell QuestionCell NormalizeCell Chord"
    " Code Refused bbbv probabilities no_guess",
    "omok": "winner forbidden",
    "cards": "shuffled read_names",
    "jigsaw": "load_photo",
}


@pytest.mark.parametrize("game", NAMES)
def test_a_game_offers_its_names_without_loading_reflex(game):
    check = (
        f"import sys; from rxgames import {game};"
        f"assert sorted({game}.__all__) == {sorted(NAMES[game].split())}, {game}.__all__;"
        f"from rxgames.{game} import *; assert 'reflex' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", check], check=True)


def test_the_examples_in_the_manual_are_true():
    results = doctest.testfile(str(CHECKOUT / "docs" / "reference.md"), module_relative=False)
    assert (results.failed, results.attempted > 10) == (0, True)


def test_the_engine_command_answers_on_standard_output():
    command = [sys.executable, "-m", "rxgames", "omok-engine"]
    done = subprocess.run(command, input="START 15\nBEGIN\nEND\n", capture_output=True, text=True)
    ok, move = done.stdout.split()
    assert (ok, len(move.split(","))) == ("OK", 2)
