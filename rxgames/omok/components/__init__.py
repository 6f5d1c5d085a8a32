"""The parts of the pages of omok and tic-tac-toe, each beside its script."""

from rxgames.ui.scripts import publish

SCRIPTS = publish(__file__)
