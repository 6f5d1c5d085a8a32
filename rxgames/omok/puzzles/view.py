"""What a viewer is shown of a puzzle. The winning move is in it only as a hint or the solution."""

import msgspec
from msgspec.structs import replace

from rxgames.omok.notation import point_name, point_names, written
from rxgames.omok.puzzles.rules import Game, NewPuzzle
from rxgames.omok.rules.board import opponent
from rxgames.omok.view import Line, Position, index, position_of
from rxgames.table import UNFINISHED, Status
from rxgames.ui.words import Words, say


class View(msgspec.Struct, frozen=True):
    status: Status = "ready"
    position: Position = Position()
    lines: tuple[Line, ...] = ()
    title: Words = Words("", "")
    rule: str = ""
    headline: Words = Words("", "")
    remark: Words | None = None
    refuted: bool = False
    choice: str = ""
    """What the player asked for: `daily`, `own`, a grade's name, or nothing."""
    analysis: str = ""
    """The address of the puzzle on the analysis board, once it is over."""


def view(game: Game, _viewer: str = "") -> View:
    setup, shown, is_open = game.setup, game.shown, game.status in UNFINISHED
    position = replace(
        position_of(shown),
        hint=index(game.lead.point) if game.shows_hint else None,
        may_move=is_open and not game.attempt,
        thinking=game.awaits_judge,
    )
    line = game.solution or game.refutation or ()
    return View(
        status=game.status,
        position=position if position.may_move else replace(position, forbidden=()),
        lines=(Line(len(shown.moves), tuple(map(index, line))),),
        title=title(setup),
        rule=setup.rule,
        headline=_headline(game),
        remark=_remark(game),
        refuted=game.refutation is not None,
        choice="daily" if setup.day else setup.wish,
        analysis="" if is_open else f"/omok?moves={written(setup.moves)}&rule={setup.rule}",
    )


def title(setup: NewPuzzle) -> Words:
    return say(f"puzzles.from_{setup.source}", name=setup.name)


def grade_name(theme: str, length: int) -> Words:
    return say(f"puzzles.by_{theme}" if theme else "puzzles.by_any", length=length)


def _headline(game: Game) -> Words:
    if game.status not in UNFINISHED:
        return say("puzzles.solved" if game.status == "won" else "puzzles.given_up")
    if game.attempt:
        key = "puzzles.judging" if game.awaits_judge else "puzzles.wrong"
        return say(key, point=point_name(game.attempt))
    if len(game.score.moves) > len(game.setup.moves):
        return say("puzzles.right")
    grade = grade_name(game.setup.theme, game.setup.lead.length)
    return say("puzzles.task", side=say(f"omok.{game.side}"), grade=grade)


def _remark(game: Game) -> Words | None:
    other, last = say(f"omok.{opponent(game.side)}"), game.score.moves[-1]
    if game.solution:
        return say("puzzles.solution_is", line=point_names(game.solution))
    if line := game.refutation:
        is_counter_attack = line[1:] or game.shown.play(*line).line
        key = "puzzles.counter" if is_counter_attack else "puzzles.defence"
        return say(key, side=other, line=point_names(line))
    if game.shows_hint:
        return say("omok.hint_is", point=point_name(game.lead.point))
    if game.status == "won":
        return say("puzzles.with_help" if game.helped else "puzzles.without_help")
    if last and not game.attempt:
        return say("omok.played", side=other, point=point_name(last))
    return None
