"""The rules of a draw: a card is picked once, a guest picks once, and a label never changes."""

from msgspec.structs import replace

from rxgames.cards.draw.actions import BLANK, Claim, Close, Move, NewDraw, PassOver, Pick
from rxgames.cards.draw.game import Game, Turn
from rxgames.cards.draw.seal import fingerprint
from rxgames.table import Refused


def begin(setup: NewDraw) -> Game:
    return Game(setup, fingerprint(setup), tuple(prize.quantity for prize in setup.prizes))


def reduce(game: Game, action: Move) -> Game:
    match action:
        case Pick():
            return _pick(game, action)
        case Claim(ticket):
            return _claim(game, action.by, ticket)
        case _ if action.by != game.setup.by:
            raise Refused("table.host_only")
        case Close() if game.ending:
            return game
        case Close(cancelled):
            return replace(game, ending="cancelled" if cancelled else "closed")
        case PassOver():
            return _pass_over(game, action)


def obstacle(game: Game, player: str) -> str | None:
    """Why a player may not pick now, as a catalogue key; None if they may."""
    setup = game.setup
    if game.ending:
        return f"draw.{game.ending}"
    if setup.mode == "names" and game.next_prize is None:
        return "draw.no_prizes_left"
    if len(game.turns) == len(setup.labels):
        return "draw.no_names_left" if setup.mode == "names" else "draw.no_cards_left"
    if player == setup.by:
        return None
    if setup.pickers == "host":
        return "draw.host_picks"
    if setup.pickers == "anyone":
        return "draw.picked_already" if player in game.picked else None
    if player not in game.claims:
        return "draw.needs_link"
    return "draw.link_used" if game.claims[player] in game.used else None


def _pick(game: Game, pick: Pick) -> Game:
    setup, card = game.setup, pick.card
    if reason := obstacle(game, pick.by):
        raise Refused(reason)
    if not 0 <= card < len(setup.labels):
        raise Refused("draw.no_such_card", most=len(setup.labels))
    if card in game.taken:
        raise Refused("draw.taken", number=card + 1)
    if not pick.name and pick.by != setup.by:
        raise Refused("draw.name_first")

    label = setup.labels[card]
    if setup.mode == "names":
        name, prize = label, game.next_prize
    else:
        name = pick.name
        prize = next((at for at, each in enumerate(setup.prizes) if each.name == label), None)
    turn = Turn(card, name, BLANK if prize is None else setup.prizes[prize].name)
    last_card = len(game.turns) + 1 == len(setup.labels)
    return replace(
        game,
        left=_counted(game.left, prize, -1),
        turns=(*game.turns, turn),
        record=(*game.record, pick),
        taken={**game.taken, card: (len(game.turns), prize)},
        picked={**game.picked, pick.by: card},
        used=game.used | {game.claims[pick.by]} if pick.by in game.claims else game.used,
        ending="closed" if last_card and setup.mode == "quick" else "",
    )


def _claim(game: Game, player: str, ticket: str) -> Game:
    if game.ending or player == game.setup.by or game.claims.get(player) == ticket:
        return game
    if ticket not in game.setup.tickets:
        raise Refused("draw.link_unknown")
    if ticket in game.used:
        raise Refused("draw.link_used")
    return replace(game, claims={**game.claims, player: ticket})


def _pass_over(game: Game, action: PassOver) -> Game:
    if game.ending:
        raise Refused(f"draw.{game.ending}")
    if game.setup.mode != "names" or action.card not in game.taken:
        raise Refused("table.not_understood")
    index, prize = game.taken[action.card]
    if game.turns[index].passed:
        return game
    passed = replace(game.turns[index], passed=True)
    return replace(
        game,
        left=_counted(game.left, prize, +1),
        turns=(*game.turns[:index], passed, *game.turns[index + 1 :]),
        record=(*game.record, action),
    )


def _counted(left: tuple[int, ...], prize: int | None, change: int) -> tuple[int, ...]:
    return tuple(count + change * (index == prize) for index, count in enumerate(left))
