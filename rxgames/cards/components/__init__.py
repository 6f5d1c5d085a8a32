"""What the card table and the draw both show, each beside its script."""

from rxgames.ui.scripts import publish

SCRIPTS = publish(__file__)
