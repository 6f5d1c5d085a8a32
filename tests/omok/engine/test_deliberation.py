from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.deliberation import Deliberation
from rxgames.omok.engine.position import Position
from tests.omok.engine.positions import ticking
from tests.omok.pictures import drawn


def chosen(rows, candidates):
    position = Position.of(drawn(rows, "freestyle"), "white")
    cells = [row * 15 + col for row, col in candidates]
    return position.point(Deliberation(position, cells, Budget(2, ticking())).best_move())


def test_the_one_move_that_holds_is_found_behind_many_that_lose():
    far_away = [(row, col) for row in (12, 14) for col in range(15)]
    assert chosen([".bbb."], [*far_away, (3, 7)]) == (3, 7)


def test_when_every_move_loses_it_takes_the_longest_road():
    rows = [".bbb..", "......", "......", "......", "......", "wbbb..", "....b.", "....b."]
    assert chosen(rows, [(14, 14), (3, 7), (14, 0)]) == (3, 7)
