"""The games that can be asked for, and how one leads to the next."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from rxgames.omok import notation
from rxgames.omok.actions import NewGame, Opponent, Tally
from rxgames.omok.engine.levels import LEVELS
from rxgames.omok.game import Game
from rxgames.omok.rules.board import COLOURS, Colour, Rule, colour_after, opponent
from rxgames.table import Refused, one_of

PER_MOVE = {str(seconds): {"limit": seconds} for seconds in (0, 10, 30, 60)}
TOTAL = {
    f"{minutes}+{seconds}": {"total": 60 * minutes, "increment": seconds}
    for minutes, seconds in ((3, 2), (5, 3), (10, 5), (15, 10))
}
"""The clocks by their names in the address, each with the fields that it sets."""

ANALYSIS_ROUTE = "/omok-analysis"
PUZZLES_ROUTE = "/omok-puzzles"
OPTIONS = ("opponent", "rule", "side", "clock", "start")

_NO_CLOCK = {"limit": 0, "total": 0, "increment": 0}


class Variant(NamedTuple):
    """What one route offers. `name` is its catalogue file; `sides` are its colours' names."""

    name: str
    usual: NewGame
    opponents: tuple[Opponent, ...]
    rules: tuple[Rule, ...]
    sides: Mapping[Colour, str]
    clocks: Mapping[str, Mapping[str, int]]

    def chosen(self, setup: NewGame, options: Mapping[str, str]) -> NewGame:
        """`setup` with the options that an address or a button gives."""
        choices: dict[str, Mapping[str, Mapping[str, object]]] = {
            "opponent": {one: {"opponent": one} for one in self.opponents},
            "rule": {one: {"rule": one} for one in self.rules},
            "side": {side: {"side": colour} for colour, side in self.sides.items()},
            "clock": {name: {**_NO_CLOCK, **fields} for name, fields in self.clocks.items()},
        }
        for name, values in choices.items():
            if name in options:
                value = options[name].replace(" ", "+")  # an address reads `3+2` as `3 2`
                setup = replace(setup, **values[one_of(value, tuple(values), name)])
        if "start" in options and self is OMOK:
            score = notation.played(notation.read(options["start"]), setup.rule)
            if score.result:
                raise Refused("omok.over")
            setup = replace(setup, moves=score.moves)
        return setup


TIC_TAC_TOE = Variant(
    "tictactoe",
    NewGame(3, "tic-tac-toe", "easy"),
    ("human", "easy", "perfect", "online"),
    ("tic-tac-toe",),
    {"black": "o", "white": "x"},
    PER_MOVE,
)
OMOK = Variant(
    "omok",
    NewGame(15, "freestyle", LEVELS[0]),
    ("human", *LEVELS, "online"),
    ("freestyle", "standard", "omok", "renju"),
    {"black": "black", "white": "white"},
    PER_MOVE | TOTAL,
)


def variant_of(setup: NewGame) -> Variant:
    return TIC_TAC_TOE if setup.rule == "tic-tac-toe" else OMOK


def rule_named(name: str) -> Rule:
    return OMOK.chosen(OMOK.usual, {"rule": name}).rule


def clock_name(setup: NewGame) -> str:
    return f"{setup.total // 60}+{setup.increment}" if setup.total else str(setup.limit)


def is_bound(game: Game, player: str) -> bool:
    """Whether a player has to see an online game through. Before it starts, its host need not."""
    if game.awaits_guest or not game.online or game.result or not game.colour_of(player):
        return False
    return bool(game.score.moves) or player == game.guest


def rematch(game: Game, player: str) -> NewGame:
    """The next game of a series. Online, the players change sides."""
    side = _side(game, player)
    swaps = game.online and game.result and game.colour_of(player)
    setup = replace(game.setup, side=opponent(side) if swaps else side, moves=(), practice=False)
    return _following(game, player, setup)


def changed(game: Game, player: str, options: Mapping[str, str]) -> NewGame:
    """A game like this one, but for some options. An unfinished one keeps its first position."""
    keeps_position = not game.result and "rule" not in options
    moves = game.setup.moves if keeps_position else ()
    setup = replace(game.setup, side=_side(game, player), moves=moves, practice=False)
    return _following(game, player, variant_of(setup).chosen(setup, options))


def practice(game: Game, player: str) -> NewGame | None:
    """What Undo starts after a result: a game from before the player's last stone.

    After a resignation or a loss on time, it goes on from the stones as they are. Online, and for
    a spectator, there is none.
    """
    if game.online or not game.result or not (colour := game.colour_of(player)):
        return None
    kept = len(game.score.moves) if game.forfeit else game.moves_after_undo(colour)
    if kept is None:
        return None
    return replace(game.setup, moves=game.score.moves[:kept], practice=True, tally=game.tally)


def second_try(game: Game, player: str, step: int) -> NewGame | None:
    """Practice from the loser's last turn within so many moves. Online, the computer sits in."""
    if game.result not in COLOURS or not game.colour_of(player):
        return None
    loser = opponent(game.result)
    kept = min(step, len(game.score.moves) - bool(game.score.result))
    moves = game.score.moves[: max(0, kept - (colour_after(kept) != loser))]
    setup = replace(game.setup, tally=game.tally)
    if game.online:
        setup = replace(OMOK.usual, rule=setup.rule, opponent="hard", side=loser)
    return replace(setup, moves=moves, practice=True)


def between_strangers(rule: Rule) -> NewGame:
    """The game that Find an opponent makes. Its clock keeps anyone from waiting for ever."""
    return replace(OMOK.usual, rule=rule, opponent="online", limit=60)


def afresh(setup: NewGame) -> NewGame:
    """The first game of a new series."""
    return replace(setup, tally=Tally(), rival=None)


def _side(game: Game, player: str) -> Colour:
    return (game.online and game.colour_of(player)) or game.setup.side


def _following(game: Game, player: str, setup: NewGame) -> NewGame:
    """Carry the running score over, as long as the same two are playing."""
    if setup.opponent != game.setup.opponent or not game.colour_of(player):
        return afresh(setup)
    if is_bound(game, player):
        raise Refused("omok.finish_first")
    tally = game.tally
    if setup.side != _side(game, player):
        tally = Tally(tally.white, tally.black, tally.draw)
    rival = game.setup.by if player == game.guest else game.guest or game.setup.rival
    return replace(setup, tally=tally, rival=rival)
