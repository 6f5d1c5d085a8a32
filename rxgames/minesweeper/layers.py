"""A board as a snapshot and two layers of changes, so that a move is small on any board.

Reflex resends a var whole. A move rewrites only the top layer, which is kept short by folding it
into the one below; that in turn is folded into the snapshot once it rivals it in size. The three
together always describe the board, so a browser that missed a message has nothing to make up.

A layer is runs of changed cells, each as `index:faces`, with commas between them.
"""

import re
from typing import NamedTuple

Rows = tuple[str, ...]

_MOST_RECENT = 240
_RUN = re.compile(rb"[^\0]+(?:\0{1,4}[^\0]+)*")  # bridging a short gap is cheaper than an index


class Layers(NamedTuple):
    """`settled` is the snapshot with the `earlier` changes made."""

    snapshot: Rows = ()
    earlier: str = ""
    settled: Rows = ()
    recent: str = ""

    def showing(self, rows: Rows) -> "Layers":
        """The layers that show `rows`, with as little changed as possible.

        >>> Layers().showing(("###", "###")).showing(("#F#", "12#")).recent
        '1:F,3:12'
        """
        if len(rows) == len(self.snapshot) and len(rows[0]) == len(self.snapshot[0]):
            recent = _changes(self.settled, rows)
            if len(recent) <= _MOST_RECENT:
                return self._replace(recent=recent)
            earlier = _changes(self.snapshot, rows)
            if len(earlier) <= len(rows) * len(rows[0]) // 4:
                return Layers(self.snapshot, earlier, rows)
        return Layers(rows, "", rows)


def _changes(before: Rows, after: Rows) -> str:
    runs = []
    for row, (old, new) in enumerate(zip(before, after, strict=True)):
        if old != new:
            # Equal cells cancel out, which finds the runs without a loop over the cells.
            difference = int.from_bytes(old.encode()) ^ int.from_bytes(new.encode())
            for run in _RUN.finditer(difference.to_bytes(len(new))):
                runs.append(f"{row * len(new) + run.start()}:{new[run.start() : run.end()]}")
    return ",".join(runs)
