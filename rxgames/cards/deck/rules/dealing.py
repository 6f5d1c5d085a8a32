"""What is done with the deck as a whole: shuffling, ordering, dealing and gathering."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rxgames.cards.deck.actions import Deal, DealSeated, Setup
from rxgames.cards.deck.game import DISCARDS, MAX_HANDS, Card, CardPlace, Game, Pile
from rxgames.cards.deck.rules.moving import face_up, put, renamed, turned
from rxgames.cards.deck.rules.order import in_order
from rxgames.table import Refused


def draw(game: Game, place: CardPlace) -> Game:
    return put(replace(game, deck=game.deck[:-1]), place, _deck(game)[-1:])


def shuffle(game: Game, faces: Iterable[int]) -> Game:
    return replace(_reorder(game, faces, up=False), deck_known=False)


def order_deck(game: Game) -> Game:
    # Unless all are up, all go down: where a known card ends up would tell of the others.
    faces = (card.face for card in in_order(game.deck, "suit"))
    return replace(_reorder(game, faces, up=face_up(game.deck)), deck_known=True)


def with_discards(game: Game) -> Pile:
    """The deck and the discards that may be shuffled into it."""
    return game.deck + game.at(DISCARDS)[:-1]


def shuffle_discards(game: Game, faces: Iterable[int]) -> Game:
    discards = game.at(DISCARDS)
    if len(discards) < 2:
        raise Refused("cards.no_discards")
    game = replace(game, deck=with_discards(game), call=game.call if game.called else None)
    return shuffle(game.holding(DISCARDS, discards[-1:]), faces)


def hands_for(game: Game, action: Deal | DealSeated) -> list[int]:
    """A freed seat is dealt nothing."""
    if isinstance(action, DealSeated):
        return game.seated
    if not 1 <= action.hands <= MAX_HANDS:
        raise Refused("table.not_understood")
    takers = [hand for hand in range(MAX_HANDS) if hand not in game.freed]
    if action.hands > len(takers):
        raise Refused("cards.too_many_hands", most=len(takers))
    return takers[: action.hands]


def deal(game: Game, cards: int, hands: Sequence[int]) -> Game:
    if cards < 1:
        raise Refused("table.not_understood")
    needed = cards * len(hands)
    if needed > len(game.deck):
        raise Refused("cards.too_few", needed=needed, count=len(game.deck))
    dealt = turned(reversed(game.deck[-needed:]), up=False)
    game = replace(game, deck=game.deck[:-needed])
    for turn, hand in enumerate(hands):
        game = put(game, CardPlace("hand", hand), dealt[turn :: len(hands)])
    return game


def gather(game: Game) -> Game:
    deck = turned((card for _, card in game.cards()), up=False)
    empty, nobody = ((),) * len(game.players), frozenset[int]()
    game = replace(game, deck=deck, table=(), hands=empty, piles={}, layout="stack")
    return replace(game, shown=nobody, choosing=nobody, call=None, turn=-1, backwards=False)


def gather_renamed(game: Game, player: str, confirmed: bool) -> Game:
    """Gather, so that no card can be followed from a hand into the deck."""
    if game.others_hold_cards(player) and not confirmed:
        raise Refused("cards.unconfirmed")
    for seat in range(len(game.players)):
        game, cards = renamed(game, game.hands[seat])
        game = game.holding(CardPlace("hand", seat), cards)
    return gather(game)


def new_round(game: Game, faces: Sequence[int], hands: int) -> Game:
    """Shuffle a deck that has been gathered, and deal it as the set-up says."""
    unheld = range(len(game.players), MAX_HANDS)[: max(0, hands - len(game.seated))]
    setup, seats = game.setup, [*game.seated, *unheld]
    each = setup.cards or len(faces) // len(seats)
    if setup.starter and each * len(seats) >= len(faces):
        raise Refused("cards.too_few", needed=each * len(seats) + 1, count=len(faces))
    aside = setup.leave_out[: max(0, len(faces) - each * len(seats))]
    game, deck = renamed(game, game.deck)
    game = shuffle(replace(game, deck=deck), sorted(faces, key=lambda face: face not in aside))
    game, is_passed = deal(game, each, seats), setup.passing and len(game.seated) > 1
    game = replace(game, choosing=frozenset(game.seated if is_passed else ()))
    return draw(game, DISCARDS) if setup.starter else game


def set_table(game: Game, setup: Setup, faces: Iterable[int]) -> Game:
    """Replace a deck that has been gathered. Another game begins with an empty score pad."""
    game, deck = renamed(game, (Card(0, face) for face in faces))
    scores = game.scores if setup.name == game.setup.name else {}
    game = replace(game, setup=setup, deck=deck, scores=scores)
    return replace(game, shuffles=game.shuffles + 1, deck_known=False)


def _reorder(game: Game, faces: Iterable[int], *, up: bool) -> Game:
    return replace(game, deck=refaced(_deck(game), faces, up), shuffles=game.shuffles + (not up))


def _deck(game: Game) -> Pile:
    if not game.deck:
        raise Refused("cards.empty")
    return game.deck


def refaced(pile: Pile, faces: Iterable[int], up: bool) -> Pile:
    return tuple(Card(card.handle, face, up) for card, face in zip(pile, faces, strict=True))
