"""Minesweeper's `Kind`: the functions through which `table` runs it."""

import asyncio
from secrets import SystemRandom

from rxgames.minesweeper import actions as do
from rxgames.minesweeper.boards import daily, laying, races
from rxgames.minesweeper.boards.layouts import scatter
from rxgames.minesweeper.game import Code, Game, is_opened
from rxgames.minesweeper.hints import finding
from rxgames.minesweeper.reducer import begin, reduce
from rxgames.minesweeper.results.caveats import caveats
from rxgames.minesweeper.results.figures import cleared, scores
from rxgames.minesweeper.setups import level_of, ranking
from rxgames.minesweeper.view import rows_of, view
from rxgames.table import PLAYERS_PER_TEAM, Due, Kind, Racing, Refused, Summary, pool
from rxgames.ui.words import Words, say


async def _resolve(game: Game, intent: do.Move) -> do.Move:
    """Decide what a click means.

    The browser cannot, because its board may be a few moves behind.
    """
    if game.halted or game.paused:
        return intent
    match intent:
        case do.OpenCell(row, col):
            code = game.cells[game.index(row, col)]
            if is_opened(code) and intent.chords and not game.setup.classic:
                return do.Chord(row, col)
            if code == Code.NORMAL and not game.laid:
                layout = await _lay(game, game.index(row, col))
                return do.NoLayout() if layout is None else do.OpenCell(row, col, layout)
        case do.Hint() | do.ShowOdds(on=True) if not game.opened:
            raise Refused("hints.not_yet")
        case do.Hint() if game.hint is None:
            found = await pool.searches.run(finding.advise, rows_of(game), game.setup.mines)
            if found is None:
                raise Refused("hints.too_large")
            return do.Hint(found)
    return intent


async def _lay(game: Game, first: int) -> tuple[int, ...] | None:
    setup = game.setup
    if not setup.no_guess:
        return scatter(game, first, SystemRandom())
    return await laying.lay(setup.width, setup.height, setup.mines, first, setup.grade)


def _due(game: Game) -> Due | None:
    """While the odds are shown, they are computed again after every opening."""
    if not game.odds_on or game.odds_fresh or game.halted:
        return None
    # Shielded, because stopping a job this short would cost more than letting it finish.
    rows, mines = rows_of(game), game.setup.mines
    return Due(0, lambda: asyncio.shield(pool.searches.run(finding.odds, rows, mines)))


def _summary(game: Game) -> Summary:
    is_given = "layout" in game.unranked or "practice" in game.unranked
    level, noted = "given" if is_given else level_of(game.setup), caveats(game)
    seconds = game.clock.spent if game.status == "won" else None
    # 0 seconds means a win in one click.
    ranked = not noted and level not in ("given", "custom", "race") and seconds != 0
    level = ranking(level, game.setup.no_guess, game.setup.grade)
    return Summary(game.status, level, seconds, ranked, caveats=noted)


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
