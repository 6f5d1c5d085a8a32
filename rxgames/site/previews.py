"""Link previews. A messenger reads only the page's HTML, and runs no script."""

import html
from collections.abc import Sequence
from contextlib import suppress

from starlette.datastructures import MutableHeaders, QueryParams
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rxgames.site import hosting
from rxgames.table import Refused
from rxgames.table.rooms.challenges.live import LiveChallenge
from rxgames.ui.page import Page
from rxgames.ui.words import LANGUAGES, say

_WOULD_HIDE_THE_TEXT = (b"accept-encoding", b"if-none-match", b"if-modified-since", b"range")


def preview(page: Page, language: str = "en") -> dict[str, str]:
    """The page's Open Graph texts."""
    return {
        "og:title": f"{getattr(say(page.title), language)} · rxgames",
        "og:description": getattr(say(page.description), language),
    }


class PreviewMiddleware:
    """Pages are built in English. This rewrites the preview for a `lang`, or for a sent game."""

    def __init__(self, app: ASGIApp, *, pages: Sequence[Page]) -> None:
        self._app, self._pages = app, {page.route.rstrip("/"): page for page in pages}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        page = self._pages.get(scope["path"].rstrip("/")) if scope.get("method") == "GET" else None
        wanted = page and await _wanted(page, QueryParams(scope["query_string"]))
        if page is None or not wanted or wanted == preview(page):
            return await self._app(scope, receive, send)

        messages: list[Message] = []

        async def keep(message: Message) -> None:
            messages.append(message)

        headers = [pair for pair in scope["headers"] if pair[0] not in _WOULD_HIDE_THE_TEXT]
        await self._app({**scope, "headers": headers, "extensions": {}}, receive, keep)
        start, body = messages[0], b"".join(message.get("body", b"") for message in messages)
        for name, text in wanted.items():
            body = body.replace(_attribute(preview(page)[name]), _attribute(text))
        MutableHeaders(scope=start)["Content-Length"] = str(len(body))
        await send(start)
        return await send({"type": "http.response.body", "body": body})


async def _wanted(page: Page, query: QueryParams) -> dict[str, str]:
    if page.route == "/jigsaw" and "room" in query and hosting.mode() != "closed":
        with suppress(Refused):  # the page itself says what is wrong
            if await LiveChallenge.find(query["room"]):  # a gift: nothing is said of what it holds
                page = page._replace(title="gift.title", description="gift.preview")
    return preview(page, language if (language := query.get("lang")) in LANGUAGES else "en")


def _attribute(text: str) -> bytes:
    return f'content="{html.escape(text)}"'.encode()
