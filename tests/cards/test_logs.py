"""Games saved by this version must replay the same in every later one."""

from functools import reduce as fold
from pathlib import Path

import msgspec

from rxgames.cards.deck.kind import DECK
from rxgames.cards.draw.game import Turn
from rxgames.cards.draw.kind import DRAW


def replayed(kind, name):
    log = (Path(__file__).parent / "logs" / f"{name}.jsonl").read_bytes()
    setup, *actions = msgspec.json.Decoder(kind.actions).decode_lines(log)
    return fold(kind.reduce, actions, kind.begin(setup))


def test_a_card_table():
    seen = DECK.view(replayed(DECK, "cards"), "a")
    piles = [[card.face for card in pile] for pile in (seen.deck, seen.table, seen.hands[0].cards)]
    assert piles == [["AH", "joker-black", "back"], ["joker-red"], ["AS", "AC"]]


def test_a_draw_of_names_keeps_its_fingerprint():
    game = replayed(DRAW, "draw")
    assert game.turns == (
        Turn(0, "Ann", "Bike", True, rank=0),
        Turn(1, "하늘", "Bike", rank=0, step=1),
    )
    assert game.fingerprint == "44ae11f3d69bc4cc6ea57b259b4584ff98eae9d28b3f133830f37ba8a0af76bd"


def test_a_cancelled_draw_by_single_use_links():
    game = replayed(DRAW, "draw-by-links")
    assert (game.turns, game.used) == ((Turn(1, "Ben", "Tea", rank=0),), {"t2": 1})
    assert game.ending == "cancelled"


def test_a_card_table_with_piles_turns_and_scores():
    seen = DECK.view(replayed(DECK, "cards-together"), "a")
    own, other = seen.hands
    piles = (own.cards, other.cards, other.pile, seen.spreads[0].cards, seen.discards, seen.table)
    assert [" ".join(card.face for card in pile) for pile in piles] == [
        "3H 9S QS JC",
        "10H 10D KS",
        "back back",
        "8S 3C 8C",
        "9D",
        "back",
    ]
    assert (len(seen.deck), seen.called, seen.turn, other.total) == (94, "H", 1, -12)
