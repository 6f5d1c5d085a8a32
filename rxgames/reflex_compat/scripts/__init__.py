"""The scripts that use Reflex's runtime, and the way in which any package publishes its own."""

import sys
from pathlib import Path

import reflex as rx


class Script(str):
    """The path by which a page imports a script."""

    def component(self) -> type[rx.Component]:
        """A base class for the React component that the script exports under the class's name."""

        class Exported(rx.Component):
            library = str(self)

            def __init_subclass__(cls) -> None:
                super().__init_subclass__()
                cls.tag = cls.__name__

        return Exported


def publish(module_file: str) -> dict[str, Script]:
    """Call with a module's `__file__`. Returns the scripts beside it, by their file names.

    The scripts are copied into the app's assets, under the package's own path, so they import each
    other as in the source. `rx.asset(shared=True)` would link them, which stock Windows refuses.
    """
    package: str = sys._getframe(1).f_globals["__package__"]
    paths = {}
    for script in Path(module_file).parent.glob("*.js*"):
        asset = "/".join(["external", *package.split("."), script.name])
        # A back end that runs alone may not be able to write files.
        if not rx.config.environment.REFLEX_BACKEND_ONLY.get():
            _copy(script, Path("assets", asset))
        paths[script.name] = Script(rx.asset(asset).importable_path)
    return paths


def _copy(script: Path, copy: Path) -> None:
    """An unchanged copy is left alone, because each write makes `reflex run` reload."""
    content = script.read_bytes()
    # An older release may have left a link here, and writing through it would change that release.
    if copy.is_symlink():
        copy.unlink(missing_ok=True)
    if not copy.is_file() or copy.read_bytes() != content:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(content)


SCRIPTS = publish(__file__)
