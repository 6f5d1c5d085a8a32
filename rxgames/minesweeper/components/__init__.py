"""The parts of the Minesweeper page, each beside its script."""

from rxgames.ui.scripts import publish

SCRIPTS = publish(__file__)
