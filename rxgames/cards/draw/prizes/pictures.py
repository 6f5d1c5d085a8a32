"""A draw's pictures: its logo, its background and one for each prize."""

import io
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rxgames.cards.draw.drafts import editing, store
from rxgames.table import Refused, photos
from rxgames.table.http import refusing
from rxgames.table.storage import files
from rxgames.table.uploads import File, Sender, Upload

_PATH = "_jigsaw/draw-pictures"
_NAME = "picture.webp"
_LONGEST_SIDE = 1000
"""For a logo or a prize's picture. A background keeps the size that the photo reader gives."""


def address(picture_id: str) -> str:
    """The picture's path on the back end, for `backendUrl`.

    The id cannot be guessed, so only those who can see a draw or its draft can load its pictures.
    """
    return f"{_PATH}/{picture_id}"


async def _take(file: File, sender: Sender) -> int:
    """Save a picture in a draft. Only its pixels are kept."""
    draft_id = (await store.load(sender.parameters.get("draft", ""), sender.player)).id
    slot = sender.parameters.get("slot", "")
    side = photos.LONGEST_SIDE if slot == "background" else _LONGEST_SIDE
    contents = {_NAME: await photos.run(_shrunk, file.data, side)}
    edit = partial(editing.set_picture, slot=slot, contents=contents)
    return (await store.change(draft_id, sender.player, edit)).revision


def _shrunk(upload: bytes, side: int) -> bytes:
    encoded = io.BytesIO()
    photos.load_photo(upload, longest_side=side, alpha=True).save(encoded, "WEBP", quality=85)
    return encoded.getvalue()


@refusing
async def _picture(request: Request) -> Response:
    folder = request.path_params["picture"]
    if not (folder.isprintable() and (picture := await files.read(folder, _NAME))):
        raise Refused("table.no_such_game")
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return Response(picture, headers=headers, media_type="image/webp")


_TOO_LARGE = photos.unreadable("too-many-bytes").words
DRAFT_PICTURES = Upload("draft-pictures", _take, photos.MAX_BYTES, _TOO_LARGE)
PICTURE_ROUTES = [DRAFT_PICTURES.route, Route(f"/{_PATH}/{{picture}}", _picture)]
