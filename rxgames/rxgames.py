"""The app: its pages and routes."""

import functools
import logging
from pathlib import Path

import reflex as rx
from redis import RedisError
from reflex.event import EventSpec
from starlette.applications import Starlette
from starlette.routing import Route

from rxgames.site.games import PAGES, ROUTES
from rxgames.site.health import healthz
from rxgames.site.http import Gate
from rxgames.site.lobby import LOBBY, MISSING
from rxgames.site.records.page import RECORDS
from rxgames.table import settings
from rxgames.table.guard import Guard
from rxgames.table.lifespan import lifespan
from rxgames.table.profile import profile_button
from rxgames.ui.frame import framed, head, trouble
from rxgames.ui.language import t
from rxgames.ui.words import say

_MENU = [*PAGES, RECORDS]

log = logging.getLogger(__name__)


def _report(exception: Exception) -> EventSpec:
    expected = isinstance(exception, RedisError)
    log.error("An event failed: %r", exception, exc_info=None if expected else exception)
    return trouble()


_config = rx.config.get_config()
_known_as = (settings.public_url(), _config.deploy_url, _config.api_url)
_origins = sorted({url.rstrip("/") for url in _known_as if url})
_config.cors_allowed_origins = _origins

app = rx.App(
    stylesheets=sorted(f"/styles/{sheet.name}" for sheet in Path("assets/styles").glob("*.css")),
    reset_style=False,
    head_components=head(),
    toaster=None,
    api_transformer=[
        Starlette(routes=[Route("/healthz", healthz), *ROUTES]),
        functools.partial(Gate, pages={page.route for page in _MENU}, origins=_origins),
    ],
    backend_exception_handler=_report,
)
del app.app_wraps[5, "Overlay"]  # the frame has its own banner for a lost connection
assert app.sio
app.sio.eio.cors_allowed_origins = []  # the Gate checks the origin of every socket
app.add_middleware(Guard())
app.register_lifespan_task(lifespan)

for page in (LOBBY, *_MENU, MISSING):
    app.add_page(
        framed(page, _MENU, profile_button),
        route=page.route,
        title=f"{t(page.title)} · rxgames",
        description=say(page.description).en,
        image=f"{settings.public_url()}/preview.png",
        meta=[
            {"property": "og:title", "content": f"{say(page.title).en} · rxgames"},
            {"property": "og:description", "content": say(page.description).en},
        ],
        on_load=list(page.on_load),
    )
