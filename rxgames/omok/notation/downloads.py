"""What can be downloaded from a game of omok: its moves, in Smart Game Format."""

from collections.abc import Mapping
from datetime import UTC, datetime
from string import ascii_letters

from sgfmill.sgf_grammar import escape_text

from rxgames.omok.game import Game
from rxgames.omok.kind import OMOK
from rxgames.omok.rules.board import COLOURS, Colour
from rxgames.table.downloads import Attachment, Download
from rxgames.table.live import LiveGame
from rxgames.table.storage import players

_RESULTS = {"black": "B+", "white": "W+", "draw": "0", None: ""}
_FORFEITS = {"resigned": "R", "time": "T"}


def sgf(game: Game, black: str = "", white: str = "") -> str:
    """`black` and `white` are the players' names."""
    setup = game.setup
    text = f"(;FF[4]GM[4]CA[UTF-8]SZ[{setup.size}]RU[{setup.rule.capitalize()}]"
    day = f"{datetime.fromtimestamp(setup.at, UTC):%Y-%m-%d}"
    result = _RESULTS[game.result] + (_FORFEITS[game.forfeit[1]] if game.forfeit else "")
    for name, value in {"PB": black, "PW": white, "DT": day, "RE": result}.items():
        if value:
            text += f"{name}[{escape_text(value.encode()).decode()}]"
    text += "\n"
    for count, move in enumerate(game.score.moves):
        place = ascii_letters[move[1]] + ascii_letters[move[0]] if move else ""
        text += f";{'BW'[count % 2]}[{place}]"
    return f"{text})\n"


async def _file(live: LiveGame[Game], _parameters: Mapping[str, str]) -> Attachment:
    game = live.game
    text = sgf(game, *[await _name(game, colour) for colour in COLOURS])
    started = datetime.fromtimestamp(game.setup.at, UTC)
    return Attachment(f"omok-{started:%Y%m%d-%H%M%S}.sgf", "application/x-go-sgf", text.encode())


async def _name(game: Game, colour: Colour) -> str:
    """A player without a nickname has the name that the site gives them."""
    if colour == game.computer:
        return f"rxgames ({game.setup.opponent})"
    if game.setup.opponent == "human":
        return f"Player {COLOURS.index(colour) + 1}"
    player = game.player(colour)
    return (await players.profiles([player]))[player].name.en if player else ""


SGF = Download(OMOK, "game.sgf", _file)
