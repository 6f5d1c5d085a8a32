"""How fast the omok engine is: forced wins solved, positions searched, time kept, and start-up.

All times are CPU time. Each published problem is solved in all eight reflections of the board,
so that a lucky order of moves cannot pass for speed.
"""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

from benchmarks.report import figure
from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.levels import choose_on
from rxgames.omok.engine.position import Position
from rxgames.omok.engine.shapes import FIVE
from rxgames.omok.rules.board import Board, Colour, Point, opponent
from rxgames.omok.rules.fouls import forbidden_points, foul
from rxgames.omok.rules.referee import Score, replay

REFERENCE = Path(__file__).parents[2] / "shared" / "data" / "omok"
SIZE = 15
SHORTEST = 8  # of the attacker's moves, the five included

FIRST_MOVE = """
import time
started = time.process_time()
from random import Random
from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.levels import choose_on
from rxgames.omok.rules.referee import replay
board = replay([(7, 7), (6, 8), (8, 8)], 15, "renju").board
choose_on(board, "white", "easy", Budget(1), Random())
print(time.process_time() - started)
"""


def reflections(problem: dict) -> Iterator[Board]:
    for down, across, turned in product((False, True), repeat=3):
        board = Board.empty(SIZE, problem["rule"])
        for colour in ("black", "white"):
            for row, col in problem[colour]:
                point = (SIZE - 1 - row if down else row), (SIZE - 1 - col if across else col)
                board = board.place(point[::-1] if turned else point, colour)
        yield board


def fives(board: Board, colour: Colour) -> list[Point]:
    return [at for at in board.empty_points() if board.place(at, colour).winning_line(at)]


def slowest_move_of_win(board: Board, colour: Colour) -> float | None:
    """Let hard play, a second a move, and block its fours. None unless they end in a five."""
    slowest = 0.0
    while True:
        started = time.process_time()
        move = choose_on(board, colour, "hard", Budget(1, time.process_time), Random(1))
        slowest = max(slowest, time.process_time() - started)
        if move is None or foul(board, move, colour):
            return None
        board = board.place(move, colour)
        if board.winning_line(move):
            return slowest
        blocks = fives(board, colour)
        if not blocks or fives(board, opponent(colour)):
            return None
        if not foul(board, blocks[0], opponent(colour)):
            board = board.place(blocks[0], opponent(colour))


def report_wins(what: str, times: list[float | None]) -> None:
    solved = [seconds for seconds in times if seconds is not None]
    figure(f"omok, {what}", len(solved), f"won of {len(times)}", least=len(times))
    figure(f"omok, {what}, slowest move", max(solved, default=0), "s", most=1)


def forced_wins() -> None:
    times = [
        slowest_move_of_win(board, problem["to_move"])
        for problem in json.loads((REFERENCE / "forced-wins.json").read_text())
        for board in reflections(problem)
    ]
    report_wins("published wins by fours", times)


def final_fours(moves: list[Point]) -> int:
    """How many of a won game's moves came before its closing run of fours and their blocks."""
    positions = [Position.of(Board.empty(SIZE, "renju"), "black")]
    for row, col in moves:
        positions.append(positions[-1].after(row * SIZE + col))
    before = len(moves) - 3
    winner = positions[before].side
    while positions[before - 1].makes(winner, FIVE) & ~positions[before].empty:
        before -= 2
    return before


def real_wins() -> None:
    """The closing runs of fours in the published games, which owe nothing to this engine."""
    times, lengths = [], []
    for game in json.loads((REFERENCE / "games.json").read_text()):
        if game["winner"]:
            before = final_fours(game["moves"])
            score = replay(game["moves"][:before], SIZE, "renju")
            lengths.append((len(game["moves"]) - before + 1) // 2)
            if lengths[-1] >= SHORTEST:
                times.append(slowest_move_of_win(score.board, score.turn))
    report_wins(f"wins by fours from real games, {SHORTEST} to {max(lengths)} moves long", times)


def self_play(rule: str, rng: Random) -> Score:
    score = replay([], SIZE, rule)
    while not score.result:
        score = score.play(choose_on(score.board, score.turn, "medium", Budget(60), rng))
    return score


def speed(games: list[Score]) -> None:
    positions, times = 0, []
    for game in games:
        score = replay(game.moves[:8], SIZE, game.board.rule)
        started, budget = time.process_time(), Budget(1, time.process_time)
        choose_on(score.board, score.turn, "hard", budget, Random(1))
        times.append(time.process_time() - started)
        positions += budget.positions
    figure("omok, search", round(positions / sum(times), -2), "positions a second")
    figure("omok, longest thought when given a second", max(times), "s", most=1.05)


def marking(games: list[Score]) -> None:
    boards = [game.board for game in games if game.board.rule == "renju"] * 50
    started = time.process_time()
    for board in boards:
        forbidden_points(board, "black")
    each = (time.process_time() - started) / len(boards)
    figure("omok, all forbidden points of a position", 1000 * each, "ms")


def start_up() -> None:
    seconds = float(subprocess.check_output([sys.executable, "-c", FIRST_MOVE]))
    figure("omok, import and first move in a new process", 1000 * seconds, "ms")


def main() -> None:
    rng = Random(1)
    games = [self_play(rule, rng) for rule in ("freestyle", "standard", "omok", "renju") * 2]
    start_up()
    marking(games)
    speed(games)
    if REFERENCE.is_dir():
        forced_wins()
        real_wins()
    else:
        print("omok, forced wins: skipped, since ../shared/data/omok is missing")


if __name__ == "__main__":
    main()
