"""File downloads. Each is an HTTP GET, which also works in an app's built-in browser.

A game declares a `Download` and adds its `route` to the game's `Offer`. A handler checks that the
file may be had, so that a refusal shows on the page, and returns `save(download.address(…))`
(ui/events.py).

The file is written from the game's log at each request. So any worker can answer, nothing is
stored, and the address works more than once. That is needed when a browser passes the address to a
download manager. The request does not identify a player, so `write` must refuse anything that the
address alone does not authorise.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rxgames.table import limits, live
from rxgames.table.http import refusing
from rxgames.table.rules.kind import Kind

__all__ = ["Attachment", "Download"]


class Attachment(NamedTuple):
    name: str
    media_type: str
    data: bytes


@dataclass(frozen=True)
class Download:
    """One sort of file. `write` gets the LiveGame and the address's parameters, and may refuse."""

    kind: Kind[Any]
    name: str
    write: Callable[[live.LiveGame[Any], Mapping[str, str]], Awaitable[Attachment]]

    @property
    def route(self) -> Route:
        return Route(f"/_download/{self.kind.name}/{self.name}", refusing(self._answer))

    def address(self, game_id: str, **parameters: str) -> str:
        """The path and the query on the back end."""
        return f"{self.route.path}?{urlencode({'game': game_id, **parameters})}"

    async def _answer(self, request: Request) -> Response:
        found = await live.current(self.kind, request.query_params.get("game"))
        await limits.events.spend(f"downloads of {found.id}")
        file = await self.write(found, request.query_params)
        headers = {"Content-Disposition": _disposition(file.name), "Cache-Control": "no-store"}
        return Response(file.data, headers=headers, media_type=file.media_type)


def _disposition(name: str) -> str:
    r"""A plain name gets the plain form, the only one that older Android browsers read.

    >>> _disposition("board.mbf")
    'attachment; filename="board.mbf"'
    >>> _disposition('표"/\r\n.csv')
    "attachment; filename*=UTF-8''%ED%91%9C%22%2F%0D%0A.csv"
    """
    if (quoted := quote(name, safe="")) == name:
        return f'attachment; filename="{name}"'
    return f"attachment; filename*=UTF-8''{quoted}"
