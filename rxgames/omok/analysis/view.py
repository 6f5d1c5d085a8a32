"""What a viewer is shown of an analysis board, and the engine's advice in words."""

import msgspec

from rxgames.omok.analysis.rules import Game, NewAnalysis, common_length
from rxgames.omok.engine.advice import Advice
from rxgames.omok.notation import point_name, point_names
from rxgames.omok.rules.board import colour_after
from rxgames.omok.rules.referee import Score
from rxgames.omok.view import Line, Position, index, position_of
from rxgames.table import Status
from rxgames.ui.words import Words, say

_MOVES_NAMED = 4


class Variation(msgspec.Struct, frozen=True):
    name: Words
    step: int
    """How many moves to show on going to it."""
    shown: bool


class View(msgspec.Struct, frozen=True):
    status: Status = "ready"
    position: Position = Position()
    rule: str = ""
    ending: Words | None = None
    """How the line on show ends, if it does."""
    variations: tuple[Variation, ...] = ()
    opens_at: int | None = None
    note: Words | None = None
    """How the game differs from the record that it was opened from."""


class Suggestion(msgspec.Struct, frozen=True):
    at: int
    name: str
    percent: int


class Report(Line, frozen=True):
    """The engine's advice after so many moves. The line is a forced win."""

    moves: str
    """Those moves, as an address has them."""
    best: tuple[Suggestion, ...]
    words: Words


def view(game: Game, _viewer: str = "") -> View:
    numbers = range(len(game.lines)) if len(game.lines) > 1 else ()
    return View(
        status=game.status,
        position=position_of(game.score),
        rule=game.setup.rule,
        ending=_ending(game.score),
        variations=tuple(_variation(game, number) for number in numbers),
        opens_at=game.setup.opens_at if game.status == "ready" else None,
        note=_note(game.setup),
    )


def report(score: Score, moves: str, advice: Advice) -> Report:
    side = say(f"omok.{score.turn}")
    if advice.win:
        words = say("omok.win_held", side=side, line=point_names(advice.win))
    elif advice.best and not any(advice.best.values()):
        words = say("analysis.lost", side=side)
    else:
        words = say("analysis.chances", side=side)
    best = (Suggestion(index(at), point_name(at), percent) for at, percent in advice.best.items())
    return Report(len(score.moves), tuple(map(index, advice.win)), moves, tuple(best), words)


def _note(setup: NewAnalysis) -> Words | None:
    if setup.foul:
        side, number = say(f"omok.{colour_after(len(setup.moves))}"), len(setup.moves) + 1
        return say("notation.lost_by_foul", side=side, move=number, text=point_name(setup.foul))
    if setup.illegal_under:
        asked, rule = say(f"omok.{setup.illegal_under}"), say(f"omok.{setup.rule}")
        return say("notation.other_rule", asked=asked, rule=rule)
    return None


def _ending(score: Score) -> Words | None:
    if score.result in ("black", "white"):
        return say("omok.wins", side=say(f"omok.{score.result}"))
    return score.result and say("omok.draw")


def _variation(game: Game, number: int) -> Variation:
    """Going back to the main line shows the position at which the line on show left it."""
    moves, shown = game.lines[number].moves, number == game.shown
    if number == 0:
        return Variation(say("analysis.main_line"), common_length(moves, game.score.moves), shown)
    fork = max(common_length(moves, earlier.moves) for earlier in game.lines[:number])
    named = point_names(moves[fork : fork + _MOVES_NAMED])
    text = f"{fork + 1}. {named}{' …' if len(moves) > fork + _MOVES_NAMED else ''}"
    return Variation(Words(text, text), len(moves), shown)
