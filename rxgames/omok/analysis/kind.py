"""The analysis board as the table runs it."""

from rxgames.omok.analysis.rules import Game, NewAnalysis, Play, begin, reduce
from rxgames.omok.analysis.view import view
from rxgames.table import PLAYERS_PER_TEAM, Kind, Summary
from rxgames.ui.words import say

ANALYSIS = Kind[Game](
    name="omok-analysis",
    actions=NewAnalysis | Play,
    begin=begin,
    reduce=reduce,
    view=view,
    summary=lambda game: Summary(game.status, f"omok.{game.setup.rule}"),
    caption=lambda game: say("analysis.caption", count=len(game.score.moves)),
    team=lambda _game: PLAYERS_PER_TEAM,
    clearable=lambda game: not game.setup.moves,
    contest=lambda _level: False,
)
