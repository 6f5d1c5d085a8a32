"""What an operator sees: the version, the log, the figures, and when the site is built."""

import asyncio
import logging
import re
import shutil
import sys
import traceback
import uuid

import pytest

from rxgames import __version__
from rxgames.cli import main
from rxgames.minesweeper.state import MinesweeperState
from rxgames.site import logs, serve
from rxgames.table import days, deleting, settings
from rxgames.table.storage.database import database
from rxgames.table.storage.schema import games
from tests.support.server import CHECKOUT
from tests.support.states import visit


def test_the_version_is_the_changelogs_newest(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    newest = re.search("^## (.*)", (CHECKOUT / "CHANGELOG.md").read_text(), re.MULTILINE)[1]
    assert capsys.readouterr().out == f"rxgames {newest}\n" == f"rxgames {__version__}\n"


def test_each_line_of_the_log_has_a_time_and_a_level_and_no_name_or_token():
    name, token = "Typed by a player", uuid.uuid4()
    try:
        raise ExceptionGroup(name, [KeyError(name)])
    except ExceptionGroup:
        failure = sys.exc_info()
    record = logging.LogRecord("rxgames", logging.ERROR, "", 0, "Tab %s left", (token,), failure)
    text = logs.Lines().format(record)
    assert all(
        re.match(r"\d{4}-\d\d-\d\dT[\d:]{8}[+-]\d{4} ERROR ", one) for one in text.split("\n")
    )
    assert ("KeyError" in text, "test_service.py" in text) == (True, True)
    assert (name in text, str(token) in text) == (False, False)


def test_a_failure_that_a_library_spells_out_loses_its_message_too():
    name = "Ann"
    try:
        raise ValueError(f"{name}\n{name}")
    except ValueError as error:
        granian = f"Application callable raised an exception\n{traceback.format_exc()}"
        task = f"Task exception was never retrieved\nfuture: <Task finished exception={error!r}>"
    for message in (granian, task):
        text = logs.Lines().format(logging.makeLogRecord({"msg": message}))
        assert (text.endswith("ValueError"), name in text) == (True, False)


async def test_stats_count_players_and_played_games_by_day(capsys):
    async def counts():
        await asyncio.to_thread(main, ["stats"])
        text = capsys.readouterr().out
        assert re.search(r"Disk: database [\d.,]*[1-9][\d.]* MB, gallery 0.0 MB", text)
        [kinds] = re.findall("^ .*", text, re.MULTILINE)
        table = {
            row.split()[0]: row.replace(",", "").split()[1:] for row in text.split("\n") if row
        }
        column = kinds.split().index("minesweeper")
        rows = (days.today(), "earlier", "all")
        return [int(table["Players:"][0]), *(int(table[row][column]) for row in rows)]

    first, new, old, _unplayed = [await visit(MinesweeperState) for _ in range(4)]
    await first.mark_cell(first.game_id, 0, 0, "#", False)
    before = await counts()
    for state in (new, old):
        await state.mark_cell(state.game_id, 0, 0, "#", False)
    aged = games.update().where(games.c.id == old.game_id).values(played_at=1e9)
    await database().run(lambda db: db.execute(aged))
    assert [now - then for now, then in zip(await counts(), before, strict=True)] == [2, 1, 1, 2]
    await deleting.delete_games([old.game_id])


def test_a_changed_file_or_built_in_setting_needs_a_build_and_nothing_else_does(
    monkeypatch, tmp_path
):
    monkeypatch.setattr(serve, "_ASSETS", shutil.copytree(CHECKOUT / "assets", tmp_path / "assets"))
    monkeypatch.setenv("RXGAMES_PUBLIC_URL", "")
    first = serve.fingerprint()
    for name in ("RXGAMES_TIME_ZONE", "REFLEX_REDIS_URL", "REFLEX_TRUSTED_PROXY_HOPS"):
        monkeypatch.setenv(name, "1")
    assert serve.fingerprint() == first
    monkeypatch.setenv("RXGAMES_PUBLIC_URL", "https://games.test")
    second = serve.fingerprint()
    (tmp_path / "assets/styles/base.css").write_text("")
    assert len({first, second, serve.fingerprint()}) == 3


def test_sqlite_needs_no_postgresql_library(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert settings.database_url().get_backend_name() == "sqlite"
    monkeypatch.setenv("RXGAMES_DATABASE_URL", "postgresql://127.0.0.1/games")
    with pytest.raises(SystemExit, match="libpq"):
        settings.database_url()
