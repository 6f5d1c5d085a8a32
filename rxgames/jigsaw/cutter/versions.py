"""What differs between versions of the cutter.

A game's images may be deleted to save space and cut again later, and they must still fit the game's
log. So an order names its version, and a version's output never changes.
"""

from typing import NamedTuple


class Version(NamedTuple):
    knob: float
    """The scale of the knobs."""
    reach: float
    """No knob stands further out than this share of a piece's shorter side."""
    small_steps: int
    """How many straight lines make up each bend of a small piece's outline."""
    small_atlases: bool
    """Whether the pieces are spread over several atlases before one is full."""


VERSIONS = {
    1: Version(knob=1, reach=0.27, small_steps=3, small_atlases=False),
    2: Version(knob=0.96, reach=0.25, small_steps=2, small_atlases=True),
}
LATEST = max(VERSIONS)
