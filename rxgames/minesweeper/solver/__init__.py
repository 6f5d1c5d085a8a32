"""Minesweeper logic: odds, hints, the review's verdicts, no-guess boards and 3BV.

View rows are strings of `#` (covered), `F` (flag), `?` (question mark) and `0` to `8`. Layout rows
are strings of `*` (mine) and `.`. Whatever reads a view sees only what the player sees, and does
not trust the flags. Time limits are in seconds. Results and errors can be pickled.
"""

from rxgames.minesweeper.solver.figures import bbbv, bbbv_solved
from rxgames.minesweeper.solver.generator import no_guess
from rxgames.minesweeper.solver.hints import hint
from rxgames.minesweeper.solver.limits import Contradiction, NoBoardInTime, TooLarge
from rxgames.minesweeper.solver.odds import probabilities
from rxgames.minesweeper.solver.reasons import (
    Deduction,
    Filled,
    Frontier,
    Guess,
    Hint,
    MineCounter,
    NoMinesLeft,
    Number,
    Overlap,
    Satisfied,
    SubsetMined,
    SubsetSafe,
    WrongFlag,
)
from rxgames.minesweeper.solver.review import Verdict, judge

__all__ = [
    "Contradiction",
    "Deduction",
    "Filled",
    "Frontier",
    "Guess",
    "Hint",
    "MineCounter",
    "NoBoardInTime",
    "NoMinesLeft",
    "Number",
    "Overlap",
    "Satisfied",
    "SubsetMined",
    "SubsetSafe",
    "TooLarge",
    "Verdict",
    "WrongFlag",
    "bbbv",
    "bbbv_solved",
    "hint",
    "judge",
    "no_guess",
    "probabilities",
]
