"""Refereed games: their secrets, their seats and their results."""

import asyncio
from collections import Counter
from functools import cache
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from rxgames.cards import shuffled
from rxgames.cards.deck import actions as do
from rxgames.cards.deck.game import FACES
from rxgames.cards.deck.kind import DECK
from rxgames.cards.deck.refereed.hearts import Hearts
from rxgames.cards.deck.refereed.round import in_order
from rxgames.cards.deck.state import DeckState
from rxgames.site.history import rows
from rxgames.site.records.cards import cards
from rxgames.table import FreeSeat, Join, Refused
from rxgames.table.live import game as live_games
from rxgames.table.rooms.live import room_of
from tests.cards.matches import dealt, next_action, play_out
from tests.support.states import eventually, following, game_of, live_of, restart, update, visit

GAMES = [("hearts", 4), ("hearts", 3), ("onecard", 4), ("onecard", 7), ("eights", 2), ("eights", 7)]


@cache
def steps(name, seats):
    """Ann and Ben play with computers. Each step is a match, an action and the next match."""
    rng, match = Random(0), DECK.reduce(DECK.begin(dealt(name, seats)), Join(1, by="ben"))
    found = []
    while match.winner is None and len(found) < 160:
        found.append(
            (match, action := next_action(match, rng), after := DECK.reduce(match, action))
        )
        match = after
    return found


def disguised(match, seat, rng, but=()):
    """The match with every card exchanged that a seat has not seen."""
    now = match.round
    passed = now.passed if isinstance(now, Hearts) and now.step == "pass" else ()
    secret = [*now.deck]
    for piles in (now.hands, passed):
        secret += [card for one, pile in enumerate(piles) if one != seat for card in pile]
    if isinstance(now, Hearts) and seat >= 0:
        but = {*but, *now.passed[seat]}
    secret = [card for card in secret if card not in but]
    new = dict(zip(secret, shuffled(secret, rng), strict=True))

    def exchanged(pile):
        return tuple(new.get(card, card) for card in pile)

    hands = tuple(in_order(exchanged(hand)) for hand in now.hands)
    now = replace(now, hands=hands, deck=exchanged(now.deck))
    if isinstance(now, Hearts):
        now = replace(now, passed=tuple(in_order(exchanged(one)) for one in now.passed))
    return replace(match, round=now, setup=replace(match.setup, faces=())), exchanged


@pytest.mark.parametrize("game", GAMES)
def test_a_move_looks_the_same_whatever_the_viewer_may_not_know(game):
    rng = Random(1)
    for match, action, after in steps(*game):
        viewer = rng.choice(["ann", "ben", "spectator"])
        seat = match.seat_of(viewer)
        # The cards that the move shows to the viewer, and the one that says who leads.
        seen = after.round.seen_by(seat)
        shown = {*sum(seen.hands, ()), *(card for _, card in seen.discards), "2C"}
        other, exchanged = disguised(match, seat, rng, but=shown)
        if isinstance(action, do.PassCards):
            action = replace(action, cards=exchanged(action.cards))
        if isinstance(action, do.PlayCard):  # a player who does not follow suit has none of it
            other = disguised(after, seat, rng, but=shown)[0]
        else:
            other = DECK.reduce(other, action)
        assert DECK.view(other, viewer) == DECK.view(after, viewer), action


@pytest.mark.parametrize("game", GAMES)
async def test_a_computer_decides_from_its_own_seats_view_alone(game):
    rng, decisions = Random(2), 0
    for match, _, _ in steps(*game):
        match = replace(match, claimed=frozenset())
        if (seat := match.automatic) is not None:
            one, other = [await DECK.due(m).make() for m in (match, disguised(match, seat, rng)[0])]
            assert one == other or {type(one), type(other)} == {do.DrawCards}
            decisions += 1
    assert decisions > 5


def test_those_games_try_every_action():
    counts = Counter(type(action) for game in GAMES for _, action, _ in steps(*game))
    assert [kind for kind in (*get_args(do.MatchMove), do.NewRound) if counts[kind] < 3] == []


@pytest.mark.parametrize("game", GAMES)
def test_no_card_is_ever_lost_or_doubled(game):
    for _, _, match in steps(*game):
        now = match.round
        found = [*now.deck, *sum(now.hands, ()), *(card for _, card in now.discards)]
        if isinstance(now, Hearts):
            found += sum(now.passed, ()) if now.step == "pass" else ()
            found += [card for trick in now.tricks for _, card in trick.played]
            found += ["2D"] * (game[1] == 3)
        assert sorted(found) == sorted(FACES[face] for face in match.setup.faces)


def test_every_card_that_is_not_ones_own_gets_the_same_refusal():
    match = DECK.begin(dealt("eights"))
    for card in (match.round.hands[1][0], match.round.deck[0], match.round.top):
        with pytest.raises(Refused, match="someone else's hand"):
            DECK.reduce(match, do.PlayCard(card, by="ann"))


def test_hearts_ends_at_100_unless_the_lowest_score_is_a_tie():
    over = next(after for _, _, after in steps("hearts", 4) if after.round.step == "over")
    totals = [(99, 5, 6, 7), (100, 5, 5, 7), (100, 6, 5, 7)]
    assert [replace(over, scores=(row,)).winner for row in totals] == [None, None, 2]


def test_a_friend_takes_a_computers_seat_between_hands():
    rng, match = Random(0), DECK.begin(dealt("hearts"))
    while 2 not in match.begun:
        match = DECK.reduce(match, next_action(match, rng))
    match = DECK.reduce(match, Join(2, by="ben"))
    while not match.scores or match.round.step == "over":
        seen = DECK.view(match, "ben")
        assert {card.face for hand in seen.hands for card in hand.cards} <= {"back"}
        assert seen.prompt.en == "You take a computer's seat at the next deal."
        match = DECK.reduce(match, next_action(match, rng))
    assert len(DECK.view(match, "ben").mine.playable) == 13


def test_a_computer_plays_on_for_someone_until_they_return():
    match = next(m for m, _, _ in steps("hearts", 4)[9:] if DECK.hosting.turn(m) == "ben")
    assert DECK.due(match) is None
    left = DECK.reduce(match, FreeSeat("ben", by="ben"))
    back = DECK.reduce(DECK.reduce(left, next_action(left, None)), Join(1, back=True, by="ben"))
    assert len(DECK.view(back, "ben").hands[1].cards) == len(match.round.hands[1]) - 1
    assert DECK.view(back, "ben").own == 1
    assert DECK.due(DECK.reduce(left, FreeSeat("ann", by="ann"))) is None


async def two_friends(name):
    host = await visit(DeckState, f"play={name}")
    friend = await visit(DeckState, f"game={host.game_id}")
    return host, friend


@pytest.mark.parametrize("name", ["hearts", "onecard", "eights"])
async def test_a_result_reaches_the_history_the_records_and_the_rooms_tally(name):
    pair = host, friend = await two_friends(f"{name}&players={3 if name == 'hearts' else 2}")
    await play_out(*pair)
    winner = game_of(host).winner
    assert [one.status for one in pair] == ["won" if winner == at else "lost" for at in (0, 1)]
    for state in pair:
        [row] = (await rows.page(state.seat.player, "", None)).rows
        assert (row.result, row.title.en) == (state.status, DECK.level_name(f"deck.name_{name}").en)
        [card] = await cards(state.seat.player)
        assert (card.level, card.tally.won) == (row.title, state.status == "won")
    wins = await (await room_of(live_of(host))).count_wins()
    assert [wins[one.seat.player] for one in pair] == [winner == 0, winner == 1]

    seen = friend.view
    restart()
    assert (await visit(DeckState, f"game={host.game_id}", friend.secret)).view == seen


async def test_play_again_deals_the_same_game_to_the_same_people():
    pair = host, friend = await two_friends("eights")
    await play_out(*pair)
    await update(*pair)
    await friend.again(first := friend.game_id)
    await update(*pair)
    assert first != host.game_id == friend.game_id
    assert (host.view.game, {host.view.own, friend.view.own}) == ("eights", {0, 1})


async def test_a_player_who_closes_the_page_is_stood_in_for_and_gets_their_seat_back(monkeypatch):
    monkeypatch.setattr(live_games, "_LOOK_SECONDS", 0.01)
    host, friend = await two_friends("hearts")
    await play_out(host, friend, moves=1)
    async with following(host):
        async with following(friend):
            await asyncio.sleep(0.3)
            assert host.view.hands[1].holder == friend.seat.player
        await eventually(lambda: game_of(host).round.step == "play")
        assert host.view.hands[1].holder == "#1"
    back = await visit(DeckState, f"game={host.game_id}", friend.secret)
    assert (back.view.own, back.view.log[0].words.en) == (1, "Came back to their seat.")


async def test_a_host_who_is_away_before_the_first_move_keeps_their_cards(monkeypatch):
    monkeypatch.setattr(live_games, "_LOOK_SECONDS", 0.01)
    host, friend = await two_friends("hearts")
    hand, address = host.view.hands[0].cards, f"game={host.game_id}"
    async with following(friend):
        await eventually(lambda: not game_of(host).players[0])
    assert (await visit(DeckState, address)).view.own == 2
    back = await visit(DeckState, address, host.secret)
    assert (back.view.own, back.view.hands[0].cards) == (0, hand)


async def test_the_table_opens_on_a_deck_unless_a_match_is_under_way():
    state = await visit(DeckState, "play=eights&players=2")
    await play_out(state, moves=1)
    assert (await visit(DeckState, "", state.secret)).game_id == state.game_id
    await play_out(state)
    assert (await visit(DeckState, "", state.secret)).view.at_rest


def test_someone_who_watches_the_end_is_told_neither_of_a_loss_nor_of_a_win():
    over = next(after for _, _, after in steps("hearts", 4) if after.round.step == "over")
    over = replace(over, scores=((5, 100, 6, 7),))
    views = [DECK.view(over, viewer) for viewer in ("ann", "ben", "spectator")]
    told = [(one.status == "lost", one.prompt and one.prompt.en) for one in views]
    assert told == [(False, "You win!"), (True, None), (False, None)]


async def test_a_match_takes_none_of_a_free_tables_moves():
    state = await visit(DeckState, "play=onecard")
    before = game_of(state)
    for handler, *arguments in (("flip_all",), ("undo",), ("new_round", True), ("shuffle",)):
        await getattr(state, handler)(state.game_id, *arguments)
        assert "referee" in state.alert.en
    assert game_of(state) is before


async def test_house_rules_lay_a_table_without_a_referee_and_keep_the_match():
    state = await visit(DeckState, "play=hearts")
    await play_out(state, moves=1)
    await state.set_table(match := state.game_id, "hearts", 1, False, False)
    await state.new_round(state.game_id, False)
    assert (state.view.refereed, state.view.game, state.left) == (False, "hearts", match)
    assert [len(hand.cards) for hand in state.view.hands] == [13] * 4


@pytest.mark.parametrize(
    ("query", "cause"), [("play=poker", "hearts, rummy"), ("play=hearts&players=5", "3 to 4")]
)
async def test_a_bad_address_says_what_is_allowed(query, cause):
    assert cause in (await visit(DeckState, query)).alert.en


async def test_scores_are_not_wiped_unless_that_is_confirmed():
    state = await visit(DeckState, "play=rummy")
    await state.write_score(state.game_id, 0, 0, "13")
    await state.set_table(state.game_id, "free", 1, False, False)
    assert (state.view.hands[0].total, "wipe" in state.alert.en) == (13, True)


async def test_a_new_table_tells_nobody_the_handles_in_anothers_hand():
    host = await visit(DeckState)
    friend = await visit(DeckState, f"game={host.game_id}")
    await host.deal(host.game_id, {"cards": "2", "hands": "2"})
    await friend.draw_one(host.game_id)
    assert [card.handle for card in friend.view.hands[0].cards] == [-1, -2]
