"""`rxgames serve`: run the installed package as a Reflex app in production mode."""

import logging
import os
import runpy
import socket
import sys

from rxgames.site import build, startup
from rxgames.table import settings
from rxgames.table.links import network_addresses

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
        build.prepare(folder, then=sys.exit if build_only else lambda: None)
    except OSError as error:
        raise settings.BadSetting("RXGAMES_HOME", error) from None
    os.chdir(folder)
    for address in network_addresses(host):
        log.info("Once it runs, phones on this network can open http://%s:%d", address, port)
    ports = ["--frontend-port", str(port), "--backend-port", str(port)]
    # Reflex runs in this very process, so that a signal to the command reaches the server.
    sys.argv = ["reflex", "run", "--env", "prod", "--backend-host", host, *ports]
    runpy.run_module("reflex", run_name="__main__")


def _free_port(host: str, port: int) -> int:
    """Try the address now, so that a mistake is reported before the slow build. 0 is any port."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as server:
            return server.getsockname()[1]
    except OSError as error:
        raise settings.BadSetting(f"--host {host} --port {port}", error.strerror) from None
