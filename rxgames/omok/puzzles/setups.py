"""Which puzzle a player gets next."""

import hashlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import date
from random import SystemRandom

import msgspec
from msgspec.structs import replace

from rxgames.omok.game import Game
from rxgames.omok.kind import OMOK
from rxgames.omok.puzzles.collection import GRADES, Grade, puzzles
from rxgames.omok.puzzles.judge import missed_wins
from rxgames.omok.puzzles.rules import Lead, NewPuzzle, Source
from rxgames.omok.rules.board import Rule, colour_after
from rxgames.table import UNFINISHED, Refused, daily, days, live, one_of, pool
from rxgames.table.cache import Cache
from rxgames.table.storage import history

KIND = "omok-puzzles"
DAILY = daily.Daily(NewPuzzle, "omok ", lambda setup: setup.day)
WISHES = ("", "daily", "own", *(grade.name for grade in GRADES))

_DAILY_GRADES = GRADES[2:7]
_REMEMBERED = 500
"""How many of a player's latest puzzles are not set again."""
_GAMES_SEARCHED = 10


class _Missed(dict[int, Lead]):
    """A cache cannot hold a plain dict."""


_missed: Cache[_Missed] = Cache(1000)


async def puzzle_for(player: str, wish: str, rule: Rule, shown: NewPuzzle | None) -> NewPuzzle:
    """A puzzle that the player has not had. Without a wish, their own missed wins come between."""
    if one_of(wish, WISHES, "grade") == "daily":
        day = days.today()
        return replace(await daily.setup_of(DAILY, day, lambda: _daily(day)), rule=rule)
    listed = await history.played(player, KIND, None, _REMEMBERED, newer=False)
    stored = await history.setups(listed)
    past = {entry: msgspec.json.decode(body, type=NewPuzzle) for entry, body in stored.items()}
    had = {one.name for one in (*past.values(), shown) if one}
    if wish == "own" or not (wish or (shown and shown.source == "own")):
        if own := await _from_own_games(player, had):
            return replace(own, wish=wish)
        if wish:
            raise Refused("puzzles.none_missed", games=_GAMES_SEARCHED)
    grade = next((one for one in GRADES if one.name == wish), None) or _grade(past)
    numbers = [number for number, one in enumerate(puzzles(), 1) if one.grade == grade]
    number = SystemRandom().choice([one for one in numbers if str(one) not in had] or numbers)
    return replace(_numbered(number, "collection", str(number)), rule=rule, wish=wish)


def _grade(past: Mapping[history.ListedGame, NewPuzzle]) -> Grade:
    """One up after a puzzle solved without help, and one down after giving up."""
    for entry, setup in past.items():
        if setup.source == "collection" and entry.result not in UNFINISHED:
            step = -1 if entry.result != "won" else int(entry.ranked)
            place = GRADES.index(puzzles()[int(setup.name) - 1].grade) + step
            return GRADES[min(max(place, 0), len(GRADES) - 1)]
    return GRADES[0]


def _numbered(number: int, source: Source, name: str) -> NewPuzzle:
    grade, moves, first = puzzles()[number - 1]
    return NewPuzzle(source, name, "freestyle", moves, Lead(first, grade.length), grade.theme)


async def _daily(day: str) -> NewPuzzle:
    """The puzzles of middling grades take turns, in a scrambled order."""
    numbers = [number for number, one in enumerate(puzzles(), 1) if one.grade in _DAILY_GRADES]
    numbers.sort(key=lambda number: hashlib.sha256(b"%d" % number).digest())
    return _numbered(numbers[date.fromisoformat(day).toordinal() % len(numbers)], "daily", day)


async def _from_own_games(player: str, had: Collection[str]) -> NewPuzzle | None:
    """Only finished games are searched, so this never helps in a live one."""
    for entry in await history.played(player, OMOK.name, None, _GAMES_SEARCHED, newer=False):
        with suppress(live.Unreadable):
            game_id = entry.cursor.game
            game = (await live.current(OMOK, game_id)).game
            for after, lead in (await _missed_in(game) if game.result else {}).items():
                name = f"{game_id} {after}"
                is_theirs = game.player(colour_after(after)) == player
                if is_theirs and after >= len(game.setup.moves) and name not in had:
                    return NewPuzzle("own", name, game.setup.rule, game.score.moves[:after], lead)
    return None


async def _missed_in(game: Game) -> _Missed:
    key = f"{game.setup.rule} {game.score.moves}"
    if (found := _missed.get(key)) is None:
        found = _missed.add(key, _Missed(await pool.slow.run(missed_wins, game.score)))
    return found
