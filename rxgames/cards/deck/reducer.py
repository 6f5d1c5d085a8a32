"""The rules of the card table: no card is lost or doubled, and nobody touches another's hand."""

from msgspec.structs import replace

from rxgames.cards.deck import actions as do
from rxgames.cards.deck import legacy
from rxgames.cards.deck.game import DISCARDS, MAX_EVENTS, Card, CardPlace, Event, Game
from rxgames.cards.deck.news import events
from rxgames.cards.deck.rules import dealing, moving, scores, turns, undo
from rxgames.cards.deck.rules.order import in_order, names
from rxgames.table import FreeSeat, Join, Refused


def begin(setup: do.NewDeck) -> Game:
    deck = tuple(Card(handle, face) for handle, face in enumerate(setup.faces))
    return Game((setup.by,), setup.setup, deck)


def reduce(game: Game, action: do.Move) -> Game:
    by = action.by
    match action:
        case do.Undo():
            after, event = undo.undo(game, by)
        case Join():
            after, event = _join(game, action)
        case FreeSeat(player):
            after = _free(game, player)
            event = Event(by, "leave") if player == by else Event(by, "free", people=(player,))
        case _:
            after, event = _undoable(game, action)
    if event:
        after = replace(after, log=(*after.log, event)[-MAX_EVENTS:], moves=after.moves + 1)
    grew_unshuffled = len(after.deck) > len(game.deck) and after.shuffles == game.shuffles
    return replace(
        after,
        deck_known=after.deck_known or grew_unshuffled or any(card.up for card in after.deck),
        status="playing",
        has_newer_moves=game.has_newer_moves or not isinstance(action, do.OpenMove),
    )


def _undoable(game: Game, action: do.Move) -> tuple[Game, Event | None]:
    """A move goes on the undo stack and into the log, unless it is private or changed nothing."""
    after, event = _play(game, action)
    if not event:
        return after, None
    undos = game.undos.recorded(action.by, event, undo.parts(game), undo.parts(after))
    is_news = undos is not game.undos or isinstance(action, do.OpenMove | do.OrderDeck)
    return replace(after, undos=undos), event if is_news else None


def _play(game: Game, action: do.Move) -> tuple[Game, Event | None]:
    """The table after a move, and its line in the log. The order of one's own hand is private."""
    by = action.by
    seat = game.players.index(by)
    hand = CardPlace("hand", seat)
    match action:
        case do.MoveCards(handles):
            after = _done_choosing(moving.move(game, action), seat, action)
            return turns.follow(game, after, seat), events.moved(game, after, by, handles)
        case do.DrawOne():
            after, top = dealing.draw(game, hand), game.deck[-1].handle
            return turns.follow(game, after, seat), events.moved(game, after, by, [top])
        case do.TurnCards(handles, up):
            after = moving.turn(game, handles, by, up=up)
            return after, events.turned(game, after, by, handles, up=up)
        case do.FlipAll():
            after = moving.turn_all(game, by)
            return after, events.turned_all(game, after, by)
        case do.SortHand() | do.ShowHand(True) if not game.at(hand):
            raise Refused("cards.empty_hand")
        case do.SortHand(order):
            cards = in_order(game.at(hand), order, ace_high=game.setup.ace_high)
            return game.holding(hand, moving.turned(cards, up=True)), None
        case do.ShowHand(True):
            faces = names(card for card in game.at(hand) if card.up)
            return replace(game, shown=game.shown | {seat}), Event(by, "show", faces)
        case do.ShowHand(False):
            return replace(game, shown=game.shown - {seat}), Event(by, "hide")
        case do.Shuffle(faces):
            return dealing.shuffle(game, faces), Event(by, "shuffle")
        case do.ShuffleDiscards(faces):
            return dealing.shuffle_discards(game, faces), Event(by, "shuffle_discards")
        case do.OrderDeck():
            return dealing.order_deck(game), Event(by, "order_deck")
        case do.Arrange(layout):
            return replace(game, layout=layout), Event(by, f"arrange_{layout}")
        case do.Deal(cards) | do.DealSeated(cards):
            hands = dealing.hands_for(game, action)
            event = Event(by, "deal", unnamed=len(hands), detail=cards)
            return dealing.deal(game, cards, hands), event
        case do.GatherAll(confirmed):
            return dealing.gather_renamed(game, by, confirmed), Event(by, "gather")
        case do.NewRound(confirmed, faces, hands):
            after = dealing.new_round(dealing.gather_renamed(game, by, confirmed), faces, hands)
            each, starter = len(after.hands[after.seated[0]]), names(after.at(DISCARDS))
            event = Event(by, "round_with" if starter else "round", starter, detail=each)
            return turns.begin(after, seat), event
        case do.SetTable(setup, faces, confirmed):
            after = dealing.set_table(dealing.gather_renamed(game, by, confirmed), setup, faces)
            return after, Event(by, "set_table", unnamed=len(faces), detail=setup.name)
        case do.CallSuit(handle, suit):
            if [card.handle for card in game.at(DISCARDS)[-1:]] != [handle]:
                raise Refused("cards.covered")
            return replace(game, call=(handle, suit)), Event(by, "call", detail=suit)
        case do.GiveTurn(to) if to in game.seated:
            return replace(game, turn=to), Event(by, "turn", people=(game.players[to],))
        case do.SetDirection(backwards):
            return turns.set_direction(game, seat, backwards=backwards), Event(by, "reverse")
        case do.WriteScore(row, column, points):
            after, whose = scores.write(game, action), (game.players[column],)
            verb = "rub_out" if points is None else "score"
            return after, Event(by, verb, unnamed=row + 1, people=whose, detail=points or 0)
        case do.ClearScores():
            return replace(game, scores={}), Event(by, "clear_scores")
        case _ if isinstance(action, do.LegacyMove):
            return legacy.replay(game, action)
        case _:
            raise Refused("table.not_understood")


def _join(game: Game, join: Join) -> tuple[Game, Event]:
    """Whoever joins gets the hand that lies there. If they had another seat, that one is freed."""
    seat = len(game.players) if join.seat is None else join.seat
    game, hand = _free(game, join.by), CardPlace("hand", seat)
    players = (*game.players[:seat], join.by, *game.players[seat + 1 :])
    game = moving.put(replace(game, players=players, freed=game.freed - {seat}), hand, ())
    waiting = len(game.at(hand))
    event = Event(join.by, "take_over" if waiting else "join", unnamed=waiting)
    return game, Event(join.by, "come_back") if join.back else event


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
