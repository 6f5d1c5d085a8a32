"""`rxgames serve`: run the installed package as a Reflex app in production mode."""

import os
import runpy
import shutil
import socket
import sys
from pathlib import Path

from rxgames.site.health import check_settings
from rxgames.table import settings
from rxgames.table.links import network_addresses

_PACKAGE = Path(__file__).parents[1]


def serve(host: str, port: int) -> None:
    check_settings()
    _check_address(host, port)
    try:
        folder = _build_folder()
    except OSError as error:
        raise settings.BadSetting("RXGAMES_HOME", error) from None
    # These may be relative to the folder that we are about to leave.
    if (name := settings.database_setting()) != "RXGAMES_HOME":
        os.environ[name] = settings.database_url().render_as_string(False)
    os.environ["RXGAMES_HOME"] = str(settings.home())
    if pictures := settings.pictures():
        os.environ["RXGAMES_PICTURES"] = str(pictures)
    os.chdir(folder)
    if public := settings.public_url():
        os.environ.setdefault("REFLEX_API_URL", public)  # the socket is behind the same proxy
    for address in network_addresses(host):
        print(f"Once it runs, phones on this network can open http://{address}:{port}", flush=True)
    ports = ["--frontend-port", str(port), "--backend-port", str(port)]
    # Reflex runs in this very process, so that a signal to the command reaches the server.
    sys.argv = ["reflex", "run", "--env", "prod", "--backend-host", host, *ports]
    runpy.run_module("reflex", run_name="__main__")


def _check_address(host: str, port: int) -> None:
    """Check the address now, so that a mistake is reported before the slow build."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise settings.BadSetting(f"--host {host} --port {port}", error.strerror) from None


def _build_folder() -> Path:
    """Prepare a working folder for Reflex, which must not build in the installed package."""
    folder = settings.home() / "build"
    # A wheel carries the assets inside the package; a checkout has them beside it.
    assets = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
    shutil.rmtree(folder / "assets", ignore_errors=True)
    shutil.copytree(assets, folder / "assets", ignore=shutil.ignore_patterns("external"))
    config = "from rxgames.config import configure\n\nconfig = configure()\n"
    (folder / "rxconfig.py").write_text(config, encoding="utf-8")
    return folder
