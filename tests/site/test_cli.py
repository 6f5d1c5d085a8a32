import asyncio
import socket
import sqlite3
import sys

import pytest

from rxgames.cli import main
from rxgames.minesweeper.state import MinesweeperState
from rxgames.site import startup
from rxgames.table import links, settings
from rxgames.table.storage import store
from rxgames.table.storage.database import database
from rxgames.table.storage.schema import games
from tests.support.server import free_port
from tests.support.states import visit


@pytest.fixture
def unopened(monkeypatch):
    monkeypatch.setattr("runpy.run_module", lambda *_, **__: pytest.fail("the site was started"))
    monkeypatch.setattr("rxgames.site.logs.set_up", lambda: None)
    database.cache_clear()
    startup.prepare.cache_clear()
    yield
    database.cache_clear()
    startup.prepare.cache_clear()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("RXGAMES_DATABASE_URL", "nonsense"),
        ("RXGAMES_DATABASE_URL", "mysql://games@127.0.0.1/games"),
        ("RXGAMES_DATABASE_URL", "sqlite://"),
        ("RXGAMES_DATABASE_URL", "sqlite:///\udc80.db"),
        ("RXGAMES_DATABASE_URL", "postgres://games:hunter2@127.0.0.1:{closed}/games"),
        ("DATABASE_URL", "mysql://games@127.0.0.1/games"),
        ("DATABASE_URL", "postgres://games:hunter2@127.0.0.1:{closed}/games"),
        ("RXGAMES_PUBLIC_URL", "games.test"),
        ("RXGAMES_PUBLIC_URL", "https://games.test/below"),
        ("RXGAMES_PUBLIC_URL", "https://games.test:port"),
        ("RXGAMES_PUBLIC_URL", "https://놀이.test"),
        ("RXGAMES_PUBLIC_URL", "https://games:hunter2@games.test"),
        ("RXGAMES_PUBLIC_URL", "https://games.test other.test"),
        ("REFLEX_REDIS_URL", "127.0.0.1"),
        ("REFLEX_REDIS_URL", "redis://:hunter2@127.0.0.1:{closed}"),
        ("RXGAMES_HOME", __file__),
        ("RXGAMES_MEMORY_MB", "1g"),
        ("RXGAMES_DEMO", "yes"),
        ("RXGAMES_TIME_ZONE", "Seoul"),
        ("RXGAMES_TIME_ZONE", "Asia"),
        ("RXGAMES_TIME_ZONE", "../x"),
        ("GRANIAN_WORKERS", "two"),
        ("REFLEX_TRUSTED_PROXY_HOPS", "yes"),
    ],
)
def test_a_wrong_setting_stops_the_start_with_one_line(unopened, monkeypatch, name, value):
    monkeypatch.setenv(name, value.format(closed=free_port()))
    with pytest.raises(SystemExit) as stopped:
        main(["serve", "--port", str(free_port())])
    [line] = stopped.value.code.splitlines()
    assert line.startswith(f"rxgames: {name}: ")
    assert "hunter2" not in line


def test_a_relative_gallery_is_found_from_the_build_folder(unopened, monkeypatch, tmp_path):
    (tmp_path / "pictures").mkdir()
    monkeypatch.chdir(tmp_path)
    (tmp_path / "home/build").mkdir(parents=True)
    monkeypatch.setattr("sys.argv", [])
    monkeypatch.setattr("rxgames.site.serve._prepare_build", lambda *_, **__: None)
    monkeypatch.setattr("runpy.run_module", lambda *_, **__: None)
    monkeypatch.setenv("RXGAMES_HOME", "home")
    monkeypatch.setenv("RXGAMES_DATABASE_URL", "sqlite:///games.db")
    monkeypatch.setenv("RXGAMES_PICTURES", "pictures")
    main(["serve", "--port", str(free_port())])
    assert settings.pictures() == tmp_path / "pictures"


def test_a_port_in_use_is_named_before_the_build(unopened):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemExit, match="in use"):
        main(["serve", "--port", str(taken.getsockname()[1])])


def test_a_build_leaves_the_port_alone_and_the_settings_are_checked_once(
    unopened, monkeypatch, tmp_path
):
    checks = []
    monkeypatch.chdir(tmp_path)
    (tmp_path / "build").mkdir()
    monkeypatch.setenv("RXGAMES_HOME", str(tmp_path))
    monkeypatch.setattr("sys.argv", [])
    monkeypatch.setattr(startup, "check_settings", lambda: checks.append(None))
    monkeypatch.setattr("rxgames.site.serve._prepare_build", lambda *_, **__: None)
    monkeypatch.setattr("runpy.run_module", lambda *_, **__: startup.prepare(in_production=True))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        main(["serve", "--build-only", "--port", port])
    assert (port in sys.argv, "run" in sys.argv, len(checks)) == (False, True, 1)


def test_a_link_made_on_localhost_uses_the_networks_address(monkeypatch):
    monkeypatch.setattr(
        links, "network_addresses", lambda host: ["192.0.2.7"] * (host == "0.0.0.0")
    )
    assert links.link("http://localhost:3000", "/x").local
    monkeypatch.setenv("REFLEX_BACKEND_HOST", "0.0.0.0")
    assert links.link("http://localhost:3000", "/x").address == "http://192.0.2.7:3000/x"
    monkeypatch.setenv("RXGAMES_PUBLIC_URL", "https://Games.test/")
    assert links.link("http://localhost:3000", "/x").address == "https://games.test/x"


async def test_a_backup_holds_the_latest_move_and_overwrites_nothing(tmp_path):
    state = await visit(MinesweeperState)
    await state.mark_cell(state.game_id, 0, 0, "#", False)
    main(["backup", str(tmp_path / "copy.db")])
    count = "SELECT count(*) FROM actions WHERE game = ?"
    assert sqlite3.connect(tmp_path / "copy.db").execute(count, [state.game_id]).fetchone() == (2,)
    with pytest.raises(SystemExit, match="exists already"):
        main(["backup", str(tmp_path / "copy.db")])


async def test_prune_deletes_only_old_games(capsys):
    old, new = await visit(MinesweeperState), await visit(MinesweeperState)
    aged = games.update().where(games.c.id == old.game_id)
    await database().run(
        lambda db: db.execute(aged.values(played_at=games.c.played_at - 31 * 86400))
    )
    await asyncio.to_thread(main, ["prune", "--older-than", "30"])
    assert capsys.readouterr().out.startswith(("Deleted 1 game\n", "Deleted 1 game, "))
    assert [len(await store.read(s.game_id, "minesweeper")) for s in (old, new)] == [0, 1]
    await old.mark_cell(old.game_id, 0, 0, "#", False)
    assert "deleted" in old.alert.en


@pytest.mark.parametrize("days", [[], ["--older-than", "-1"], ["--older-than", "nan"]])
def test_prune_must_be_told_an_age(days):
    with pytest.raises(SystemExit, match="2"):
        main(["prune", *days])


@pytest.mark.parametrize("reads_avif", [True, False])
def test_a_pillow_without_avif_is_named_at_the_start(monkeypatch, caplog, reads_avif):
    monkeypatch.setattr("PIL.features.check", lambda _: reads_avif)
    startup.start_worker()
    assert ("a Pillow that reads AVIF" in caplog.text) != reads_avif
