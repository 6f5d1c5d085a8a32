"""What every HTTP response passes through."""

from collections.abc import Collection

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send


def served_well(app: ASGIApp, *, routes: Collection[str]) -> ASGIApp:
    """Serves pages without a redirect, and lets browsers keep what cannot change."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        if scope["path"] in routes:  # each page is a folder in the build
            scope = {**scope, "path": scope["path"] + "/"}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("Cache-Control", _lifetime(scope["path"], message["status"]))
            await send(message)

        return await app(scope, receive, send_with_headers)

    return serve


def _lifetime(path: str, status: int) -> str:
    if status < 400 and path.startswith("/assets/"):  # these have their hash in their name
        return "public, max-age=31536000, immutable"
    if status < 400 and path.startswith("/icons/"):
        return "public, max-age=3600"
    return "no-cache"
