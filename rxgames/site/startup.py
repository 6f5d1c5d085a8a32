"""What the site checks before it starts, and what each worker tells the operator."""

import functools
import logging
import os

import redis
from PIL import features
from sqlalchemy.exc import DBAPIError

from rxgames import __version__
from rxgames.site import health, hosting, logs
from rxgames.table import settings
from rxgames.table.storage.database import cause, database
from rxgames.table.workers import machine
from rxgames.table.workers.child import end_with_parent

log = logging.getLogger(__name__)


@functools.cache
def prepare(*, in_production: bool) -> None:
    """Runs once, although `serve` asks for it and Reflex then loads its configuration twice."""
    if in_production:
        logs.set_up()
    check_settings()


def check_settings() -> None:
    """Raises BadSetting for the first setting that is malformed or names something unreachable."""
    settings.public_url()
    settings.proxy_hops()
    settings.is_demo()
    machine.memory()
    settings.time_zone()
    if os.environ.get("RXGAMES_PICTURES") and not (pictures := settings.pictures()).is_dir():
        raise settings.BadSetting("RXGAMES_PICTURES", f"{pictures} is not a folder")
    machine.workers()
    try:
        health.ping_redis()
    except (redis.RedisError, ValueError) as error:
        raise settings.BadSetting("REFLEX_REDIS_URL", error) from None
    if hosting.mode() != "closed" and (file := database().file):
        try:
            with database().engine.connect() as db:
                file.rewrite_once(db)  # now, while nobody is playing
        except DBAPIError as error:
            log.warning("The database file could not be rewritten: %s", cause(error))


def start_worker() -> None:
    backend, zone = settings.database_url().get_backend_name(), settings.time_zone()
    log.info("rxgames %s starts a worker, with %s and the days of %s", __version__, backend, zone)
    if warning := hosting.database_warning():
        log.error("%s", warning)
    if not features.check("avif"):
        log.error("The jigsaw's built-in pictures need a Pillow that reads AVIF, as PyPI's does")
    end_with_parent()  # otherwise the worker would hold the port after its main process is killed
