"""The real site in production mode, in a process group of its own."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=20, what="the condition", every=0.02):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(every)
    return result


class Process:
    """A command that listens on a port. `log` collects what it prints."""

    def __init__(self, command, port, log, cwd=None, env=None):
        self.command, self.port, self.log, self.cwd, self.env = command, port, Path(log), cwd, env
        self.process = None

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [str(word) for word in self.command],
                cwd=self.cwd,
                env=os.environ | {name: str(value) for name, value in (self.env or {}).items()},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        wait_until(self._is_up, 600, self.command, every=0.1)
        return self

    def kill(self):
        """`kill -9` of the command and all that it started."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        wait_until(lambda: not self._is_listening())

    def answers(self):
        return self._is_listening()

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def _is_up(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"{self.command} ended:\n{self.log.read_text()[-4000:]}")
        return self.answers()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class Server(Process):
    @property
    def url(self):
        return f"http://localhost:{self.port}"

    def answers(self):
        with suppress(OSError), urllib.request.urlopen(f"{self.url}/ping", timeout=2):
            return True
        return False


def site(home, scratch, **env):
    """`rxgames serve`, building in `home` (which can be kept for speed), with data in `scratch`."""
    port = free_port()
    command = [sys.executable, "-m", "rxgames", "serve", "--port", port]
    return Server(command, port, scratch / f"{port}.log", env=_settings(home, scratch) | env)


def worker(home, scratch, port=None, **env):
    """One more back end for a site that has been built in `home`."""
    port = port or free_port()
    command = [sys.executable, "-m", "reflex", "run", "--env", "prod", "--backend-only"]
    env = (
        _settings(home, scratch) | {"GRANIAN_WORKERS": 1, "REFLEX_BACKEND_HOST": "127.0.0.1"} | env
    )
    log = scratch / f"{port}.log"
    return Server([*command, "--backend-port", port], port, log, home / "build", env)


def _settings(home, scratch):
    return {
        "PYTHONPATH": CHECKOUT,
        "RXGAMES_HOME": home,
        # Importing the app sets these, and the site would be built again if they came and went.
        "REFLEX_USE_NPM": 1,
        "REFLEX_CHECK_LATEST_VERSION": "false",
        "RXGAMES_DATABASE_URL": f"sqlite:///{scratch}/games.db",
    }
