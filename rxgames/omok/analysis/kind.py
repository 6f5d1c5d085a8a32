"""The analysis board, described to the table."""

from rxgames.omok.analysis.actions import NewAnalysis, Play
from rxgames.omok.analysis.game import Game
from rxgames.omok.analysis.reducer import begin, reduce
from rxgames.omok.analysis.view import view
from rxgames.table import PLAYERS_PER_TEAM, Kind, Summary
from rxgames.ui.words import say

ANALYSIS = Kind[Game](
    name="omok-analysis",
    actions=NewAnalysis | Play,
    begin=begin,
    reduce=reduce,
    view=view,
    summary=lambda game: Summary("playing" if game.touched else "ready", f"omok.{game.setup.rule}"),
    caption=lambda game: say("analysis.caption", count=len(game.score.moves)),
    team=lambda _game: PLAYERS_PER_TEAM,
    clearable=lambda game: not game.setup.moves,
    contest=lambda _level: False,
)
