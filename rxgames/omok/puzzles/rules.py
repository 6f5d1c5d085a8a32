"""The course of a puzzle. The judge's answers are actions, so a log replays without it."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from rxgames.omok.actions import AskHint, Place
from rxgames.omok.notation import SIZE
from rxgames.omok.reducer import play_or_refuse
from rxgames.omok.rules.board import Colour, Move, Point, Rule, colour_after
from rxgames.omok.rules.referee import Score, replay
from rxgames.table import UNFINISHED, Action, Caveats, DailySetup, Refused, Status, noted

Source = Literal["collection", "daily", "own"]


class Lead(msgspec.Struct, frozen=True):
    """A proved win's next move, and how many moves it takes; 0 if they were not counted."""

    point: Point
    length: int = 0


class NewPuzzle(DailySetup, frozen=True):
    source: Source
    name: str
    """The puzzle's number in the collection, or its day, or the id of the game that it is from."""
    rule: Rule
    moves: tuple[Move, ...]
    lead: Lead
    theme: str = ""
    """`fours` or `threes`, if it is known."""
    wish: str = ""
    """A grade's name or `own`, if the player asked for one. Otherwise the grades follow results."""

    @property
    def day(self) -> str:
        return self.name if self.source == "daily" else ""


class Attempt(Place, frozen=True):
    """A stone that the judge has to answer, unless it makes five."""


class Defend(Action, frozen=True):
    """The attempt still wins, and this is the most stubborn reply."""

    reply: Point
    lead: Lead


class Refute(Action, frozen=True):
    """The attempt does not win. The line begins with the reply that shows why."""

    line: tuple[Point, ...]


class TryAgain(Action, frozen=True):
    """Takes a refuted attempt off the board."""


class ShowSolution(Action, frozen=True):
    """The server fills in the line, from the last position that still won."""

    line: tuple[Point, ...] = ()


Play = Attempt | Defend | Refute | TryAgain | AskHint | ShowSolution


class Game(msgspec.Struct, frozen=True):
    setup: NewPuzzle
    score: Score
    """The last position that is known to be won, or the one with the five."""
    lead: Lead
    attempt: Point | None = None
    """The player's move from there, while it is being judged or stands refuted."""
    attempted_at: float = 0.0
    refutation: tuple[Point, ...] | None = None
    solution: tuple[Point, ...] = ()
    shows_hint: bool = False
    helped: Caveats = ()
    """`mistake` if there was ever a wrong move, and `hint` if one was asked for."""
    deep_moves: int = 0
    """How many of the player's latest moves in a row left a win that was too long to count."""

    @property
    def side(self) -> Colour:
        return colour_after(len(self.setup.moves))

    @property
    def awaits_judge(self) -> bool:
        return self.attempt is not None and self.refutation is None

    @property
    def shown(self) -> Score:
        return self.score.play(self.attempt) if self.attempt else self.score

    @property
    def status(self) -> Status:
        if self.solution or self.score.result:
            return "lost" if self.solution else "won"
        return "playing" if self.attempted_at or self.helped else "ready"


def begin(setup: NewPuzzle) -> Game:
    return Game(setup, replay(setup.moves, SIZE, setup.rule), setup.lead)


def reduce(game: Game, action: Play) -> Game:
    if game.status not in UNFINISHED:
        raise Refused("puzzles.over")
    match action:
        case Attempt(row, col, seen) if not game.attempt and seen in (None, len(game.score.moves)):
            played = play_or_refuse(game.score, (row, col))
            game = replace(game, attempted_at=action.at, shows_hint=False)
            return replace(game, score=played) if played.line else replace(game, attempt=(row, col))
        case Defend(reply, lead) if game.awaits_judge:
            score, deep_moves = game.shown.play(reply), 0 if lead.length else game.deep_moves + 1
            return replace(game, score=score, lead=lead, attempt=None, deep_moves=deep_moves)
        case Refute(line) if game.awaits_judge:
            return replace(game, refutation=line, helped=noted(game.helped, "mistake"))
        case TryAgain() if game.refutation is not None:
            return replace(game, attempt=None, refutation=None)
        case AskHint() if not game.awaits_judge and not game.shows_hint:
            helped = noted(game.helped, "hint")
            return replace(game, attempt=None, refutation=None, shows_hint=True, helped=helped)
        case ShowSolution(line):
            return replace(game, attempt=None, refutation=None, shows_hint=False, solution=line)
        case _:
            return game
