"""One link for a whole evening: bringing a room along, races in it, its line and its tally."""

import asyncio

import pytest

from rxgames.site.upkeep import prune
from rxgames.table import deleting
from rxgames.table.rooms.challenges import reducer
from rxgames.table.rooms.live import find
from tests.cards.drafting import organise
from tests.jigsaw.chooser import form_of
from tests.jigsaw.conftest import http  # noqa: F401
from tests.jigsaw.test_state import upload
from tests.minesweeper.test_races import lose, win
from tests.rooms.evening import Evening
from tests.rooms.people import flag, skip_ahead, stones
from tests.support.states import game_of, restart

BOARD = "/minesweeper?width=16&height=16&mines=40"
HOUR = 60 * 60


@pytest.fixture(autouse=True)
def _no_countdown(monkeypatch):
    monkeypatch.setattr(reducer, "COUNTDOWN_SECONDS", 0)


async def gathered(size=3, at=""):
    """The link that a host made in the lobby, the host, and the friends who opened it."""
    evening = Evening()
    host = await evening.friend().open("/")
    await host.press("play_with_friends")
    link = host.page.link.address
    friends = [await evening.friend().open(link) for _ in range(size - 1)]
    if at:
        await bring(host, at)
    return link, host, *friends


async def bring(host, address):
    await host.open(address)
    await host.press("bring_everyone")


async def newcomer(host, link):
    return await host.evening.friend().open(link)


async def racing(size=3):
    link, host, *friends = await gathered(size, BOARD)
    await host.press("race")
    await host.press("start_countdown")
    return link, host, *friends


async def beats(winner, loser):
    await stones(winner.page, loser.page)
    await loser.press("resign")


def wins(friend):
    return {one.id: one.wins for one in friend.page.room.people if one.wins}


async def test_one_link_carries_three_friends_through_cards_omok_and_a_race():
    link, host, ben, cho = await gathered()
    assert "/?room=" in link
    assert (ben.page.room.doing.en, len(ben.page.room.people)) == ("The host is choosing", 3)
    await bring(host, "/cards")
    assert set(host.live.party.players) == {host.id, ben.id, cho.id}

    await bring(host, "/omok")
    assert (host.page.panel.opponent, host.live.party.seats) == ("online", (host.id, ben.id))
    assert (cho.game, host.page.room.doing.en) == (host.game, "Your turn")
    await beats(host, ben)

    await bring(host, BOARD)
    assert set(host.live.party.players) == {host.id, ben.id, cho.id}
    await host.press("race")
    await host.page.invite()
    assert (host.page.link.address[-16:], len(cho.page.challenge.rivals)) == (link[-16:], 3)
    await host.press("start_countdown")
    await win(cho.page)
    await host.evening.settle()
    assert wins(ben) == {host.id: 1, cho.id: 1}


async def test_nothing_follows_a_host_who_plays_alone():
    link, host, ben = await gathered(2, "/cards")
    table = ben.game
    await host.open(BOARD)
    assert host.page.asks
    host.page.play_alone()
    await host.page.choose_level("expert", True, "")
    await host.evening.settle()
    assert (host.page.asks, ben.game, (await newcomer(host, link)).game) == (False, table, table)
    assert "Card" in host.page.notice.words.en
    await host.press("join_next")
    assert host.game == table


async def test_only_the_host_brings_everyone():
    _, host, ben = await gathered(2, "/cards")
    await ben.open(BOARD)
    assert (ben.page.asks, ben.page.room.bring) == (False, None)
    await ben.press("bring_everyone")
    assert (ben.page.alert.en, host.room.state.kind) == ("Only the host can do that.", "cards")


@pytest.mark.parametrize("address", ["/", "/history", "/records", BOARD])
async def test_every_page_shows_whose_turn_it_is_and_a_way_out(address):
    _, host, ben, cho = await gathered(3, "/omok")
    await cho.open(address)
    name = next(one.name.en for one in cho.page.room.people if one.id == host.id)
    assert cho.page.room.doing.en == f"{name} to play"
    await cho.press("leave_room")
    assert (cho.page.room, [one.id for one in ben.page.room.people]) == (None, [host.id, ben.id])
    assert (await cho.open(address)).page.room is None


async def test_someone_who_reads_their_history_is_told_and_not_taken():
    _, host, ben = await gathered(2)
    await ben.open("/history")
    await bring(host, "/cards")
    assert (ben.game, ben.page.notice.join) == ("", True)
    await ben.press("join_next")
    assert (ben.game, ben.page.seat.seated) == (host.game, True)


async def test_a_look_at_an_old_rooms_result_leaves_a_player_in_tonights_room():
    _, host, ben = await gathered(2, "/omok")
    await beats(host, ben)
    result = ben.game
    link, *_ = await gathered(1)
    tonight = (await ben.open(link)).room
    assert (await ben.open(f"/omok?game={result}")).room is tonight


@pytest.mark.parametrize("way", ["from the lobby", "on the same page", "by the address bar"])
async def test_an_old_link_does_not_show_a_later_photo(http, way):  # noqa: F811
    host = await Evening().friend().open("/jigsaw?cols=2&rows=2&limit=0")
    link, built_in = f"/jigsaw?game={host.game}", host.game
    if way != "by the address bar":
        await host.page.invite()
        await newcomer(host, link := host.page.link.address)
    if way == "from the lobby":
        await host.open("/")
        await host.open("/jigsaw?gallery=1")
    await form_of(host.page).choose_photo((await upload(http, host.page)).json())
    await form_of(host.page).start_chosen()
    await host.evening.settle()
    assert game_of(host.page).setup.photo
    await newcomer(host, link)
    assert {one.game for one in host.evening.friends[1:]} == {built_in}


async def test_a_photo_follows_after_a_question_that_says_who_will_see_it(http):  # noqa: F811
    _, host, ben = await gathered(2, "/jigsaw?cols=2&rows=2&limit=0")
    await form_of(host.page).choose_photo((await upload(http, host.page)).json())
    await form_of(host.page).start_chosen()
    name = host.page.room.people[1].name.en
    assert host.page.asks
    assert f"{name} will see it, and so will anyone else" in host.page.room.bring.en
    await host.press("bring_everyone")
    await host.press("again")
    assert (ben.game, ben.page.seat.seated, host.page.asks) == (host.game, True, False)


async def test_after_twelve_hours_without_a_guest_nothing_follows_until_one_comes(monkeypatch):
    link, host, ben = await gathered(2, BOARD)
    ben.page = None
    skip_ahead(monkeypatch, 11.9 * HOUR)
    await host.press("again")
    last = host.game
    skip_ahead(monkeypatch, 0.2 * HOUR)
    await host.press("again")
    assert (host.room.state.current, host.page.asks, host.game != last) == (last, False, True)
    assert not (await host.open("/cards")).page.asks
    assert (await ben.open(link)).game == last
    await host.press("bring_everyone")
    assert ben.game == host.game


async def test_a_guest_who_stays_keeps_the_room_awake(monkeypatch):
    _, host, ben = await gathered(2, BOARD)
    for _ in range(2):
        skip_ahead(monkeypatch, 7 * HOUR)
        await host.evening.settle()
    await host.press("again")
    assert ben.game == host.game


async def test_a_prize_draw_keeps_its_own_guests_and_takes_no_room():
    link, host, ben = await gathered(2, "/draw")
    await organise(host.page, prizes="Tea", cards="9")
    await host.page.invite()
    guest, draw = await newcomer(host, host.page.link.address), host.game
    assert (host.page.asks, ben.game != draw, guest.page.room) == (False, True, None)
    await bring(host, "/cards")
    assert (guest.game, ben.game, (await newcomer(host, link)).game) == (draw, *[host.game] * 2)


async def test_race_your_friends_takes_the_friends_who_were_invited():
    host = await Evening().friend().open(BOARD)
    await host.page.invite()
    ben = await newcomer(host, host.page.link.address)
    await host.press("race")
    assert (ben.page.panel.level, ben.page.challenge.waiting) == ("race", True)
    assert game_of(ben.page).layout == game_of(host.page).layout


async def test_race_again_does_not_lead_a_racer_away_from_their_copy():
    link, host, out, racer = await racing()
    copy = racer.game
    await lose(out.page)
    await out.press("again")
    assert out.page.challenge.waiting
    for server_restarts in (False, True):
        if server_restarts:
            restart()
        assert ((await racer.open(link)).game, racer.page.notice.join) == (copy, True)
    await racer.press("join_next")
    assert racer.live.party.challenge == host.room.state.race


async def test_the_host_changes_the_size_while_racers_wait():
    link, host, ben = await gathered(2, BOARD)
    await host.press("race")
    await host.page.choose_level("beginner", True, "")
    late = await newcomer(host, link)
    for one in (host, ben, late):
        assert (game_of(one.page).setup.width, len(one.page.challenge.rivals)) == (9, 3)
    assert host.page.challenge.may_start


async def test_a_racer_who_plays_alone_meanwhile_has_a_way_back_and_one_who_leaves_is_out():
    _, host, ben, cho = await gathered(3, BOARD)
    await host.press("race")
    copy = ben.game
    await ben.page.choose_level("beginner", True, "")
    await cho.press("leave_room")
    await ben.press("join_next")
    assert (ben.game, len(host.page.challenge.rivals)) == (copy, 2)


async def test_a_finished_copy_lets_nobody_into_the_room():
    _, host, ben = await racing(2)
    await lose(ben.page)
    stranger = await newcomer(host, f"/minesweeper?game={ben.game}")
    assert stranger.id not in host.room.state.members


async def test_a_teams_host_presses_daily_and_then_beginner():
    _, host, ben = await gathered(2, BOARD)
    await host.page.start_daily()
    await host.evening.settle()
    await host.page.choose_level("beginner", True, "")
    await host.evening.settle()
    assert (ben.game, ben.page.seat.seated, host.page.seat.shared) == (host.game, True, True)


async def test_a_host_who_chose_watchers_keeps_them():
    _, host, ben = await gathered(2, BOARD)
    await host.press("share", False)
    await host.press("again")
    assert (ben.game, ben.page.seat.seated) == (host.game, False)


async def test_a_declined_rematch_is_told_to_the_offerer_and_seats_no_watcher():
    link, host, ben = await gathered(2, "/omok?clock=10")
    await beats(host, ben)
    await host.press("again")
    watcher = await newcomer(host, link)
    await ben.page.decline()
    await watcher.open(f"/omok?game={watcher.game}")  # as after a lost connection
    assert ("has declined" in host.page.notice.words.en, host.page.notice.join) == (True, False)
    assert (host.live.party.players, watcher.page.notice.rematch) == ((host.id,), True)
    await watcher.press("join_next")
    assert (host.live.party.players, host.page.notice) == ((host.id, watcher.id), None)


async def test_the_winner_stays_on_and_the_line_goes_round():
    _, host, ben, cho, dan = await gathered(4, "/omok")
    winner, loser = ben, host
    for coming in (cho, dan, host):
        await beats(winner, loser)
        await loser.press("again")
        assert "winner stays on" in loser.page.alert.en
        await winner.press("again")
        offered = [
            one for one in host.evening.friends if one.page.notice and one.page.notice.rematch
        ]
        assert (offered, winner.live.party.players) == ([coming], (winner.id,))
        await coming.press("join_next")
        await loser.press("join_next")
        assert set(winner.live.party.players) == {winner.id, coming.id}
        loser = coming
    assert wins(dan) == {ben.id: 3}


async def test_the_next_in_line_can_challenge_the_winner():
    _, host, ben, cho = await gathered(3, "/omok")
    await beats(host, ben)
    await cho.press("again")
    assert (host.page.notice.rematch, ben.page.notice) == (True, None)


@pytest.mark.usefixtures("migrated_database")
async def test_a_deleted_game_takes_its_win_and_leaves_the_room():
    link, host, ben = await gathered(2, "/omok")
    await beats(host, ben)
    await host.press("again")
    await ben.press("join_next")
    await beats(ben, host)
    await deleting.delete_games([host.game])
    restart()
    assert await (await find(link[-16:])).count_wins() == {host.id: 1}
    ben.page = host.page = None
    assert ((await ben.open(link)).game, ben.page.alert) == ("", None)
    await bring(host, "/cards")
    assert ben.game == host.game


@pytest.mark.usefixtures("migrated_database")
async def test_a_room_without_a_game_is_pruned_by_its_age(monkeypatch):
    link, *_ = await gathered(1)
    for days, is_kept in ((29, True), (2, False)):
        skip_ahead(monkeypatch, days * 24 * HOUR)
        await asyncio.to_thread(prune, 30)
        assert bool(await find(link[-16:])) == is_kept


async def test_a_teammate_in_the_middle_of_a_board_is_told_of_another_kind_of_game():
    _, host, ben = await gathered(2, BOARD)
    await flag(ben.page)
    board = ben.game
    await bring(host, "/cards")
    assert (ben.game, ben.page.notice.words.en) == (board, "The others are playing: Card table.")


async def test_a_bad_invitation_in_the_lobby_says_so():
    assert "no room at that link" in (await Evening().friend().open("/?room=cut")).page.alert.en


async def test_invite_gives_the_lobbys_link_before_anyone_has_opened_it():
    link, host = await gathered(1)
    await host.open("/cards")
    await host.page.invite()
    assert host.page.link.address == link
    await host.press("bring_everyone")
    assert (await newcomer(host, link)).game == host.game


async def test_yesterdays_game_does_not_take_a_host_from_friends_on_their_way(monkeypatch):
    host = await Evening().friend().open(BOARD)
    await flag(host.page)
    await host.page.invite()
    skip_ahead(monkeypatch, 24 * HOUR)
    await host.open("/")
    await host.press("play_with_friends")
    link = host.page.link.address
    await bring(host, "/omok")
    await bring(host, "/minesweeper")
    assert (host.page.alert, (await newcomer(host, link)).game) == (None, host.game)


async def test_play_with_friends_never_gives_a_link_to_a_photo_without_saying_so(http):  # noqa: F811
    host = await Evening().friend().open("/jigsaw?cols=2&rows=2&limit=0")
    await form_of(host.page).choose_photo((await upload(http, host.page)).json())
    await form_of(host.page).start_chosen()
    await host.page.invite()
    photo, for_one_person = host.game, host.page.link.address
    await host.open("/")
    await host.press("play_with_friends")
    assert ((await newcomer(host, host.page.link.address)).game, host.page.room.photo) == (
        "",
        False,
    )

    await newcomer(host, for_one_person)
    await host.open(f"/jigsaw?game={photo}")
    await host.open("/")
    await host.press("play_with_friends")
    assert host.page.room.photo


async def test_a_loser_is_told_to_wait_for_as_long_as_someone_is_in_line():
    _, host, ben, cho = await gathered(3, "/omok")
    await beats(host, ben)
    assert [one.page.seat.must_wait for one in (host, ben, cho)] == [False, True, False]
    assert [one.page.seat.up_next for one in (host, ben, cho)] == [True, False, True]
    await cho.press("leave_room")
    assert not (ben.page.seat.must_wait or host.page.seat.up_next)


async def test_a_loser_does_not_jump_the_line_by_changing_an_option():
    _, host, ben, cho = await gathered(3, "/omok")
    await beats(host, ben)
    played = host.game
    await ben.press("choose", "rule", "renju")
    assert (host.room.state.current, cho.game) == (played, played)


async def test_a_host_who_is_out_practises_without_ending_the_race():
    link, host, ben, cho = await racing()
    await lose(cho.page)
    await lose(host.page)
    copy = cho.game
    await host.press("practise")
    assert (cho.game, ben.page.notice) == (copy, None)
    assert (await newcomer(host, link)).page.challenge.race


async def test_racers_are_told_who_starts_the_race_that_a_guest_opened():
    _, host, ben = await racing(2)
    await win(host.page)
    await lose(ben.page)
    await ben.press("again")
    name = next(one.name for one in host.page.room.people if one.id == ben.id)
    assert (host.page.challenge.may_start, host.page.challenge.starter) == (False, name)


async def test_a_look_at_invite_takes_nobody_out_of_their_room_until_a_friend_comes():
    _, _, player = await gathered(2, "/cards")
    room = player.room
    await player.open(BOARD)
    await player.page.invite()
    link, game = player.page.link.address, player.game
    await player.open("/history")
    assert player.room is room
    await player.open(f"/minesweeper?game={game}")
    friend = await newcomer(player, link)
    assert player.room is friend.room is not room


async def test_a_loser_comes_along_to_watch_the_next_game_and_is_not_seated():
    _, host, ben, _ = await gathered(3, "/omok")
    await beats(host, ben)
    await host.press("again")
    assert (ben.game, ben.page.seat.seated, ben.page.notice) == (host.game, False, None)


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
@pytest.mark.parametrize("address", [BOARD, "/minesweeper?daily=1"])
async def test_invite_at_a_game_that_nobody_can_join_gives_the_rooms_link(address, who):
    link, *friends = await gathered(2, "/cards")
    player = await friends[who].open(address)
    if address == BOARD:
        await win(player.page)
    await player.page.invite()
    assert (player.page.link.address, player.page.seat.invites_elsewhere) == (link, True)
    assert player.live.party.room == ""


async def test_invite_says_that_it_opens_another_game_only_if_it_does():
    host = await Evening().friend().open("/cards")
    await host.page.invite()
    await host.open(BOARD)
    assert not host.page.seat.invites_elsewhere
    await host.page.invite()
    assert (await newcomer(host, host.page.link.address)).game == host.game
