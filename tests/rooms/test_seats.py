"""A seat, with its cards and its score, belongs to a person."""

import pytest

from rxgames.cards.deck.state import DeckState
from rxgames.site.history import rows
from rxgames.table.storage import players
from tests.rooms.people import at_the_address_of, invited, opponents, seats, stones
from tests.support.states import eventually, following, restart, update, visit


async def dealt(size=3):
    """A card table at which each seat has a hand, and as many points as its number."""
    host = await visit(DeckState)
    everyone = [host, *[await invited(host) for _ in range(size - 1)]]
    await host.deal(host.game_id, {"cards": "3"})
    for seat in range(size):
        await host.write_score(host.game_id, 0, seat, str(seat))
    await update(*everyone)
    return everyone


def holding(state):
    hand = state.view.hands[state.view.own]
    return [card.face for card in hand.cards], hand.total


def faces_seen(state, seat):
    return {card.face for card in state.view.hands[seat].cards} - {"back"}


async def name_of(state):
    return (await players.profiles([state.seat.player]))[state.seat.player].name.en


@pytest.mark.parametrize("restarts", [False, True])
async def test_two_who_come_back_in_the_other_order_get_their_own_hand_and_score(restarts):
    host, ann, ben = await dealt()
    before = [holding(ben), holding(ann)]
    for one in (ann, ben):
        await one.leave_room(one.game_id)
    if restarts:
        restart()
    back = [await at_the_address_of(host, one.secret) for one in (ben, ann)]
    assert [holding(one) for one in back] == before
    assert back[1].view.news.en == "Came back to their seat."


async def test_nobody_sees_the_hand_of_someone_who_left_by_asking_for_a_seat():
    host, ann, ben = await dealt()
    await ann.leave_room(ann.game_id)
    newcomer = await invited(host)
    for one in (ben, ben, host, newcomer):
        await one.take_seat(one.game_id)
        assert not faces_seen(one, 1)
    assert [one.view.own for one in (host, ben, newcomer)] == [0, 2, 3]


async def test_the_host_gives_a_seat_away_and_everyone_is_told():
    host, ann, ben, cy = await dealt(4)
    hand, name = holding(ann), await name_of(ann)
    await ann.leave_room(ann.game_id)
    async with following(host, ben, cy):
        await eventually(lambda: host.kept.seats and len(host.kept.seats[0].heirs) == 2)
        [seat] = host.kept.seats
        assert (seat.words.en, cy.kept.seats) == (f"The seat is kept for {name}.", ())
        await host.give_seat(host.game_id, seat.number, seat.heirs[0].id)
        await eventually(lambda: ben.kept.may_move and cy.kept.news)
        told = f"The host gave the seat of {name} to {seat.heirs[0].name.en}."
        assert {one.kept.news.en for one in (host, ben, cy)} == {told}
        assert not faces_seen(ben, 1)
        for _ in range(2):
            await ben.take_seat(ben.game_id)
            assert holding(ben) == hand
    back = await at_the_address_of(host, ann.secret)
    assert (back.view.own, faces_seen(back, 1), faces_seen(back, 2)) == (4, set(), set())


@pytest.mark.parametrize(
    ("giver", "seat", "heir", "refusal"),
    [
        (2, 1, 2, "Only the host can do that."),
        (0, 1, 0, "That person has a seat already."),
        (0, 1, 1, "That person has left the room."),
        (0, 2, 2, "That seat is no longer waiting for anyone."),
        (0, -1, 2, "That seat is no longer waiting for anyone."),
    ],
)
async def test_a_seat_is_given_only_by_the_host_to_another_member(giver, seat, heir, refusal):
    everyone = await dealt()
    await everyone[1].leave_room(game := everyone[1].game_id)
    await everyone[giver].give_seat(game, seat, everyone[heir].seat.player)
    assert everyone[giver].alert.en == refusal


async def test_a_full_table_has_a_seat_only_for_the_one_who_left():
    host, ann, *_ = await dealt(8)
    await ann.leave_room(ann.game_id)
    newcomer = await invited(host)
    assert (newcomer.seat.seated, newcomer.seat.vacant, len(newcomer.kept.seats)) == (
        False,
        False,
        1,
    )
    assert (await at_the_address_of(host, ann.secret)).view.own == 1


async def test_a_seat_from_which_no_stone_was_played_is_open_to_anyone():
    host, guest = await opponents()
    await stones(host, guest, count=1)
    await guest.leave_room(guest.game_id)
    assert (await invited(host)).panel.side == "white"


@pytest.mark.parametrize("leaver", [0, 1])
async def test_an_opponent_who_comes_back_keeps_their_side_and_the_running_score(leaver):
    both = host, guest = await opponents()
    await stones(host, guest)
    await guest.resign(first := guest.game_id)
    await host.again(first)
    await guest.join_next(first)
    await stones(host, guest)
    gone, stays = both[leaver], both[1 - leaver]
    before = gone.panel.side, gone.panel.tally, seats(stays)
    await gone.leave_room(gone.game_id)
    await at_the_address_of(stays)
    back = await at_the_address_of(stays, gone.secret)
    assert (back.panel.side, back.panel.tally, seats(stays)) == before
    assert back.panel.tally.white == 1


async def taken_over():
    """A game in which a second player has moved from the seat of one who left."""
    host, gone = await opponents()
    await stones(host, gone)
    await gone.leave_room(game := gone.game_id)
    heir = await at_the_address_of(host)
    await host.give_seat(game, 1, heir.seat.player)
    await update(heir)
    await stones(host, heir)
    return game, host, gone, heir


@pytest.mark.parametrize("ends", [True, False])
async def test_the_history_names_only_the_other_side_as_opponents(ends):
    game, host, gone, heir = await taken_over()
    if ends:
        await heir.resign(game)
    restart()

    async def named(state):
        [row] = (await rows.page(state.seat.player, "", None)).rows
        return row.others.en.partition(" ")[2].split(", ")

    assert await named(heir) == await named(gone) == [await name_of(host)]
    assert sorted(await named(host)) == sorted([await name_of(gone), await name_of(heir)])


async def test_a_tie_that_someone_else_finished_is_not_the_leavers():
    game, host, gone, heir = await taken_over()
    await host.offer_draw(game)
    await heir.answer_draw(game, True)
    pages = [await rows.page(one.seat.player, "", None) for one in (host, heir, gone)]
    assert [page.rows[0].result for page in pages] == ["draw", "draw", "void"]
