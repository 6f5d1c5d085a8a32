"""The parts of the Minesweeper page, each beside its script."""

import reflex as rx

# Reflex publishes a script in a folder named after the module that declares it, so scripts that
# import each other are declared together.
MINEFIELD = rx.asset("minefield.jsx", shared=True).importable_path
REPLAY = rx.asset("replay.jsx", shared=True).importable_path
rx.asset("gestures.js", shared=True)
rx.asset("layers.js", shared=True)
