"""Minesweeper's `Kind`: the functions through which `table` runs it."""

import asyncio
from secrets import SystemRandom

from rxgames.minesweeper import actions as do
from rxgames.minesweeper.boards import daily, laying, races
from rxgames.minesweeper.boards.layouts import scatter
from rxgames.minesweeper.game import Code, Game, is_opened
from rxgames.minesweeper.hints import finding
from rxgames.minesweeper.reducer import begin, reduce
from rxgames.minesweeper.results.figures import cleared, scores
from rxgames.minesweeper.setups import level_of, ranking
from rxgames.minesweeper.view import rows_of, view
from rxgames.table import PLAYERS_PER_TEAM, Due, Kind, Racing, Refused, Summary, noted, pool
from rxgames.ui.words import Words, say

_MOST_OPENINGS_PER_SECOND = 12
"""The fastest of the recorded games by practised players has 4.6."""


async def _resolve(game: Game, intent: do.Move) -> do.Move:
    """Decide what a click means. The browser cannot, as its board may be a few moves behind."""
    if game.halted or game.paused:
        return intent
    match intent:
        case do.OpenCell(row, col):
            index = game.index(row, col)
            if is_opened(game.cells[index]) and intent.chords and not game.setup.classic:
                return do.Chord(row, col)
            if game.cells[index] == Code.NORMAL and not game.laid:
                if not game.setup.no_guess:
                    return do.OpenCell(row, col, scatter(game, index, SystemRandom()))
                layout = await laying.lay(game.setup, index)
                return do.NoLayout() if layout is None else do.OpenCell(row, col, layout)
        case do.Hint() | do.ShowOdds(on=True) if not game.opened:
            raise Refused("hints.not_yet")
        case do.Hint() if game.hint is None:
            found = await pool.searches.run(finding.advise, rows_of(game), game.setup.mines)
            if found is None:
                raise Refused("hints.too_large")
            return do.Hint(found)
    return intent


def _due(game: Game) -> Due | None:
    """While the odds are shown, they are computed again after every opening."""
    if not game.odds_on or game.odds_fresh or game.halted:
        return None
    # Shielded, because stopping a job this short would cost more than letting it finish.
    rows, mines = rows_of(game), game.setup.mines
    return Due(0, lambda: asyncio.shield(pool.searches.run(finding.odds, rows, mines)))


def _summary(game: Game) -> Summary:
    setup = game.setup
    is_given = "layout" in game.unranked or "practice" in game.unranked
    level = "given" if is_given else level_of(setup)
    caveats = tuple(one for one in game.unranked if one != "layout")  # the level's name says that
    if level_of(setup) == "daily" and game.opened_at >= setup.deadline(setup.day):
        caveats = noted(caveats, "late")
    if _is_too_fast(game):
        caveats = noted(caveats, "fast")
    seconds = game.clock.spent if game.status == "won" else None
    # 0 seconds means a win in one click.
    ranked = not caveats and level not in ("given", "custom", "race") and seconds != 0
    level = ranking(level, setup.no_guess, setup.grade)
    return Summary(game.status, level, seconds, ranked, caveats=caveats)


def _is_too_fast(game: Game) -> bool:
    """Whether a won game was played faster than a hand can click.

    Only the whole game is judged. Moves that were made offline arrive together, but the clock ran
    while they were made. The first opening starts the clock, so it takes no time.
    """
    most = 1 + _MOST_OPENINGS_PER_SECOND * game.clock.spent
    return game.status == "won" and game.openings > most and "teammates" not in game.unranked


def _caption(game: Game) -> Words:
    level = say(f"minesweeper.{level_of(game.setup)}")
    if level_of(game.setup) == "daily":
        level = say("races.daily_of", day=game.setup.day)
    return say("minesweeper.caption", level=level, percent=cleared(game))


MINESWEEPER = Kind[Game](
    name="minesweeper",
    actions=do.NewGame | do.Move,
    begin=begin,
    reduce=reduce,
    view=view,
    summary=_summary,
    scores=scores,
    caption=_caption,
    resolve=_resolve,
    clock=lambda game: game.clock,
    due=_due,
    team=lambda game: 0 if game.setup.day or level_of(game.setup) == "race" else PLAYERS_PER_TEAM,
    clearable=lambda game: game.setup.layout is None or level_of(game.setup) == "daily",
    daily=daily.BOARDS,
    contest=lambda level: level != "minesweeper.race",
    racing=Racing(cleared, races.opening, board=races.new_board, fits=races.is_size),
    reveals_setup=True,
)
