"""The computer's ten levels as a ladder. A player has the rank of the highest one they have beaten.

Only a ranked win counts: one from the empty board, without an undo or a hint.
"""

from collections.abc import Collection

import msgspec
import sqlalchemy as sa

from rxgames.omok.engine.levels import LEVELS, Level
from rxgames.omok.game import Game
from rxgames.table import caveat_words
from rxgames.table.storage import ALL_TIME, bests, games, query
from rxgames.ui.words import Words, say


class Standing(msgspec.Struct, frozen=True):
    words: Words = Words("", "")
    beaten: int = 0
    """How many rungs are below or at the player's rank."""
    next: str = ""
    """The opponent to beat next; empty at the top."""
    promoted: bool = False
    """Whether the game on show is the one that earned the rank."""
    why_not: Words | None = None
    """Why it earned none, although the player won it."""


def rank_name(level: Level) -> Words:
    return say(f"ladder.{level}")


def rank(levels_won: Collection[str]) -> Words | None:
    """`levels_won` are the levels of the summaries of a player's ranked wins."""
    beaten = _beaten(levels_won)
    return rank_name(LEVELS[beaten - 1]) if beaten else None


async def standing(player: str, game_id: str, game: Game | None = None) -> Standing:
    beaten, earned_by = await _highest_win(player)
    following = LEVELS[beaten] if beaten < len(LEVELS) else ""
    own = rank_name(LEVELS[beaten - 1]) if beaten else None
    if own and earned_by == game_id:
        return Standing(say("ladder.promoted", rank=own), beaten, following, promoted=True)
    words = say("ladder.yours", rank=own) if own else say("ladder.unranked")
    if game and game.computer and game.result and game.result == game.colour_of(player):
        return Standing(words, beaten, following, why_not=_why_no_rank(game, beaten))
    return Standing(words, beaten, following)


def _why_no_rank(win: Game, beaten: int) -> Words:
    if win.from_position:
        return say("ladder.not_from_start")
    if win.helped:
        return say("ladder.helped", help=caveat_words(win.helped))
    if win.setup.opponent in LEVELS[beaten:]:
        return say("ladder.not_counted")
    key = "ladder.at_the_top" if beaten == len(LEVELS) else "ladder.not_higher"
    return say(key, rank=rank_name(LEVELS[beaten - 1]))


def _beaten(levels_won: Collection[str]) -> int:
    rungs = enumerate(LEVELS, start=1)
    return max((number for number, level in rungs if f"omok.{level}" in levels_won), default=0)


@query
def _highest_win(db: sa.Connection, player: str) -> tuple[int, str | None]:
    """The number of the highest rung beaten, and the first game that did it."""
    won = sa.select(bests.c.level).filter_by(player=player, kind="omok", day=ALL_TIME)
    if not (beaten := _beaten(db.scalars(won).all())):
        return 0, None
    level = f"omok.{LEVELS[beaten - 1]}"
    wins = sa.select(games.c.id).filter_by(host=player, kind="omok", level=level, ranked=True)
    first = wins.where(games.c.seconds.is_not(None)).order_by(games.c.played_at).limit(1)
    return beaten, db.scalar(first)
