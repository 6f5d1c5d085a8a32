"""A game put into words."""

from rxgames.omok.actions import NewGame
from rxgames.omok.game import Game
from rxgames.omok.notation import point_name
from rxgames.omok.rules.board import Colour, Run, colour_after, opponent
from rxgames.omok.setups import variant_of
from rxgames.ui.words import Words, say


def side_name(game: Game, colour: Colour) -> Words:
    return say(f"{variant_of(game.setup).name}.{colour}")


def headline(game: Game, own: Colour | None) -> Words:
    """Whose turn it is, or who won. A result belongs to those who moved."""
    if game.result == "draw":
        return say("omok.draw")
    if winner := game.result:
        took_part = len(game.score.moves) > (own == "white") or game.forfeit == (own, "resigned")
        own = own if took_part else None
        key = "omok.you_win" if winner == own else "omok.you_lose" if own else "omok.wins"
        return say(key, side=side_name(game, winner))
    turn = game.score.turn
    side = side_name(game, turn)
    if game.computer_to_move:
        return say("omok.thinking", side=side)
    return say("omok.your_turn" if turn == own else "omok.turn", side=side)


def remark(game: Game, own: Colour | None) -> Words | None:
    """Whatever has happened that the stones do not show."""
    turn, moves = game.turn, game.score.moves
    if game.forfeit:
        loser, how = game.forfeit
        return say(f"omok.forfeit_{how}", side=side_name(game, loser))
    if game.awaits_guest:
        return say("omok.waiting" if own else "omok.seat_is_free")
    if game.agreed_draw:
        return say("omok.draw_agreed")
    if words := _request(game, own):
        return words
    if turn.hint == "wanted":
        return say("omok.hint_wanted")
    if turn.hint:
        return say("omok.hint_is", point=point_name(turn.hint, game.setup.size))
    if moves and moves[-1] is None:
        return say("omok.passed", side=side_name(game, opponent(game.score.turn)))
    if run := fresh_overline(game):
        return say("omok.overline", count=len(run))
    return say("omok.practising") if game.setup.practice and not game.has_begun else None


def fresh_start(game: Game) -> Words | None:
    """Both players have sat down to a rematch."""
    if game.guest is None or game.guest != game.setup.rival or game.score.moves or game.result:
        return None
    if game.setup.timed:
        return say("omok.rematch_timed", clock=clock_terms(game.setup))
    return say("omok.rematch_begun")


def clock_terms(setup: NewGame) -> Words:
    if setup.total:
        return say("omok.total_terms", minutes=setup.total // 60, seconds=setup.increment)
    return say("omok.limit_terms", seconds=setup.limit)


def fresh_overline(game: Game) -> Run:
    """A run too long to win. It is pointed out until its maker moves again."""
    if game.result:
        return ()
    recent = filter(None, reversed(game.score.moves[-2:]))
    return next(filter(None, (game.score.board.overline(point) for point in recent)), ())


def last_move(game: Game) -> Words | None:
    """For those who cannot see it."""
    moves = game.score.moves
    if not moves or moves[-1] is None:
        return None
    side = side_name(game, colour_after(len(moves) - 1))
    return say("omok.played", side=side, point=point_name(moves[-1], game.setup.size))


def _request(game: Game, own: Colour | None) -> Words | None:
    """An undo or a draw that one player wants. What waits for the viewer's answer comes first."""
    turn = game.turn
    asker, offerer = turn.waiting("undo"), turn.waiting("draw")
    if asker and asker != own:
        count = len(list(filter(None, game.score.moves[game.moves_after_undo(asker) :])))
        return say("omok.undo_asked", side=side_name(game, asker), count=count)
    if offerer and offerer != own:
        return say("omok.draw_offered", side=side_name(game, offerer))
    if asker or offerer:
        return say("omok.undo_sent" if asker else "omok.draw_sent")
    return say(f"omok.{turn.declined[-1]}_declined") if turn.declined else None
