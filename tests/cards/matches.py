"""Playing refereed games in tests."""

from random import Random

from msgspec.structs import replace

from rxgames.cards import shuffled
from rxgames.cards.deck import actions as do
from rxgames.cards.deck.game import FACES
from rxgames.cards.deck.kind import DECK
from rxgames.cards.deck.refereed.computer import choose
from rxgames.cards.deck.setups import WITH_JOKERS
from tests.support.states import live_of


def dealt(name, seats=4, seed=0):
    faces = shuffled(range(54 if name in WITH_JOKERS else 52), Random(seed))
    return do.NewMatch(name, seats, tuple(faces), by="ann")


def next_action(match, rng):
    """What is due, or else what a computer would do in the place of the person who is awaited."""
    now = match.round
    if now.step == "over":
        return do.NewRound(faces=tuple(shuffled(match.setup.faces, rng)))
    person = DECK.hosting.turn(match) or ""
    seat = match.seat_of(person) if person else match.automatic
    move = choose(now.seen_by(seat), seat)
    if isinstance(move, do.DrawCards):
        move = do.DrawCards(tuple(shuffled(now.to_reshuffle(), rng)))
    return replace(move, by=person)


async def play_out(*states, moves=5000):
    """Play without pauses. The people draw at their first chance, and then play as computers do."""
    live, has_drawn = live_of(states[0]), False
    for _ in range(moves):
        if live.finished:
            break
        if due := DECK.due(live.game):
            await live.log.append(await due.make())
            continue
        [state] = [one for one in states if one.seat.player == DECK.hosting.turn(live.game)]
        match move := next_action(live.game, Random(0)):
            case do.CallSuit(handle, suit):
                await state.call_suit(live.id, handle, suit)
            case do.PassCards(cards):
                await state.move_cards(live.id, [*map(FACES.index, cards)], "pile")
            case do.PlayCard(card) if has_drawn or live.game.setup.game == "hearts":
                await state.move_cards(live.id, [FACES.index(card)], "discards")
            case _:
                await state.draw_one(live.id)
                has_drawn = True
        assert state.alert is None, move
    for state in states:
        state._redraw()
