"""What a page fetches beside its socket: the turns that it missed, and the stage's names."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rxgames.cards.draw.kind import DRAW
from rxgames.cards.draw.results.downloads import has_key
from rxgames.cards.draw.view import on_stage
from rxgames.table import Refused, limits, live
from rxgames.table.changes import Changes
from rxgames.table.http import json_response, refusing


@refusing
async def _turns(request: Request) -> Response:
    told = DRAW.view((await live.current(DRAW, request.path_params["game"])).game, "").told
    return json_response(Changes(len(told), told))


@refusing
async def _cast(request: Request) -> Response:
    found = await live.current(DRAW, request.path_params["game"])
    if not has_key(found.game, request.query_params):
        raise Refused("table.host_only")
    await limits.events.spend(f"names of {found.id}")
    return json_response(await asyncio.to_thread(on_stage, found.game))


TURNS = Route("/_jigsaw/draw-turns/{game}", _turns)
CAST = Route("/_jigsaw/draw-cast/{game}", _cast)
