"""What a player may know about a game of Minesweeper."""

import msgspec

from rxgames.minesweeper.game import FLAGS, Code, Game
from rxgames.minesweeper.levels import level_of
from rxgames.table import Status


class Result(msgspec.Struct, frozen=True):
    seconds: str
    cleared: int
    clicks: int


class Panel(msgspec.Struct, frozen=True):
    """The part of a view that most moves leave alone."""

    width: int = 9
    height: int = 9
    mines: int = 10
    level: str = ""
    classic: bool = False
    paused: bool = False
    result: Result | None = None


class View(msgspec.Struct, frozen=True):
    rows: tuple[str, ...]
    """`#` covered, `F` flag, `?` question mark, `0` to `8`. After a loss also `*` for a mine,
    `X` for one that was hit, and `W` for a wrong flag."""
    status: Status
    mines_left: int
    panel: Panel


def _faces(changes: dict[Code, str]) -> bytes:
    """A table for `bytes.translate`. Unless `changes` say so, a mine makes no difference."""
    faces = {Code.OPENED + count: str(count) for count in range(9)}
    faces |= {Code.NORMAL: "#", Code.FLAG: "F", Code.QUESTION: "?"}
    faces |= {Code.MINE: "#", Code.FLAG_MINE: "F", Code.QUESTION_MINE: "?"}
    for code, face in changes.items():
        faces[code] = face
    return bytes.maketrans(bytes(faces), "".join(faces.values()).encode())


_IN_PLAY = _faces({})
_AT_THE_END = {
    "won": _faces({Code.MINE: "F", Code.QUESTION_MINE: "F"}),
    "lost": _faces(
        {Code.MINE: "*", Code.QUESTION_MINE: "*", Code.CLICKED_MINE: "X", Code.FLAG: "W"}
    ),
}


def view(game: Game, viewer: str = "") -> View:
    """Players and spectators see the same."""
    setup = game.setup
    faces = game.cells.translate(_AT_THE_END.get(game.status, _IN_PLAY)).decode()
    if game.paused:
        faces = "#" * len(faces)
    flags = setup.mines if game.status == "won" else sum(map(game.cells.count, FLAGS))
    return View(
        rows=tuple(faces[at : at + setup.width] for at in range(0, len(faces), setup.width)),
        status=game.status,
        mines_left=setup.mines - flags,
        panel=Panel(
            width=setup.width,
            height=setup.height,
            mines=setup.mines,
            level=level_of(setup),
            classic=setup.classic,
            paused=game.paused,
            result=_result(game) if game.halted else None,
        ),
    )


def cleared(game: Game) -> int:
    """The percentage of safe cells that are open."""
    return 100 * game.opened // game.safe_cells


def _result(game: Game) -> Result:
    return Result(f"{game.clock.spent:.2f}", cleared(game), game.clicks)
