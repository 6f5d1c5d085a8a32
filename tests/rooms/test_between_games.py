"""Who plays the next game, where a link leads, and whose result it is."""

import asyncio

import pytest

from rxgames.cards.deck.state import DeckState
from rxgames.cards.draw.state import DrawState
from rxgames.jigsaw.state import JigsawState
from rxgames.minesweeper.results import rankings
from rxgames.minesweeper.state import MinesweeperState
from rxgames.omok.state import OmokState, TicTacToeState
from rxgames.table.rules.actions import Join, MoveOn, Share
from tests.cards.drafting import filled_in, organise
from tests.jigsaw.chooser import form_of, switch
from tests.rooms.people import (
    at_the_address_of,
    cut,
    flag,
    games_stored,
    invitation,
    invited,
    opponents,
    reloaded,
    seats,
    skip_ahead,
    stones,
    team,
    win,
)
from tests.support.listings import games_counted, offered, results
from tests.support.states import (
    blank,
    eventually,
    following,
    game_of,
    live_of,
    one_press,
    restart,
    update,
    visit,
)

CHANGES = {
    "omok": (OmokState, "opponent=online", lambda it: it.choose(it.game_id, "clock", "30")),
    "cards": (DeckState, "", lambda it: it.open_deck(True)),
}


@pytest.mark.parametrize("game", CHANGES)
@pytest.mark.parametrize("link", ["invitation", "address bar"])
@pytest.mark.parametrize("friend_comes", ["before", "after"])
async def test_a_link_follows_a_change_of_options(game, link, friend_comes):
    state_class, query, change = CHANGES[game]
    host = await visit(state_class, query)
    first = host.game_id
    sent = await invitation(host) if link == "invitation" else f"game={first}"
    if friend_comes == "before":
        friend = await visit(state_class, sent)
    await change(host)
    if friend_comes == "after":
        friend = await visit(state_class, sent)
    await update(friend)
    assert (friend.game_id, friend.seat.seated) == (host.game_id, True)
    assert host.game_id != first


async def test_a_link_follows_the_host_to_the_computer_and_back():
    host, friend = await opponents()
    for opponent in ("easy", "online"):
        await host.choose(host.game_id, "opponent", opponent)
        await update(friend)
        assert (friend.game_id, friend.seat.seated) == (host.game_id, opponent == "online")


@pytest.mark.parametrize("how", ["closes the page", "presses Leave"])
async def test_a_teammate_who_has_left_is_not_in_the_hosts_next_games(how):
    host, mate = await team()
    await flag(mate)
    theirs = [mate.game_id]
    if how == "presses Leave":
        await mate.leave_room(mate.game_id)
    for _ in range(3):
        await host.again(host.game_id)
        await win(host)
        theirs.append(host.game_id)
        assert live_of(host).log.summary.ranked
    assert await games_counted(mate.secret) == 0
    await host.again(host.game_id)
    assert (await visit(MinesweeperState, "", mate.secret)).game_id not in (*theirs, host.game_id)


async def test_a_stranger_at_a_replay_takes_nobody_along():
    owner, _mate = await team()
    await win(owner)
    stranger = await at_the_address_of(owner)
    assert (stranger.seat.seated, await invitation(stranger)) == (False, f"game={owner.game_id}")
    won = owner.game_id
    await stranger.again(won)
    await stranger.open_cell(stranger.game_id, 0, 0)
    await update(owner)
    assert (seats(stranger), owner.game_id, owner.notice) == ((stranger.seat.player,), won, None)
    assert await results(owner.secret) == {won: "won"}


async def test_a_stranger_at_a_replay_does_not_learn_of_the_next_game():
    owner, _mate = await team()
    await win(owner)
    stranger, replay = await at_the_address_of(owner), owner.game_id
    stranger.close_review()
    await owner.again(replay)
    await update(stranger)
    assert stranger.notice is None
    await stranger.join_next(replay)
    assert (stranger.game_id, "not in this room" in stranger.alert.en) == (replay, True)


@pytest.mark.parametrize("friend_comes", ["before the end", "after the end"])
async def test_a_friend_who_never_moved_has_not_won(friend_comes):
    [host] = await team(1)
    friend = await invited(host) if friend_comes == "before the end" else None
    await win(host)
    friend = friend or await invited(host)
    await update(friend)
    for one in (host, friend):
        await one.look_up_rank(one.game_id)
    assert (friend.seat.bystander, friend.standing, await results(friend.secret)) == (
        True,
        None,
        {},
    )
    assert (host.seat.bystander, bool(host.standing)) == (False, True)


async def test_a_game_that_only_a_teammate_played_is_theirs_and_ranked():
    host, mate = await team()
    await win(mate)
    wins = await rankings.leaders("minesweeper.intermediate")
    assert await games_counted(host.secret) == 0
    assert live_of(mate).party.owner == mate.seat.player
    assert host.seat.player not in [one.player for one in wins]
    assert await rankings.standing(mate.game_id)


async def test_a_rematch_does_not_time_an_opponent_who_is_reloading(monkeypatch):
    host, guest = await opponents("&clock=10")
    await stones(host, guest)
    await guest.resign(first := guest.game_id)
    await guest.again(first)
    await guest.place(guest.game_id, 7, 7)
    host = await reloaded(host)
    skip_ahead(monkeypatch, 60)
    await live_of(guest).settle()
    await update(host, guest)
    assert (host.game_id, host.notice.rematch, guest.panel.over) == (first, True, False)
    assert "White, 10 seconds" in host.notice.words.en
    await host.join_next(first)
    assert (host.game_id, host.position.may_move, host.seconds) == (guest.game_id, True, 10)


async def test_whoever_offered_a_game_is_not_timed_until_they_are_back(monkeypatch):
    host = await visit(OmokState, "opponent=online&clock=10&side=white")
    guest = await invited(host)
    await stones(host, guest, count=1)
    skip_ahead(monkeypatch, 3600)
    host = await reloaded(host)
    await stones(host, guest)
    assert (host.panel.over, game_of(host).deadline is None) == (False, False)


async def test_a_guest_who_looked_in_and_went_away_does_not_lose_on_time(monkeypatch):
    host, _guest = await opponents("&clock=10")
    await stones(host, count=1)
    skip_ahead(monkeypatch, 3600)
    await live_of(host).settle()
    assert await results(host.secret) == {host.game_id: "unfinished"}


async def rematch_offered():
    """The host has won, and has offered another game."""
    host, guest = await opponents()
    await stones(host, guest, count=9)
    await host.again(host.game_id)
    await update(guest)
    return host, guest


async def decline(state):
    await state.decline()


async def test_an_opponent_who_declines_and_then_presses_rematch_has_a_seat():
    host, guest = await rematch_offered()
    await decline(guest)
    await guest.again(guest.game_id)
    assert (guest.game_id, guest.seat.seated) == (host.game_id, True)


@pytest.mark.parametrize("declines_first", [False, True])
async def test_an_opponent_can_answer_an_offer_with_other_terms(declines_first):
    host, guest = await rematch_offered()
    if declines_first:
        await decline(guest)
    await guest.choose(guest.game_id, "clock", "30")
    await update(host, guest)
    assert (host.game_id, host.panel.limit, len(seats(host))) == (guest.game_id, 30, 2)
    await stones(host, guest, count=9)
    await host.again(host.game_id)
    await update(guest)
    assert guest.notice.rematch


async def test_an_opponent_whose_seat_was_taken_cannot_replace_the_offered_game():
    host, guest = await rematch_offered()
    await decline(guest)
    newcomer, offered_game = await invited(host), host.game_id
    await guest.choose(guest.game_id, "clock", "30")
    await update(host, newcomer)
    assert (host.game_id, newcomer.game_id) == (offered_game, offered_game)


async def test_whoever_offers_a_rematch_is_not_shown_as_away():
    host, guest = await rematch_offered()
    async with following(guest):
        async with following(host):
            await eventually(lambda: [one.here for one in guest.roster.people] == [True, True])
        await eventually(lambda: [one.here for one in guest.roster.people] == [False, True])


@pytest.mark.parametrize("play", [flag, win])
async def test_a_friend_invited_to_an_earlier_solo_game_is_not_sent_on_to_a_later_one(play):
    host = await visit(MinesweeperState, "width=16&height=16&mines=40")
    await play(host)
    first = host.game_id
    await host.choose_level("expert", True, "")
    host = await visit(MinesweeperState, f"game={first}", host.secret)
    friend = await invited(host)
    await update(host, friend)
    assert (host.notice, friend.notice, friend.game_id) == (None, None, first)


@pytest.mark.parametrize("game", ["minesweeper", "omok"])
async def test_a_review_goes_on_when_the_next_game_starts(game):
    if game == "minesweeper":
        host, reviewer = await team()
        await win(host)
        reviewer.open_review()
    else:
        host, guest = await opponents()
        reviewer = await invited(host)
        await stones(host, guest, count=9)
        reviewer.note_reviewing(host.game_id, True)
    await host.again(first := host.game_id)
    await update(reviewer)
    assert (reviewer.game_id, reviewer.reviewing, bool(reviewer.notice)) == (first, True, True)
    await reviewer.join_next(first)
    assert (reviewer.game_id, reviewer.notice) == (host.game_id, None)


async def test_an_idle_member_comes_along_and_has_a_way_back():
    host, mate = await team()
    await win(host)
    await host.again(first := host.game_id)
    await update(mate)
    assert (mate.game_id, mate.seat.seated, mate.left) == (host.game_id, True, first)


async def start_another_picture(page, _game):
    await form_of(page).choose_photo("2")
    await form_of(page).start_chosen()


PRESSES = {
    "Deal": (DrawState, lambda it, _: it.start_quick({"cards": "5"})),
    "Start": (JigsawState, start_another_picture),
    "Expert": (MinesweeperState, lambda it, _: it.choose_level("expert", True, "")),
    "Daily": (MinesweeperState, lambda it, _: it.start_daily()),
    "New game": (MinesweeperState, lambda it, game: it.again(game)),
    "Jokers": (DeckState, lambda it, _: it.open_deck(True)),
    "Perfect": (TicTacToeState, lambda it, game: it.choose(game, "opponent", "perfect")),
    "Leave": (DeckState, lambda it, game: it.leave_room(game)),
}


@pytest.mark.parametrize("button", PRESSES)
@pytest.mark.parametrize("in_a_room", [False, True])
async def test_one_press_starts_one_game_however_often_it_is_sent(button, in_a_room):
    state_class, press = PRESSES[button]
    host = await visit(state_class)
    if in_a_room:
        await invited(host)
    first, before = host.game_id, await games_stored()
    for _ in one_press(host, 3):
        await press(host, first)
    assert (await games_stored() - before, host.game_id != first, host.alert) == (1, True, None)


async def test_guests_land_in_the_draw_that_a_double_click_sealed():
    host = await visit(DrawState)
    guest = await invited(host)
    form = await filled_in(host)
    draft = form.form.id
    for _ in one_press(form, 2):
        await form.seal(draft, False, {})
        await update(guest)
    assert form.alert is None
    assert (guest.game_id, guest.standing.may_pick) == (host.game_id, True)


async def test_guests_stay_with_their_draw_when_its_host_starts_another():
    host = await visit(DrawState)
    await organise(host, prizes="Tea", cards="9")
    link, party = await invitation(host), host.game_id
    guest = await visit(DrawState, link)
    await host.start_quick({})
    await update(guest)
    assert (guest.game_id, (await visit(DrawState, link)).game_id) == (party, party)


async def test_two_players_who_press_at_once_leave_no_unused_game():
    host, mate = await team()
    await win(host)
    before = await games_stored()
    await asyncio.gather(host.again(host.game_id), mate.again(host.game_id))
    assert (await games_stored() - before, mate.game_id) == (1, host.game_id)


async def test_friends_who_arrive_at_once_share_one_room():
    host = await visit(DeckState)
    friends = await asyncio.gather(*(at_the_address_of(host) for _ in range(3)))
    assert len({await invitation(one) for one in (host, *friends)}) == 1
    assert len(seats(host)) == 4


async def place_tile(state):
    await state.place_tile(state.game_id, 0, 0, None)


async def test_start_again_on_a_resumed_puzzle_starts_that_puzzle_again():
    state = await cut(await visit(JigsawState, "picture=2&cols=2&rows=2&limit=0"))
    await place_tile(state)
    first = state.game_id
    await switch(state, True)
    resumed = await visit(JigsawState, f"game={first}", state.secret)
    await resumed.again(first)
    assert resumed.game_id not in (first, state.game_id)
    assert (resumed.panel.interlocking, resumed.panel.count) == (False, 4)


@pytest.mark.parametrize("friend_moved", [False, True])
async def test_a_friend_is_with_the_host_who_tried_another_puzzle_and_went_back(friend_moved):
    host = await cut(await visit(JigsawState, "cols=2&rows=2&limit=0"))
    await host.share(first := host.game_id, True)
    friend = await invited(host)
    await place_tile(friend if friend_moved else host)
    await switch(host, True)
    await update(friend)
    assert (friend.game_id == first, bool(friend.notice)) == (friend_moved, friend_moved)
    host = await visit(JigsawState, f"game={host.left or first}", host.secret)
    assert (host.game_id, host.asks) == (first, True)
    await host.bring_everyone(host.game_id)
    await update(friend)
    assert (friend.game_id, friend.notice, (await invited(host)).game_id) == (first, None, first)


async def test_the_room_goes_back_to_an_earlier_game_only_when_its_host_brings_it():
    host, _mate = await team()
    await flag(host)
    await host.again(first := host.game_id)
    await flag(host)
    second, host = host.game_id, await visit(MinesweeperState, f"game={first}", host.secret)
    await flag(host, 1)
    assert (await invited(host)).game_id == second
    await host.bring_everyone(first)
    assert ((await invited(host)).game_id, host.notice) == (first, None)


@pytest.mark.parametrize(("clock", "outcome"), [(30, "lost"), (0, "unfinished")])
async def test_walking_out_on_an_opponent_asks_first(clock, outcome):
    host, guest = await opponents(f"&clock={clock}")
    await stones(host, guest)
    await guest.choose(first := guest.game_id, "opponent", "easy")
    assert (guest.game_id, guest.leaving_for) == (first, "easy")
    guest.stay()
    await guest.leave_game(first)
    assert guest.game_id == first
    await guest.choose(first, "opponent", "easy")
    await guest.leave_game(first)
    assert (guest.panel.opponent, await results(guest.secret)) == ("easy", {first: outcome})


async def test_an_invitation_on_another_games_route_leads_to_its_own():
    link = await invitation(await visit(DeckState))
    redirect = await blank(OmokState, f"/omok?{link}", "lost guest").sit()
    assert f"/cards?{link}" in str(redirect.args)


@pytest.mark.parametrize("room", ["", "cut-off", "A" * 16, "%00"])
async def test_a_bad_invitation_says_so_and_leaves_a_game(room):
    state = await visit(DeckState, f"room={room}")
    assert ("no room at that link" in state.alert.en, bool(state.game_id)) == (True, True)


async def test_an_invitation_outlasts_a_restart():
    host, mate = await team()
    link = await invitation(host)
    await host.choose_level("expert", True, "")
    restart()
    mate = await visit(MinesweeperState, link, mate.secret)
    assert (mate.game_id, mate.seat.seated, mate.seat.hosting) == (host.game_id, True, False)


async def test_a_daily_board_stays_its_players_after_it_was_left_unplayed():
    state = await visit(MinesweeperState, "daily=1")
    daily = state.game_id
    await state.choose_level("expert", True, "")
    await state.start_daily()
    assert (state.game_id, (await reloaded(state)).game_id) == (daily, daily)


async def test_a_game_from_before_rooms_replays_and_goes_on_in_one():
    host = await visit(MinesweeperState, "width=16&height=16&mines=40")
    mate, by = blank(MinesweeperState, "/", "old teammate")._tab().player, host.seat.player
    later = await visit(MinesweeperState, "width=5&height=5", "someone")
    for action in (Share(True, by=by), Join(by=mate), MoveOn(later.game_id, by=by)):
        await live_of(host).log.append(action)
    await flag(host)
    restart()
    host, friend = await reloaded(host), await at_the_address_of(host, "old teammate")
    assert (host.panel.unranked, seats(host)) == ("teammates", (by, mate))
    assert await offered("old teammate") == [host.game_id]
    await host.choose_level("expert", True, "")
    await update(friend)
    assert (friend.game_id, friend.seat.seated) == (host.game_id, True)
