"""Fixtures for tests that need the running site. They run under `pytest --served`."""

import asyncio
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import sqlalchemy as sa
from PIL import Image

from rxgames.table import settings
from rxgames.table.storage.database import Database, database
from tests.support import cluster as clusters
from tests.support import server as servers
from tests.support.browser import LAPTOP, chromium, ready
from tests.support.profiles import Profiles
from tests.support.relay import Relay

AXE = "axe-core@4.14.1"


@pytest.fixture(scope="session")
def build_home(request):
    """Kept between runs, so that the site is built only after a change."""
    if not request.config.getoption("--served"):
        pytest.skip("needs a server, and perhaps a browser: run `make test`")
    return request.config.cache.mkdir("site")


@pytest.fixture(scope="session")
def site(build_home, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("site")
    (pictures := scratch / "pictures" / "Plain").mkdir(parents=True)
    for number in range(8):
        Image.new("RGB", (200, 150), (30 * number, 120, 90)).save(pictures / f"Wall {number}.jpg")
    with servers.site(build_home, scratch, RXGAMES_PICTURES=pictures.parent) as running:
        yield running


@pytest.fixture
def server(site):
    """The site. A test fails if it makes the server log a traceback."""
    start = len(site.log.read_text())
    yield site
    assert "Traceback" not in site.log.read_text()[start:], site.log.read_text()[start:]


@pytest.fixture(scope="session")
def services(build_home):
    if not clusters.installed():
        pytest.skip("needs PostgreSQL and Redis to be installed")


@pytest.fixture(scope="session")
def cluster(services, site, build_home, tmp_path_factory):
    """Two workers that share PostgreSQL and Redis. They have sockets but serve no pages."""
    with clusters.cluster(build_home, tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture(scope="session")
def _relay(site):
    return Relay(site.port)


@pytest.fixture
def network(_relay):
    """What lies between the site and a page opened with `relayed=True`."""
    yield _relay
    _relay.delay = 0
    _relay.mend()


@pytest.fixture(scope="session")
def _chromium(site, _relay):
    rules = f"MAP relayed.test 127.0.0.1:{_relay.port}, MAP *.test 127.0.0.1"
    with chromium(f"--host-resolver-rules={rules}", "--process-per-site") as launched:
        yield launched, Profiles(launched), (loop := asyncio.get_running_loop())
        asyncio._set_running_loop(loop)


@pytest.fixture
def browser(_chromium):
    """Playwright leaves its event loop marked as running, which would stop pytest-asyncio's."""
    launched, _, loop = _chromium
    asyncio._set_running_loop(loop)
    yield launched
    asyncio._set_running_loop(None)


@pytest.fixture
def browse(server, browser, _chromium):
    """Opens an address as a new visitor. A test fails if its pages raise or log an error.

    `script` runs before the page's own, and `socket` is given each of its WebSockets. `before` is
    given the page before it loads, in a profile with nothing cached.
    """
    (_, profiles, _), errors = _chromium, []

    def logged(message):
        expected = ("WebSocket connection to", "Failed to load resource")  # with the network cut
        if message.type == "error" and not message.text.startswith(expected):
            errors.append(message.text)

    def open_page(address, device=LAPTOP, *, relayed=False, game=True, **options):
        before, script, socket = (options.pop(one, None) for one in ("before", "script", "socket"))
        host = f"http://relayed.test:{server.port}" if relayed else server.url
        options = device | options
        page = profiles.new_page(options) if before else profiles.empty_page(host, options)
        page.on("pageerror", errors.append)
        page.on("console", logged)
        if script:
            page.add_init_script(script)
        if socket:
            page.on("websocket", socket)
        if before:
            before(page)
        page.goto(address if "://" in address else host + address)
        return ready(page) if game else page

    yield open_page
    profiles.take_back()
    assert not errors


@pytest.fixture(scope="session")
def axe(build_home):
    folder = build_home / AXE
    script = folder / "node_modules" / "axe-core" / "axe.min.js"
    if not script.exists():
        npm = shutil.which("npm", path=Path(sys.executable).parent) or "npm"
        subprocess.run([npm, "install", "--prefix", folder, AXE], check=True, capture_output=True)
    return script


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_database(request, tmp_path, monkeypatch):
    """Runs a test twice, once on each kind of database."""
    database.cache_clear()
    if request.param == "sqlite":
        monkeypatch.setenv("RXGAMES_DATABASE_URL", f"sqlite:///{tmp_path}/games.db")
    else:
        server = request.getfixturevalue("postgres")
        server.execute("DROP SCHEMA public CASCADE", "CREATE SCHEMA public")
        monkeypatch.setenv("RXGAMES_DATABASE_URL", server.url)
    yield
    database.cache_clear()


@pytest.fixture
def migrated_database(empty_database, request, monkeypatch):
    """The same, with the tables copied from a template. That is far quicker than migrating."""
    url = settings.database_url()
    if url.get_backend_name() == "sqlite":
        shutil.copy(request.getfixturevalue("_sqlite_template"), url.database)
        return
    server = request.getfixturevalue("_postgres_template")
    server.execute("DROP DATABASE IF EXISTS copy (FORCE)", "CREATE DATABASE copy TEMPLATE migrated")
    monkeypatch.setenv("RXGAMES_DATABASE_URL", url.set(database="copy").render_as_string())


@pytest.fixture(scope="session")
def _sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "games.db"
    Database(sa.make_url(f"sqlite:///{file}")).migrate()
    return file


@pytest.fixture(scope="session")
def _postgres_template(postgres):
    postgres.execute("CREATE DATABASE migrated")
    url = sa.make_url(postgres.url).set(drivername="postgresql+psycopg", database="migrated")
    Database(url).migrate()
    return postgres


@pytest.fixture(scope="session")
def postgres(services):
    with clusters.postgres() as running:
        yield running
