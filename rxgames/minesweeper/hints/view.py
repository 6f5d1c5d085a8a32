"""Hints and odds as a player sees them. Numbers that a hint's words tell apart get letters."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec

from rxgames.minesweeper.actions import Advice, Reason
from rxgames.minesweeper.game import Game
from rxgames.minesweeper.hints.steps import MOVE, WHERE, WHY
from rxgames.minesweeper.solver.reasons import BY_THE_COUNTER, ONE_NUMBER, PAIRS
from rxgames.ui.words import Words, joined, say

LETTERS = "ABCDEFGH"

_MAX_PAIRS_TOLD = 2


class Assist(msgspec.Struct, frozen=True):
    """`lights` and `odds` are by cell index. A covered cell not in `odds` has `usual_odds`."""

    step: int = 0
    words: Words | None = None
    lights: dict[int, str] = {}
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


def explained(hint: Advice) -> tuple[Words, dict[int, str]]:
    """A hint's reasoning, which asks for no move, with all of its lights."""
    return _words(hint, WHY), _lights(hint, MOVE)


def _lights(hint: Advice, step: int) -> dict[int, str]:
    """By cell: `number` or a letter, `cell`, `safe`, `mine` or `guess`."""
    lit: list[tuple[str, Sequence[int]]] = []
    if step >= WHY or hint.guess:
        lit += [("cell", hint.cells), *(("mine", reason.mined) for reason in hint.way)]
    if step == MOVE:
        lit += [("safe", hint.safe), ("mine", hint.mined), ("guess", hint.guess)]
    numbers = _letters(hint) or dict.fromkeys(hint.numbers, "number")
    return numbers | {index: light for light, indices in lit for index in indices}


def _words(hint: Advice, step: int) -> Words:
    letters = _letters(hint)
    if step == WHERE:
        return _where(hint, letters)
    sentences = [*_way(hint, letters), *_reason(hint, letters)]
    if hint.wrong_flag:
        key = "hints.wrong_flag_there" if hint.opens else "hints.wrong_flag"
        sentences.append(say(key, count=len(hint.safe)))
    if step == MOVE and (hint.opens or not hint.wrong_flag):
        if hint.marked:
            sentences.append(say("hints.unmarked"))
        moves = {"hints.flag": hint.mined, "hints.open": hint.safe, "hints.try": hint.guess}
        sentences += [say(move, count=len(on)) for move, on in moves.items() if on]
    return joined(" ", sentences)


def _tells_the_way(hint: Advice) -> bool:
    """Whether the hint has few enough intermediate steps to explain each of them."""
    return (
        hint.reason not in BY_THE_COUNTER
        and len(_numbers([*hint.way, hint])) <= len(LETTERS)
        and sum(reason.reason in PAIRS for reason in hint.way) <= _MAX_PAIRS_TOLD
    )


def _numbers(reasons: Iterable[Reason]) -> list[int]:
    return list(dict.fromkeys(at for reason in reasons for at in reason.numbers))


def _letters(hint: Advice) -> dict[int, str]:
    numbers = _numbers([*hint.way, hint] if _tells_the_way(hint) else [hint])
    if hint.reason in BY_THE_COUNTER or not 1 < len(numbers) <= len(LETTERS):
        return {}
    return dict(zip(numbers, LETTERS, strict=False))


def _where(hint: Advice, letters: dict[int, str]) -> Words:
    if hint.wrong_flag or hint.guess:
        return say("hints.look_flag" if hint.wrong_flag else "hints.look_guess")
    if letters:
        return say("hints.look_letters", letters=_listed(letters.values()))
    if hint.numbers:
        return say("hints.look_numbers", count=len(hint.numbers))
    return say("hints.look_counter")


def _way(hint: Advice, letters: dict[int, str]) -> Iterator[Words]:
    if not _tells_the_way(hint):
        if count := sum(len(reason.mined) for reason in hint.way):
            yield say("hints.known_mines", count=count)
        return
    way, singles = hint.way, [reason for reason in hint.way if reason.reason in ONE_NUMBER]
    if len(singles) > 1:
        yield say("hints.all_filled", letters=_listed(letters[at] for at in _numbers(singles)))
        way = [reason for reason in way if reason not in singles]
    for reason in way:
        yield from _reason(reason, letters)


def _reason(reason: Reason, letters: dict[int, str]) -> Iterator[Words]:
    if not letters:
        yield say(f"hints.{reason.reason}", **reason.values)
        return
    own = [letters[at] for at in reason.numbers]
    names = dict(zip("abcd", own, strict=False)) | {"letters": _listed(own)}
    if reason.pattern:
        key = "hints.reduced_pattern" if reason.reduced else "hints.pattern"
        yield say(key, pattern=reason.pattern, **names)
    lettered = "_at" if reason.reason in (*ONE_NUMBER, "frontier") else ""
    yield say(f"hints.{reason.reason}{lettered}", **reason.values, **names)


def _listed(letters: Iterable[str]) -> Words | str:
    *others, last = sorted(letters)
    return say("hints.list", others=", ".join(others), last=last) if others else last
