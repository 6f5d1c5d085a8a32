"""The daily board: an Intermediate one without guessing, which everyone begins at one cell."""

from rxgames.minesweeper.actions import NewGame
from rxgames.minesweeper.boards.laying import for_everyone
from rxgames.minesweeper.game import Game
from rxgames.minesweeper.setups import LEVELS, level_of
from rxgames.table import UNFINISHED, Diverted, daily, days


def day_of(setup: NewGame) -> str:
    """The date of a daily attempt. Practice on the same board is not one, and has no date."""
    return setup.day if level_of(setup) == "daily" else ""


async def board() -> NewGame:
    day = days.today()

    async def make() -> NewGame:
        while True:
            if laid := await for_everyone(NewGame(*LEVELS["intermediate"], day=day)):
                return laid

    return await daily.setup_of(BOARDS, day, make)


async def admit(game: Game, viewer: str) -> None:
    """Until the day ends, a link to another's game leads to one's own attempt."""
    day = game.setup.day
    if day >= days.today() and viewer != game.setup.by:
        own = (await daily.attempts_of(BOARDS, [day], viewer)).get(day)
        if not own or own.status in UNFINISHED:
            raise Diverted("minesweeper.daily_first", daily="1")


BOARDS = daily.Daily(NewGame, "", day_of, admit)
