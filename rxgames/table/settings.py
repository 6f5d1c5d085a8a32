"""The settings, read from the environment. A wrong one raises BadSetting."""

import importlib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import platformdirs

if TYPE_CHECKING:
    import sqlalchemy as sa

_ORIGIN = re.compile(r"\w+://([\w.-]+|\[[\w:.]+\])(:\d+)?", re.ASCII)


class BadSetting(SystemExit):
    """Ends the program with one line, which names the setting."""

    def __init__(self, name: str, problem: object) -> None:
        super().__init__(f"rxgames: {name}: {str(problem).strip().splitlines()[0]}")


def home() -> Path:
    """The folder for the database and for the build that `rxgames serve` makes."""
    folder = os.environ.get("RXGAMES_HOME") or platformdirs.user_data_dir("rxgames", False)
    return Path(folder).expanduser().resolve()


def default_database() -> Path:
    return home() / "rxgames.db"


def database_url() -> "sa.URL":
    import sqlalchemy as sa  # only here, because the pool's processes load this module too
    from sqlalchemy.exc import ArgumentError

    name = database_setting()
    if name == "RXGAMES_HOME":
        return sa.URL.create("sqlite", database=str(default_database()))
    text = os.environ[name]
    try:
        url = sa.make_url(text.encode().decode())  # the environment may hold any bytes
    except (ArgumentError, ValueError):
        url = sa.URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        try:
            importlib.import_module("psycopg")
        except ImportError:  # on Windows on ARM, it comes without PostgreSQL's own library
            raise BadSetting(name, "PostgreSQL needs its client library, libpq") from None
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return url.set(drivername="sqlite", database=str(Path(url.database).resolve()))
    raise BadSetting(name, "expected sqlite:///FILE or postgresql://HOST/NAME")


def database_setting() -> str:
    """The name of the setting that decides where the database is."""
    return next(filter(os.environ.get, ("RXGAMES_DATABASE_URL", "DATABASE_URL")), "RXGAMES_HOME")


def is_demo() -> bool:
    """Whether a hosted site may run on a disk that does not last."""
    text = os.environ.get("RXGAMES_DEMO", "")
    if text not in ("", "0", "1"):
        raise BadSetting("RXGAMES_DEMO", "expected 1 or 0")
    return text == "1"


def public_url() -> str:
    """The origin at which visitors find the site, if that is not where it listens."""
    name = "RXGAMES_PUBLIC_URL"
    url = _url(name, ("http", "https"), "https://HOST").rstrip("/")
    # This is checked strictly, because the value goes into the headers of every response.
    if url and not _ORIGIN.fullmatch(url):
        raise BadSetting(name, "expected a scheme and a host in ASCII, with no path after them")
    return url.lower()


def pictures() -> Path:
    """The folder of the jigsaw's gallery. The default one need not exist."""
    return Path(os.environ.get("RXGAMES_PICTURES") or home() / "pictures").expanduser().resolve()


def time_zone() -> ZoneInfo:
    """Where the site's day begins."""
    name = "RXGAMES_TIME_ZONE"
    try:
        return ZoneInfo(os.environ.get(name, "").strip() or "UTC")
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise BadSetting(name, "expected a zone's name, such as Asia/Seoul") from None


def redis_url() -> str:
    return _url("REFLEX_REDIS_URL", ("redis", "rediss", "unix"), "redis://HOST:PORT")


def proxy_hops() -> int:
    """How many proxies in front of the site add to `X-Forwarded-For`."""
    return number("REFLEX_TRUSTED_PROXY_HOPS", least=0)


def number(name: str, least: int = 1) -> int:
    """A setting that is a whole number, or 0 if it is not set."""
    text = os.environ.get(name, "").strip()
    if text and not (text.isascii() and text.isdigit() and int(text) >= least):
        raise BadSetting(name, f"expected a whole number, {least} or more")
    return int(text or 0)


def _url(name: str, schemes: tuple[str, ...], form: str) -> str:
    text = os.environ.get(name, "")
    with suppress(ValueError):
        parts = urlsplit(text)
        if not text or (parts.scheme in schemes and (parts.hostname or parts.scheme == "unix")):
            _ = parts.port  # raises unless it is a number
            return text
    raise BadSetting(name, f"expected {form}")
