"""Rooms as they are stored: old logs, two workers, and pruning."""

import asyncio

import pytest

from rxgames.cards.deck.state import DeckState
from rxgames.site.upkeep import prune
from rxgames.table.rooms.actions import Arrive
from rxgames.table.rooms.live import LiveRoom, _make_room, room_of
from rxgames.table.storage import store
from rxgames.table.storage.database import database
from rxgames.table.storage.schema import games, rooms
from rxgames.ui.words import say
from tests.rooms.people import invitation, invited, reloaded
from tests.support.states import live_of, restart, visit

pytestmark = pytest.mark.usefixtures("migrated_database")

# These lines may never change, and must always add up to the same room.
LOG = """\
{"type":"OpenRoom","kind":"cards","game":"one","members":["a"],"by":"a","at":1.0}
{"type":"Arrive","by":"b","at":2.0}
{"type":"Arrive","by":"c","at":3.0}
{"type":"Arrive","by":"d","at":4.0}
{"type":"Watch","member":"c","by":"a","at":5.0}
{"type":"Watch","member":"d","by":"d","at":6.0}
{"type":"WantSeat","by":"d","at":7.0}
{"type":"HandOver","to":"b","by":"a","at":8.0}
{"type":"NextGame","game":"two","reserved":["a","c"],"by":"b","at":9.0}
{"type":"Depart","heir":"d","by":"b","at":10.0}
""".splitlines()


async def test_a_stored_room_replays():
    await store.create_room("room", LOG[0], (await visit(DeckState)).game_id)
    for number, body in enumerate(LOG[1:], start=1):
        await store.append_to_room("room", number, body, None)
    room = (await LiveRoom.load("room")).state
    assert (room.kind, room.host, room.members, room.current) == ("cards", "d", (*"acd",), "two")
    assert (room.reserved, room.watching) == ({"a"}, {"c"})


async def test_workers_that_race_agree_on_the_members():
    room_id = (await invitation(await visit(DeckState))).partition("=")[2]
    both = [await LiveRoom.load(room_id) for _ in range(2)]
    await asyncio.gather(*(both[n % 2].play(Arrive(by=f"{n:x}")) for n in range(20)))
    for room in both:
        await room.catch_up()
    assert (both[0].state, len(both[0].state.members)) == (both[1].state, 21)


async def test_of_two_rooms_made_at_once_one_is_kept():
    live = live_of(await visit(DeckState))
    made = await asyncio.gather(_make_room(live, "", False), _make_room(live, "", False))
    stored = await database().run(lambda db: db.execute(rooms.select()).all())
    assert [room.id for room in made if room] == [row.id for row in stored] == [live.party.room]


async def test_a_game_outlives_its_room():
    host = await visit(DeckState)
    await host.shuffle(host.game_id)
    link, earlier = await invitation(host), await reloaded(host)
    await host.open_deck(True)
    aged = games.update().where(games.c.id == host.game_id).values(played_at=0)
    await database().run(lambda db: db.execute(aged))
    await asyncio.to_thread(prune, 30)
    restart()
    assert "no room at that link" in (await visit(DeckState, link)).alert.en
    earlier = await reloaded(earlier)
    assert (earlier.alert, await room_of(live_of(earlier))) == (None, None)
    assert (await invited(earlier)).game_id == earlier.game_id


@pytest.mark.parametrize("restarts", [False, True])
async def test_an_unreadable_room_says_so_and_its_game_still_opens(restarts):
    host = await visit(DeckState)
    link = await invitation(host)
    await store.append_to_room(link.partition("=")[2], 1, '{"type":"FromALaterRelease"}', None)
    if restarts:
        restart()
    assert (await visit(DeckState, link)).alert == say("table.unreadable")
    back = await reloaded(host)
    assert (back.alert, back.game_id) == (None, host.game_id)
