"""Playing a game with others at the card table: piles, undo, the log, turns, scores and set-ups."""

from functools import reduce as fold

import pytest

from rxgames.cards.deck import actions as do
from rxgames.cards.deck.game import FACES
from rxgames.cards.deck.reducer import begin, reduce
from rxgames.cards.deck.setups import PRESETS
from rxgames.cards.deck.state import DeckState
from rxgames.cards.deck.view import view
from rxgames.table import FreeSeat, Join, Refused
from rxgames.ui.words import say
from tests.cards.every_move import play_every_move
from tests.cards.test_deck import shown
from tests.rooms.people import invited
from tests.support.states import game_of, restart, visit

ANN, BEN, CY = "ann", "ben", "cy"
DECK = tuple(range(52))


def play(game, *actions):
    return fold(reduce, actions, game)


def table(*actions, top=""):
    """Three players, and a deck in order but for the cards at its `top`, the first uppermost."""
    first = [FACES.index(name) for name in reversed(top.split())]
    faces = (*(face for face in DECK if face not in first), *first)
    return play(begin(do.NewDeck(faces, by=ANN)), Join(by=BEN), Join(by=CY), *actions)


def holding(cards):
    draws = [do.DrawOne(by=ANN)] * len(cards.split())
    return table(do.GiveTurn(0, by=ANN), *draws, top=cards)


def dealt(name):
    """Ann deals a deck that is in order, so the diamonds come first."""
    return table(do.SetTable(PRESETS[name], DECK, by=ANN), do.NewRound(False, DECK, by=ANN))


def moved(game, by, cards, *to, **where):
    handles = {card.name: card.handle for _, card in game.cards()}
    move = do.MoveCards(tuple(handles[name] for name in cards.split()), *to, **where, by=by)
    return reduce(game, move)


def hand(game, player, viewer=None):
    return shown(view(game, viewer or player).hands[game.players.index(player)].cards)


def news(game):
    line = view(game).log[0]
    return " ".join([f"{line.by}:", line.words.en, *line.people])


@pytest.mark.parametrize(("order", "cards"), [("suit", "9S AH 2H 2D"), ("rank", "AH 2H 2D 9S")])
def test_sorting_a_hand_changes_nothing_else(order, cards):
    game = holding("2D AH 9S 2H")
    after = reduce(game, do.SortHand(order, by=ANN))
    assert (hand(after, ANN), after.deck) == (cards, game.deck)
    assert view(after, BEN) == view(game, BEN)


def test_aces_sort_high_in_hearts():
    assert hand(reduce(dealt("hearts"), do.SortHand("rank", by=ANN)), ANN).split()[-1][0] == "A"


def test_rearranging_a_hand_shows_the_others_nothing():
    game = holding("2D AH 9S")
    after = moved(game, ANN, "9S", "hand", 0, 0)
    assert (hand(after, ANN), view(after, BEN)) == ("9S 2D AH", view(game, BEN))


def test_cards_are_played_face_up_in_the_order_given():
    game = moved(holding("2D AH 9S"), ANN, "2D 9S", "discards")
    assert (shown(view(game, BEN).discards), news(game)) == ("2D 9S", "ann: Played 9♠ 2♦.")


def test_passed_cards_wait_face_down_and_only_for_their_receiver():
    game = moved(holding("2D AH 9S"), ANN, "2D 9S", "pile", 1)
    assert (shown(view(game, BEN).hands[1].pile), news(game)) == (
        "back back",
        "ann: Passed 2 cards face down to ben",
    )
    passed = view(game, BEN).mine.passed
    assert hand(reduce(game, do.MoveCards(passed, "hand", 1, by=BEN)), BEN) == "2D 9S"
    with pytest.raises(Refused, match="someone else's hand or pile"):
        reduce(game, do.MoveCards(passed, "hand", 2, by=CY))


async def test_only_its_mover_may_call_a_card_by_the_handle_that_it_had_in_their_hand():
    host = await visit(DeckState)
    friend, game = await invited(host), host.game_id
    await host.draw_one(game)
    await host.move_cards(game, [51], "table")
    await friend.turn_cards(game, [51], False)
    await host.turn_cards(game, [51], False)
    assert ("has just been moved" in friend.alert.en, host.alert) == (True, None)
    assert shown(host.view.table) == "back"


@pytest.mark.parametrize(
    ("cards", "laid"), [("5H 3H 4H", "3H 4H 5H"), ("AS QS KS", "QS KS AS"), ("7D 7S", "7S 7D")]
)
def test_a_spread_lies_in_order(cards, laid):
    assert shown(view(moved(holding(cards), ANN, cards, "spread", -1)).spreads[0].cards) == laid


def test_adding_to_a_spread_turns_all_of_it_up_so_that_its_order_tells_nothing():
    game = moved(holding("3H 5H 4H"), ANN, "3H 5H", "spread", -1)
    [spread] = view(game).spreads
    game = reduce(game, do.TurnCards((spread.cards[0].handle,), False, by=BEN))
    game = moved(game, ANN, "4H", "spread", spread.number)
    assert (shown(view(game).spreads[0].cards), news(game)) == (
        "3H 4H 5H",
        "ann: Added 4♥ to a spread.",
    )


def test_loose_cards_move_together_and_stay_on_the_cloth():
    game = moved(holding("2D AH"), ANN, "2D AH", "table", x=1000, y=10)
    assert [(card.x, card.y) for card in game.table] == [(955, 10), (1000, 10)]
    game = moved(game, BEN, "AH 2D", "table", x=0, y=500)
    assert [(card.name, card.x, card.y) for card in game.table] == [("AH", 45, 500), ("2D", 0, 500)]


@pytest.mark.parametrize(
    "action",
    [
        do.MoveCards((), "discards"),
        do.MoveCards((1, 1), "discards"),
        do.MoveCards((1,), "discards", 1),
        do.MoveCards((1,), "pile", 3),
        do.MoveCards((1,), "hand", -1),
        do.MoveCards((1,), "spread", 5),
        do.MoveCards((1,), "table", x=1001),
        do.DealSeated(0),
        do.DealSeated(18),
        do.SortHand("suit"),
        do.ShowHand(True),
        do.ShuffleDiscards(),
        do.CallSuit(1, "H"),
        do.GiveTurn(3),
        do.WriteScore(50, 0, 1),
        do.WriteScore(0, 3, 1),
        do.WriteScore(0, 0, 10_000),
        do.Undo(),
    ],
    ids=repr,
)
def test_a_move_that_makes_no_sense_is_refused(action):
    with pytest.raises(Refused):
        play(begin(do.NewDeck(DECK)), Join(by=BEN), Join(by=CY), action)


def test_the_top_discard_stays_when_the_others_are_shuffled_in():
    game = moved(holding("2D AH 9S"), ANN, "2D AH 9S", "discards")
    faces = tuple(face for face in DECK if FACES[face] != "9S")
    seen = view(reduce(game, do.ShuffleDiscards(faces, by=BEN)))
    assert (shown(seen.discards), shown(seen.deck)) == ("9S", " ".join(["back"] * 51))


def test_a_hand_is_shown_until_it_is_hidden_again():
    game = reduce(holding("2D AH"), do.ShowHand(True, by=ANN))
    assert (hand(game, ANN, BEN), news(game)) == ("2D AH", "ann: Showed their hand: A♥ 2♦.")
    assert hand(reduce(game, do.ShowHand(False, by=ANN)), ANN, BEN) == "back back"


def test_draws_in_a_row_are_counted_in_one_line():
    game = table(do.DrawOne(by=ANN), *[do.DrawOne(by=BEN)] * 5)
    assert [line.words.en for line in view(game).log[:2]] == [
        "Drew 5 cards from the deck.",
        "Drew a card from the deck.",
    ]


def test_an_undone_draw_says_who_saw_the_card():
    game = reduce(holding("2D"), do.Undo(by=ANN))
    assert news(game) == "ann: Undid “Drew a card from the deck.” Seen by ann"
    assert (len(game.deck), view(game).deck_known) == (52, True)


def test_an_undone_play_names_the_card():
    game = reduce(moved(holding("2D AH"), ANN, "2D", "discards"), do.Undo(by=ANN))
    assert (hand(game, ANN), news(game)) == ("2D AH", "ann: Undid “Played 2♦.” Everyone saw 2♦.")


def test_an_undone_gift_says_that_its_receiver_saw_it():
    game = reduce(moved(holding("2D"), ANN, "2D", "hand", 1), do.Undo(by=ANN))
    assert news(game) == "ann: Undid “Gave a card” Seen by ben"


def test_an_undo_keeps_the_order_that_a_hand_has_been_given_since():
    game = moved(holding("9S 2D AH 3S"), ANN, "9S", "discards")
    assert hand(play(game, do.SortHand("suit", by=ANN), do.Undo(by=ANN)), ANN) == "9S 3S AH 2D"


def test_a_move_that_another_has_built_on_waits_for_that_one_to_be_undone():
    game = table(do.DrawOne(by=ANN), do.DrawOne(by=BEN))
    with pytest.raises(Refused, match="has been moved again"):
        reduce(game, do.Undo(by=ANN))
    assert play(game, do.Undo(by=BEN), do.Undo(by=ANN)).deck == table().deck


def test_an_undo_takes_nothing_from_whoever_has_the_seat_now():
    game = table(do.DrawOne(by=BEN), FreeSeat(CY, by=CY), Join(2, by=BEN), Join(1, by=CY))
    with pytest.raises(Refused, match="has been moved again"):
        reduce(game, do.Undo(by=BEN))


@pytest.mark.parametrize(
    "action",
    [do.GatherAll(by=BEN), do.NewRound(faces=DECK, by=BEN), do.SetTable(do.Setup(), DECK, by=BEN)],
)
def test_other_peoples_cards_are_not_gathered_unless_that_is_confirmed(action):
    with pytest.raises(Refused, match="Press again"):
        reduce(holding("2D"), action)


def test_a_gather_that_is_undone_leaves_the_round_as_it_was():
    game = dealt("rummy")
    after = play(game, do.GatherAll(True, by=BEN), do.Undo(by=BEN))
    assert (list(after.cards()), after.turn, after.deck_known) == (list(game.cards()), 1, False)


@pytest.mark.parametrize(
    ("actions", "told"),
    [
        ([do.FlipAll(by=BEN)], "ben: Flipped all, which showed 52 cards."),
        ([do.TurnCards((51,), True, by=BEN)], "ben: Turned up K♦ in the deck."),
        ([do.OrderDeck(by=BEN)], "ben: Sorted the deck by suit and rank."),
        ([do.FlipAll(by=BEN), do.Undo(by=BEN)], "Everyone saw 52 cards."),
    ],
)
def test_a_look_at_the_deck_is_announced_and_remembered_until_a_shuffle(actions, told):
    game = table(*actions)
    assert (told in news(game), view(game).deck_known) == (True, True)
    assert not view(reduce(game, do.Shuffle(DECK, by=ANN))).deck_known


@pytest.mark.parametrize(
    ("action", "told"),
    [
        (do.TurnCards((48,), True, by=BEN), "Turned up 10♦ in hand 4, which has no player yet."),
        (do.MoveCards((48,), "hand", 1, by=BEN), "From hand 4, which has no player yet: Picked"),
        (do.MoveCards((48,), "pile", 1, by=BEN), "From hand 4, which has no player yet: Put a"),
        (do.MoveCards((48,), "hand", 2, by=BEN), "From hand 4, which has no player yet: Gave"),
        (do.MoveCards((48,), "table", by=BEN), "From hand 4, which has no player yet: Put a"),
        (Join(by="di"), "di: Sat down, and saw the card that waited at that seat."),
    ],
)
def test_a_look_at_a_hand_that_waits_for_its_player_is_announced(action, told):
    game = table(do.Deal(1, 4, by=ANN), action)
    assert (told in news(game), view(game).log[0].notable) == (True, True)


def test_a_look_at_the_deck_by_way_of_a_pile_is_announced():
    game = moved(table(), BEN, "KD QD", "pile", 1)
    assert news(game) == "ben: From the deck: Put 2 cards on their pile."
    game = moved(moved(game, BEN, "KD QD", "hand", 1), BEN, "KD QD", "deck")
    assert view(game).log[0].notable


def test_a_deal_goes_to_the_people_who_are_seated():
    game = table(FreeSeat(BEN, by=BEN), do.DealSeated(4, by=CY))
    assert [len(cards) for cards in game.hands] == [4, 0, 4]


@pytest.mark.parametrize(
    ("name", "each", "turned_up", "turn"),
    [("eights", 5, 1, 1), ("onecard", 7, 1, 1), ("hearts", 17, 0, -1), ("rummy", 7, 1, 1)],
)
def test_a_set_up_deals_its_game(name, each, turned_up, turn):
    seen = view(dealt(name))
    assert [len(hand.cards) for hand in seen.hands] == [each] * 3
    assert (len(seen.discards), seen.turn) == (turned_up, turn)


def test_three_play_hearts_without_the_two_of_diamonds():
    assert [card.name for card in dealt("hearts").deck] == ["2D"]


@pytest.mark.parametrize("name", PRESETS)
def test_a_rules_card_has_the_same_lines_in_both_languages(name):
    card = say(f"deck.rules_{name}")
    assert len(card.en.splitlines()) == len(card.ko.splitlines()) > 1


def test_the_marker_follows_plays_and_draws_and_can_be_reversed():
    game = moved(dealt("onecard"), BEN, "QD", "discards")
    assert game.turn == 2
    game = reduce(game, do.SetDirection(True, by=BEN))
    assert game.turn == 0
    assert play(game, do.DrawOne(by=ANN), do.DrawOne(by=ANN)).turn == 2


def test_whoever_takes_a_trick_leads():
    game = dealt("hearts")
    for player, card, turn in ((BEN, "QD", 2), (CY, "JD", 0), (ANN, "KD", -1)):
        game = moved(game, player, card, "discards")
        assert game.turn == turn
    game = moved(game, ANN, "QD JD KD", "pile", 0)
    assert (game.turn, news(game)) == (0, "ann: Put J♦ Q♦ K♦ on their pile.")


def test_a_player_chooses_again_after_taking_a_pass_back():
    game = moved(dealt("hearts"), ANN, "KD", "pile", 1)
    assert [view(game, player).mine.choosing for player in (ANN, BEN)] == [False, True]
    assert view(reduce(game, do.Undo(by=ANN)), ANN).mine.choosing


def test_a_called_suit_stands_until_the_next_card():
    game = moved(dealt("eights"), CY, "8D", "discards")
    assert view(game, ANN).mine.may_call == -1
    game = reduce(game, do.CallSuit(view(game, CY).mine.may_call, "S", by=CY))
    assert (view(game).called, view(moved(game, ANN, "KD", "discards")).called) == ("S", "")


def test_the_score_pad_adds_up_and_outlasts_a_new_round():
    cells = [(0, 0, 5), (0, 1, 21), (1, 0, -2)]
    game = play(dealt("hearts"), *(do.WriteScore(*cell, by=BEN) for cell in cells))
    seen = view(reduce(game, do.NewRound(True, DECK, by=ANN)))
    assert seen.scores == (("5", "21", ""), ("-2", "", ""), ("", "", ""))
    assert [hand.total for hand in seen.hands] == [3, 21, 0]


async def test_every_move_survives_a_restart():
    host = await visit(DeckState, player="ann")
    await play_every_move(host, await invited(host))
    game = game_of(host)
    assert (view(game).decks, len(list(game.cards()))) == (2, 108)
    restart()
    assert game_of(await visit(DeckState, f"game={host.game_id}", "ann")) == game


@pytest.mark.parametrize(
    ("handler", "arguments", "cause"),
    [
        ("write_score", (0, 0, "1.5"), "Points must be a whole number from -9999 to 9999."),
        ("set_table", ("poker", 1, False, False), "free, eights, onecard, hearts, rummy"),
        ("set_table", ("hearts", 3, False, False), "Decks must be a whole number from 1 to 2."),
        ("deal", ({"cards": ""},), "Cards must be a whole number"),
    ],
)
async def test_bad_input_is_refused_by_name(handler, arguments, cause):
    state = await visit(DeckState)
    await getattr(state, handler)(state.game_id, *arguments)
    assert (cause in state.alert.en, state.view.moves) == (True, 0)
