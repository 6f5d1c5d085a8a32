"""Decides whether a move still wins, by searching for a win after each reply to it.

No list of right moves is kept, so a slower win counts as much as the shortest, and so does a quiet
move. A move is wrong if some reply leaves no win that the search can find.
"""

from rxgames.omok.engine.analysis import positions
from rxgames.omok.engine.budget import Budget
from rxgames.omok.engine.position import Position
from rxgames.omok.engine.prover import Prover
from rxgames.omok.puzzles.rules import Defend, Lead, Refute
from rxgames.omok.rules.board import Point
from rxgames.omok.rules.referee import Score

_EFFORT = 48_000
_SHORT = 4
"""The longest win with threes that is shown as a counter-attack, or as a missed win."""


def judge(score: Score, recalled: int = 0) -> Defend | Refute:
    """Answer the last move, which has not made five."""
    position = Position.of(score.board, score.turn)
    prover = _prover(score.cut_to(len(score.moves) - 1), recalled)
    if counter := prover.shortest(position, _SHORT):
        return Refute(tuple(map(position.point, prover.line(position, counter.first))))
    if not (defence := prover.defence(position)):
        return Refute(())
    reply, win = position.point(defence.reply), defence.win
    return Defend(reply, Lead(position.point(win.first), win.length)) if win else Refute((reply,))


def solution(score: Score, lead: Lead, recalled: int = 0) -> tuple[Point, ...]:
    """Both sides' moves from `lead` to the five."""
    position, prover = Position.of(score.board, score.turn), _prover(score, recalled)
    return tuple(map(position.point, prover.line(position, position.cell(lead.point))))


def missed_wins(score: Score) -> dict[int, Lead]:
    """The short wins that were let go in a game, by the number of moves before each.

    A win that stayed on the board is listed once.
    """
    prover, found = Prover(Budget.endless()), {}
    for after, (position, move) in enumerate(zip(positions(score), score.moves, strict=False)):
        if not move or (score.result and after == len(score.moves) - 1):
            continue
        if win := prover.shortest(position, _SHORT):
            lead = Lead(position.point(win.first), win.length)
            if lead.point != move and lead not in found.values():
                defence = prover.defence(position.after(position.cell(move)))
                if defence and not defence.win:
                    found[after] = lead
    return found


def _prover(score: Score, recalled: int) -> Prover:
    """A prover that has judged the player's last `recalled` moves again, and so has their proofs.

    A new one can miss the rest of a deep win, and would then refute the move that it had advised.
    """
    prover = Prover(Budget.endless(), _EFFORT)
    for position in positions(score)[-2 * recalled :: 2] if recalled else ():
        prover.defence(position)
    return prover
