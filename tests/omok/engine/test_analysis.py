import pickle

from rxgames.omok.engine import Analysis, ForcedWin, analyse
from tests.omok.engine.positions import ticking
from tests.omok.pictures import in_turns

CORNERS = [(0, 0), (0, 14), (14, 0), (14, 14)]
WON = in_turns([(7, 5), (7, 6), (7, 7), (7, 8), (7, 9)], CORNERS)


def analysed(moves, seconds=50):
    return analyse(moves, 15, "renju", seconds, clock=ticking())


def test_the_win_dates_from_the_three_that_was_not_blocked():
    analysis = analysed(WON)
    assert [(win.after, win.colour, win.missed) for win in analysis.wins] == [
        (6, "black", False),
        (8, "black", False),
    ]
    assert analysis.decisive == analysis.wins[0]
    assert analysis.complete


def test_a_three_left_to_be_blocked_is_a_missed_win():
    moves = in_turns([(7, 5), (7, 6), (7, 7), (14, 7)], [*CORNERS[:3], (7, 8)])
    analysis = analysed(moves)
    assert analysis.wins == (ForcedWin(6, "black", (7, 8), missed=True),)
    assert analysis.decisive is None


def test_a_five_not_taken_is_missed_when_the_other_side_makes_one():
    black = [(7, 5), (7, 6), (7, 7), (7, 8), (14, 14)]
    analysis = analysed(in_turns(black, [(0, col) for col in range(5)]))
    assert [win.after for win in analysis.wins if win.missed] == [8]
    assert analysis.decisive == ForcedWin(9, "white", (0, 4), missed=False)


def test_resigning_against_a_win_does_not_make_it_a_missed_one():
    assert analysed(WON[:7]).decisive == ForcedWin(6, "black", (7, 8), missed=False)


def test_without_time_it_says_that_it_is_incomplete():
    assert analysed(WON, seconds=0) == Analysis((), None, complete=False)


def test_it_can_come_back_from_another_process():
    analysis = analysed(WON)
    assert pickle.loads(pickle.dumps(analysis)) == analysis
