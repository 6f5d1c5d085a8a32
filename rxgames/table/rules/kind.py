"""What the table needs to know about a kind of game: a handful of functions."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from rxgames.table.rules.actions import Action
from rxgames.table.rules.clock import Clock
from rxgames.table.rules.days import Daily
from rxgames.ui.words import Words, catalogue, say

Game = TypeVar("Game")
Status = Literal["ready", "playing", "won", "lost", "draw"]
UNFINISHED = ("ready", "playing")
PLAYERS_PER_TEAM = 20


class Summary(NamedTuple):
    """A game's row for the lobby and the records. It is rewritten whenever it changes."""

    status: Status
    level: str = ""
    """A catalogue key or a size such as `4×4`; results are grouped by it."""
    seconds: float | None = None
    """The time that a won game took."""
    ranked: bool = False
    """Whether this game counts for bests and the public tables."""
    winner: str = ""
    """Between two players, the id of the one who won."""
    caveats: tuple[str, ...] = ()
    """What is said beside a win, such as `hint` or `late`. See `rules.caveats`."""
    void: bool = False
    """Whether the game has ended without a result, and so is neither won nor lost."""


def _level_name(level: str) -> Words:
    """By default, a level is a catalogue key, or a size that needs no translation."""
    return say(level) if level in catalogue("en") else Words(level, level)


class Due(NamedTuple):
    """An automatic move. `make` is called at once, and its action is played at the time `at`."""

    at: float
    make: Callable[[], Awaitable[Action]]


class Cover(NamedTuple):
    """How the history shows a game. Without a `title`, it shows the summary's level."""

    title: Words | None = None
    picture: str = ""
    """The address of a small image."""
    surprise: bool = False
    """Whether the picture is shown only once the game has ended."""
    photo: str = ""
    """In place of `picture`, a photo's folder. A cover is stored, and a photo can be deleted."""


async def _same_setup(setup: Action) -> Action:
    return setup


class Racing(NamedTuple, Generic[Game]):
    """For a game of which friends can each play their own copy."""

    percent: Callable[[Game], int] = lambda _game: 0
    """The progress that the others see."""
    opening: Callable[[Game], Action | None] = lambda _game: None
    """The move that a racer's page makes for them when the countdown ends."""
    message: Callable[[Any], str] = lambda _setup: ""
    """What a sender wrote into a setup. It tells their links apart."""
    board: Callable[[Any], Awaitable[Action]] = _same_setup
    """Makes the setup of a race that is as large as this setup."""
    fits: Callable[[Any], bool] = lambda _setup: True
    """Whether a setup, chosen while racers wait, gives their race its size."""


class Hosting(NamedTuple, Generic[Game]):
    """For a game that a host plays with a room, or runs for guests like a prize draw."""

    is_event: Callable[[Game], bool] = lambda _game: False
    """An event keeps its guests when its host starts another game, and does not list them.

    It is in its host's history even if the host made no move, and is deleted with its host.
    """
    resumes: Callable[[Game, str], bool] = lambda _game, _player: True
    """Whether the route without parameters leads back to this game or, after it, to its like."""
    with_friends: Callable[[Game], Action | None] = lambda _game: None
    """For a game without seats for others, a setup like it that has them."""
    photo: Callable[[Game], str] = lambda _game: ""
    """The player's own photo in the game. A room follows to a new one only after a question."""
    turn: Callable[[Game], str | None] = lambda _game: None
    """The player whom the others are waiting for."""
    plays_on: Callable[[Game], bool] = lambda _game: False
    """Whether a computer plays a freed seat. If so, whoever is away at their `turn` is unseated.

    The seat stays theirs, and their page takes it again when they return.
    """


class Resources(NamedTuple, Generic[Game]):
    """For a game that needs something outside its log, such as pictures."""

    created: Callable[[str, Any], Awaitable[None]] | None = None
    """Called with the id and the first action of a game that has just been stored."""
    while_open: Callable[[Callable[[], Game]], AbstractContextManager[object]] = nullcontext
    """Entered for as long as a page shows the game. Its argument returns the game as it is now."""


async def _as_asked(_game: object, intent: Action) -> Action:
    return intent


@dataclass(frozen=True, kw_only=True, eq=False)
class Kind(Generic[Game]):
    name: str
    """The game's route without its slash. It is stored with every game."""

    actions: Any
    """The union of the game's action classes, with the one that sets it up."""

    begin: Callable[[Any], Game]
    """The game that the first action of a log sets up."""

    reduce: Callable[[Game, Any], Game]
    """The rules. An action that returns the very same game is not logged."""

    view: Callable[[Game, str], Any]
    """All that one viewer may know: a struct with a `status`."""

    summary: Callable[[Game], Summary]

    caption: Callable[[Game], Words]
    """The line that offers an unfinished game in the lobby."""

    # Chance and time

    resolve: Callable[[Game, Any], Awaitable[Action]] = _as_asked
    """Turns what a player asked for into the action to log. Any randomness is added here."""

    clock: Callable[[Game], Clock] = lambda _game: Clock()

    due: Callable[[Game], Due | None] = lambda _game: None

    daily: Daily[Any] | None = None

    # Playing together

    seats: Callable[[Game], int] = lambda _game: 1
    """How many may play. Visitors take the free seats as they arrive."""

    team: Callable[[Game], int] = lambda _game: 0
    """How many may play once the host lets teammates in; 0 if the host cannot."""

    rematch: Callable[[Game], Words | None] = lambda _game: None
    """For a game between two opponents, the terms that one offers and the other accepts."""

    racing: Racing[Game] = field(default_factory=Racing)

    reveals_setup: bool = False
    """Whether a finished game shows the solution of a challenge that was made from it."""

    hosting: Hosting[Game] = field(default_factory=Hosting)

    # The history and the records

    cover: Callable[[Any], Cover] = lambda _setup: Cover()
    """Describes a game for the history from its first action."""

    level_name: Callable[[str], Words] = _level_name
    """What a summary's `level` is called."""

    contest: Callable[[str], bool] = lambda _level: True
    """Whether games of a summary's `level` count in a player's records."""

    scores: Callable[[Game], Mapping[str, float]] = lambda _game: {}
    """The figures of a ranked win, by name, that the records store in addition to its time."""

    rank: Callable[[Collection[str]], Words | None] | None = None
    """Returns the rank for the levels at which a player has a ranked win.

    If this is set, the history, the records and shared results show no times for the game.
    """

    # What is stored

    clearable: Callable[[Game], bool] = lambda _game: False
    """Whether it may be deleted if nobody moves in it: not if it holds anything a player made."""

    resources: Resources[Game] = field(default_factory=Resources)

    def __post_init__(self) -> None:
        KINDS[self.name] = self


KINDS: dict[str, Kind[Any]] = {}
"""Every kind of game that has been made, by name."""
