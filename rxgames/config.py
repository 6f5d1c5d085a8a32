"""Reflex's configuration, the same in a checkout and under `rxgames serve`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import reflex as rx

from rxgames.reflex_compat.export import change_backend_archive, is_deploying, say_after_deploy
from rxgames.reflex_compat.server import compile_in_another_process, reload_on, set_server_options
from rxgames.site import capacity, hosting, startup

_DEVELOPMENT_FOLDERS = ("tests", "benchmarks", "docs", "dist", "examples", "tools")


def configure() -> rx.Config:
    if sys.argv[1:2] == ["run"]:  # a build or an export needs no database
        startup.prepare(in_production="prod" in sys.argv)
        capacity.raise_file_limit()
        set_server_options(**capacity.server_options())
        if hosting.deployment().hosted:  # Reflex would count the cores of the host's whole machine
            os.environ.setdefault("GRANIAN_WORKERS", "1")
        compile_in_another_process()
        reload_on("toml")  # the texts
    _use_bundled_node()
    change_backend_archive(_not_for_the_server, _for_the_server)
    # A host starts the back end alone, in a container and with no address to listen on.
    is_alone = "--backend-only" in sys.argv or rx.config.environment.REFLEX_BACKEND_ONLY.get()
    return rx.Config(
        app_name="rxgames",
        app_module_import="rxgames.rxgames",
        backend_host="0.0.0.0" if is_alone else "127.0.0.1",
        # A State is only a cache of the log, so nothing is gained by writing it to disk or Redis.
        state_manager_mode=rx.constants.StateManagerMode.MEMORY,
        frontend_packages=["pretendard@1.3.9"],
        telemetry_enabled=False,
        show_built_with_reflex=False,
        disable_plugins=[rx.plugins.SitemapPlugin],
    )


def _use_bundled_node() -> None:
    """Build with the Node that pip installed, so that Reflex downloads no tools of its own."""
    scripts = str(Path(sys.executable).parent)
    if not os.environ.get("PATH", "").startswith(scripts + os.pathsep):
        os.environ["PATH"] = scripts + os.pathsep + os.environ.get("PATH", "")
    os.environ.setdefault("REFLEX_USE_NPM", "1")
    os.environ.setdefault("REFLEX_CHECK_LATEST_VERSION", "false")
    if "NPM_CONFIG_REGISTRY" not in os.environ and (npm := shutil.which("npm")):
        # Left unset, Reflex probes mirrors instead of using the registry that npm is set up for.
        asked = subprocess.run([npm, "config", "get", "registry"], capture_output=True, text=True)
        if asked.returncode == 0:
            os.environ["NPM_CONFIG_REGISTRY"] = asked.stdout.strip()


def _not_for_the_server() -> list[Path]:
    """What to keep out of `reflex export` and `reflex deploy`, which zip the whole folder."""
    return [*map(Path, _DEVELOPMENT_FOLDERS), *Path().rglob("*.db-*")]


def _for_the_server() -> dict[str, bytes]:
    if is_deploying():
        say_after_deploy(hosting.advice_after_deploy)
    return hosting.record(rx.config.get_config().deploy_url, hosted=is_deploying())
