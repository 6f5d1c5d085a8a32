"""What every request passes through: who may open a socket, and the headers of each response."""

import functools
import logging
import os
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rxgames.site import capacity

log = logging.getLogger(__name__)


class SecurityMiddleware:
    """`pages` are the site's routes. `origins` are allowed besides each request's own host."""

    def __init__(self, app: ASGIApp, *, pages: Collection[str], origins: Collection[str]) -> None:
        self._app, self._pages, self._origins = app, pages, origins
        self._headers = _security_headers(origins)
        if capacity.has_few_files():
            self._headers["Connection"] = "close"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and not self._is_own(Headers(scope=scope)):
            return await send({"type": "websocket.close", "code": 1008})
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if scope["path"] in self._pages:  # a page is a folder in the build; this avoids a redirect
            scope = {**scope, "path": scope["path"] + "/"}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("Cache-Control", _lifetime(scope["path"], message["status"]))
                headers.update(self._headers)
            await send(message)

        return await self._app(scope, receive, send_with_headers)

    def _is_own(self, headers: Headers) -> bool:
        """Browsers always send an origin with a socket; other programs may not."""
        origin, host = headers.get("origin"), headers.get("host")
        if origin is None or origin in self._origins or origin.partition("://")[2] == host:
            return True
        _report_refusal(origin[:200])
        return False


class HostsProxyMiddleware:
    """Takes the visitor's address from what the hosting service's own proxy added.

    Fly sets `Fly-Client-IP` itself, but any other proxy passes on the visitor's. Those add the
    address that they saw to the end of `X-Forwarded-For`, after whatever the visitor sent.
    `REFLEX_TRUSTED_PROXY_HOPS` outranks both, for sockets and for uploads.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._header = "fly-client-ip" if os.environ.get("FLY_APP_NAME") else "x-forwarded-for"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] in ("http", "websocket"):
            chain = ",".join(Headers(scope=scope).getlist(self._header))
            if address := chain.rpartition(",")[2].strip():
                scope = {**scope, "client": (address, 0)}
        await self._app(scope, receive, send)


@functools.lru_cache(100)  # a page tries again every few seconds, and one line is enough
def _report_refusal(origin: str) -> None:
    advice = "If that is this site's address, set RXGAMES_PUBLIC_URL to it and restart."
    log.warning("rxgames: refused a socket from a page at %r. %s", origin, advice)


def _security_headers(origins: Collection[str]) -> dict[str, str]:
    hosts = [urlsplit(origin) for origin in origins]
    own = " ".join(["'self'", *origins])
    sockets = " ".join(f"{host.scheme.replace('http', 'ws')}://{host.netloc}" for host in hosts)
    policy = [
        "default-src 'self'",
        "script-src 'self' 'unsafe-inline' 'unsafe-eval'",  # Reflex's runtime needs both
        "style-src 'self' 'unsafe-inline'",
        f"img-src {own} data: blob:",
        f"connect-src {own} {sockets} data: blob:",
        "font-src 'self' data:",
        "worker-src 'self' blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'self'",
    ]
    headers = {
        "Content-Security-Policy": "; ".join(policy),
        "X-Content-Type-Options": "nosniff",
        "X-Frame-Options": "SAMEORIGIN",
        "Referrer-Policy": "no-referrer",  # anyone who learns a game's address can open the game
        "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    }
    if any(host.scheme == "https" for host in hosts):
        headers["Strict-Transport-Security"] = "max-age=31536000"
    return headers


def _lifetime(path: str, status: int) -> str:
    if status < 400 and path.startswith("/assets/"):  # these have their hash in their name
        return "public, max-age=31536000, immutable"
    if status < 400 and path.startswith("/icons/"):
        return "public, max-age=3600"
    return "no-cache"
