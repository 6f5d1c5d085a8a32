from random import Random

import pytest

from rxgames.omok.engine.position import Position, each
from rxgames.omok.engine.shapes import FIVE, FOUR, OPEN_FOUR, OPEN_THREE, THREE
from rxgames.omok.rules.board import COLOURS
from rxgames.omok.rules.fouls import forbidden_points
from tests.omok.engine.positions import scattered
from tests.omok.pictures import drawn, points


def as_points(position, cells):
    return {position.point(cell) for cell in each(cells)}


@pytest.mark.parametrize(
    ("rule", "row", "shape"),
    [
        ("freestyle", "*bbbb*", FIVE),
        ("freestyle", "*bbbb*b", FIVE),
        ("standard", "*bbbb.b", FIVE),
        ("freestyle", "*bbb*", OPEN_FOUR),
        ("freestyle", "w.bbb*", OPEN_FOUR),
        ("freestyle", "b.b*b.b", OPEN_FOUR),
        ("freestyle", "wbb.b.bw", OPEN_FOUR),
        ("freestyle", "wbbb**", FOUR),
        ("standard", "wbbb..bw", FOUR),
        ("freestyle", "wbbb.w", FOUR),
        ("freestyle", "**bb**", OPEN_THREE),
        ("freestyle", "wbb***", THREE),
        ("freestyle", "w.bb**.w", OPEN_THREE),
    ],
)
def test_the_stars_are_where_black_makes_the_shape(rule, row, shape):
    position = Position.of(drawn([row], rule), "black")
    assert as_points(position, position.makes(0, shape)) == set(points([row], "*"))


@pytest.mark.parametrize("rule", ["freestyle", "standard", "omok", "renju"])
def test_fives_and_forbidden_points_are_those_of_the_rules(rule):
    rng, fives_seen, fouls_seen = Random(1), 0, 0
    for _ in range(30):
        board = scattered(rng, rule, 45, size=rng.choice([9, 15, 20]))
        for point in rng.sample(points(board.rows, "w", (0, 0)), 14):
            board = board.remove(point)
        for side, colour in enumerate(COLOURS):
            position = Position.of(board, colour)
            empty = set(board.empty_points())
            fives = {point for point in empty if board.place(point, colour).winning_line(point)}
            fouls = set(forbidden_points(board, colour))
            assert as_points(position, position.makes(side, FIVE)) == fives
            assert as_points(position, position.allowed(side, position.empty)) == empty - fouls
            fives_seen, fouls_seen = fives_seen + len(fives), fouls_seen + len(fouls)
    assert fives_seen > 10
    assert fouls_seen > 10 or rule in ("freestyle", "standard")
