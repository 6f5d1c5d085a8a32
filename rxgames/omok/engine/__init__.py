"""The computer's play at five in a row, in plain Python.

`shapes` names what a stone would make in one line, and `position` keeps that for the whole board.
On these, `threats` proves forced wins and `search` weighs the moves that prove nothing, by the
measure in `evaluation`. `deliberation` shares the time between the two. `levels` has the three
players, `analysis` looks back over a finished game, and `gomocup` talks to tournament managers.
"""

from rxgames.omok.engine.analysis import Analysis, ForcedWin, analyse
from rxgames.omok.engine.levels import LEVELS, Level, choose

__all__ = ["LEVELS", "Analysis", "ForcedWin", "Level", "analyse", "choose"]
