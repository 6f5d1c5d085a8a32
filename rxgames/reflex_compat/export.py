"""What `reflex export` and `reflex deploy` put into the back end's archive, and what they say."""

import functools
import inspect
import zipfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import click
from reflex.utils import build
from reflex.utils.exec import get_compile_context
from reflex_base.constants import CompileContext, ComponentName


def change_backend_archive(
    unwanted: Callable[[], Iterable[Path]], added: Callable[[], Mapping[str, bytes]]
) -> None:
    """Exclude some paths and add files, for which Reflex has no setting."""
    zip_app = inspect.unwrap(build.zip_app)

    @functools.wraps(zip_app)
    def changed(*, backend_excluded_dirs: tuple[Path, ...] = (), **options: Any) -> None:
        files = added() if options.get("backend", True) else {}
        left_out = (*backend_excluded_dirs, *unwanted(), *map(Path, files))
        zip_app(backend_excluded_dirs=left_out, **options)
        if files:
            path = Path(options.get("zip_dest_dir") or ".") / ComponentName.BACKEND.zip()
            with zipfile.ZipFile(path, "a") as archive:
                for name, data in files.items():
                    entry = zipfile.ZipInfo(name)
                    entry.external_attr = 0o644 << 16  # or only whoever unpacks it could read it
                    archive.writestr(entry, data)

    build.zip_app = changed


def is_deploying() -> bool:
    """Whether this process is `reflex deploy`."""
    return get_compile_context() == CompileContext.DEPLOY


def say_after_deploy(advice: Callable[[Mapping[str, str]], str]) -> None:
    """Make `reflex deploy` end with a text. `advice` gets the settings of the command's `--env`."""
    command = click.get_current_context()
    if text := advice(dict(setting.partition("=")[::2] for setting in command.params["env"])):
        command.call_on_close(lambda: click.echo(f"\n{text}"))
