"""Picture puzzles: rectangular tiles, or interlocking pieces.

Start reading at `reducer`, which passes each move to the `rules` for its sort of puzzle. A new
puzzle starts as an *order* (a NewPuzzle action) from `setups`. `cutting` then has the `cutter` cut
one of the built-in `pictures`, or a `photo` from the `album`. Images and teammates' drags (`hands`)
are sent through `routes`, not through the State.
"""

from rxgames.jigsaw.photo import load_photo

__all__ = ["load_photo"]
