import re
from io import StringIO
from random import Random

import pytest

from rxgames.omok.engine.gomocup import play_gomocup
from tests.omok.engine.positions import ticking


def answers(*commands, clock=None):
    output = StringIO()
    script = StringIO("".join(f"{command}\r\n" for command in commands))
    play_gomocup(script, output, rng=Random(1), clock=clock or ticking())
    return output.getvalue().splitlines()


def board(own, theirs):
    return ["BOARD", *(f"{at},1" for at in own), *(f"{at},2" for at in theirs), "DONE"]


def test_a_game_begins_in_the_centre_and_goes_on():
    ok, first, second = answers("START 20", "BEGIN", "TURN 9,9")
    assert (ok, first) == ("OK", "10,10")
    assert re.fullmatch(r"\d+,\d+", second)
    assert second not in ("10,10", "9,9")


def test_points_are_column_then_row():
    position = board(["0,2", "1,2", "2,2", "3,2"], ["9,9", "9,11", "11,9", "13,13"])
    assert answers("START 15", *position) == ["OK", "4,2"]


@pytest.mark.parametrize(
    ("rule", "extra", "expected"),
    [(0, [], "3,0"), (1, [], "4,9"), (4, [], "4,9"), (4, ["12,12"], "3,0")],
    ids=["freestyle", "standard", "renju as black", "renju as white"],
)
def test_the_rule_decides_whether_six_wins(rule, extra, expected):
    own, theirs = ["0,0", "1,0", "2,0", "4,0", "5,0"], ["0,9", "1,9", "2,9", "3,9", "14,14"]
    assert answers("START 15", f"INFO rule {rule}", *board(own, theirs + extra))[1] == expected


@pytest.mark.parametrize(
    ("limits", "seconds"),
    [
        (["timeout_turn 2000"], 2),
        (["timeout_turn 500", "timeout_match 0", "time_left 0"], 0.5),
        (["timeout_turn 30000", "time_left 15000"], 1),
    ],
)
def test_it_thinks_for_most_of_the_time_it_is_given(limits, seconds):
    clock = ticking(0.005)
    position = board(["7,7", "4,9"], ["8,6", "5,5"])
    answers("START 15", *(f"INFO {limit}" for limit in limits), *position, clock=clock)
    assert 0.8 * seconds < clock() < seconds


def test_restart_and_takeback_free_their_points():
    script = ["START 15", "BEGIN", "RESTART", "BEGIN", "TAKEBACK 7,7", "BEGIN"]
    assert answers(*script) == ["OK", "7,7"] * 3


def test_about_names_the_engine():
    assert answers("about")[0].startswith('name="rxgames"')


def test_nothing_is_answered_after_the_end():
    assert answers("START 15", "", "INFO folder /a b", "END", "BEGIN") == ["OK"]
    assert answers("START 15", "BOARD", "7,7,2", "END", "DONE") == ["OK"]


@pytest.mark.parametrize("command", ["BEGIN", "TURN 1,1", "RESTART"])
def test_start_must_come_first(command):
    assert answers(command) == ["ERROR START must come first"]


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        (["SWAP2BOARD"], "UNKNOWN"),
        (["오목"], "UNKNOWN"),
        (["START"], "ERROR expected a number"),
        (["START 4"], "ERROR the size"),
        (["START 9999"], "ERROR the size"),
        (["RECTSTART 15,20"], "ERROR only square"),
        (["TURN 7"], "ERROR expected 2 numbers"),
        (["TURN a,b"], "ERROR expected 2 numbers"),
        (["TURN 1\x1c,1"], "ERROR expected 2 numbers"),
        (["TURN 15,0"], "ERROR 15,0 is off the board"),
        (["TURN 7,7"], "ERROR 7,7 is already taken"),
        (["TAKEBACK 1,1"], "ERROR there is no stone"),
        (["BOARD", "1,1", "2,2,1", "DONE"], "ERROR expected 3 numbers"),
        (["BOARD", "1,1,1", "1,1,2", "DONE"], "ERROR 1,1 is already taken"),
        (["BOARD", "1,1,7", "DONE"], "ERROR a stone belongs"),
        (["INFO timeout_turn soon"], "MESSAGE ignored"),
        (["INFO rule 8"], "MESSAGE ignored"),
    ],
)
def test_a_bad_line_gets_one_complaint_and_changes_nothing(lines, complaint):
    _, _, answer, *rest = answers("START 15", "BEGIN", *lines, "TAKEBACK 7,7", "BEGIN")
    assert answer.startswith(complaint)
    assert rest == ["OK", "7,7"]
