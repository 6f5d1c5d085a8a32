"""How strong the omok levels are: hard against Emacs's gomoku, and each against the one below.

Every opening is played twice, with the colours exchanged. Thinking is measured in CPU time, so a
busy machine makes the matches longer but no weaker.
"""

import shutil
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from benchmarks.report import figure
from rxgames.omok.board import COLOURS, Move, Point
from rxgames.omok.engine import Level, choose
from rxgames.omok.referee import Score, replay

SIZE = 15
RULE = "freestyle"  # the only one Emacs knows
SECONDS = 0.25

# Emacs's own player, told the whole game afresh for each move: black's stones and white's in turn.
EMACS_PLAYER = """
(progn
  (require 'gomoku)
  (random "rxgames")
  (switch-to-buffer (get-buffer-create gomoku-buffer-name))
  (gomoku-mode)
  (while t
    (let* ((moves (car (read-from-string (read-from-minibuffer ""))))
           (own (= 0 (% (length moves) 2))))
      (gomoku-start-game 15 15)
      (dolist (move moves)
        (gomoku-play-move (gomoku-xy-to-index (1+ (cadr move)) (1+ (car move))) (if own 6 1))
        (setq own (not own)))
      (let ((square (gomoku-strongest-square)))
        (princ (if square
                   (format "%d %d\\n"
                           (1- (gomoku-index-to-y square)) (1- (gomoku-index-to-x square)))
                 "\\n"))))))
"""

Player = Callable[[Score], Move]


def computer(level: Level, rng: Random) -> Player:
    return lambda score: choose(
        score.moves, SIZE, RULE, level, SECONDS, rng, clock=time.process_time
    )


@contextmanager
def emacs() -> Iterator[Player]:
    command = ["emacs", "-Q", "--batch", "--eval", EMACS_PLAYER]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True
    ) as process:

        def move(score: Score) -> Move:
            assert process.stdin and process.stdout
            stones = " ".join(f"({row} {col})" for row, col in filter(None, score.moves))
            print(f"({stones})", file=process.stdin, flush=True)
            answer = process.stdout.readline()
            if not answer:
                raise RuntimeError("Emacs stopped in the middle of a game")
            if answer.isspace():  # it gives up on a board where no five is possible
                return score.board.empty_points()[0]
            row, col = map(int, answer.split())
            return row, col

        yield move


def opening(rng: Random) -> list[Point]:
    """Three stones at random within two points of the centre."""
    near = range(SIZE // 2 - 2, SIZE // 2 + 3)
    return rng.sample([(row, col) for row in near for col in near], 3)


def match(ours: Player, theirs: Player, games: int, rng: Random) -> Counter[str]:
    results: Counter[str] = Counter()
    for _ in range(games // 2):
        start = replay(opening(rng), SIZE, RULE)
        for colour in COLOURS:
            score = start
            while not score.result:
                score = score.play((ours if score.turn == colour else theirs)(score))
            results[{colour: "won", "draw": "drawn"}.get(score.result, "lost")] += 1
    return results


def report(level: Level, against: str, player: Player, games: int, least: int, seed: int) -> None:
    results = match(computer(level, Random(seed)), player, games, Random(seed))
    unit = f"wins in {games} ({results['lost']} lost, {results['drawn']} drawn)"
    figure(f"omok, {level} against {against}", results["won"], unit, least=least)


def main(seed: int = 1) -> None:
    report("medium", "easy", computer("easy", Random(seed)), 30, 24, seed)
    report("hard", "medium", computer("medium", Random(seed)), 30, 24, seed)
    if not shutil.which("emacs"):
        print("omok, hard against Emacs: skipped, since emacs is not installed")
        return
    with emacs() as player:
        report("hard", "Emacs", player, 60, 57, seed)


if __name__ == "__main__":
    main()
