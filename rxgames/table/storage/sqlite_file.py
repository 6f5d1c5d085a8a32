"""The SQLite file: who may read it, how it is written and shrunk, and its write-ahead log.

Before 3.51.3, SQLite can corrupt a file if a checkpoint begins when the whole log has been copied
already, while another connection starts the log again (the "WAL-reset bug"). So SQLite makes no
checkpoints by itself here. Ours take turns, across processes, and each begins with a write. The log
then holds something that has not been copied, and nobody can start it again.
"""

import shutil
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

import filelock
import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

OWNER_ONLY = 0o600

_LOG_BYTES = 4 * 2**20
_LOOK_EVERY_SECONDS = 0.1
_APPLICATION_ID = 0x7278_6761
_INCREMENTAL = 2
_PAGES_AT_A_TIME = 256
_REWRITTEN = 1
"""The `user_version` of a file that can shrink, and that holds no remains of deleted rows."""


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.has_deleted = False
        """Whether the log may still hold something that was deleted."""
        self._log = Path(f"{path}-wal")
        self._looked_at = 0.0
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(OWNER_ONLY)
        for file in (path, self._log, Path(f"{path}-shm")):
            with suppress(FileNotFoundError, PermissionError):  # only its owner can change that
                file.chmod(OWNER_ONLY)

    def tend_log(self, db: sa.Connection) -> None:
        """Call this after a query. If it fails, as on a full disk, a later call tries again."""
        if (now := time.monotonic()) - self._looked_at > _LOOK_EVERY_SECONDS:
            self._looked_at = now
            with suppress(DBAPIError, OSError):
                if self.has_deleted:
                    self.empty_log(db)
                elif self._log.stat().st_size > _LOG_BYTES:
                    self._checkpoint(db, "PASSIVE")

    def empty_log(self, db: sa.Connection) -> bool:
        """False if someone is still using the log. It is then emptied after a later query."""
        self.has_deleted = False
        emptied = False
        try:
            emptied = self._checkpoint(db, "TRUNCATE")
        finally:
            self.has_deleted |= not emptied
        return emptied

    def shrink(self, db: sa.Connection) -> bool:
        """Give some free pages back to the disk. False if few are free: new games use those."""
        is_worth_it = pragma(db, "freelist_count") >= _PAGES_AT_A_TIME
        if not (is_worth_it and pragma(db, "auto_vacuum") == _INCREMENTAL):
            return False
        # Python's driver ends this pragma after its first page, unless it is run as a script.
        script = f"PRAGMA incremental_vacuum({_PAGES_AT_A_TIME})"
        try:
            db.connection.cursor().executescript(script)
        except sqlite3.Error as error:
            raise DBAPIError(script, None, error) from error
        return True

    def rewrite_once(self, db: sa.Connection) -> bool:
        """Rewrite a file that may hold remains of deleted rows, or cannot shrink.

        This blocks writes. False if the disk has no room for it.
        """
        if pragma(db, "user_version") < _REWRITTEN:
            pages = pragma(db, "page_count") - pragma(db, "freelist_count")
            # SQLite makes a copy, and then passes that through the write-ahead log.
            if shutil.disk_usage(self.path.parent).free < 2.2 * pages * pragma(db, "page_size"):
                return False
            db.exec_driver_sql("PRAGMA auto_vacuum=INCREMENTAL")
            db.exec_driver_sql("VACUUM")
            db.exec_driver_sql(f"PRAGMA user_version={_REWRITTEN}")
        self.empty_log(db)
        return True

    def _checkpoint(self, db: sa.Connection, mode: str) -> bool:
        turn = filelock.FileLock(f"{self.path}-lock", timeout=0, mode=OWNER_ONLY)
        with suppress(filelock.Timeout), turn:
            usual = pragma(db, "busy_timeout")
            db.exec_driver_sql(f"PRAGMA application_id={_APPLICATION_ID}")  # the write
            pragma(db, "busy_timeout=20")  # moves wait while a checkpoint waits for readers
            try:
                return not pragma(db, f"wal_checkpoint({mode})")
            finally:
                pragma(db, f"busy_timeout={usual}")
        return False


def tune(connection: sqlite3.Connection, _record: object) -> None:
    for setting in (
        "synchronous=FULL",
        "fullfsync=ON",  # on macOS, a plain sync stops at the disk's own cache
        "secure_delete=ON",
        "foreign_keys=ON",
        "wal_autocheckpoint=0",
        f"journal_size_limit={_LOG_BYTES}",
    ):
        connection.execute(f"PRAGMA {setting}")
    # Switching to WAL fails at once if the file is locked. That is harmless, because the worker
    # that holds the lock is making the same switch.
    with suppress(sqlite3.OperationalError):
        if connection.execute("PRAGMA page_count").fetchone() == (0,):
            connection.execute("PRAGMA auto_vacuum=INCREMENTAL")  # so that the file can shrink
        connection.execute("PRAGMA journal_mode=WAL")


def pragma(db: sa.Connection, text: str) -> int:
    return db.exec_driver_sql(f"PRAGMA {text}").scalar_one()
