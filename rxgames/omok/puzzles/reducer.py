"""The course of a puzzle."""

from msgspec.structs import replace

from rxgames.omok.notation import SIZE
from rxgames.omok.puzzles import actions as do
from rxgames.omok.puzzles.game import Game
from rxgames.omok.reducer import play_or_refuse
from rxgames.omok.rules.referee import replay
from rxgames.table import UNFINISHED, Refused, noted


def begin(setup: do.NewPuzzle) -> Game:
    return Game(setup, replay(setup.moves, SIZE, setup.rule), setup.lead)


def reduce(game: Game, action: do.Play) -> Game:
    if game.status not in UNFINISHED:
        raise Refused("puzzles.over")
    match action:
        case do.Attempt(row, col, seen) if not game.attempt and seen in (
            None,
            len(game.score.moves),
        ):
            played = play_or_refuse(game.score, (row, col))
            game = replace(game, attempted_at=action.at, shows_hint=False)
            return replace(game, score=played) if played.line else replace(game, attempt=(row, col))
        case do.Defend(reply, lead) if game.awaits_judge:
            score, deep_moves = game.shown.play(reply), 0 if lead.length else game.deep_moves + 1
            return replace(game, score=score, lead=lead, attempt=None, deep_moves=deep_moves)
        case do.Refute(line) if game.awaits_judge:
            return replace(game, refutation=line, helped=noted(game.helped, "mistake"))
        case do.TryAgain() if game.refutation is not None:
            return replace(game, attempt=None, refutation=None)
        case do.AskHint() if not game.awaits_judge and not game.shows_hint:
            helped = noted(game.helped, "hint")
            return replace(game, attempt=None, refutation=None, shows_hint=True, helped=helped)
        case do.ShowSolution(line):
            return replace(game, attempt=None, refutation=None, shows_hint=False, solution=line)
        case _:
            return game
