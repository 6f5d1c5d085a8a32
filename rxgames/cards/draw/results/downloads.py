"""A sealed draw's HTTP routes, for anyone who has its link."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rxgames.cards.draw import legacy
from rxgames.cards.draw.entrants import cells
from rxgames.cards.draw.game import Game
from rxgames.cards.draw.kind import DRAW
from rxgames.cards.draw.receipts import keys
from rxgames.cards.draw.receipts.receipt import receipt, sealed_file_of
from rxgames.cards.draw.receipts.verifier import verify
from rxgames.cards.draw.results.spreadsheet import Rows, as_csv, as_xlsx, results, with_cells
from rxgames.cards.draw.view import on_stage
from rxgames.cards.names.limits import MAX_BYTES, too_large
from rxgames.table import Refused, limits, one_of, pool
from rxgames.table.cache import Cache
from rxgames.table.changes import Changes
from rxgames.table.downloads import Attachment, Download
from rxgames.table.http import json_response, refusing
from rxgames.table.links import Link, link
from rxgames.table.live import LiveGame, current
from rxgames.table.uploads import File, Sender, Upload
from rxgames.ui.words import LANGUAGES

Made = TypeVar("Made")

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


_jobs: Cache[asyncio.Task[Any]] = Cache(8)
"""The largest result is a receipt that names 10,000 entrants, of about 2 MB."""


async def ended(game_id: str | None) -> Game:
    """The draw, unless it has not ended: till then its sealed file and receipt are secret."""
    game: Game = (await current(DRAW, game_id)).game
    if not game.ending:
        raise Refused("draw.not_yet")
    return game


async def once(make: Callable[[Game], Made], game_id: str | None) -> Made:
    """Run `make` in the pool, once for all who ask about the same ended draw.

    A whole room may ask at the same moment.
    """
    game = await ended(game_id)
    # The record is in the key because a guest can have their name deleted from it.
    key = f"{make.__name__} {game.fingerprint} {game.ending} {game.names_everyone}"
    key += f" {hash(game.record)}"
    # A job may fail after all who asked have left, so it is the next to ask who drops it.
    if (job := _jobs.get(key)) and job.done() and (job.cancelled() or job.exception()):
        _jobs.discard(key, job)
    if not (job := _jobs.get(key)):
        job = _jobs.add(key, asyncio.create_task(pool.slow.run(make, legacy.without_cells(game))))
    return await asyncio.shield(job)


def ticket_links(origin: str, game_id: str, tickets: Sequence[str]) -> tuple[Link, ...]:
    """Single-use links, for a sheet that is printed and cut up."""
    return tuple(link(origin, f"/draw?game={game_id}&ticket={ticket}") for ticket in tickets)


def _has_key(game: Game, parameters: Mapping[str, str]) -> bool:
    key = keys.results_key(game.setup, game.remotes_dropped)
    return keys.is_key(parameters.get("key", ""), key)


def _results(name: str, media_type: str, encode: Callable[[Rows], bytes]) -> Download:
    """With the host's key, the file has the winners' whole rows. The workbook needs that key."""

    async def write(live: LiveGame[Game], parameters: Mapping[str, str]) -> Attachment:
        game, language = live.game, one_of(parameters.get("lang", ""), LANGUAGES, "lang")
        if _has_key(game, parameters):
            rows, packed = results(game, language, for_host=True), await cells.stored(game.setup)
            headings = game.setup.headings
            data = await pool.slow.run(with_cells, encode, rows, headings, packed, game.drawn)
        elif media_type == _XLSX:
            raise Refused("table.host_only")
        else:
            data = await asyncio.to_thread(lambda: encode(results(game, language)))
        return Attachment(_name(game, name), media_type, data)

    return Download(DRAW, name, write)


def _published(name: str, make: Callable[[Game], bytes]) -> Download:
    async def write(live: LiveGame[Game], _parameters: Mapping[str, str]) -> Attachment:
        return Attachment(_name(live.game, name), "text/plain", await once(make, live.id))

    return Download(DRAW, name, write)


def _name(game: Game, ending: str) -> str:
    return f"{'rehearsal' if game.setup.rehearsal else 'draw'}-{game.fingerprint[:8]}-{ending}"


async def _check(file: File, sender: Sender) -> str:
    """Compare a receipt with the draw's own. Answers with its code."""
    issued = await once(receipt, sender.parameters.get("game"))
    return (await pool.slow.run(verify, file.data, issued)).code


@refusing
async def _turns(request: Request) -> Response:
    """For a page that has missed some."""
    told = DRAW.view((await current(DRAW, request.path_params["game"])).game, "").told
    return json_response(Changes(len(told), told))


@refusing
async def _cast(request: Request) -> Response:
    live = await current(DRAW, request.path_params["game"])
    if not _has_key(live.game, request.query_params):
        raise Refused("table.host_only")
    await limits.events.spend(f"names of {live.id}")
    return json_response(await asyncio.to_thread(on_stage, live.game))


RESULTS = _results("results.csv", "text/csv", as_csv)
WORKBOOK = _results("results.xlsx", _XLSX, as_xlsx)
SEALED = _published("sealed.txt", sealed_file_of)
RECEIPT = _published("receipt.txt", receipt)
RECEIPTS = Upload("receipts", _check, MAX_BYTES, too_large().words)
RESULT_ROUTES = [
    *(each.route for each in (RESULTS, WORKBOOK, SEALED, RECEIPT, RECEIPTS)),
    Route("/_jigsaw/draw-turns/{game}", _turns),
    Route("/_jigsaw/draw-cast/{game}", _cast),
]
