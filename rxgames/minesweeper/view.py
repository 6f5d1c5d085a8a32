"""What a player may know about a game of Minesweeper."""

import msgspec

from rxgames.minesweeper.game import FLAGS, Code, Game
from rxgames.minesweeper.hints.view import Assist, assist
from rxgames.minesweeper.results.figures import Result, result
from rxgames.minesweeper.setups import level_of
from rxgames.table import Status


class Panel(msgspec.Struct, frozen=True):
    """The part of a view that most moves do not change."""

    width: int = 9
    height: int = 9
    mines: int = 10
    level: str = ""
    classic: bool = False
    no_guess: bool = False
    no_layout: bool = False
    start: int | None = None
    unranked: str = ""
    paused: bool = False
    result: Result | None = None
    day: str = ""
    grade: str = ""


class View(msgspec.Struct, frozen=True):
    rows: tuple[str, ...]
    """`#` covered, `F` flag, `?` question mark, `0` to `8`. After a loss also `*` for a mine,
    `X` for one that was hit, and `W` for a wrong flag."""
    status: Status
    mines_left: int
    panel: Panel
    assist: Assist
    ahead: str = ""
    """The look-ahead, in reading order: a digit for each cell whose number the viewer may know,
    and `#` for the others. It is empty for a spectator, in a pause, and outside of play."""


def _faces(changes: dict[int, str]) -> bytes:
    """A `bytes.translate` table from codes to faces. Only `changes` can show a mine."""
    faces = {Code.OPENED + count: str(count) for count in range(9)}
    faces |= {Code.NORMAL: "#", Code.FLAG: "F", Code.QUESTION: "?"}
    faces |= {Code.MINE: "#", Code.FLAG_MINE: "F", Code.QUESTION_MINE: "?"}
    faces |= changes
    return bytes.maketrans(bytes(faces), "".join(faces.values()).encode())


_IN_PLAY = _faces({})
_AT_THE_END = {
    "won": _faces({Code.MINE: "F", Code.QUESTION_MINE: "F"}),
    "lost": _faces(
        {Code.MINE: "*", Code.QUESTION_MINE: "*", Code.CLICKED_MINE: "X", Code.FLAG: "W"}
    ),
}


def view(game: Game, viewer: str = "") -> View:
    """Spectators see what players see, without the hints, the odds and the look-ahead."""
    setup = game.setup
    plays = viewer != "" and viewer in game.players and not (game.paused or game.halted)
    flags = setup.mines if game.status == "won" else sum(map(game.cells.count, FLAGS))
    return View(
        rows=("#" * setup.width,) * setup.height if game.paused else rows_of(game),
        status=game.status,
        mines_left=setup.mines - flags,
        panel=Panel(
            width=setup.width,
            height=setup.height,
            mines=setup.mines,
            level=level_of(setup),
            classic=setup.classic,
            no_guess=setup.no_guess,
            no_layout=game.no_layout,
            start=game.start,
            unranked=game.unranked[0] if game.unranked else "",
            paused=game.paused,
            day=setup.day,
            grade=setup.grade,
            result=result(game) if game.halted else None,
        ),
        assist=assist(game, viewer),
        ahead=game.ahead.numbers.decode() if plays else "",
    )


def rows_of(game: Game) -> tuple[str, ...]:
    faces = game.cells.translate(_AT_THE_END.get(game.status, _IN_PLAY)).decode()
    width = game.setup.width
    return tuple([faces[at : at + width] for at in range(0, len(faces), width)])


def position_before_loss(game: Game) -> str:
    return game.before_loss.translate(_IN_PLAY).decode()
