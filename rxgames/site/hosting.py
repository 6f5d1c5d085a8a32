"""What a back end knows about the place that it was exported or deployed to.

`reflex deploy` learns the front end's address on the operator's machine, and does not tell the
back end. So the address travels in a file of the back end's archive.
"""

import functools
import os
from pathlib import Path
from urllib.parse import urlsplit

import msgspec

from rxgames.table import settings

RECORD = "deployment.json"

_WARNING = """\
{rule}
rxgames: THIS SITE HAS NO DATABASE. ITS GAMES WILL BE LOST.
Games, players and photos are on the host's disk, which is wiped at every
restart and whenever the site is idle. Give the app a PostgreSQL database:
the host's own arrives as DATABASE_URL, and any other is set with
  reflex deploy --env RXGAMES_DATABASE_URL=postgresql://...
{rule}""".format(rule="!" * 75)


class Deployment(msgspec.Struct, frozen=True):
    frontend: str = ""
    """The origin of the pages, if the export knew it."""
    hosted: bool = False
    """Whether `reflex deploy` sent this back end to Reflex's hosting service."""


@functools.cache
def deployment() -> Deployment:
    if not Path(RECORD).is_file():
        return Deployment()
    return msgspec.json.decode(Path(RECORD).read_bytes(), type=Deployment)


def record(frontend_url: str | None, hosted: bool) -> dict[str, bytes]:
    """The file to add to the back end's archive."""
    return {RECORD: msgspec.json.encode(Deployment(public_origin(frontend_url), hosted))}


def public_origin(url: str | None) -> str:
    """The origin of an address, or "" for Reflex's default, which only this computer can open.

    >>> public_origin("https://Games.example/"), public_origin("http://localhost:3000")
    ('https://games.example', '')
    """
    parts = urlsplit((url or "").lower())
    return "" if parts.hostname in (None, "localhost") else f"{parts.scheme}://{parts.netloc}"


def loses_games() -> bool:
    """Whether games are stored on a hosting service's temporary disk, as no database is set."""
    return deployment().hosted and not os.environ.get(settings.database_setting())


def database_warning() -> str:
    """What the operator must know about where games are kept, if anything."""
    if loses_games():
        return _WARNING
    if settings.database_setting() == "DATABASE_URL" and settings.default_database().is_file():
        return (
            f"rxgames: DATABASE_URL is set, so the games in {settings.default_database()} are not"
            " shown. To use that file, set RXGAMES_DATABASE_URL to sqlite:/// and its path."
        )
    return ""
