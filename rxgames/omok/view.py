"""What a viewer is shown of a game. A point is sent as its index, `row * size + col`."""

import math
from functools import lru_cache

import msgspec

from rxgames.omok import commentary
from rxgames.omok.actions import Tally
from rxgames.omok.game import Game
from rxgames.omok.notation import SIZE
from rxgames.omok.rules.board import COLOURS, Board, Colour, Point
from rxgames.omok.rules.fouls import forbidden_points
from rxgames.omok.rules.referee import Score
from rxgames.omok.setups import clock_name, is_bound, practice
from rxgames.table import Status
from rxgames.ui.words import Words

FOUL_FACES = {"3-3": "3", "4-4": "4", "overline": "6"}


class Position(msgspec.Struct, frozen=True):
    moves: tuple[int | None, ...] = ()
    forbidden: tuple[tuple[int, str], ...] = ()
    """Points with their faces: `3` for a double three, `4` a double four, `6` an overline."""
    line: tuple[int, ...] = ()
    """The winning run, or while the game goes on, one that is too long to win."""
    hint: int | None = None
    turn: str = ""
    """The colour to move; empty after the end."""
    may_move: bool = False
    may_undo: bool = False
    must_answer: bool = False
    """Whether the opponent's request to undo waits for the viewer's answer."""
    thinking: bool = False
    may_offer_draw: bool = False
    draw_offered: bool = False
    times: tuple[int, ...] = ()
    """With a total time, the seconds that black and white had left when this turn began."""


class Line(msgspec.Struct, frozen=True):
    """Moves that were not played, to be drawn with their numbers after so many that were."""

    after: int
    line: tuple[int, ...]


class News(msgspec.Struct, frozen=True):
    headline: Words = Words("", "")
    remark: Words | None = None
    last_move: Words | None = None
    fresh_start: Words | None = None


class Panel(msgspec.Struct, frozen=True):
    """The part of a view that most moves leave alone."""

    opponent: str = ""
    rule: str = ""
    side: str = ""
    """The viewer's colour; empty for a spectator and at a shared screen."""
    limit: int = 0
    black: str = ""
    """The player's id; empty for the computer or a free seat."""
    white: str = ""
    tally: Tally = Tally()
    over: bool = False
    bound: bool = False
    awaits_guest: bool = False
    clock: str = "0"
    """As the address names it."""
    may_practise: bool = False


class View(msgspec.Struct, frozen=True):
    rows: tuple[str, ...]
    """`.` empty, `b` black or O, `w` white or X."""
    status: Status
    position: Position
    news: News
    panel: Panel


def view(game: Game, viewer: str = "") -> View:
    own = game.colour_of(viewer)
    side = None if game.setup.opponent == "human" else own
    return View(
        rows=game.score.board.rows,
        status=status(game, side),
        position=_position(game, own),
        news=News(
            commentary.headline(game, side),
            commentary.remark(game, own),
            commentary.last_move(game),
            commentary.fresh_start(game),
        ),
        panel=Panel(
            opponent=game.setup.opponent,
            rule=game.setup.rule,
            side=side or "",
            limit=game.setup.limit,
            black=game.player("black") or "",
            white=game.player("white") or "",
            tally=game.tally,
            over=game.result is not None,
            bound=is_bound(game, viewer),
            awaits_guest=game.awaits_guest,
            clock=clock_name(game.setup),
            may_practise=practice(game, viewer) is not None,
        ),
    )


def status(game: Game, side: Colour | None) -> Status:
    """As it is for one side. For someone on neither, a game with a winner is won."""
    if game.result is None:
        return "playing" if game.score.moves else "ready"
    if game.result == "draw":
        return "draw"
    return "won" if side in (None, game.result) else "lost"


def position_of(score: Score) -> Position:
    """The stones, as they are for someone who plays both sides."""
    return Position(
        moves=tuple(index(move) if move else None for move in score.moves),
        forbidden=() if score.result else _forbidden(score.board, score.turn),
        line=tuple(map(index, score.line)),
        turn="" if score.result else score.turn,
        may_move=not score.result,
    )


def index(point: Point, size: int = SIZE) -> int:
    return point[0] * size + point[1]


def _position(game: Game, own: Colour | None) -> Position:
    score, turn, over, size = game.score, game.turn, game.result is not None, game.setup.size
    has_moved = own is not None and game.moves_after_undo(own) is not None
    return Position(
        moves=tuple(index(move, size) if move else None for move in score.moves),
        forbidden=() if over else _forbidden(score.board, own or score.turn),
        line=tuple(index(point, size) for point in score.line or commentary.fresh_overline(game)),
        hint=index(turn.hint, size) if isinstance(turn.hint, tuple) else None,
        turn="" if over else score.turn,
        may_move=not over and own == score.turn,
        may_undo=has_moved and own != turn.asked.get("undo"),
        must_answer=bool(own) and turn.waiting("undo") not in (None, own),
        thinking=game.computer_to_move or turn.hint == "wanted",
        may_offer_draw=game.may_agree_draw and own not in (None, turn.asked.get("draw")),
        draw_offered=bool(own) and turn.waiting("draw") not in (None, own),
        times=tuple(math.ceil(round(game.time_for(one), 3)) for one in COLOURS if game.setup.total),
    )


@lru_cache(maxsize=256)  # every spectator asks the same
def _forbidden(board: Board, colour: Colour) -> tuple[tuple[int, str], ...]:
    points = forbidden_points(board, colour).items()
    return tuple((index(point, board.size), FOUL_FACES[why]) for point, why in points)
