"""Scripts that the games' own scripts import, from `$/public/external/rxgames/ui/scripts/`."""

import reflex as rx

GRID = rx.asset("grid.js", shared=True)
PREDICTIONS = rx.asset("predictions.js", shared=True)
