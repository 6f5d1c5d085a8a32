"""`rxgames serve`: run the installed package as a Reflex app in production mode."""

import os
import shutil
import sys
from pathlib import Path
from typing import NoReturn

from rxgames.table import settings

_PACKAGE = Path(__file__).parents[1]


def serve(host: str, port: int) -> NoReturn:
    os.environ["RXGAMES_HOME"] = str(settings.home())  # it may be relative to the folder we leave
    os.chdir(_build_folder())
    ports = ["--frontend-port", str(port), "--backend-port", str(port)]
    command = ["-m", "reflex", "run", "--env", "prod", "--backend-host", host, *ports]
    os.execv(sys.executable, [sys.executable, *command])


def _build_folder() -> Path:
    """Reflex builds in its working folder, which an installed package cannot be."""
    folder = settings.home() / "build"
    # A wheel carries the assets inside the package; a checkout has them beside it.
    assets = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
    shutil.rmtree(folder / "assets", ignore_errors=True)
    shutil.copytree(assets, folder / "assets", ignore=shutil.ignore_patterns("external"))
    config = "from rxgames.config import configure\n\nconfig = configure()\n"
    (folder / "rxconfig.py").write_text(config, encoding="utf-8")
    return folder
