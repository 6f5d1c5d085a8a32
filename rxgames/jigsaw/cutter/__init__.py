"""The work on pixels, which is done in the pool.

`jobs` has the functions that the pool runs. They cut `tiles`, or `pieces` with `outlines` and a
`bevel`.
"""

from rxgames.jigsaw.cutter.jobs import WHOLE, Made, deal, make, make_unshuffled, prepare

__all__ = ["WHOLE", "Made", "deal", "make", "make_unshuffled", "prepare"]
