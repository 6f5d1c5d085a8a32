"""The parts that every game's page has, each beside its script."""

from rxgames.ui.scripts import publish

SCRIPTS = publish(__file__)
