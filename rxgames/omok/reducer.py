"""The course of a game, on a board of any size. The referee says what a stone does."""

from msgspec.structs import replace

from rxgames.omok import actions as do
from rxgames.omok.game import Game, Turn, Wish
from rxgames.omok.rules.board import COLOURS, Colour, Move, Point, opponent
from rxgames.omok.rules.fouls import foul, has_legal_point
from rxgames.omok.rules.referee import Score, replay
from rxgames.table import FreeSeat, Join, Refused, noted


def begin(setup: do.NewGame) -> Game:
    score = replay(setup.moves, setup.size, setup.rule, setup.run)
    return Game(setup, _past_forced_passes(score), Turn(setup.at))


def reduce(game: Game, action: do.Play) -> Game:
    deadline = game.deadline
    if deadline is None:
        return _play(game, action)
    if action.at >= deadline or isinstance(action, do.TimeUp):
        return _charge(game, replace(game, forfeit=(game.score.turn, "time"), turn=Turn(deadline)))
    return _charge(game, _play(game, action))


def _charge(before: Game, after: Game) -> Game:
    """Take the time of a turn that has ended from its player's total. A move adds the increment."""
    if not before.setup.total or after is before:
        return after
    moved = len(after.score.moves) > len(before.score.moves)
    seconds = after.turn.since - before.turn.since - moved * before.setup.increment
    black, white = (seconds if colour == before.score.turn else 0 for colour in COLOURS)
    return replace(after, spent=(before.spent[0] + black, before.spent[1] + white))


def _play(game: Game, action: do.Play) -> Game:
    match action:
        case Join() if game.awaits_guest:
            return _seat(game, action)
        case FreeSeat() if game.online and not game.result:
            return _free_seat(game, action)
        case do.Place() | do.Resign() | do.AskHint() | do.OfferDraw() | do.AnswerDraw() if (
            game.result
        ):
            raise Refused("omok.over")
        case do.Place():
            return _place(game, action)
        case do.Reply(row, col) if game.computer_to_move:
            return _put(game, (row, col), action.at)
        case do.Undo():
            return _undo(game, _colour(game, action), action.at)
        case do.AnswerUndo(allow):
            return _answer(game, "undo", _colour(game, action), allow, action.at)
        case do.OfferDraw() if game.may_agree_draw:
            return _ask(game, "draw", _colour(game, action), action.at)
        case do.AnswerDraw(accept):
            return _answer(game, "draw", _colour(game, action), accept, action.at)
        case do.Resign() if not game.awaits_guest:
            return replace(game, forfeit=(_colour(game, action), "resigned"), turn=Turn(action.at))
        case do.AskHint() if game.online:
            raise Refused("omok.no_hints_online")
        case do.AskHint() if not game.computer_to_move and not game.turn.hint:
            turn = replace(game.turn, hint="wanted")
            return replace(game, turn=turn, helped=noted(game.helped, "hint"))
        case do.Hint(row, col) if game.turn.hint == "wanted":
            return replace(game, turn=replace(game.turn, hint=(row, col)))
        case _:
            return game


def _colour(game: Game, action: do.Play) -> Colour:
    if colour := game.colour_of(action.by):
        return colour
    raise Refused("table.watching")


def _seat(game: Game, join: Join) -> Game:
    """The running score goes on only against the same player."""
    setup, turn = game.setup, Turn(join.at)
    untimed = () if join.seat is None else (setup.side, opponent(setup.side))  # not in older logs
    if join.seat == 0:
        if not join.back:
            setup = replace(setup, by=join.by, tally=do.Tally(), rival=None)
        return replace(game, setup=setup, host_left=False, untimed=untimed, turn=turn)
    if join.by != setup.rival:
        setup = replace(setup, tally=do.Tally())
    return replace(game, setup=setup, guest=join.by, untimed=untimed, turn=turn)


def _free_seat(game: Game, action: FreeSeat) -> Game:
    """The stones wait for the seat's next player. Leaving while a clock runs is resigning."""
    colour = game.colour_of(action.player)
    if colour and game.deadline is not None:
        if action.by != action.player:
            raise Refused("room.clock_running")
        return replace(game, forfeit=(colour, "resigned"), turn=Turn(action.at))
    if colour == game.setup.side:
        return replace(game, host_left=True, turn=Turn(action.at))
    return replace(game, guest=None, turn=Turn(action.at)) if colour else game


def _place(game: Game, place: do.Place) -> Game:
    played = len(game.score.moves)
    seen = played if place.seen is None else place.seen
    if game.computer and (game.computer_to_move or seen < played):
        return game  # a click made while the computer thought
    if seen < played or (game.online and seen > played):
        raise Refused("table.beaten")
    if _colour(game, place) != game.score.turn:
        raise Refused("omok.not_your_turn")
    if game.score.turn in game.untimed:
        game = replace(game, untimed=tuple(one for one in game.untimed if one != game.score.turn))
    return _put(game, (place.row, place.col), place.at)


def play_or_refuse(score: Score, move: Move) -> Score:
    """Add a player's move. The refusal of an illegal one tells them why."""
    if score.result:
        raise Refused("omok.over")
    if move and move not in score.board:
        raise Refused("omok.off_board", row=move[0], col=move[1])
    if move and score.board.stone(move):
        raise Refused("tictactoe.taken" if score.board.rule == "tic-tac-toe" else "omok.taken")
    if move and (why := foul(score.board, move, score.turn)):
        raise Refused(f"omok.foul_{why}")
    return score.play(move)


def _put(game: Game, point: Point, at: float) -> Game:
    score = _past_forced_passes(play_or_refuse(game.score, point))
    first_stone_at = game.first_stone_at if game.has_begun else at
    return replace(game, score=score, turn=Turn(at), first_stone_at=first_stone_at)


def _past_forced_passes(score: Score) -> Score:
    while not score.result and not has_legal_point(score.board, score.turn):
        score = score.play(None)
    return score


def _undo(game: Game, colour: Colour, at: float) -> Game:
    if not game.online or game.awaits_guest or game.moves_after_undo(colour) is None:
        return _take_back(game, colour, at)
    return _ask(game, "undo", colour, at)


def _take_back(game: Game, colour: Colour, at: float) -> Game:
    kept = game.moves_after_undo(colour)
    if kept is None:
        raise Refused("omok.over" if game.result else "omok.nothing_to_undo")
    setup = replace(game.setup, moves=game.setup.moves[:kept])  # practice may go back that far
    helped = noted(game.helped, "undo")
    return replace(game, setup=setup, score=game.score.cut_to(kept), turn=Turn(at), helped=helped)


def _ask(game: Game, wish: Wish, colour: Colour, at: float) -> Game:
    """Once a turn is enough. Two offers of a draw that cross are an agreement."""
    turn = game.turn
    if turn.asked.get(wish) == colour:
        return game
    if turn.waiting(wish):
        if wish == "undo":
            raise Refused("table.beaten")
        return _answer(game, wish, colour, True, at)
    declined = tuple(one for one in turn.declined if one != wish)
    return replace(game, turn=replace(turn, asked={**turn.asked, wish: colour}, declined=declined))


def _answer(game: Game, wish: Wish, colour: Colour, agrees: bool, at: float) -> Game:
    if game.turn.waiting(wish) != opponent(colour):
        raise Refused("omok.no_request" if wish == "undo" else "omok.no_draw_offer")
    if not agrees:
        return replace(game, turn=replace(game.turn, declined=(*game.turn.declined, wish)))
    if wish == "undo":
        return _take_back(game, opponent(colour), at)
    return replace(game, agreed_draw=True, turn=Turn(at))
