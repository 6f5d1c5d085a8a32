"""The rules of a draw: a card is picked once, a guest picks once, and a label never changes."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from rxgames.cards.draw import actions as do
from rxgames.cards.draw.entrants import lottery
from rxgames.cards.draw.game import Event, Game, Taken, Turn, counted
from rxgames.cards.draw.prizes.lines import MAX_PRIZES
from rxgames.cards.draw.receipts import keys
from rxgames.cards.draw.receipts.seal import fingerprint
from rxgames.table import Refused
from rxgames.ui.words import say


def begin(setup: do.NewDraw) -> Game:
    return Game(
        setup,
        fingerprint(setup),
        prizes=setup.prizes,
        left=tuple(prize.quantity for prize in setup.prizes),
        order=tuple(range(len(setup.prizes))),
        pool=tuple(range(len(setup.entrants))),
        sizes=Counter(each.detail for each in setup.entrants),
        cast=tuple((each.name, each.detail) for each in setup.entrants),
    )


def reduce(game: Game, action: do.Move) -> Game:
    match action:
        case do.Pick():
            return _pick(game, action)
        case do.Claim(ticket):
            return _claim(game, action.by, ticket)
        case do.TakeRemote(key):
            return _take_remote(game, action.by, key)
        case _ if not game.is_host(action.by):
            raise Refused("table.host_only")
        case do.AllowLookup(allowed):
            return game if allowed == game.lookup else replace(game, lookup=allowed)
        case do.Close() if game.ending:
            return game
        case do.Close(cancelled, everyone):
            ending = "cancelled" if cancelled else "closed"
            return replace(game, ending=ending, names_everyone=everyone or not game.setup.secret)
        case _ if game.ending:
            raise Refused(f"draw.{game.ending}")
        case do.PassOver(card):
            return _pass_over(game, card)
        case do.Advance(step) if step != game.step:
            return game
        case do.Advance() if obstacle(game, action.by):
            return game.with_board(True)
        case do.Advance():  # while labelled cards are left, `resolve` logs a Pick instead
            return lottery.advance(game) if game.setup.entrants else game
        case do.ShowWinners(shown):
            return game.with_board(shown)
        case do.DropRemotes():
            return replace(game, remotes=frozenset(), remotes_dropped=game.remotes_dropped + 1)
        case _ if not game.setup.entrants:
            raise Refused("draw.cards_are_sealed")
        case do.Plan(count, hold):
            return replace(game, count=max(1, min(count, MAX_PRIZES)), hold=hold)
        case _:
            return lottery.change(game, action)


def obstacle(game: Game, player: str) -> str | None:
    """Why a player may not pick now, as a catalogue key. None if they may."""
    setup = game.setup
    if game.ending:
        return f"draw.{game.ending}"
    if setup.mode == "names" and game.next_prize is None:
        return "draw.no_prizes_left"
    if len(game.turns) + len(game.absent) == setup.cards:
        return "draw.no_names_left" if setup.mode == "names" else "draw.no_cards_left"
    if game.is_host(player):
        return None
    if setup.pickers == "host":
        return "draw.host_picks"
    if setup.pickers == "anyone":
        return "draw.picked_already" if player in game.picked else None
    if player not in game.claims:
        return "draw.needs_link"
    return "draw.link_used" if game.claims[player] in game.used else None


def _pick(game: Game, pick: do.Pick) -> Game:
    card = pick.card
    if reason := obstacle(game, pick.by):
        raise Refused(reason)
    if not 0 <= card < game.setup.cards:
        raise Refused("draw.no_such_card", most=game.setup.cards)
    if card in game.taken:
        raise Refused("draw.taken", number=card + 1)
    if not pick.name and not game.is_host(pick.by):
        raise Refused("draw.name_first")
    turned = lottery.draw(game, [card], "pick") if game.setup.entrants else _turn_over(game, pick)
    picked = {**game.picked, pick.by: (*game.picked.get(pick.by, ()), card)}
    claims = _without(game.claims, pick.by) if game.is_host(pick.by) else game.claims
    return replace(turned, picked=picked, claims=claims)


def _turn_over(game: Game, pick: do.Pick) -> Game:
    setup, card = game.setup, pick.card
    label = setup.labels[card]
    if setup.mode == "names":
        name, rank = label, game.next_prize  # only stored draws have names as labels
    else:
        rank = next((at for at, each in enumerate(game.prizes) if each.name == label), None)
        name = "" if rank is None and setup.secret else pick.name  # only winners are named
    turn = Turn(card, name, do.BLANK, step=game.step)
    if rank is not None:
        turn = replace(turn, prize=game.prizes[rank].name, rank=rank)
    last_card = len(game.turns) + 1 == setup.cards
    return replace(
        game.with_turns([turn], [Event("pick", card, "" if setup.mode == "names" else pick.name)]),
        taken={**game.taken, card: Taken(len(game.turns))},
        used={**game.used, ticket: card} if (ticket := game.ticket(pick.by)) else game.used,
        ending="closed" if last_card and setup.mode == "quick" else "",
    )


def _claim(game: Game, player: str, ticket: str) -> Game:
    if game.ending or (game.claims.get(player) == ticket and not game.is_host(player)):
        return game
    if ticket not in game.setup.tickets:
        raise Refused("draw.link_unknown")
    if ticket in game.used:
        turn = game.turn(game.used[ticket])
        raise Refused("draw.link_gave", number=turn.card + 1, prize=turn.prize or say("draw.blank"))
    if game.claims.get(player) == ticket:
        return game
    return replace(game, claims={**game.claims, player: ticket})


def _without(claims: Mapping[str, str], player: str) -> Mapping[str, str]:
    return {guest: ticket for guest, ticket in claims.items() if guest != player}


def _take_remote(game: Game, player: str, key: str) -> Game:
    if game.ending or game.is_host(player):
        return game
    if not keys.is_key(key, keys.remote_key(game.setup, game.remotes_dropped)):
        raise Refused("draw.remote_unknown")
    return replace(game, remotes=game.remotes | {player}, claims=_without(game.claims, player))


def _pass_over(game: Game, card: int) -> Game:
    if game.setup.mode != "names" or card not in game.taken:
        raise Refused("table.not_understood")
    index = game.taken[card].turn
    if game.turns[index].passed:
        return game
    passed = replace(game.turns[index], passed=True)
    return replace(
        game,
        left=counted(game.left, passed.rank, +1),
        order=lottery.first(game.order, passed.rank) if game.setup.entrants else game.order,
        turns=(*game.turns[:index], passed, *game.turns[index + 1 :]),
        told=(*game.told, passed),
        record=(*game.record, Event("pass", card)),
        cue="",
    )
