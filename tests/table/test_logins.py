"""Replacing a private link: which secret stands for a player, for a socket and for HTTP."""

import asyncio
import re
import uuid

import httpx
import pytest
from starlette.applications import Starlette

from rxgames.minesweeper.state import MinesweeperState
from rxgames.table import Refused
from rxgames.table.account import AccountState
from rxgames.table.live.tab import Tab, player_id, player_of, recheck, tab_of
from rxgames.table.storage import logins, players
from rxgames.table.storage.database import Unavailable
from rxgames.table.uploads import Upload
from rxgames.table.web import guard
from rxgames.ui.words import say
from tests.support.client import Client
from tests.support.processor import running
from tests.support.states import blank

MINESWEEPER = MinesweeperState.get_full_name()


def secret():
    return uuid.uuid4().hex


async def renewed(old):
    """The answer to "Replace my link", which no browser has used yet."""
    await logins.add(player_id(old), player_id(new := secret()))
    return new


async def is_retired(one):
    return (await logins.find([player_id(one)]))[player_id(one)].player is None


@pytest.mark.usefixtures("migrated_database")
async def test_the_old_link_works_until_the_new_one_is_used_and_never_again():
    first = secret()
    lost, second = await renewed(first), await renewed(first)
    assert await player_of(first) == player_id(first)
    assert await player_of(second) == player_id(first)
    assert await player_of(await renewed(second)) == player_id(first)
    for old in (first, lost, second):
        with pytest.raises(Refused, match="replaced"):
            await player_of(old)
        with pytest.raises(Refused, match="replaced"):
            await renewed(old)


@pytest.mark.usefixtures("migrated_database")
async def test_of_two_new_links_that_are_used_at_once_exactly_one_stays():
    first = secret()
    both = [await renewed(first), await renewed(first)]
    answers = await asyncio.gather(*map(player_of, both), return_exceptions=True)
    assert answers.count(player_id(first)) == 1
    assert [await is_retired(one) for one in both] == [one != player_id(first) for one in answers]


@pytest.mark.usefixtures("migrated_database")
async def test_deleting_a_player_takes_their_link_from_them_and_revives_no_old_one():
    first = secret()
    player = await player_of(second := await renewed(first))
    await players.save(player, players.Profile("Hana"))
    state = blank(AccountState, "/", second)
    assert "gone" in str([event async for event in state.delete()][-1])
    assert (await players.profiles([player]))[player].nickname == ""
    assert await player_of(second) != player
    assert await is_retired(first)


async def test_a_link_that_was_replaced_a_moment_ago_neither_deletes_nor_replaces():
    old = secret()
    state, player = blank(AccountState, "/", old), await player_of(await renewed(old))
    await players.save(player, players.Profile("Hana"))
    assert [event async for event in state.delete()] == [None]
    assert (await state.renew_link(), "replaced" in state.alert.en) == (None, True)
    assert (await players.profiles([player]))[player].nickname == "Hana"


async def test_an_open_tab_notices_a_link_that_was_replaced_through_another_worker():
    old, told = secret(), []
    tab = Tab(secret())
    tab.on_retire = told.append
    await tab.identify(old)
    await logins.confirm(player_id(old), player_id(await renewed(old)))
    await recheck()
    assert (told, tab.player == player_id(old)) == ([old], False)


async def test_a_tab_is_nobody_until_the_database_has_answered(monkeypatch):
    async def unavailable(_hashes):
        raise Unavailable

    own, tab = secret(), Tab(secret())
    with monkeypatch.context() as broken:
        broken.setattr(logins, "find", unavailable)
        await tab.identify(own)
    with pytest.raises(Unavailable):
        _ = tab.player
    await recheck()
    assert tab.player == player_id(own)


async def test_the_guard_drops_the_events_of_a_replaced_link_and_asks_only_once(monkeypatch):
    old = secret()
    new = await renewed(old)
    for own, shown in ((new, {"reviewing": True}), (old, {})):
        async with running(guard.Guard(), own) as tab:  # without storage, the token is the secret
            await tab.send(f"{MINESWEEPER}.open_review")
            with monkeypatch.context() as no_queries:
                no_queries.setattr(logins, "find", None)
                await tab.send(f"{MINESWEEPER}.open_review")
        assert tab.vars == shown
    assert tab_of(new).player == player_id(old)


async def test_a_page_on_another_worker_stops_being_the_player(cluster):
    here, there = cluster.workers
    async with Client(there, MinesweeperState, "/minesweeper") as old:
        async with Client(here, AccountState, "/", old.secret) as asking:
            await asking.send("renew_link")
            await asking.until(lambda: "renewed" in asking.frames[-1])
        new = re.findall("[0-9a-f]{32}", asking.frames[-1])[-1]
        async with Client(here, MinesweeperState, old.address, new) as owner:
            await old.until(lambda: "retired" in "".join(old.frames))
            old.frames.clear()
            await old.send("open_cell", game_id=old["game_id"], row=0, col=0)
            await old.until(lambda: "retired" in "".join(old.frames))
            assert (owner["status"], owner["seat"]["seated"]) == ("ready", True)
            await owner.move("open_cell", row=0, col=0)
            assert owner["status"] != "ready"


async def test_an_upload_belongs_to_the_player_and_is_refused_with_the_old_link():
    async def read(_file, sender):
        return sender.player

    route, old = Upload("any", read, 10, say("files.not_sent")).route, secret()
    transport = httpx.ASGITransport(Starlette(routes=[route]))
    async with httpx.AsyncClient(transport=transport, base_url="http://games.test") as http:
        new, refused = [
            await http.post(route.path, content=b"a", headers={"X-Player": one})
            for one in (await renewed(old), old)
        ]
    assert (new.json(), refused.status_code) == (player_id(old), 400)
    assert "was replaced" in refused.json()["en"]
