import json
from random import Random

import pytest

from rxgames.omok.engine.position import Position, each
from rxgames.omok.engine.shapes import FIVE
from rxgames.omok.engine.threats import Threats, answers_to_three
from rxgames.omok.rules.board import Board, opponent
from rxgames.omok.rules.fouls import foul
from tests.omok.engine.positions import plenty, scattered
from tests.omok.pictures import drawn, points


def fives(board, colour):
    return [at for at in board.empty_points() if board.place(at, colour).winning_line(at)]


def wins_by_the_rules(board, attacker, line):
    """Play a win by fours with the rules alone: each block is forced, and the last cannot be."""
    defender = opponent(attacker)
    for number, point in enumerate(line):
        colour = defender if number % 2 else attacker
        if foul(board, point, colour):
            return False
        board = board.place(point, colour)
        if colour == defender and board.winning_line(point):
            return False
        if colour == defender and not board.remove(point).place(point, attacker).winning_line(
            point
        ):
            return False
    if board.winning_line(line[-1]):
        return True
    threats = fives(board, attacker)
    unblockable = len(threats) > 1 or any(foul(board, point, defender) for point in threats)
    return unblockable and not fives(board, defender)


def win_by_fours(board, colour):
    position = Position.of(board, colour)
    return [position.point(cell) for cell in Threats(plenty()).win_by_fours(position)]


def test_published_wins_by_fours_are_solved(shared_data):
    problems = json.loads((shared_data / "omok/forced-wins.json").read_text())
    assert len(problems) == 5
    for problem in problems:
        board = Board.empty(15, problem["rule"]).place_all(problem["black"], "black")
        board, colour = board.place_all(problem["white"], "white"), problem["to_move"]
        assert wins_by_the_rules(board, colour, win_by_fours(board, colour)), problem["id"]


@pytest.mark.parametrize("rule", ["freestyle", "standard", "omok", "renju"])
def test_every_win_by_fours_holds_under_the_rules(rule):
    rng, lengths = Random(2), []
    for colour in ("black", "white") * 60:
        board = scattered(rng, rule, 28, size=11)
        if line := win_by_fours(board, colour):
            assert wins_by_the_rules(board, colour, line), board.rows
            lengths.append(len(line))
    assert len(lengths) > 10
    assert max(lengths) >= 7


@pytest.mark.parametrize("rule", ["freestyle", "standard", "omok", "renju"])
def test_a_win_by_threes_holds_against_every_reply_on_the_board(rule):
    rng, proved = Random(3), 0
    while proved < 4:
        position = Position.of(scattered(rng, rule, 18, size=9, patch=7), "white")
        threats = Threats(plenty())
        if threats.win_by_fours(position) or (start := threats.win(position, 2)) is None:
            continue
        played = position.after(start)
        assert not played.makes(0, FIVE)
        for reply in each(played.allowed(0, played.empty)):
            assert Threats(plenty()).win(played.after(reply), 3) is not None
        proved += 1


def test_a_four_that_is_blocked_with_a_four_wins_nothing():
    rows = ["wbbb*...", "....b...", "....b..."]
    assert win_by_fours(drawn(rows, "freestyle"), "black")
    countered = [".....w..", ".....w..", ".....w..", *rows]
    assert not win_by_fours(drawn(countered, "freestyle"), "black")


@pytest.mark.parametrize("row", ["*bbb*", "*b*bb*", "w*bbb**"])
def test_the_answers_to_a_three(row):
    position = Position.of(drawn([row], "freestyle"), "white")
    answers = {position.point(cell) for cell in each(answers_to_three(position))}
    assert answers == set(points([row], "*"))
