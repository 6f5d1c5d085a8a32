import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from rxgames.table import settings
from rxgames.table.storage.database import Database, database
from rxgames.table.storage.schema import metadata

pytestmark = pytest.mark.usefixtures("empty_database")


def test_the_migrations_give_the_schema():
    with database().engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_workers_that_start_together_migrate_once():
    start = [
        sys.executable,
        "-c",
        "from rxgames.table.storage.database import database; database()",
    ]
    with ThreadPoolExecutor(3) as together:
        assert list(together.map(subprocess.call, [start] * 3)) == [0] * 3
    with Database(settings.database_url()).engine.connect() as db:
        assert len(db.exec_driver_sql("SELECT * FROM alembic_version").all()) == 1
