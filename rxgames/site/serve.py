"""`rxgames serve`: run the installed package as a Reflex app, which is built only if it changed."""

import hashlib
import importlib.metadata
import logging
import os
import runpy
import shutil
import socket
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from rxgames.reflex_compat.server import build_and, skip_the_build
from rxgames.site import startup
from rxgames.table import settings
from rxgames.table.links import network_addresses

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the assets inside the package; a checkout has them beside it.
_ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
_MADE_BY_RUNNING = {"__pycache__", "external"}
_ONLY_FOR_THE_BACK_END = ("REFLEX_REDIS_", "REFLEX_TRUSTED_", "REFLEX_BACKEND_", "REFLEX_OPLOCK_")
_CONFIG = "from rxgames.config import configure\n\nconfig = configure()\n"

log = logging.getLogger(__name__)


def serve(host: str, port: int, *, build_only: bool = False) -> None:
    startup.prepare(in_production=True)
    port = _free_port(host, 0 if build_only else port)  # Reflex wants one even for a build
    # These may be relative to the folder that we are about to leave.
    if (name := settings.database_setting()) != "RXGAMES_HOME":
        os.environ[name] = settings.database_url().render_as_string(False)
    os.environ["RXGAMES_HOME"] = str(settings.home())
    if os.environ.get("RXGAMES_PICTURES"):
        os.environ["RXGAMES_PICTURES"] = str(settings.pictures())
    folder = settings.home() / "build"  # Reflex must not build in the installed package
    try:
        _prepare_build(folder, then=sys.exit if build_only else lambda: None)
    except OSError as error:
        raise settings.BadSetting("RXGAMES_HOME", error) from None
    os.chdir(folder)
    for address in network_addresses(host):
        log.info("Once it runs, phones on this network can open http://%s:%d", address, port)
    ports = ["--frontend-port", str(port), "--backend-port", str(port)]
    # Reflex runs in this very process, so that a signal to the command reaches the server.
    sys.argv = ["reflex", "run", "--env", "prod", "--backend-host", host, *ports]
    runpy.run_module("reflex", run_name="__main__")


def _prepare_build(folder: Path, then: Callable[[], None]) -> None:
    """Have Reflex's next run build only if something has changed. Call `then` once it is built."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "building.lock")  # sites that share the folder wait for one build
    lock.acquire()
    stamp, wanted = folder / ".web" / "build" / "made-from", fingerprint()
    if stamp.is_file() and stamp.read_text() == wanted:
        lock.release()
        skip_the_build()
        return then()

    def finish() -> None:
        stamp.write_text(wanted)
        lock.release()
        then()

    log.info("Building the pages, which takes about a minute")
    stamp.unlink(missing_ok=True)
    shutil.rmtree(folder / "assets", ignore_errors=True)
    shutil.copytree(_ASSETS, folder / "assets", ignore=shutil.ignore_patterns(*_MADE_BY_RUNNING))
    (folder / "rxconfig.py").write_text(_CONFIG, encoding="utf-8")
    return build_and(finish)


def fingerprint() -> str:
    """A digest of all that goes into the pages: our files, Reflex's release and some settings."""
    built_in = {
        name: value
        for name, value in os.environ.items()
        if name.startswith(("REFLEX_", "VITE_")) and not name.startswith(_ONLY_FOR_THE_BACK_END)
    }
    given = importlib.metadata.version("reflex"), settings.public_url(), sorted(built_in.items())
    digest = hashlib.sha256(repr(given).encode())
    for root in (_PACKAGE, _ASSETS):
        for file in sorted(root.rglob("*")):
            name = file.relative_to(root)
            if _MADE_BY_RUNNING.isdisjoint(name.parts) and file.is_file():
                digest.update(os.fsencode(name) + file.read_bytes())
    return digest.hexdigest()


def _free_port(host: str, port: int) -> int:
    """Try the address now, so that a mistake is reported before the slow build. 0 is any port."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as server:
            return server.getsockname()[1]
    except OSError as error:
        raise settings.BadSetting(f"--host {host} --port {port}", error.strerror) from None
