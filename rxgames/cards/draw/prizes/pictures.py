"""A draw's pictures: its logo, its background and one for each prize."""

import io

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rxgames.table import Refused, photos
from rxgames.table.http import refusing
from rxgames.table.storage import files

_PATH = "_jigsaw/draw-pictures"
_NAME = "picture.webp"
_LONGEST_SIDE = 1000
"""For a logo or a prize's picture. A background keeps the size that the photo reader gives."""


def address(picture_id: str) -> str:
    """The picture's path on the back end, for `backendUrl`.

    The id cannot be guessed, so only those who can see a draw or its draft can load its pictures.
    """
    return f"{_PATH}/{picture_id}"


async def prepare(upload: bytes, *, background: bool) -> dict[str, bytes]:
    """The files of a picture's folder. Only its pixels are kept. May raise Refused."""
    side = photos.LONGEST_SIDE if background else _LONGEST_SIDE
    return {_NAME: await photos.run(_shrunk, upload, side)}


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


ROUTE = Route(f"/{_PATH}/{{picture}}", _picture)
