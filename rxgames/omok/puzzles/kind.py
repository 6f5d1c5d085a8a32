"""Omok's puzzles as the table runs them."""

from rxgames.omok.puzzles import rules, setups
from rxgames.omok.puzzles.judge import judge, solution
from rxgames.omok.puzzles.rules import Game, NewPuzzle
from rxgames.omok.puzzles.view import title, view
from rxgames.table import Action, Cover, Due, Kind, Summary, pool
from rxgames.ui.words import joined, say

_PAUSE = 0.4
"""The reply never comes sooner, so that it is seen as a move."""


async def _resolve(game: Game, intent: Action) -> Action:
    if isinstance(intent, rules.ShowSolution):
        line = await pool.searches.run(solution, game.score, game.lead, game.deep_moves)
        return rules.ShowSolution(line)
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
    name=setups.KIND,
    actions=NewPuzzle | rules.Play,
    begin=rules.begin,
    reduce=rules.reduce,
    view=view,
    summary=_summary,
    caption=lambda game: joined(" · ", [say("puzzles.title"), title(game.setup)]),
    resolve=_resolve,
    due=_due,
    clearable=lambda _game: True,
    daily=setups.DAILY,
    cover=lambda setup: Cover(title(setup)),
)
