"""Hints and odds as a player sees them."""

from typing import Literal

import msgspec

from rxgames.minesweeper.actions import Advice
from rxgames.minesweeper.game import Game
from rxgames.ui.words import LANGUAGES, Words, say

WHERE, WHY, MOVE = 1, 2, 3
"""The steps of a hint."""

Light = Literal["number", "cell", "safe", "mine", "guess"]


class Assist(msgspec.Struct, frozen=True):
    """`lights` and `odds` are by cell index. A covered cell not in `odds` has `usual_odds`."""

    step: int = 0
    words: Words | None = None
    lights: dict[int, Light] = {}
    odds_on: bool = False
    odds_stale: bool = False
    odds_unknown: bool = False
    usual_odds: int | None = None
    odds: dict[int, int] = {}


def assist(game: Game, viewer: str) -> Assist:
    if game.halted or game.paused or viewer not in game.players:
        return Assist()
    hint, odds = game.hint, game.odds
    return Assist(
        step=game.hint_step if hint else 0,
        words=_words(hint, game.hint_step) if hint else None,
        lights=_lights(hint, game.hint_step) if hint else {},
        odds_on=game.odds_on,
        odds_stale=game.odds_on and not game.odds_fresh,
        odds_unknown=bool(odds and not odds.known),
        usual_odds=odds.usual if odds and odds.known else None,
        odds=odds.others if odds else {},
    )


def _words(hint: Advice, step: int) -> Words:
    if step == WHERE:
        where = "guess" if hint.guess else "numbers" if hint.numbers else "counter"
        return say(f"hints.look_{'flag' if hint.wrong_flag else where}", count=len(hint.numbers))
    sentences = [say(f"hints.{hint.reason}", **hint.values)]
    if hint.wrong_flag:
        sentences.append(say("hints.wrong_flag", count=len(hint.safe)))
    elif step == MOVE:
        moves = {"open": hint.safe, "flag": hint.mined, "try": hint.guess}
        sentences += [say(f"hints.{move}", count=len(on)) for move, on in moves.items() if on]
    return Words(*(" ".join(getattr(words, each) for words in sentences) for each in LANGUAGES))


def _lights(hint: Advice, step: int) -> dict[int, Light]:
    lit: list[tuple[Light, tuple[int, ...]]] = [("number", hint.numbers)]
    if step >= WHY or hint.guess:
        lit.append(("cell", hint.cells))
    if step == MOVE:
        lit.extend([("safe", hint.safe), ("mine", hint.mined), ("guess", hint.guess)])
    return {index: light for light, indices in lit for index in indices}
