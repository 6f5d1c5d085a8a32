"""The parts of the puzzles' page, each beside its script."""

from rxgames.ui.scripts import publish

SCRIPTS = publish(__file__)
