"""What holds after any moves at the card table: above all, that hidden cards stay hidden."""

import io
import pickle
from collections import Counter
from functools import cache
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from rxgames.cards import shuffled
from rxgames.cards.deck import actions as do
from rxgames.cards.deck.game import Card, CardPlace
from rxgames.cards.deck.reducer import begin, reduce
from rxgames.cards.deck.rules.dealing import with_discards
from rxgames.cards.deck.setups import PRESETS
from rxgames.cards.deck.view import view
from rxgames.table import FreeSeat, Join, Refused, UndoStack

PEOPLE = ("ann", "ben", "cy")
KEEP_HANDLES = (do.ToDeck, do.ToHand, do.ToTable, do.Undo)
"""The first three are stored only while all handles are public. An undo brings old handles back."""


def any_action(game, rng):
    by = rng.choice([player for player in game.players if player])
    if (absent := [one for one in PEOPLE if one not in game.players]) and rng.random() < 0.3:
        return Join(min(game.freed, default=len(game.players)), by=absent[0])
    own = game.hands[game.players.index(by)]
    pile = own if own and rng.random() < 0.5 else rng.choice([p for _, p in game.places() if p])
    handles = tuple(card.handle for card in rng.sample(pile, min(len(pile), rng.randint(1, 3))))
    spread = rng.choice([-1, *(place.number for place in game.piles if place.kind == "spread")])
    seat, yes, to = rng.randrange(4), rng.random() < 0.7, rng.choice(get_args(do.PlaceKind))
    index = {"hand": seat, "pile": seat, "spread": spread}.get(to, 0)

    def mixed(cards):
        return tuple(shuffled((card.face for card in cards), rng))

    two_decks = tuple(shuffled([*range(54), *range(54, 108)], rng))
    choices = [
        *[do.MoveCards(handles, to, index, rng.randint(-1, 3), rng.randrange(1000), 500)] * 14,
        *[do.Undo()] * 9,
        *[do.DrawOne(), do.TurnCards(handles, yes), do.SortHand(rng.choice(["suit", "rank"]))] * 2,
        do.ShowHand(yes),
        do.OrderDeck(),
        do.Shuffle(mixed(game.deck)),
        do.ShuffleDiscards(mixed(with_discards(game))),
        do.DealSeated(2),
        do.GatherAll(yes),
        do.NewRound(yes, mixed(card for _, card in game.cards())),
        do.SetTable(rng.choice(list(PRESETS.values())), two_decks, rng.random() < 0.3),
        *[
            do.CallSuit(
                max((c.handle for c in game.at(CardPlace("discards"))[-1:]), default=0), "H"
            )
        ],
        do.GiveTurn(seat),
        do.SetDirection(yes),
        do.WriteScore(0, seat, rng.choice([None, 5])),
        do.ClearScores(),
        do.Sort(),
        do.Arrange("fan"),
        do.Flip(handles[0], yes),
        do.FlipAll(),
        do.Deal(1, seat + 1),
        do.ToDeck(handles[0]),
        do.ToHand(handles[0], seat, 0),
        do.ToTable(handles[0], 0, 0),
        do.Gather(),
        FreeSeat(by) if len(game.seated) > 1 else do.DrawOne(),
    ]
    return replace(rng.choice(choices), by=by)


def outcome(game, action):
    try:
        return reduce(game, action)
    except Refused as refusal:
        return str(refusal)


@cache
def steps(seed):
    """Each is a game, an action, and the next game or else the words of the refusal."""
    rng, found = Random(seed), []
    game = begin(do.NewDeck(tuple(shuffled(range(52), rng)), by="ann"))
    for action in (Join(by="ben"), do.DealSeated(4, by="ann")):
        game = reduce(game, action)
    for _ in range(60):
        after = outcome(game, action := any_action(game, rng))
        found.append((game, action, after))
        game = game if isinstance(after, str) else after
    return found


SEEDS = range(24)


def is_anothers(game, place, viewer):
    return game.is_held(place) and game.players[place.number] != viewer


def in_sight(game, viewer):
    return {
        card.face
        for place, card in game.cards()
        if card.up and (place.number in game.shown or not is_anothers(game, place, viewer))
    }


def exchanged(game, faces, handles):
    """The game with other faces and handles on its cards, also on those in its undos."""

    class Exchange(pickle.Pickler):
        def reducer_override(self, card):
            if not isinstance(card, Card):
                return NotImplemented
            new = handles.get(card.handle, card.handle), faces.get(card.face, card.face)
            return Card, (*new, card.up, card.x, card.y, card.seat)

    Exchange(file := io.BytesIO()).dump(game)
    return pickle.loads(file.getvalue())


def disguised(game, action, after, viewer, rng):
    """A game and an action that differ from these in all that the viewer may not know.

    That is the faces out of sight, and the order and the handles of the cards in others' hands.
    """
    known = in_sight(game, viewer) | in_sight(after, viewer)
    if isinstance(action, do.NewRound):  # the rules card says which cards a deal leaves out
        known |= set(game.setup.leave_out)
    if isinstance(action, do.Undo):  # everyone knows which cards a smaller deck lacks
        known |= {card.face for _, card in game.cards()} - {card.face for _, card in after.cards()}
    hidden = sorted({card.face for _, card in game.cards()} - known)
    faces, handles = dict(zip(hidden, shuffled(hidden, rng), strict=True)), {}
    for place, pile in list(game.places()):
        if is_anothers(game, place, viewer) and is_anothers(after, place, viewer):
            if not isinstance(action, KEEP_HANDLES):
                old = [card.handle for card in pile]
                handles |= zip(old, shuffled(old, rng), strict=True)
            if place.number not in game.shown | after.shown:
                game = game.holding(place, tuple(shuffled(pile, rng)))
    for name, change in (("faces", faces), ("handles", handles)):
        if hasattr(action, name):
            action = replace(
                action, **{name: tuple(change.get(x, x) for x in getattr(action, name))}
            )
    if isinstance(action, do.Flip):
        action = replace(action, handle=handles.get(action.handle, action.handle))
    if not isinstance(action, do.Undo):  # no other move reads the undos, which is slow to copy
        game = replace(game, undos=UndoStack())
    return exchanged(game, faces, handles), action


@pytest.mark.parametrize("seed", SEEDS)
def test_a_move_looks_the_same_whatever_the_viewer_may_not_know(seed):
    rng = Random(seed)
    for game, action, after in steps(seed):
        viewer = rng.choice([*PEOPLE, "spectator"])
        refused = isinstance(after, str)
        other = outcome(*disguised(game, action, game if refused else after, viewer, rng))
        if refused:
            assert other == after, action
        else:
            assert view(other, viewer) == view(after, viewer), action


def played():
    return [step for seed in SEEDS for step in steps(seed) if not isinstance(step[2], str)]


def test_those_games_try_every_action():
    counts = Counter(type(action) for _, action, _ in played())
    assert [kind for kind in get_args(do.Move) if counts[kind] < 3] == []


def test_no_card_is_ever_lost_or_doubled():
    for _, action, game in played():
        cards = [card for _, card in game.cards()]
        whole = range(108 if view(game).decks == 2 else 52)
        assert sorted(c.face for c in cards) == sorted(whole), action
        assert len({card.handle for card in cards}) == len(cards), action


def test_an_undo_at_once_puts_everything_back():
    def table(game):
        seen = replace(view(game), news=None, mover=None, log=None, moves=None, deck_known=None)
        cards = {(place, card.handle, card.face, card.up) for place, card in game.cards()}
        hands = [hand for hand in seen.hands if hand.cards or hand.holder]
        return replace(seen, hands=hands, table=set(seen.table)), cards, game.choosing

    undoable = [step for step in played() if step[2].undos is not step[0].undos]
    for game, action, after in undoable:
        if not isinstance(action, do.Undo | do.Sort):
            assert table(reduce(after, do.Undo(by=action.by))) == table(game), action
    assert len(undoable) > 500


def test_nobody_gets_to_see_a_card_without_a_line_in_the_log():
    def known(game, player):
        own = game.hands[game.players.index(player)] if player in game.players else ()
        return in_sight(game, player) | {card.face for card in own}

    looks = [
        (game, action, after)
        for game, action, after in played()
        if any(known(after, player) - known(game, player) for player in PEOPLE)
    ]
    for game, action, after in looks:
        assert (after.moves, after.log[-1].by) == (game.moves + 1, action.by), action
    assert len(looks) > 200
