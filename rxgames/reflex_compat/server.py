"""The server that `reflex run` starts."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

import granian
import granian.log
import granian.server
from reflex import reflex as commands
from reflex.utils import build, prerequisites
from reflex.utils import exec as running
from reflex_base.utils import console
from reflex_base.utils import log as reflex_log

_HOSTS_NAME = "endpoint.hostname = frontend_hostname;"
_DROPPED_PORT = 'endpoint.port = "";'
_PAGES_PORT = "endpoint.port = window.location.port;"
_ADVICE = "`uv run reflex run`"  # for someone who has just begun an app of their own

log = logging.getLogger(__name__)


def set_server_options(**options: Any) -> None:
    """Give Granian options that Reflex does not pass on. Call this before Reflex makes it."""

    class Server(granian.Granian):  # pyright: ignore[reportGeneralTypeIssues]
        def __init__(self, *arguments: Any, **given: Any) -> None:
            super().__init__(*arguments, **options | given)

    granian.server.Server = Server


def reload_on(extension: str) -> None:
    """In development, reload when such a file changes, although Reflex would ignore it."""
    patterns = running.HOTRELOAD_IGNORE_PATTERNS
    running.HOTRELOAD_IGNORE_PATTERNS = tuple(one for one in patterns if extension not in one)


def compile_in_another_process() -> None:
    """Compile in a separate process. Otherwise the serving process would keep 100 MB more."""
    compile_app = commands._compile_app
    commands._compile_app = lambda **_options: compile_app(avoid_dirty_check=True)


def skip_the_build() -> None:
    """Serve the pages that an earlier run has built."""
    commands._compile_app = lambda **_options: None
    build.setup_frontend_prod = lambda root: None


def build_and(then: Callable[[], None]) -> None:
    """Have Reflex build pages that connect to their own port, and call `then` afterwards."""
    make = build.setup_frontend_prod

    def patched(root: Path) -> None:
        _connect_to_the_pages_port()
        make(root)
        then()

    build.setup_frontend_prod = patched


def _connect_to_the_pages_port() -> None:
    """Reflex builds the server's port into the pages, and drops it over HTTPS."""
    script = prerequisites.get_web_dir() / "utils" / "state.js"
    text = script.read_text(encoding="utf-8")
    if _DROPPED_PORT in text:
        text = text.replace(_DROPPED_PORT, "").replace(_HOSTS_NAME, _HOSTS_NAME + _PAGES_PORT)
        script.write_text(text, encoding="utf-8")


def log_through(handler: logging.Handler, formatter: type[logging.Formatter]) -> None:
    """Have Reflex and Granian write their lines as we do, and leave out Reflex's banners."""
    logging.getLogger("reflex").handlers.clear()
    handler.addFilter(lambda record: _ADVICE not in str(record.msg))
    reflex_log._console_handler = lambda: handler  # pyright: ignore[reportAttributeAccessIssue]
    reflex_log.configure()
    granian.log.LOGGING_CONFIG["formatters"]["generic"] = {"()": formatter}
    console.rule = lambda title, **_options: None
    running.notify_frontend = lambda url, backend_present: log.info("App running at: %s/", url)
