"""Whose tables a database holds. Looking at them changes nothing in it."""

from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from rxgames.table import settings
from rxgames.table.storage.schema import metadata

POSTGRESQL_OPTIONS = {
    "connect_timeout": 4,
    "tcp_user_timeout": 4000,
    # A pooler may give each transaction another connection, which lacks our prepared statements.
    "prepare_threshold": None,
}

_USUAL_VERSION_TABLE = "alembic_version"
_OWN_VERSION_TABLE = "rxgames_version"

_FIRST_COLUMNS = {
    "games": {"id", "kind", "host", "status", "level", "ranked", "moved_on", "played_at"},
    "actions": {"game", "number", "version", "body"},
}
"""Every release has made these. The names of the tables alone could be any app's."""

# A table outside the search path is named with its schema. An extension's tables are no app's.
_POSTGRESQL_TABLES = """
SELECT c.oid::regclass::text FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relkind IN ('r', 'p', 'f', 'v', 'm') AND n.nspname !~ '^(pg_|information_schema$)'
AND NOT EXISTS (
    SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e'
)
"""


def writable_url() -> sa.URL:
    """The database's address. Raises BadSetting if the database has someone else's tables.

    An operator who names a database with `RXGAMES_DATABASE_URL` means that one, whatever it holds.
    """
    url, setting = settings.database_url(), settings.database_setting()
    if setting == "RXGAMES_DATABASE_URL":
        return url
    try:
        if engine := _reader(url):
            with engine.connect() as db:
                _refuse_if_shared(db, setting)
    except (DBAPIError, OSError) as error:
        raise settings.BadSetting(setting, getattr(error, "orig", error)) from None
    return url


def version_table(db: sa.Connection) -> str:
    """Where Alembic notes our migrations. Beside another app, the usual table is left to it."""
    tables = _tables(db)
    is_usual = not tables or (_OWN_VERSION_TABLE not in tables and _has_our_games(db, tables))
    return _USUAL_VERSION_TABLE if is_usual else _OWN_VERSION_TABLE


def _refuse_if_shared(db: sa.Connection, setting: str) -> None:
    others = _tables(db)
    if _has_our_games(db, others):
        others -= {*metadata.tables, version_table(db)}
        advice = "It has this site's games too. To go on with them, name it in RXGAMES_DATABASE_URL"
    else:
        advice = "Set RXGAMES_DATABASE_URL to a database for this site"
        advice += ", or unset DATABASE_URL" * (setting == "DATABASE_URL")
    if others:
        names = ", ".join(sorted(others)[:3]) + ", ..." * (len(others) > 3)
        problem = f"the database has another app's tables ({names}), so it was left alone"
        raise settings.BadSetting(setting, f"{problem}. {advice}")


def _reader(url: sa.URL) -> sa.Engine | None:
    """An engine that sets no pragma, or None for a SQLite file that does not exist yet."""
    if url.get_backend_name() != "sqlite":
        return sa.create_engine(url, poolclass=sa.NullPool, connect_args=POSTGRESQL_OPTIONS)
    file = Path(url.database or "")
    if not file.exists():
        return None
    # A connection that may write would move a log that it finds into the file. Where there is no
    # log, a read-only connection would make one and leave it behind.
    has_log = any(Path(f"{file}-{log}").exists() for log in ("wal", "journal"))
    query = {"uri": "true", "mode": "ro" if has_log else "rw"}
    return sa.create_engine(url.set(database=file.as_uri(), query=query), poolclass=sa.NullPool)


def _tables(db: sa.Connection) -> set[str]:
    if db.dialect.name == "sqlite":
        return {*sa.inspect(db).get_table_names(), *sa.inspect(db).get_view_names()}
    return set(db.scalars(sa.text(_POSTGRESQL_TABLES)))


def _has_our_games(db: sa.Connection, tables: set[str]) -> bool:
    return all(
        table in tables and columns <= {one["name"] for one in sa.inspect(db).get_columns(table)}
        for table, columns in _FIRST_COLUMNS.items()
    )
