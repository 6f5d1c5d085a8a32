"""The package, installed from a wheel or a git URL."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import zipfile

import psutil
import pytest

from rxgames import __version__
from tests.shipping.steps import play, run
from tests.support.cluster import program
from tests.support.server import Process, Server, free_port, wait_until

AS_ON_WINDOWS = """
import sys

def refuse(event, arguments):
    if event in ("os.symlink", "os.exec", "os.fork"):
        raise PermissionError(event)

sys.addaudithook(refuse)
"""


@pytest.fixture(scope="module")
def installed(clone, tmp_path_factory):
    """A new environment with the wheel in it."""
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, clone)
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--no-compile", *folder.glob("*.whl"))
    return folder


def serve(installed, **env):
    port = free_port()
    command = [installed / "venv/bin/rxgames", "serve", "--port", port]
    return Server(command, port, installed / "log", installed, {"RXGAMES_HOME": "home"} | env)


def test_the_wheel_holds_no_example(installed):
    [wheel] = installed.glob("*.whl")
    folders = {name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {one for one in folders if not one.endswith(".dist-info")} == {"rxgames"}


def test_the_wheel_serves_the_site_without_links_exec_or_fork(installed, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(AS_ON_WINDOWS)
    with serve(installed, PYTHONPATH=tmp_path, REFLEX_BACKEND_START_METHOD="spawn") as site:
        assert play(site.url).startswith(site.url)
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.2", site.port))
    assert (installed / "home" / "rxgames.db").is_file()
    assert "uv pip" not in site.log.read_text()


def test_the_engine_has_the_name_that_piskvork_needs(installed):
    command = installed / "venv/bin/pbrain-rxgames"
    assert subprocess.check_output(command, input=b"START 15\nBEGIN\nEND\n") == b"OK\n7,7\n"


@pytest.fixture(scope="module")
def public():
    """Reflex's own script would drop the port of this address."""
    return f"https://localhost:{free_port()}"


def test_the_dockerfiles_steps_make_a_site_that_starts_without_building(
    installed, clone, public, tmp_path
):
    """With no Docker engine, each step runs here, with the image's folders moved."""
    env = os.environ | {"PATH": f"{installed}/venv/bin:{os.environ['PATH']}"}
    text = (clone / "Dockerfile").read_text().replace("$RXGAMES_PUBLIC_URL", public)
    text = re.sub("/(src|data)", rf"{tmp_path}/\1", text).replace(
        "/home/rxgames", f"{installed}/home"
    )
    for folder in (tmp_path / "src", tmp_path / "data", installed / "home"):
        folder.mkdir(exist_ok=True)
    said, port = "", free_port()
    for step, rest in re.findall("^([A-Z]+) (.*)", text, re.MULTILINE):
        if step == "COPY":
            run("cp", "-r", *rest.split(), cwd=clone)
        elif step == "ENV":
            env |= dict(pair.split("=") for pair in rest.split())
        elif step == "RUN" and "useradd" not in rest:
            rest = rest.replace("pip install", "pip install --no-deps --force-reinstall")
            rest = rest.replace("serve", f"serve --port {port}")
            said += run("sh", "-c", f"({rest}) 2>&1", cwd=tmp_path, env=env)
        elif step == "CMD":
            command = json.loads(rest.replace("3000", str(port)).replace("0.0.0.0", "127.0.0.1"))
    assert "Building the pages" in said

    offline = {
        name: f"http://127.0.0.1:{free_port()}" for name in ("NPM_CONFIG_REGISTRY", "HTTPS_PROXY")
    }
    with Server(command, port, tmp_path / "log", tmp_path, env | offline) as site:
        play(site.url)
    lines = site.log.read_text().splitlines()
    assert [
        line for line in lines if not re.match(r"20\S+ (INFO|WARNING) (?!Building)", line)
    ] == []
    assert f"rxgames {__version__} starts" in site.log.read_text()
    assert (tmp_path / "data/rxgames.db").is_file()


def test_a_git_url_serves_https_as_the_documented_service(installed, clone, public, tmp_path):
    if not (program("nginx") and shutil.which("openssl")):
        pytest.skip("needs nginx and openssl to be installed")
    pip = installed / "venv/bin/pip"
    run(pip, "install", "--force-reinstall", "--no-deps", f"git+{clone.as_uri()}")
    manual = (clone / "docs/deploy.md").read_text().replace("https://games.example.org", public)
    manual = manual.replace("/opt/rxgames", f"{installed}/venv")
    manual = manual.replace("/var/lib/rxgames", f"{installed}/home")
    manual = manual.replace("/etc/letsencrypt/live/games.example.org", str(tmp_path))
    manual = manual.replace("3000", str(inner := free_port()))
    [unit], [block] = (
        re.findall(f"```{name}\n(.*?)```", manual, re.DOTALL) for name in ("ini", "nginx")
    )
    env = dict(re.findall("^Environment=(.*?)=(.*)", unit, re.MULTILINE))
    command = re.search("^ExecStart=(.*)", unit, re.MULTILINE)[1].split()
    site = Server(command, inner, tmp_path / "site.log", "/", env)

    files = ["-keyout", tmp_path / "privkey.pem", "-out", tmp_path / "fullchain.pem"]
    run(
        "openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost", *files
    )
    port = int(public.rpartition(":")[2])
    block = block.replace("listen 443", f"listen 127.0.0.1:{port}")
    block = block.replace("listen 80", f"listen 127.0.0.1:{free_port()}")
    folders = "".join(
        f"{name}_temp_path {name};" for name in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}}"
        f"http {{ access_log off; {folders}\n{block} }}"
    )
    nginx = [program("nginx"), "-p", tmp_path, "-c", "conf", "-e", "stderr"]
    with site, Process(nginx, port, tmp_path / "log"):
        assert play(public, ignore_https_errors=True).startswith(f"{public}/minesweeper?room=")
        started = psutil.Process(site.process.pid).children(recursive=True)
        assert started
        site.process.kill()
        wait_until(lambda: not any(map(is_alive, started)), what="the workers' end")


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
