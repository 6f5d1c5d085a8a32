"""The parts of the draw's page, each beside its script."""

from rxgames.ui.scripts import publish

SCRIPTS = publish(__file__)
