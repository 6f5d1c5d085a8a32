"""What an ending shows that takes a replay: further figures, and the pace or the lesson."""

from collections import Counter
from collections.abc import Sequence

import msgspec

from rxgames.minesweeper.actions import Chord, Move, NewGame, OpenCell
from rxgames.minesweeper.boards.formats import write_rows
from rxgames.minesweeper.game import FLAGS
from rxgames.minesweeper.results import coach
from rxgames.minesweeper.results.clicks import clicks, longest_pauses
from rxgames.minesweeper.results.figures import solved
from rxgames.minesweeper.solver.figures import zini
from rxgames.table import stopwatch

_POINTS = 40


class Wait(msgspec.Struct, frozen=True):
    """One of the longest pauses. `start` and `width` are percentages of the game's time."""

    position: int
    """Where it is in the review."""
    seconds: str
    start: float
    width: float


class Pace(msgspec.Struct, frozen=True):
    line: str
    """An SVG path in a square of 100, of the 3BV that was solved as the time went by."""
    pauses: tuple[Wait, ...]


class Details(msgspec.Struct, frozen=True):
    zini: int
    left: int
    right: int
    chords: int
    wasted: int
    """The clicks that neither opened a safe cell nor put the first flag on a mine."""
    estimate: str
    """After a loss, how long the whole board would have taken at the same pace."""
    lesson: coach.Lesson | None
    pace: Pace | None


def details(setup: NewGame, moves: Sequence[Move]) -> Details:
    """Runs in the pool."""
    kinds, openings, flagged = Counter[type](), 0, set[int]()
    times, samples, last = [], [], None
    for last in clicks(setup, moves):
        before, move, game = last
        kinds[type(move)] += 1
        # As in other programs, a chord that hits a mine is not wasted, but a plain click is.
        openings += game.opened > before.opened or (game.halted and isinstance(move, Chord))
        if last.is_step:
            if game.cells[last.cell] in FLAGS:
                flagged.add(last.cell)
            if game.halted or len(times) % (len(moves) // _POINTS + 1) == 0:
                samples.append((last.seconds, game))
            times.append(last.seconds)
    assert last, "only a click ends a game"
    game, lost = last.after, last.after.status == "lost"
    (done, whole), seconds = solved(game), game.clock.spent
    has_pace = not lost and done and times[-1]
    return Details(
        zini=zini(write_rows(setup.width, setup.height, game.layout)),
        left=kinds[OpenCell],
        right=game.clicks - kinds[OpenCell] - kinds[Chord],
        chords=kinds[Chord],
        wasted=game.clicks - openings - len(flagged.intersection(game.layout)),
        estimate=stopwatch(seconds * whole / done) if lost and done and seconds else "–",
        lesson=coach.assess(last)[1] if lost else None,
        pace=_pace(times, [(at, solved(then)[0] / done) for at, then in samples if then.laid])
        if has_pace
        else None,
    )


def _pace(times: Sequence[float], shares: Sequence[tuple[float, float]]) -> Pace:
    across = 100 / times[-1]
    line = "".join(f"H{across * at:.1f}V{100 * (1 - share):.1f}" for at, share in shares)
    pauses = (
        Wait(step + 1, f"{wait:.1f}", round(across * times[step - 1], 1), round(across * wait, 1))
        for step, wait in longest_pauses(times).items()
    )
    return Pace(f"M0,100{line}", tuple(pauses))
