"""Minesweeper. Importing this does not load Reflex.

>>> from rxgames import minesweeper as ms
>>> game = ms.reduce(ms.from_rows(["*..", "...", "..*"]), ms.OpenCell(0, 2))
>>> ms.view(game).rows
('#10', '#21', '###')
"""

from rxgames.minesweeper.actions import Chord, FlagCell, NormalizeCell, OpenCell, QuestionCell
from rxgames.minesweeper.game import Code
from rxgames.minesweeper.reducer import from_rows, reduce
from rxgames.minesweeper.solver.figures import bbbv
from rxgames.minesweeper.solver.generator import no_guess
from rxgames.minesweeper.solver.odds import probabilities
from rxgames.minesweeper.view import view
from rxgames.table import Refused

__all__ = [
    "Chord",
    "Code",
    "FlagCell",
    "NormalizeCell",
    "OpenCell",
    "QuestionCell",
    "Refused",
    "bbbv",
    "from_rows",
    "no_guess",
    "probabilities",
    "reduce",
    "view",
]
