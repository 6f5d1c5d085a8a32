"""Find an opponent, with each page's State driven as its browser would."""

import asyncio
import uuid
from urllib.parse import urlsplit

import pytest

from rxgames.omok.matching import line as rules
from rxgames.omok.matching.state import MatchingState
from rxgames.omok.state import OmokState
from rxgames.table.deleting import delete_player
from rxgames.table.storage import tickets
from rxgames.table.storage.database import database
from rxgames.table.storage.schema import tickets as table
from tests.rooms.evening import Evening
from tests.rooms.people import games_stored, skip_ahead, stones
from tests.support.client import Client
from tests.support.states import blank, eventually, game_of, restart, update, visit

NOBODY = "Nobody else is waiting just now."


@pytest.fixture(autouse=True)
async def _empty_line():
    await database().run(lambda db: db.execute(table.delete()))


def page(player=None, rule="renju"):
    state = blank(MatchingState, "/omok", player or uuid.uuid4().hex)
    state._rule = rule
    return state


async def looking(count=1, rule="renju"):
    pages = [page() for _ in range(count)]
    for one in pages:
        await one.look(rule)
    await poll(*pages)
    return pages


async def poll(*pages):
    """One round of each page's background task. Returns the games that they would go to."""
    return [await one._keep_up(is_open=True, opposed=False) for one in pages]


async def wait(monkeypatch, seconds, *open_pages):
    for _ in range(seconds):
        skip_ahead(monkeypatch, 1)
        await poll(*open_pages)


async def close(state):
    state._tab().connected = lambda: False
    await watch(state)


def watch(state, game="", invites=True, opposed=False):
    return MatchingState.watch.fn(state, game, "renju", invites, opposed)


def steps(*pages):
    return [one.search.step for one in pages]


async def test_two_who_want_the_same_rule_play_once_both_have_accepted():
    stored, (ann, ben) = await games_stored(), await looking(2)
    assert ann.search.words.en == "An opponent is here: Renju, 60 seconds for each move."
    for _ in range(2):
        await ann.accept()
    assert (await poll(ann, ben), await games_stored()) == (["", ""], stored)
    for _ in range(2):
        await ben.accept()
    restart()
    players = []
    for one in (ann, ben):
        address = str((await watch(one)).args[0][1]).strip('"')
        players.append(await visit(OmokState, urlsplit(address).query, one.secret))
    await update(*players)
    assert {(one.panel.side, one.panel.rule) for one in players} == {
        ("black", "renju"),
        ("white", "renju"),
    }
    assert (await games_stored(), game_of(players[0]).deadline) == (stored + 1, None)
    await stones(*players)
    assert game_of(players[0]).deadline
    for one in (ann, ben):
        await watch(one, players[0].game_id, invites=False, opposed=True)
    assert await tickets.change(rules.Ticket, lambda line: line) == {}


async def test_the_page_says_who_is_waiting_and_for_which_rule():
    same, other = page(), page(rule="omok")
    await poll(same)
    assert same.search.others.en == NOBODY
    [ann] = await looking()
    await other.look("omok")
    await poll(same)
    assert same.search.others.en == "Someone is waiting to play Renju."
    assert other.search.others.en.endswith("but someone is for: Renju.")
    assert (steps(ann, other), ann.search.others.en) == (["waiting"] * 2, NOBODY)


@pytest.mark.parametrize("how", ["stops", "closes", "goes elsewhere", "worker dies", "deleted"])
async def test_someone_who_is_gone_is_neither_counted_nor_offered(how, monkeypatch):
    [ann], ben = await looking(), page()
    if how == "stops":
        await ann.stop()
    elif how == "closes":
        await close(ann)
    elif how == "goes elsewhere":
        await watch(blank(MatchingState, "/cards", ann.secret))
    elif how == "worker dies":
        skip_ahead(monkeypatch, rules.PRESENT_SECONDS)
    else:
        await delete_player(ann._tab().player)
        await poll(ann)
    await ben.look("renju")
    assert (ben.search.step, ben.search.others.en) == ("waiting", NOBODY)


async def test_an_open_page_goes_on_counting_and_a_closed_one_is_forgotten(monkeypatch):
    [ann], [gone] = await looking(), await looking(rule="omok")
    await wait(monkeypatch, rules.PRESENT_SECONDS + rules.KEEP_SECONDS, ann)
    await looking()
    await poll(ann, gone)
    assert steps(ann, gone) == ["offered", ""]


async def test_of_three_the_first_two_are_paired_and_a_decline_brings_in_the_third():
    ann, ben, cy = await looking(3)
    assert (steps(ann, ben, cy), cy.search.others.en) == (["offered", "offered", "waiting"], NOBODY)
    await ann.accept()
    await ben.stop()
    await cy.accept()
    assert await poll(ann, ben, cy) == ["", "", ""]
    assert steps(ann, ben, cy) == ["offered", "", "accepted"]


async def test_whoever_does_not_answer_stops_looking_and_both_are_told(monkeypatch):
    ann, ben = await looking(2)
    await ann.accept()
    await wait(monkeypatch, rules.ANSWER_SECONDS, ann, ben)
    await ben.accept()
    assert await poll(ann, ben) == ["", ""]
    assert ann.search.words.en == "The other player did not join. Still looking: Renju."
    assert "you did not answer in time" in ben.search.words.en
    await ben.look("renju")
    assert ben.search.step == "offered"


async def test_no_game_starts_for_someone_who_accepted_and_then_left(monkeypatch):
    stored, (ann, ben) = await games_stored(), await looking(2)
    await ann.accept()
    await close(ann)
    await ben.accept()
    await wait(monkeypatch, rules.RELOAD_SECONDS, ben)
    assert (ben.search.step, await games_stored()) == ("waiting", stored)


async def test_the_search_goes_on_if_the_other_player_never_sits_down(monkeypatch):
    ann, ben = await looking(2)
    await ann.accept()
    await ben.accept()
    await wait(monkeypatch, rules.ANSWER_SECONDS, ben)
    assert (await poll(ben), ben.search.step) == ([""], "waiting")


async def test_a_reload_keeps_the_offer():
    ann, ben = await looking(2)
    await ben.accept()
    await close(ann)
    await poll(ben, ann := page(ann.secret))
    await ann.accept()
    first, second = await poll(ann, ben)
    assert first == second != ""


async def test_a_player_in_two_tabs_waits_once_and_plays_in_the_one_that_accepted():
    [ann] = await looking()
    await (tab := page(ann.secret)).look("renju")
    assert (tab.search.step, tab.search.others.en) == ("waiting", NOBODY)
    [ben] = await looking()
    for one in (tab, ann, ben):
        await one.accept()
    assert [bool(game) for game in await poll(ann, tab, ben)] == [False, True, True]


async def test_a_crowd_that_comes_at_once_is_paired_off(migrated_database):
    stored, pages = await games_stored(), [page() for _ in range(9)]
    await asyncio.gather(*(one.look("renju") for one in pages))
    await asyncio.gather(*(one.accept() for one in pages))
    games = await poll(*pages)
    assert sorted(map(games.count, set(games))) == [1, 2, 2, 2, 2]
    assert await games_stored() == stored + 4


async def test_the_background_task_shows_an_offer():
    [ann] = await looking()
    task = asyncio.create_task(watch(ann, invites=False))
    await asyncio.sleep(0)
    await looking()
    await eventually(lambda: ann.search.step == "offered")
    await ann.stop()
    assert await task is None


async def test_visitors_on_two_workers_are_matched(cluster):
    here, there = (Client(worker, MatchingState, "/omok") for worker in cluster.workers)
    async with here, there:
        for one in (here, there):
            await one.send("look", rule="renju")
            await one.send("watch", game="", rule="renju", invites=True, opposed=False)
        for one in (here, there):
            await one.until(lambda one=one: (one["search"] or {}).get("step") == "offered")
            await one.send("accept")
        for one in (here, there):
            await one.until(lambda one=one: "/omok?game=" in "".join(one.frames))


async def test_an_unknown_rule_is_refused():
    await (ann := page()).look("tic-tac-toe")
    assert (ann.search.step, "renju" in ann.alert.en) == ("", True)


async def matched(*friends):
    searches = [page(one.secret) for one in friends]
    for one in searches:
        await one.look("renju")
    for one in searches:
        await one.accept()
    for one, game in zip(friends, await poll(*searches), strict=True):
        await one.open(f"/omok?game={game}")
    await stones(*(one.page for one in friends))
    await friends[0].press("resign")


async def test_strangers_can_have_a_rematch_but_cannot_lead_each_other_elsewhere():
    evening = Evening()
    ann, ben = evening.friend(), evening.friend()
    await matched(ann, ben)
    await ann.press("again")
    assert ben.page.notice.rematch
    await ann.open("/")
    await ben.open("/jigsaw?cols=2&rows=2")
    await ben.press("bring_everyone")
    assert (ann.game, ann.page.room, ben.page.room) == ("", None, None)


async def test_a_game_with_a_stranger_leaves_a_player_in_their_friends_room():
    evening = Evening()
    ann, ben = await evening.friend().open("/"), evening.friend()
    await ann.press("play_with_friends")
    link = ann.page.link.address
    await matched(ann, ben)
    await ann.open(f"/omok?game={ann.game}")
    await ben.press("again")
    assert ann.page.notice.rematch
    await ann.open("/")
    await ann.press("play_with_friends")
    assert ann.page.link.address == link
