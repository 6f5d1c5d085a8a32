from rxgames.omok import notation
from rxgames.omok.engine.advice import advise
from tests.omok.engine.positions import ticking


def advice_after(text, rule="freestyle"):
    score = notation.played(notation.read(text), rule)
    return score, advise(score.board, score.turn, 2, clock=ticking())


def test_a_forced_win_is_spelled_out_to_its_five():
    score, advice = advice_after("H8 G8 I8 A1 J8 A3 K9 A5 K10 O1")
    assert notation.played([*score.moves, *advice.win], "freestyle").result == "black"
    assert advice.best == {advice.win[0]: 100}


def test_against_a_three_only_its_blocks_have_a_chance():
    _, advice = advice_after("H8 H9 I8 I9 J8")
    hopeful = {notation.point_name(point) for point, percent in advice.best.items() if percent}
    assert hopeful == {"G8", "K8"}


def test_on_an_empty_board_it_suggests_the_centre():
    assert list(advice_after("")[1].best) == [(7, 7)]
