"""Races and "beat my time" links, through the State's handlers."""

import asyncio
import time
from unittest.mock import AsyncMock, patch

import msgspec
import pytest

from rxgames.minesweeper.game import Code, is_opened
from rxgames.minesweeper.state import MinesweeperState
from rxgames.table import deleting
from rxgames.table.live import timer
from rxgames.table.rooms.challenges import play, reducer
from rxgames.table.rooms.challenges.live import Score, challenge_of, find, share_progress
from rxgames.table.storage import commits, players, store
from rxgames.table.storage.database import Unavailable
from rxgames.table.storage.players import Profile
from tests.minesweeper.boards import address
from tests.support.states import (
    eventually,
    following,
    game_of,
    live_of,
    restart,
    take_time,
    update,
    visit,
)


@pytest.fixture(autouse=True)
def _no_countdown(monkeypatch):
    monkeypatch.setattr(reducer, "COUNTDOWN_SECONDS", 0)


def query(link):
    return link.address.partition("?")[2]


async def race(friends=1, size="width=16&height=16&mines=40"):
    host = await visit(MinesweeperState, size)
    await host.race(host.game_id)
    await host.invite()
    return host, *[await visit(MinesweeperState, query(host.link)) for _ in range(friends)]


async def started(*which):
    racers = await race(*which)
    await racers[0].start_countdown(racers[0].game_id)
    await update(*racers)
    return racers


async def win(state, seconds=30):
    game = game_of(state)
    await state.open_cell(state.game_id, *divmod(game.setup.start or 0, game.setup.width))
    take_time(state, seconds)
    for index in range(len(game.cells)):
        if index not in game_of(state).layout and not is_opened(game_of(state).cells[index]):
            await state.open_cell(state.game_id, *divmod(index, game.setup.width))


async def lose(state):
    game = game_of(state)
    await state.open_cell(state.game_id, *divmod(game.layout[0], game.setup.width))


async def opens(player, state):
    return (await visit(MinesweeperState, f"game={state.game_id}", player)).game_id


async def test_racers_get_their_own_copies_of_one_board_and_wait_for_the_host():
    host, friend = await race()
    assert host.game_id != friend.game_id
    assert game_of(host).layout == game_of(friend).layout
    await friend.open_cell(friend.game_id, *divmod(friend.panel.start, 16))
    assert (friend.alert.en, friend.status) == ("The race has not started yet.", "ready")
    await friend.start_countdown(friend.game_id)
    assert (friend.challenge.waiting, friend.challenge.may_start) == (True, False)


async def test_the_countdown_opens_the_first_cell_only_for_those_who_are_there(monkeypatch):
    monkeypatch.setattr(reducer, "COUNTDOWN_SECONDS", 0.3)
    host, friend, away = await race(2)
    async with following(host, friend):
        await host.start_countdown(host.game_id)
        await eventually(lambda: friend.challenge.countdown == 1)
        await eventually(lambda: host.status == friend.status == "playing")
    assert game_of(away).status == "ready"


async def test_everyone_sees_the_progress_and_the_order_and_no_board():
    host, helped, out = await started(2)
    async with following(host, helped, out):
        await helped.pause(helped.game_id)
        await helped.resume(helped.game_id)
        await win(helped)
        await lose(out)
        await win(host)
        await eventually(lambda: [one.place for one in out.challenge.rivals] == [1, 2, 0])
    rivals = out.challenge.rivals
    assert [one.id for one in rivals] == [one.seat.player for one in (host, helped, out)]
    assert [(one.caveats and one.caveats.en, one.percent == 100) for one in rivals] == [
        (None, True),
        ("with a pause", True),
        (None, False),
    ]
    assert host.game_id.encode() not in msgspec.json.encode(out.challenge)
    assert not live_of(host).log.summary.ranked


async def test_anothers_copy_opens_only_when_both_have_finished():
    host, friend = await started()
    await lose(host)
    assert await opens(friend.secret, host) == friend.game_id
    assert await opens(host.secret, friend) == host.game_id
    assert await opens("a stranger", host) != host.game_id
    assert await friend.export(host.game_id, True) is None
    await lose(friend)
    assert await opens(friend.secret, host) == host.game_id


async def test_the_link_gives_one_copy_to_each_player_even_after_a_restart():
    host, friend = await race()
    both = [visit(MinesweeperState, query(host.link), "two tabs") for _ in range(2)]
    assert len({tab.game_id for tab in await asyncio.gather(*both)}) == 1
    await friend.choose_level("expert", True, "")
    restart()
    back = await visit(MinesweeperState, query(host.link), friend.secret)
    assert (back.panel.level, back.challenge.waiting) == ("race", True)


async def test_a_full_race_frees_the_place_of_one_who_never_began_and_tells_them(monkeypatch):
    monkeypatch.setattr(play, "_KEPT_SECONDS", -1)
    host, idle, *others = await race(20)
    await host.start_countdown(host.game_id)
    await update(host, *others)
    late = await visit(MinesweeperState, query(host.link))
    assert late.panel.level == "race"
    await late.open_cell(late.game_id, *divmod(late.panel.start, 16))
    await update(idle)
    assert "a newcomer got yours" in idle.challenge.verdict.en
    refused = await visit(MinesweeperState, query(host.link), idle.secret)
    assert "room for 21 players" in refused.alert.en
    await deleting.delete_games([late.game_id])
    back = await visit(MinesweeperState, query(host.link), idle.secret)
    assert (back.game_id, back.challenge.verdict) == (idle.game_id, None)


async def test_a_player_whose_copy_was_pruned_gets_another():
    sender, link = await sent_win()
    early, _later = [await visit(MinesweeperState, link) for _ in range(2)]
    await store.discard(early.game_id)
    back = await visit(MinesweeperState, link, early.secret)
    assert (back.alert, game_of(back).layout) == (None, game_of(sender).layout)


async def test_of_thirty_friends_who_come_30_ms_apart_nobody_loses_their_place():
    [host] = await race(0)

    async def arrive(number):
        await asyncio.sleep(0.03 * number)
        return await visit(MinesweeperState, query(host.link))

    friends = await asyncio.gather(*map(arrive, range(30)))
    inside = [one for one in friends if not one.alert]
    assert {*(await challenge_of(live_of(host))).state.entries} == {
        one.seat.player for one in (host, *inside)
    }
    assert ["room for 21" in one.alert.en for one in friends if one.alert] == [True] * 10


async def test_21_results_survive_a_killed_server_and_a_full_disk(monkeypatch):
    racers = await started(20, "width=9&height=9&mines=10")
    with patch.object(play, "keep_up", AsyncMock()):  # the server dies after each last move
        for number, racer in enumerate(racers):
            await win(racer, 30 + 10 * number)
    restart()
    for module, write in ((commits, "append"), (store, "describe_unfinished")):
        monkeypatch.setattr(module, write, AsyncMock(side_effect=Unavailable))
    back = await visit(MinesweeperState, f"game={racers[-1].game_id}", racers[-1].secret)
    async with following(back):
        await eventually(lambda: len(back.challenge.rivals) == 21)
    assert [(one.status, one.place) for one in back.challenge.rivals] == [
        ("won", place) for place in range(1, 22)
    ]


@pytest.mark.usefixtures("migrated_database")
async def test_progress_reaches_a_worker_that_does_not_have_the_game():
    host, friend = await started()
    game = game_of(friend)
    cell = next(
        n for n, code in enumerate(game.cells) if code == Code.NORMAL and n not in game.layout
    )
    await friend.open_cell(friend.game_id, *divmod(cell, 16))
    with live_of(friend).visit(friend._tab()):
        await share_progress([friend.game_id])
        percent = live_of(friend).kind.racing.percent(game_of(friend))
        race_id = live_of(host).party.challenge
        restart()
        assert not live_of(friend)
        challenge = await find(race_id)
    assert challenge.scores[friend.seat.player] == Score("playing", percent)


async def test_a_report_of_an_older_release_gives_a_percentage_and_never_a_result():
    host, friend = await started()
    race_id, player = live_of(host).party.challenge, friend.seat.player
    score = '{"status":"won","percent":62,"seconds":1.5,"helped":true}'
    report = f'{{"type":"Report","score":{score},"by":"{player}","at":1.0}}'
    await store.append_to_room(race_id, (await find(race_id)).log.length, report, None)
    await store.describe(friend.game_id, "")
    restart()
    assert (await find(race_id)).scores[player] == Score("playing", 62)


def verdicts(*racers):
    return [one.challenge.verdict and one.challenge.verdict.en for one in racers]


async def test_everyone_is_told_who_won():
    racers = second, first, out, _playing = await started(3)
    await players.save(first.seat.player, Profile("Ann"))
    async with following(*racers):
        await lose(out)
        assert verdicts(*racers) == [None] * 4
        await win(first, 30)
        await win(second, 60)
        told = ["Ann won the race. You placed #2.", "You won the race."]
        await eventually(lambda: verdicts(*racers) == [*told, *["Ann won the race."] * 2])


async def test_a_win_with_help_wins_the_race_only_when_nobody_is_playing():
    helped, other = await started()
    await helped.pause(helped.game_id)
    await helped.resume(helped.game_id)
    await win(helped)
    assert (await challenge_of(live_of(helped))).winner == ""
    await lose(other)
    assert (await challenge_of(live_of(helped))).winner == helped.seat.player


async def test_a_latecomer_is_timed_from_the_start_and_cannot_take_the_win():
    host, _ = await started()
    await win(host, 60)
    with patch("time.time", return_value=time.time() + 100):
        late = await visit(MinesweeperState, query(host.link))
        await win(late, 30)
    challenge = await challenge_of(live_of(host))
    score = challenge.scores[late.seat.player]
    assert (challenge.winner, score.from_start, score.seconds >= 100) == (
        host.seat.player,
        True,
        True,
    )


async def test_a_latecomers_clock_shows_the_time_that_counts():
    host, _ = await started()
    await win(host, 60)
    with patch("time.time", return_value=(await challenge_of(live_of(host))).state.starts_at + 100):
        late = await visit(MinesweeperState, query(host.link))
        assert (late.status, late.seconds) == ("ready", 100)
        await win(late, 30)
    await update(host, late)
    assert (host.seconds, late.seconds) == (int(game_of(host).clock.spent), 100)


async def test_a_crowd_sees_the_best_and_themselves():
    sender, link = await sent_win()
    friends = [await visit(MinesweeperState, link) for _ in range(30)]
    async with following(*friends):
        await eventually(lambda: all(one.challenge.unlisted for one in friends))
        await win(friends[0], 60)
        await eventually(lambda: all(one.challenge.rivals[1].place == 2 for one in friends))
    last = friends[-1].challenge
    assert (last.rivals[0].id, last.rivals[-1].id) == (sender.seat.player, friends[-1].seat.player)
    assert (len(last.rivals), last.unlisted) == (22, 9)


async def test_two_who_ask_for_another_race_get_the_same_one_and_the_old_link_leads_there():
    host, friend = await started()
    link, first = query(host.link), game_of(host).layout
    await lose(friend)
    await asyncio.gather(host.again(host.game_id), friend.again(friend.game_id))
    late = await visit(MinesweeperState, link)
    assert game_of(host).layout == game_of(friend).layout == game_of(late).layout != first


async def test_a_second_press_opens_no_second_race():
    state = await visit(MinesweeperState)
    before = state.game_id
    await state.race(before)
    first = state.game_id
    await state.race(before)
    await state.race(first)
    assert state.game_id == first


async def test_a_finished_game_is_sent_as_a_time_to_beat():
    sender = await visit(MinesweeperState, "width=16&height=16&mines=40")
    await sender.send_board(sender.game_id)
    assert (bool(sender.alert), sender.challenge_link.address) == (True, "")
    await win(sender)
    await sender.send_board(sender.game_id)
    link = sender.challenge_link
    await sender.send_board(sender.game_id)
    assert sender.challenge_link == link
    assert sender.game_id not in link.address

    friend = await visit(MinesweeperState, query(link))
    assert (set(friend.snapshot), friend.panel.start) == ({"#"}, 0)
    assert game_of(friend).layout == game_of(sender).layout
    async with following(sender):
        await win(friend)
        await eventually(lambda: sender.challenge and len(sender.challenge.rivals) == 2)
    assert await opens("a stranger", sender) == sender.game_id


async def sent_win():
    sender = await visit(MinesweeperState, "width=16&height=16&mines=40")
    await win(sender)
    await sender.send_board(sender.game_id)
    return sender, query(sender.challenge_link)


async def test_the_replay_of_a_sent_game_waits_until_a_friend_has_finished_their_attempt():
    sender, link = await sent_win()
    friend = await visit(MinesweeperState, link)
    restart()
    tab = await visit(MinesweeperState, f"game={sender.game_id}&review=1", friend.secret)
    assert (tab.game_id, set(tab.snapshot), tab.reviewing) == (friend.game_id, {"#"}, False)
    assert "Finish your own attempt" in tab.alert.en
    assert await tab.export(sender.game_id, True) is None
    await tab.practise(sender.game_id)
    assert tab.game_id == friend.game_id
    await win(tab)
    assert await opens(friend.secret, sender) == sender.game_id
    await update(tab)
    assert not live_of(tab).log.summary.ranked
    assert not any(one.onlooker for one in tab.challenge.rivals)


async def test_who_saw_a_sent_game_before_its_link_is_marked_and_comes_after_the_others():
    sender = await visit(MinesweeperState, "width=16&height=16&mines=40")
    spectator = await visit(MinesweeperState, f"game={sender.game_id}")
    async with following(spectator):
        await win(sender)
        await sender.send_board(sender.game_id)
    assert await opens("from the rankings", sender) == sender.game_id
    restart()
    link, friends = query(sender.challenge_link), []
    for secret, seconds in ((spectator.secret, 30), ("from the rankings", 30), ("honest", 60)):
        friends.append(friend := await visit(MinesweeperState, link, secret))
        await win(friend, seconds)
    honest = friends[-1]
    async with following(honest):
        await eventually(lambda: len(honest.challenge.rivals) == 4)
    rivals = honest.challenge.rivals
    assert [one.onlooker for one in rivals] == [False, False, True, True]
    assert {one.id for one in rivals[:2]} == {sender.seat.player, honest.seat.player}


async def test_the_link_to_one_board_is_not_shown_beside_the_next():
    sender, _ = await sent_win()
    await sender.again(sender.game_id)
    assert sender.challenge_link.address == ""


async def test_a_race_opened_in_the_middle_of_a_game_leaves_a_way_back():
    state = await visit(MinesweeperState, "width=16&height=16&mines=40")
    await state.open_cell(before := state.game_id, 0, 0)
    await state.race(before)
    assert (state.panel.level, state.left) == ("race", before)


async def test_only_its_player_sends_a_game_and_never_a_daily_board():
    player = await visit(MinesweeperState, "daily=1")
    await win(player)
    await player.send_board(player.game_id)
    assert "A daily board cannot be sent" in player.alert.en
    await player.choose_level("beginner", True, "")
    await win(player)
    other = await visit(MinesweeperState, f"game={player.game_id}")
    await other.send_board(other.game_id)
    assert "Only the player" in other.alert.en


async def test_the_standings_name_a_senders_hints_and_list_a_program_after_a_hand():
    sender = await visit(MinesweeperState, address([".*.*.", *["....."] * 4]))
    await sender.open_cell(sender.game_id, 4, 4)
    await sender.hint(sender.game_id)
    await win(sender)
    await sender.send_board(sender.game_id)
    program, friend = [await visit(MinesweeperState, query(sender.challenge_link)) for _ in "ab"]
    with patch.object(timer, "uptime", return_value=timer.uptime()):
        await win(program, seconds=0)
    await win(friend, seconds=60)
    await update(program)
    async with following(friend):
        await eventually(lambda: [one.place for one in friend.challenge.rivals] == [1, 2, 3])
    said = [one.caveats and one.caveats.en for one in friend.challenge.rivals]
    assert said == [None, "too fast to rank", "with hints"]
