"""The socket for pieces in motion, on one worker and across two."""

import asyncio
import json
from contextlib import AsyncExitStack

import pytest

from rxgames.jigsaw.state import JigsawState
from tests.support.client import Client


@pytest.fixture(params=["one worker", "two workers"])
def workers(request, server):
    return (
        [server] * 2
        if request.param == "one worker"
        else request.getfixturevalue("cluster").workers
    )


@pytest.fixture
async def stack():
    async with AsyncExitStack() as opened:
        yield opened


async def hand(stack, server, player):
    from websockets.asyncio.client import connect

    url = f"ws://127.0.0.1:{server.port}/_jigsaw/{player['game_id']}/hands"
    socket = await stack.enter_async_context(connect(url, proxy=None))
    await socket.send(player.secret)
    return socket


async def heard(socket):
    return json.loads(await asyncio.wait_for(socket.recv(), 15))


async def host_and_visitor(stack, workers, *, teammates):
    host = await stack.enter_async_context(Client(workers[0], JigsawState, "/jigsaw?pieces=4"))
    await host.until(lambda: host["panel"] and host["panel"]["cut"], 60)
    await host.share(teammates)
    visitor = await stack.enter_async_context(Client(workers[1], JigsawState, host.address))
    await visitor.until(lambda: visitor["roster"] and visitor["roster"]["people"])
    # Hands are not repeated, and a worker hears them only once somebody is present through it.
    await host.until(lambda: sum(one["here"] for one in host["roster"]["people"]) == 2)
    return host, visitor


async def test_a_held_piece_is_seen_kept_and_released_when_its_holder_leaves(stack, workers):
    host, guest = await host_and_visitor(stack, workers, teammates=True)
    holding, watching = await hand(stack, workers[0], host), await hand(stack, workers[1], guest)
    await holding.send('{"pieces": [2], "x": 7, "y": 9}')
    seen = await heard(watching)
    assert seen["grip"] == {"pieces": [2], "x": 7, "y": 9, "turn": 0}
    assert seen["player"] == host["seat"]["player"]
    await watching.send('{"pieces": [2]}')
    assert await heard(watching) is None
    await guest.move("drop", piece=2, x=-500, y=-500, turn=0)
    assert "holding" in guest["alert"]["en"]
    await holding.close()
    assert (await heard(watching))["grip"]["pieces"] == []
    await guest.move("drop", piece=2, x=-500, y=-500, turn=0)
    await host.until(lambda: host["news"][0] == 1)


async def test_a_spectator_holds_nothing_and_nonsense_closes_the_socket(stack, server):
    _, spectator = await host_and_visitor(stack, [server] * 2, teammates=False)
    socket = await hand(stack, server, spectator)
    await socket.send('{"pieces": [2]}')
    assert await heard(socket) is None
    await socket.send('{"pieces": "all"}')
    await asyncio.wait_for(socket.wait_closed(), 15)
