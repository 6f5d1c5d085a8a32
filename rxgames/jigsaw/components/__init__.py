"""The puzzles' components. Their scripts are published together, so they can import each other."""

import reflex as rx

PICTURES = rx.asset("pictures.jsx", shared=True).importable_path
TILES = rx.asset("tiles.jsx", shared=True).importable_path
TABLETOP = rx.asset("tabletop.jsx", shared=True).importable_path

for _script in (
    "backend",
    "sitting",
    "pieces",
    "scene",
    "sprites",
    "pointer",
    "keys",
    "hands",
    "click",
):
    rx.asset(f"{_script}.js", shared=True)
