"""The settings, read from the environment."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The folder for the database and for the build that `rxgames serve` makes."""
    folder = os.environ.get("RXGAMES_HOME") or platformdirs.user_data_dir("rxgames", False)
    return Path(folder).expanduser().resolve()


def database_url() -> str:
    return os.environ.get("RXGAMES_DATABASE_URL") or f"sqlite:///{home() / 'rxgames.db'}"


def public_url() -> str:
    """Where visitors find the site, if that is not where it listens."""
    return os.environ.get("RXGAMES_PUBLIC_URL", "").rstrip("/")


def redis_url() -> str:
    return os.environ.get("REFLEX_REDIS_URL", "")
