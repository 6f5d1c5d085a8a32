import socket
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest
from starlette.responses import PlainTextResponse

from rxgames.reflex_compat.scripts import publish
from rxgames.site import capacity, hosting
from rxgames.site.http import HostsProxyMiddleware, SecurityMiddleware
from rxgames.table import settings
from tests.support.server import CHECKOUT, Process, free_port


@pytest.fixture
def hosted(monkeypatch, tmp_path):
    monkeypatch.setattr(hosting, "deployment", lambda: hosting.Deployment(hosted=True))
    monkeypatch.setenv("RXGAMES_HOME", str(tmp_path))


async def get(wrap, headers=()):
    async def own_address(scope, receive, send):
        await PlainTextResponse(scope["client"][0])(scope, receive, send)

    async with httpx.AsyncClient(transport=httpx.ASGITransport(wrap(own_address))) as http:
        return await http.get("http://site.test/", headers=headers)


def test_our_database_setting_outranks_the_hosts(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://db.test/theirs")
    assert settings.database_url().database == "theirs"
    monkeypatch.setenv("RXGAMES_DATABASE_URL", "postgresql://db.test/ours")
    assert settings.database_url().database == "ours"


@pytest.mark.parametrize(
    ("given", "mode", "warning"),
    [
        ({}, "closed", hosting.WITH_DATABASE),
        ({"RXGAMES_HOME": "/data"}, "closed", hosting.WITH_DATABASE),
        ({"RXGAMES_DATABASE_URL": "sqlite:///games.db"}, "closed", hosting.WITH_DATABASE),
        ({"DATABASE_URL": "sqlite:///games.db"}, "closed", hosting.WITH_DATABASE),
        ({"RXGAMES_DEMO": "0"}, "closed", hosting.WITH_DATABASE),
        ({"RXGAMES_DEMO": "1"}, "demo", "WILL BE LOST"),
    ],
)
def test_a_hosts_own_disk_does_not_last(hosted, monkeypatch, given, mode, warning):
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    assert hosting.mode() == mode
    assert warning in hosting.database_warning()
    assert warning in hosting.advice_after_deploy(given)


@pytest.mark.parametrize("setting", ["DATABASE_URL", "RXGAMES_DATABASE_URL"])
def test_postgresql_lasts_even_in_a_demo(hosted, monkeypatch, setting):
    given = {setting: "postgres://db.test/games", "RXGAMES_DEMO": "1"}
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    assert hosting.mode() == "lasting"
    assert hosting.database_warning() == hosting.advice_after_deploy(given) == ""


def test_the_readme_gives_the_line_that_the_site_gives():
    assert hosting.WITH_DATABASE in (CHECKOUT / "README.md").read_text(encoding="utf-8")


def test_games_that_another_programs_database_url_hides_are_pointed_out(monkeypatch, tmp_path):
    monkeypatch.setenv("RXGAMES_HOME", str(tmp_path))
    monkeypatch.setenv("DATABASE_URL", "postgres://db.test/theirs")
    assert hosting.database_warning() == ""
    (tmp_path / "rxgames.db").touch()
    assert str(tmp_path / "rxgames.db") in hosting.database_warning()


@pytest.mark.parametrize(
    ("fly_app", "headers", "address"),
    [
        ("", [], "127.0.0.1"),
        ("", [("X-Forwarded-For", "192.0.2.1")], "192.0.2.1"),
        ("", [("X-Forwarded-For", "forged, 192.0.2.1")], "192.0.2.1"),
        ("", [("X-Forwarded-For", "forged"), ("X-Forwarded-For", "192.0.2.1")], "192.0.2.1"),
        ("", [("X-Forwarded-For", "192.0.2.1"), ("Fly-Client-IP", "forged")], "192.0.2.1"),
        ("", [("Fly-Client-IP", "forged")], "127.0.0.1"),
        ("games", [("X-Forwarded-For", "forged"), ("Fly-Client-IP", "192.0.2.1")], "192.0.2.1"),
        ("games", [("X-Forwarded-For", "forged")], "127.0.0.1"),
    ],
)
async def test_only_the_address_that_the_hosts_proxy_added_is_believed(
    monkeypatch, fly_app, headers, address
):
    monkeypatch.setenv("FLY_APP_NAME", fly_app)
    assert (await get(HostsProxyMiddleware, headers)).text == address


@pytest.mark.parametrize(("files", "connection"), [(1024, "close"), (65_536, None)])
async def test_connections_are_kept_only_with_files_to_spare(monkeypatch, files, connection):
    monkeypatch.setattr(capacity, "_file_limit", lambda: files)
    response = await get(lambda app: SecurityMiddleware(app, pages=(), origins=()))
    assert response.headers.get("Connection") == connection
    assert 2 * capacity.server_options()["backpressure"] < files


def test_connections_that_ask_for_nothing_do_not_shut_visitors_out(tmp_path):
    port = free_port()
    code = f"""
from granian import Granian
from starlette.responses import PlainTextResponse
from rxgames.site import capacity
capacity._file_limit, capacity._SILENT_MILLISECONDS = lambda: 96, 300
server = Granian("", port={port}, interface="asginl", **capacity.server_options())
server.serve(target_loader=lambda _target: PlainTextResponse("in"))
"""
    with (
        Process([sys.executable, "-c", code], port, tmp_path / "log", CHECKOUT),
        ExitStack() as held,
    ):
        for _ in range(6):  # there are four places
            held.enter_context(socket.create_connection(("127.0.0.1", port)))
        assert httpx.get(f"http://127.0.0.1:{port}", trust_env=False, timeout=10).text == "in"


def test_the_limit_of_open_files_is_raised_to_the_hard_one():
    pytest.importorskip("resource")
    code = """
from resource import RLIMIT_NOFILE, getrlimit, setrlimit
from rxgames.site.capacity import raise_file_limit
setrlimit(RLIMIT_NOFILE, (256, 1000))
raise_file_limit()
assert getrlimit(RLIMIT_NOFILE) == (1000, 1000)
"""
    subprocess.run([sys.executable, "-c", code], cwd=CHECKOUT, check=True)


def test_a_script_is_copied_and_an_older_link_to_it_is_replaced(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.js").write_text("new")
    (tmp_path / "older").write_text("old")
    copy = tmp_path.joinpath("assets", "external", *__package__.split("."), "board.js")
    copy.parent.mkdir(parents=True)
    copy.symlink_to(tmp_path / "older")
    publish(str(tmp_path / "__init__.py"))
    assert (copy.is_symlink(), copy.read_text()) == (False, "new")
    assert (tmp_path / "older").read_text() == "old"
