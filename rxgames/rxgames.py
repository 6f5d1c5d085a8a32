"""The app: its pages and routes."""

import functools
import logging
from pathlib import Path

import reflex as rx
from reflex.event import EventSpec
from starlette.applications import Starlette

from rxgames.site.games import PAGES, ROUTES
from rxgames.site.http import served_well
from rxgames.site.lobby import LOBBY, MISSING
from rxgames.table.guard import Guard
from rxgames.table.lifespan import lifespan
from rxgames.table.profile import profile_button
from rxgames.ui.frame import framed, head, trouble
from rxgames.ui.language import t
from rxgames.ui.words import say


def _report(exception: Exception) -> EventSpec:
    logging.getLogger(__name__).error("An event failed", exc_info=exception)
    return trouble()


app = rx.App(
    stylesheets=sorted(f"/styles/{sheet.name}" for sheet in Path("assets/styles").glob("*.css")),
    reset_style=False,
    head_components=head(),
    toaster=None,
    api_transformer=[
        Starlette(routes=ROUTES),
        functools.partial(served_well, routes={page.route for page in PAGES}),
    ],
    backend_exception_handler=_report,
)
del app.app_wraps[5, "Overlay"]  # the frame has its own banner for a lost connection
app.add_middleware(Guard())
app.register_lifespan_task(lifespan)

for page in (LOBBY, *PAGES, MISSING):
    app.add_page(
        framed(page, PAGES, profile_button),
        route=page.route,
        title=f"{t(page.title)} · rxgames",
        description=say(page.description).en,
        on_load=list(page.on_load),
    )
