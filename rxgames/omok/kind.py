"""Omok and tic-tac-toe, described to the table."""

from msgspec.structs import replace

from rxgames.omok import computer
from rxgames.omok.actions import Hint, NewGame, Opponent, Play, Reply, TimeUp, Undo
from rxgames.omok.commentary import clock_terms, side_name
from rxgames.omok.computer import ladder
from rxgames.omok.engine.levels import LEVELS
from rxgames.omok.game import Game
from rxgames.omok.reducer import begin, reduce
from rxgames.omok.rules.board import opponent
from rxgames.omok.setups import afresh, variant_of
from rxgames.omok.view import status, view
from rxgames.table import Cover, Due, Hosting, Kind, Refused, Summary
from rxgames.ui.words import Words, say

_PAUSES = {"tic-tac-toe": 1.0, "omok": 0.5}
"""The computer never answers sooner, so that its move is seen as one."""
_PRACTICE = "omok.practice"
"""The level of a game that began from a position."""


def _kind(name: str) -> Kind[Game]:
    return Kind[Game](
        name=name,
        actions=NewGame | Play,
        begin=begin,
        reduce=reduce,
        view=view,
        summary=_summary,
        caption=_caption,
        resolve=_resolve,
        clock=lambda game: game.clock,
        due=lambda game: _due(game, _PAUSES[name]),
        seats=lambda game: 2 if game.online else 1,
        rematch=_terms,
        hosting=Hosting(with_friends=_online, turn=_turn),
        clearable=lambda game: not game.online,
        cover=_cover,
        contest=lambda level: level not in ("omok.human", _PRACTICE),
        rank=ladder.rank if name == "omok" else None,
        level_name=lambda level: _level_name(name, level),
    )


async def _resolve(game: Game, intent: Play) -> Play:
    if isinstance(intent, Undo) and game.result:  # the reducer allows it, for older logs
        raise Refused("omok.over")
    return intent


def _due(game: Game, pause: float) -> Due | None:
    async def think(answer: type[Reply | Hint], level: Opponent) -> Reply | Hint:
        assert level not in ("human", "online")
        return answer(*await computer.think(game.score, level))

    async def time_up() -> TimeUp:
        return TimeUp()

    if game.computer_to_move:
        return Due(game.turn.since + pause, lambda: think(Reply, game.setup.opponent))
    if game.turn.hint == "wanted":
        return Due(game.turn.since, lambda: think(Hint, "hard"))
    return None if game.deadline is None else Due(game.deadline, time_up)


def _summary(game: Game) -> Summary:
    outcome = status(game, game.setup.side if game.computer else None)
    winner = game.player(game.result) if game.online and game.result in ("black", "white") else None
    played_out = outcome == "won" and not game.forfeit
    return Summary(
        outcome,
        _PRACTICE if game.from_position else f"omok.{game.setup.opponent}",
        seconds=round(game.turn.since - game.first_stone_at, 2) if played_out else None,
        ranked=game.computer is not None and not (game.helped or game.from_position),
        winner=winner or "",
        caveats=game.helped,
    )


def _caption(game: Game) -> Words:
    title, level = say(f"{variant_of(game.setup).name}.title"), _opponent_name(game.setup)
    return say("omok.caption", game=title, opponent=level, count=len(game.score.moves))


def _terms(game: Game) -> Words | None:
    """As they are for the player who is yet to sit down."""
    if not game.online:
        return None
    setup = game.setup
    terms = say("omok.terms", side=side_name(game, opponent(setup.side)))
    if setup.rule != "tic-tac-toe":
        terms = say("omok.terms_rule", rule=say(f"omok.{setup.rule}"), terms=terms)
    return say("omok.terms_timed", terms=terms, clock=clock_terms(setup)) if setup.timed else terms


def _online(game: Game) -> NewGame | None:
    setup = replace(afresh(game.setup), opponent="online", moves=(), practice=False)
    return None if game.online else setup


def _turn(game: Game) -> str | None:
    return game.player(game.score.turn) if game.online and not game.awaits_guest else None


def _cover(setup: NewGame) -> Cover:
    if setup.opponent in ("human", "online"):
        return Cover()
    return Cover(say("omok.against_computer", level=_opponent_name(setup)))


def _opponent_name(setup: NewGame) -> Words:
    return _level_name(variant_of(setup).name, f"omok.{setup.opponent}")


def _level_name(game: str, level: str) -> Words:
    """In omok, the computer's levels go by their ranks."""
    rung = level.removeprefix("omok.")
    return ladder.rank_name(rung) if game == "omok" and rung in LEVELS else say(level)


TIC_TAC_TOE = _kind("tic-tac-toe")
OMOK = _kind("omok")
