"""The app: its pages and routes."""

import functools
import logging
from pathlib import Path

import reflex as rx
from redis import RedisError
from reflex.event import EventSpec
from starlette.applications import Starlette

from rxgames.reflex_compat import app as compat
from rxgames.site import hosting, no_database
from rxgames.site.http import HostsProxyMiddleware, SecurityMiddleware
from rxgames.site.pages import EVERY_PAGE, INNER_PAGES, MENU
from rxgames.site.previews import PreviewMiddleware, preview
from rxgames.site.routes import ROUTES
from rxgames.site.startup import start_worker
from rxgames.table import settings
from rxgames.table.components.behaviour import offline_banners
from rxgames.table.live.tab import STATE_SECONDS
from rxgames.table.profile import profile_button
from rxgames.table.web.guard import Guard
from rxgames.table.web.lifespan import lifespan
from rxgames.ui.events import trouble
from rxgames.ui.frame import crash_page, framed, head
from rxgames.ui.language import t
from rxgames.ui.words import say

log = logging.getLogger(__name__)


def _report(exception: Exception) -> EventSpec:
    if isinstance(exception, RedisError):
        log.error("An event failed: %r", exception)
    else:
        log.error("An event failed", exc_info=exception)
    return trouble()


_config = rx.config.get_config()
_deployment = hosting.deployment()
_known_as = (settings.public_url(), _deployment.frontend, _config.deploy_url, _config.api_url)
_origins = sorted({url.rstrip("/") for url in _known_as if url})
_config.cors_allowed_origins = _origins
_public = settings.public_url() or hosting.public_origin(_config.deploy_url)
_is_closed = hosting.mode() == "closed"

app = rx.App(
    stylesheets=sorted(f"/styles/{sheet.name}" for sheet in Path("assets/styles").glob("*.css")),
    reset_style=False,
    head_components=head(),
    toaster=None,
    api_transformer=[
        Starlette(routes=no_database.refused(ROUTES) if _is_closed else ROUTES),
        functools.partial(PreviewMiddleware, pages=EVERY_PAGE),
        functools.partial(
            SecurityMiddleware, pages={page.route for page in INNER_PAGES}, origins=_origins
        ),
        *([HostsProxyMiddleware] if _deployment.hosted else []),
    ],
    backend_exception_handler=_report,
)
compat.replace_overlay(app, offline_banners)
compat.replace_crash_page(app, crash_page)
compat.skip_origin_check(app)  # the SecurityMiddleware checks the origin of every socket
compat.expire_states_after(app, STATE_SECONDS)  # an open game renews its own
compat.answer(app, "are_you_there", lambda *_: True)
if _is_closed:
    app.add_middleware(no_database.DropEvents())
else:
    app.add_middleware(Guard())
    app.register_lifespan_task(lifespan)
app.register_lifespan_task(start_worker)

for page in EVERY_PAGE:
    app.add_page(
        no_database.if_open(framed(page, MENU, profile_button)),
        route=page.route,
        title=f"{t(page.title)} · rxgames",
        description=say(page.description).en,
        image=f"{_public}/preview.png",
        meta=[{"property": name, "content": text} for name, text in preview(page).items()],
        on_load=list(page.on_load),
    )
