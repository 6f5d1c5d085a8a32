"""Omok's puzzles, described to the table."""

from rxgames.omok.puzzles.actions import NewPuzzle, Play, ShowSolution
from rxgames.omok.puzzles.game import Game
from rxgames.omok.puzzles.judge import judge, solution
from rxgames.omok.puzzles.reducer import begin, reduce
from rxgames.omok.puzzles.setups import DAILY, KIND
from rxgames.omok.puzzles.view import title, view
from rxgames.table import Action, Cover, Due, Kind, Summary, pool
from rxgames.ui.words import joined, say

_PAUSE = 0.4
"""The reply never comes sooner, so that it is seen as a move."""


async def _resolve(game: Game, intent: Action) -> Action:
    if isinstance(intent, ShowSolution):
        line = await pool.searches.run(solution, game.score, game.lead, game.deep_moves)
        return ShowSolution(line)
    return intent


def _due(game: Game) -> Due | None:
    if not game.awaits_judge:
        return None
    at = game.attempted_at + _PAUSE
    return Due(at, lambda: pool.searches.run(judge, game.shown, game.deep_moves))


def _summary(game: Game) -> Summary:
    level = "puzzles.level_daily" if game.setup.day else "puzzles.level"
    is_late = game.setup.day and game.attempted_at >= game.setup.deadline(game.setup.day)
    caveats = (*game.helped, "late") if is_late else game.helped
    return Summary(game.status, level, ranked=not caveats, caveats=caveats)


PUZZLES = Kind[Game](
    name=KIND,
    actions=NewPuzzle | Play,
    begin=begin,
    reduce=reduce,
    view=view,
    summary=_summary,
    caption=lambda game: joined(" · ", [say("puzzles.title"), title(game.setup)]),
    resolve=_resolve,
    due=_due,
    clearable=lambda _game: True,
    daily=DAILY,
    cover=lambda setup: Cover(title(setup)),
)
