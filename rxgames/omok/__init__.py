"""Omok, or five in a row. Tic-tac-toe is its 3×3 case. Importing this does not load Reflex.

>>> from rxgames import omok
>>> game = omok.reduce(omok.begin(omok.NewGame(3, "tic-tac-toe")), omok.Place(1, 1))
>>> omok.view(game).rows
('...', '.b.', '...')
"""

from rxgames.omok.actions import NewGame, Place, Resign, Undo
from rxgames.omok.reducer import begin, reduce
from rxgames.omok.referee import forbidden, winner
from rxgames.omok.view import view

__all__ = ["NewGame", "Place", "Resign", "Undo", "begin", "forbidden", "reduce", "view", "winner"]
