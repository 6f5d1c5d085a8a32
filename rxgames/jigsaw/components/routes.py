"""The routes for what is too large or too frequent for a State: photos, images, tables, drags."""

import asyncio
import secrets
from contextlib import suppress

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from rxgames.jigsaw import gallery
from rxgames.jigsaw.cutter import cutting
from rxgames.jigsaw.game import Game
from rxgames.jigsaw.kind import JIGSAW
from rxgames.jigsaw.pictures import album
from rxgames.jigsaw.pictures.formats import WHOLE
from rxgames.jigsaw.rules.grid import COUNTS
from rxgames.jigsaw.shelf.film import film
from rxgames.jigsaw.together import hands
from rxgames.jigsaw.together.hands import Grip, Hand
from rxgames.jigsaw.view import overview
from rxgames.table import Refused, limits, live, photos, pool, whole_number
from rxgames.table.http import json_response, refusing
from rxgames.table.live import LiveGame, Tab
from rxgames.table.storage import files
from rxgames.table.uploads import File, Sender, Upload

_GREETING_SECONDS = 10
_UNCHANGED = '"1"'
"""The ETag of every image. One value is enough, because the image at an address never changes."""

_films = limits.Rate(30, 60, "frame.too_fast")


async def _add_photo(file: File, sender: Sender) -> str:
    """Answers with the photo's id."""
    if photo := sender.parameters.get("sharpens"):
        await album.sharpen(file.data, sender.player, photo if photo.isprintable() else "")
        return photo
    asked = sender.parameters.get("pieces", "0")
    pieces = whole_number(asked, 0, COUNTS[-1], "jigsaw.piece_count")
    return await album.add(file.data, sender.player, pieces)


PHOTOS = Upload(
    "photos",
    _add_photo,
    max_bytes=photos.MAX_BYTES,
    too_large=photos.unreadable("too-many-bytes").words,
    failed="jigsaw.upload_failed",
)


@refusing
async def _image(request: Request) -> Response:
    puzzle, name = await live.find(JIGSAW, request.path_params["game"]), request.path_params["name"]
    if name == WHOLE and puzzle.game.hides_picture:
        await puzzle.catch_up()  # it may have been finished through another worker
    setup, is_secret = puzzle.game.setup, name == WHOLE and puzzle.game.hides_picture
    # The same picture is both shown in an <img> and fetched by a script. Across origins, those two
    # requests need different headers.
    headers = {"Cache-Control": "private, max-age=86400", "Vary": "Origin"}
    if gallery.is_upload(setup.photo):
        # A browser must ask each time, so that a photo that has been deleted is gone at once.
        headers |= {"Cache-Control": "private, no-cache", "ETag": _UNCHANGED}
        is_secret = is_secret or not await files.exists(setup.photo)
        if not is_secret and _UNCHANGED in request.headers.get("If-None-Match", ""):
            return Response(status_code=304, headers=headers)
    if is_secret or not (name.isprintable() and (image := await cutting.image(setup, name))):
        raise Refused("table.no_such_game")
    media_type = "image/jpeg" if name == WHOLE else "image/webp"
    return Response(image, headers=headers, media_type=media_type)


@refusing
async def _thumbnail(request: Request) -> Response:
    image = await gallery.thumbnail(request.path_params["picture"])
    headers = {"Cache-Control": "public, max-age=86400"}
    return Response(image, headers=headers, media_type="image/webp")


@refusing
async def _film(request: Request) -> Response:
    puzzle = await live.current(JIGSAW, request.path_params["game"])
    if puzzle.game.status != "won" or puzzle.game.photo_deleted:
        raise Refused("table.no_such_game")
    await _films.spend(puzzle.id)
    setup, *moves = await puzzle.log.actions()
    return json_response(await pool.slow.run(film, setup, moves))


@refusing
async def _table(request: Request) -> Response:
    puzzle = await live.current(JIGSAW, request.path_params["game"])
    if not puzzle.game.table:
        raise Refused("table.no_such_game")
    return json_response(overview(puzzle.game.table))


async def _hands(socket: WebSocket) -> None:
    """The socket for drags. The browser sends its player's secret, and then Grips.

    It receives the other players' Hands, or `null` if someone else is holding what it has grabbed.
    """
    await socket.accept()
    with suppress(WebSocketDisconnect):
        with suppress(Refused, TimeoutError, KeyError, msgspec.DecodeError):
            puzzle = await live.find(JIGSAW, socket.path_params["game"])
            secret = await asyncio.wait_for(socket.receive_text(), _GREETING_SECONDS)
            await puzzle.catch_up()
            tab = Tab(secret)
            await tab.identify(secret)
            await _pass_hands(socket, puzzle, tab)
        await socket.close()


async def _pass_hands(socket: WebSocket, puzzle: LiveGame[Game], tab: Tab) -> None:
    player, own, changed = tab.player, secrets.token_hex(4), asyncio.Event()
    unsent: dict[str, Hand | None] = {}  # a slow browser gets only the latest of each hand

    def post(id: str, hand: Hand | None) -> None:
        unsent[id] = hand
        changed.set()

    def watch(hand: Hand) -> None:
        if hand.id != own:
            post(hand.id, hand)

    async def send() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while await changed.wait():
                changed.clear()
                while unsent:
                    await socket.send_text(msgspec.json.encode(unsent.popitem()[1]).decode())

    with hands.watching(lambda: puzzle.game, watch) as above:
        for hand in above:
            watch(hand)
        sending = asyncio.create_task(send())
        try:
            while True:
                grip = msgspec.json.decode(await socket.receive_text(), type=Grip)
                await limits.events.spend(own)
                if tab.retired:
                    return
                if player not in puzzle.party.players:
                    await puzzle.catch_up()  # they may have taken a seat through another worker
                if not (player in puzzle.party.players and above.move(own, player, grip)):
                    post(own, None)
        finally:
            sending.cancel()
            above.move(own, player, Grip())


ROUTES = [
    PHOTOS.route,
    Route("/_jigsaw/gallery/{picture}", _thumbnail),
    Route("/_jigsaw/{game}/film", _film),
    Route("/_jigsaw/{game}/table", _table),
    Route("/_jigsaw/{game}/images/{name}", _image),
    WebSocketRoute("/_jigsaw/{game}/hands", _hands),
]
