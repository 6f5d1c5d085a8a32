"""File uploads. Each is an HTTP POST whose body is the file.

A game declares an `Upload`, adds its `route` to the game's `Offer`, and gives `for_browser` to a
script that calls `useUpload` (ui/scripts/uploads.js). The body is held in memory and written to no
disk, because a photo's metadata and a list of names are private. A large body is not read until
there is memory for it, so the sender waits.

The request may reach another worker than the page's socket. So `read` does all the work, and
answers with the result.
"""

import asyncio
import functools
import io
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import unquote

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from rxgames.table import limits, pool, settings
from rxgames.table.cache import Cache
from rxgames.table.http import json_response, refusing
from rxgames.table.live.tab import player_id, player_of
from rxgames.table.rules.actions import Refused
from rxgames.table.workers import memory
from rxgames.table.workers.budget import Budget
from rxgames.ui.words import Words, say

__all__ = ["File", "Sender", "Upload"]

_PREFIX = "/_jigsaw"
"""For every game's files, because proxies were told to allow large bodies under this path."""

_MAX_SECONDS = 300
_MAX_SILENT_SECONDS = 30
_MAX_WAITING_SECONDS = 50  # proxies commonly give up after a minute
_NEVER_WAITS_BELOW = 200_000
_MAX_AT_ONCE = 20
_MAX_FILENAME = 200

_by_address: Cache[Budget] = Cache(0)


class File(msgspec.Struct, frozen=True):
    """`name` is empty for pasted text, and where the page sent none."""

    name: str
    data: bytes


class Sender(NamedTuple):
    """Who sent a file, and the parameters in the request's address."""

    player: str
    parameters: Mapping[str, str]


@dataclass(frozen=True)
class Upload:
    """One sort of file that the site takes. What `read` returns goes to the browser as JSON."""

    name: str
    read: Callable[[File, Sender], Awaitable[object]]
    max_bytes: int
    too_large: Words
    failed: str = "files.not_sent"
    """The catalogue key of the message for a file that did not arrive."""
    uncounted_below: int = 0
    """A body without a filename and below this size counts as an event, not as an upload."""

    _addresses: list[str] = field(default_factory=list, init=False)
    """The network address of each request in progress."""

    @property
    def route(self) -> Route:
        return Route(f"{_PREFIX}/{self.name}", refusing(self._answer), methods=["POST"])

    @property
    def for_browser(self) -> dict[str, object]:
        return {
            "path": self.route.path.removeprefix("/"),
            "maxBytes": self.max_bytes,
            "tooLarge": msgspec.to_builtins(self.too_large),
            "failed": msgspec.to_builtins(say(self.failed)),
        }

    async def _answer(self, request: Request) -> Response:
        if not (secret := request.headers.get("X-Player")):
            raise Refused("table.not_understood")
        player, address = await player_of(secret), _address(request)
        pool.whose.set(player_id(secret))
        filename = unquote(request.headers.get("X-Filename", ""))[-_MAX_FILENAME:]
        size = int(request.headers.get("Content-Length", self.max_bytes))
        if filename or size >= self.uncounted_below:
            await limits.upload(player, address)
        else:
            await limits.events.spend(address)
        under_way = self._addresses
        if len(under_way) >= _MAX_AT_ONCE or under_way.count(address) >= _MAX_AT_ONCE / 2:
            raise Refused("table.busy")
        under_way.append(address)
        try:
            if size <= self.max_bytes:
                async with _memory_for(size, address):
                    if (data := await self._body(request)) is not None:
                        sender = Sender(player, request.query_params)
                        return json_response(await self.read(File(filename, data), sender))
            return json_response(self.too_large, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        finally:
            under_way.remove(address)

    async def _body(self, request: Request) -> bytes | None:
        """Read the request's body. Returns None as soon as it exceeds the limit."""
        body, chunks = io.BytesIO(), request.stream()
        try:
            async with asyncio.timeout(_MAX_SECONDS):
                while chunk := await asyncio.wait_for(anext(chunks), _MAX_SILENT_SECONDS):
                    body.write(chunk)
                    if body.tell() > self.max_bytes:
                        return None
        except (ClientDisconnect, TimeoutError):
            raise Refused(self.failed) from None
        return body.getvalue()  # this makes no copy


@asynccontextmanager
async def _memory_for(size: int, address: str) -> AsyncIterator[None]:
    """Reserve memory for a body. An address gets half or one file, so it cannot block others."""
    with ExitStack() as shares:
        if size >= _NEVER_WAITS_BELOW:
            everyone = _budget()
            own = _by_address.add(address, Budget(everyone.total // 2))
            try:
                async with asyncio.timeout(_MAX_WAITING_SECONDS):
                    for budget in (own, everyone):
                        shares.enter_context(await budget.take(min(size, budget.total)))
            except TimeoutError:
                raise Refused("table.busy") from None
        yield


@functools.cache
def _budget() -> Budget:
    return Budget(memory.plan().uploads)


def _address(request: Request) -> str:
    """The visitor's network address, found as Reflex finds that of a State's socket."""
    hops = settings.proxy_hops()
    chain = ",".join(request.headers.getlist("X-Forwarded-For")).replace(",", " ").split()
    if 0 < hops <= len(chain):
        return chain[-hops]
    return request.client.host if request.client else ""
