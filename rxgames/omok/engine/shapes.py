"""What a stone would make on each empty point of one line.

The other player's stones and the edges cut a line into stretches, which do not affect each other.
Within a stretch, a *frame* is five points that could still become a winning run. A stone is as
good as the fullest frame it falls in, and its shape is *open* if that frame can slide by a point
and keep the same stones, so that no single reply closes both.
"""

from functools import lru_cache

# Plain numbers, since the search does arithmetic with them and an enum's are slow to reach.
FIVE, OPEN_FOUR, FOUR, OPEN_THREE, THREE, OPEN_TWO, RENJU_FOUL, TWO = range(8)
Shape = int

STONE = "1"
GAP = "0"

_CLOSED = {5: FIVE, 4: FOUR, 3: THREE, 2: TWO}
_OPEN = {4: OPEN_FOUR, 3: OPEN_THREE, 2: OPEN_TWO}


@lru_cache(maxsize=1 << 14)
def shapes(stretch: str, exact: bool) -> tuple[tuple[int, Shape], ...]:
    """Pairs of a gap's place and a shape made there. With `exact`, only five in a row wins.

    An open four is listed as a four too. Two fours in one line count as an open four, since they
    cannot both be blocked; they and overlines are also listed as renju's fouls.

    >>> shapes("01110", exact=False) == ((0, FOUR), (4, FOUR))
    True
    """
    frames = {
        start: stretch.count(STONE, start, start + 5)
        for start in range(len(stretch) - 4)
        if not (exact and STONE in (stretch[start - 1 : start], stretch[start + 5 : start + 6]))
    }
    return tuple(
        (at, shape)
        for at, mark in enumerate(stretch)
        if mark == GAP
        for shape in _made(stretch, at, frames, exact)
    )


def _made(stretch: str, at: int, frames: dict[int, int], exact: bool) -> tuple[Shape, ...]:
    covering = [start for start in range(at - 4, at + 1) if frames.get(start)]
    if not covering:
        overline = exact and STONE * 6 in stretch[:at] + STONE + stretch[at + 1 :]
        return (RENJU_FOUL,) if overline else ()
    stones = 1 + max(frames[start] for start in covering)
    fullest = [start for start in covering if frames[start] + 1 == stones]
    is_open = any(start + 1 in fullest and stretch[start] == GAP for start in fullest)
    points = (one for start in fullest for one in range(start, start + 5))
    if stones == 4 and len({one for one in points if stretch[one] == GAP} - {at}) > 1:
        return (FOUR, OPEN_FOUR) if is_open else (FOUR, OPEN_FOUR, RENJU_FOUL)
    return (_OPEN[stones] if is_open and stones < 5 else _CLOSED[stones],)
