"""`reflex run` and `reflex deploy`, in a clone."""

import os
import re
import subprocess
import sys
import uuid
import zipfile
from typing import NamedTuple

import httpx
import pytest

from rxgames.site.hosting import AS_DEMO, WITH_DATABASE
from tests.shipping.hosting_service import COMMAND, hosting_service
from tests.shipping.steps import new_page, play, run
from tests.support.browser import expect, ready
from tests.support.server import Process, Server, free_port, wait_until

LOST = "will be lost when it restarts"


def test_reflex_run_works_in_a_clone_without_warnings(clone, tmp_path):
    front, back = free_port(), free_port()
    command = [sys.executable, "-m", "reflex", "run", "--frontend-port", front]
    site = Server([*command, "--backend-port", back], back, tmp_path / "log", clone)
    with site:
        wait_until(lambda: "App running" in site.log.read_text(), 300, every=0.2)
        play(f"http://localhost:{front}")
    assert not re.search("warning|deprecat|error", site.log.read_text(), re.IGNORECASE)
    assert subprocess.check_output(["git", "status", "--short"], cwd=clone) == b""


def test_the_example_plays_and_shows_an_edited_text(clone, tmp_path):
    front, back = free_port(), free_port()
    command = [sys.executable, "-m", "examples.connect_four", "--frontend-port", front]
    site = Server([*command, "--backend-port", back], back, tmp_path / "log", clone)
    with site, new_page() as page:
        wait_until(lambda: "App running" in site.log.read_text(), 300, every=0.2)
        page.goto(f"http://localhost:{front}/connect-four")
        ready(page).get_by_role("gridcell", name="D6, empty").click()
        page.get_by_role("gridcell", name="Yellow").wait_for()
        texts = clone / "examples/connect_four/text/en/connect_four.toml"
        texts.write_text(texts.read_text().replace('"Red"', '"Crimson"'))
        page.get_by_role("gridcell", name="D1, Crimson").wait_for()


class Deployed(NamedTuple):
    folder: object
    front: int
    back: int
    output: str

    def backend(self, scratch, **env):
        """Started with the command of Reflex's Dockerfiles, on a machine of its own."""
        command = [sys.executable, "-m", "reflex", "run", "--env", "prod", "--backend-only"]
        env |= {"REFLEX_BACKEND_PORT": self.back, "XDG_DATA_HOME": scratch, "RXGAMES_HOME": ""}
        return Server(command, self.back, scratch / "log", self.folder / "backend", env)


@pytest.fixture(scope="module")
def deployed(clone, tmp_path_factory):
    """The two halves that a bare `reflex deploy` uploads, with the front end being served."""
    folder, front, back = tmp_path_factory.mktemp("deployed"), free_port(), free_port()
    for data in ("games.db", "games.db-wal"):
        (clone / data).write_text("private")
    with hosting_service(folder, f"http://front.test:{front}", f"http://back.test:{back}") as env:
        output = run(sys.executable, "-c", COMMAND, "deploy", cwd=clone, env=os.environ | env)
    for half in ("frontend", "backend"):
        zipfile.ZipFile(folder / f"{half}.zip").extractall(folder / half)
    files = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", front]
    with Process(files, front, folder / "files.log", folder / "frontend"):
        yield Deployed(folder, front, back, output)


def test_the_uploaded_back_end_holds_no_tests_or_data(deployed):
    names = zipfile.ZipFile(deployed.folder / "backend.zip").namelist()
    assert "rxconfig.py" in names
    assert [
        name for name in names if re.search(r"^(tests|benchmarks|examples|tools)/|\.db", name)
    ] == []


def test_the_uploaded_front_end_has_no_page_of_the_example(deployed):
    assert (deployed.folder / "frontend/omok").exists()
    assert not list((deployed.folder / "frontend").rglob("*connect-four*"))


def test_a_link_preview_has_an_absolute_picture(deployed):
    page = (deployed.folder / "frontend/omok/index.html").read_text()
    assert f'content="http://front.test:{deployed.front}/preview.png"' in page


def test_the_command_ends_by_saying_what_the_site_needs(deployed):
    assert deployed.output.count(WITH_DATABASE) == 1
    assert deployed.output.strip().endswith(AS_DEMO)


def test_with_no_settings_every_page_says_how_to_add_a_database_and_nothing_is_stored(
    deployed, tmp_path
):
    with deployed.backend(tmp_path) as backend, httpx.Client(trust_env=False) as http:
        with new_page() as page:
            for route in ("/", "/minesweeper/?width=9", "/draw/"):
                page.goto(f"http://front.test:{deployed.front}{route}")
                expect(page.get_by_text(WITH_DATABASE)).to_be_visible()
                expect(page.get_by_role("button")).to_have_count(0)
        photo = {"headers": {"X-Player": uuid.uuid4().hex}, "content": b"a photo"}
        for answer in (
            http.post(f"{backend.url}/_jigsaw/photos", **photo),
            http.get(f"{backend.url}/healthz"),
        ):
            assert (answer.status_code, answer.json()["en"]) == (503, "This site needs a database")
        assert http.get(f"{backend.url}/ping").status_code == 200  # or the host would stop it
    assert WITH_DATABASE in backend.log.read_text()
    assert not (tmp_path / "rxgames").exists()
    assert not list(deployed.folder.rglob("*.db"))


def test_the_halves_play_as_a_demo_and_say_that_games_will_be_lost(deployed, tmp_path):
    def check(page):
        expect(page.get_by_text(LOST)).to_be_visible()
        expect(page.get_by_label("Built with Reflex")).to_be_visible()

    public = f"http://front.test:{deployed.front}"
    demo = deployed.backend(tmp_path, RXGAMES_DEMO="1")
    with demo as backend, httpx.Client(trust_env=False) as http:
        assert play(public, check).startswith(public)

        def is_refused(visitor):
            forged = uuid.uuid4().hex
            headers = {"X-Forwarded-For": f"{forged}, {visitor}", "Fly-Client-IP": forged}
            headers["X-Player"] = forged
            return http.post(f"{backend.url}/_jigsaw/photos", headers=headers).status_code == 429

        assert any(is_refused("192.0.2.1") for _ in range(3000))
        assert not any(is_refused("192.0.2.2") for _ in range(20))
    assert "ITS GAMES WILL BE LOST" in backend.log.read_text()
    assert (tmp_path / "rxgames" / "rxgames.db").exists()


def test_the_halves_play_with_the_hosts_database_at_a_domain_of_ones_own(
    deployed, postgres, tmp_path
):
    public = f"http://own.test:{deployed.front}"
    with deployed.backend(
        tmp_path, DATABASE_URL=postgres.url, RXGAMES_PUBLIC_URL=public
    ) as backend:
        play(public, lambda page: expect(page.get_by_text(LOST)).to_have_count(0))
    assert "LOST" not in backend.log.read_text()
    assert not list(tmp_path.rglob("*.db"))
