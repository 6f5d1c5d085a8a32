from rxgames.omok.engine.position import Position
from rxgames.omok.engine.search import DECIDED, Search, evaluate
from rxgames.omok.engine.threats import Threats
from tests.omok.engine.positions import plenty
from tests.omok.pictures import drawn, points, swapped


def best(rows, turn, depth):
    position, budget = Position.of(drawn(rows, "freestyle"), turn), plenty()
    search = Search(budget, Threats(budget), fours=1)
    *_, (cell, worth) = search.improvements(position, position.hottest(12), depth)
    return position.point(cell), worth


def test_it_sees_that_a_four_with_a_three_wins():
    rows = ["wbbb*.", "....b.", "....b.", "......", "ww...."]
    point, worth = best(rows, "black", depth=2)
    assert [point] == points(rows, "*")
    assert worth > DECIDED


def test_it_sees_that_two_threes_cannot_both_be_stopped():
    assert best([".bbb.", ".....", ".....", ".....", ".....", ".bbb."], "white", 2)[1] < -DECIDED


def test_an_open_shape_is_worth_more_than_a_blocked_one_to_either_colour():
    def worth(rows, turn):
        return evaluate(Position.of(drawn(rows, "freestyle"), turn))

    free, blocked = [".bb.", "....", "...w"], ["wbb."]
    assert worth(free, "black") > worth(blocked, "black")
    assert worth(free, "black") == worth(swapped(free), "white")
