"""The rules of the card table: no card is lost or doubled, and nobody touches another's hand."""

from msgspec.structs import replace

from rxgames.cards.deck import actions as do
from rxgames.cards.deck import dealing, log, moving, scores, turns, undo
from rxgames.cards.deck.game import DECK, DISCARDS, TABLE, Card, Event, Game, Place
from rxgames.cards.deck.moving import CLOTH
from rxgames.cards.deck.order import in_order
from rxgames.table import FreeSeat, Join, Refused


def begin(setup: do.NewDeck) -> Game:
    deck = tuple(Card(handle, face) for handle, face in enumerate(setup.faces))
    return dealing.with_deck(Game((), (setup.by,), jokers=False), deck)


def reduce(game: Game, action: do.Move) -> Game:
    if isinstance(action, do.Undo):
        after, event = undo.undo(game, action.by)
    elif isinstance(action, Join | FreeSeat):
        after = _change_seats(game, action)
        event = log.describe(game, after, action)
    else:
        after, event = _recorded(game, turns.follow(game, _after(game, action), action), action)
    return replace(
        log.logged(after, event) if event else after,
        last=action,
        deck_known=after.deck_known or _deck_was_seen(game, after),
        hides_handles=game.hides_handles or not isinstance(action, do.OpenMove),
    )


def _after(game: Game, action: do.Move) -> Game:
    player = action.by
    seat = game.players.index(player)
    hand = Place("hand", seat)
    match action:
        case do.MoveCards():
            return _done_choosing(moving.move(game, action), seat, action)
        case do.TurnCards(handles, up):
            return moving.turn(game, handles, player, up=up)
        case do.FlipAll():
            return moving.turn_all(game, player)
        case do.DrawOne():
            return dealing.draw(game, hand)
        case do.SortHand() | do.ShowHand(True) if not game.at(hand):
            raise Refused("cards.empty_hand")
        case do.SortHand(order):
            cards = in_order(game.at(hand), order, ace_high=game.setup.ace_high)
            return game.holding(hand, moving.turned(cards, up=True))
        case do.ShowHand(shown):
            return replace(game, shown=game.shown | {seat} if shown else game.shown - {seat})
        case do.Shuffle(faces):
            return dealing.shuffle(game, faces)
        case do.ShuffleDiscards(faces):
            return dealing.shuffle_discards(game, faces)
        case do.OrderDeck():
            return dealing.order_deck(game)
        case do.Arrange(layout):
            return replace(game, layout=layout)
        case do.Deal(cards, hands):
            return dealing.deal(game, cards, dealing.first_hands(game, hands))
        case do.DealSeated(cards):
            return dealing.deal(game, cards, game.seated)
        case do.GatherAll(confirmed):
            return dealing.gather_renamed(game, player, confirmed=confirmed)
        case do.NewRound(confirmed, faces):
            gathered = dealing.gather_renamed(game, player, confirmed=confirmed)
            return dealing.new_round(gathered, faces)
        case do.SetTable(setup, faces, confirmed):
            gathered = dealing.gather_renamed(game, player, confirmed=confirmed)
            return dealing.set_table(gathered, setup, faces)
        case do.CallSuit(handle, suit):
            if [card.handle for card in game.at(DISCARDS)[-1:]] != [handle]:
                raise Refused("cards.covered")
            return replace(game, call=(handle, suit))
        case do.GiveTurn(to) if to in game.seated:
            return replace(game, turn=to)
        case do.SetDirection(backwards):
            return turns.set_direction(game, seat, backwards=backwards)
        case do.WriteScore():
            return scores.write(game, action)
        case do.ClearScores():
            return replace(game, scores={})
        case _:
            return _keeping_handles(game, action, hand)


def _keeping_handles(game: Game, action: do.Move, own: Place) -> Game:
    """The moves that stored games and other programs make, but the page does not."""
    player = action.by
    match action:
        case do.Sort():
            return dealing.order_deck_and_hand(game, own)
        case do.Flip(handle, up):
            return moving.turn(game, [handle], player, up=up)
        case do.ToDeck(handle):
            game, cards = moving.lift(game, [handle], player)
            return moving.put(game, DECK, cards)
        case do.ToHand(handle, hand, position) if 0 <= hand < len(game.hands) and position >= 0:
            game, cards = moving.lift(game, [handle], player)
            return moving.put(game, Place("hand", hand), cards, position)
        case do.ToTable(handle, x, y) if 0 <= x <= CLOTH and 0 <= y <= CLOTH:
            game, [card] = moving.lift(game, [handle], player)
            return moving.put(game, TABLE, (replace(card, x=x, y=y),))
        case do.Gather() if game.hides_handles:
            return dealing.gather_renamed(game, player, confirmed=True)
        case do.Gather():
            return dealing.gather(game)
        case _:
            raise Refused("table.not_understood")


def _recorded(before: Game, after: Game, action: do.Move) -> tuple[Game, Event | None]:
    """A move goes into the history and the log, unless it is private or has changed nothing."""
    if not (event := log.describe(before, after, action)):
        return after, None
    history = before.history.recorded(action.by, event, undo.parts(before), undo.parts(after))
    is_news = history is not before.history or isinstance(action, do.OpenMove | do.OrderDeck)
    return replace(after, history=history), event if is_news else None


def _change_seats(game: Game, action: Join | FreeSeat) -> Game:
    """Whoever joins gets the hand that lies there. If they had another seat, that one is freed."""
    if isinstance(action, FreeSeat):
        return _free(game, action.player)
    seat = len(game.players) if action.seat is None else action.seat
    game = _free(game, action.by)
    players = (*game.players[:seat], action.by, *game.players[seat + 1 :])
    game = replace(game, players=players, freed=game.freed - {seat})
    return moving.put(game, Place("hand", seat), ())


def _free(game: Game, player: str) -> Game:
    if player not in game.players:
        return game
    seat = game.players.index(player)
    players = (*game.players[:seat], "", *game.players[seat + 1 :])
    return replace(game, players=players, freed=game.freed | {seat}, shown=game.shown - {seat})


def _done_choosing(game: Game, seat: int, action: do.MoveCards) -> Game:
    """A player has chosen once they pass. A first card played ends the passing for everyone."""
    if action.to == "discards":
        return replace(game, choosing=frozenset[int]())
    passed = action.to in ("hand", "pile") and action.index != seat
    return replace(game, choosing=game.choosing - {seat}) if passed else game


def _deck_was_seen(before: Game, after: Game) -> bool:
    """Whether a card shows in the deck, or has come into it without a shuffle."""
    grew = len(after.deck) > len(before.deck) and after.shuffles == before.shuffles
    return grew or any(card.up for card in after.deck)
