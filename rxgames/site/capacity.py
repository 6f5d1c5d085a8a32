"""How many connections a worker takes. Each is an open file, and systems limit those.

A browser opens six connections to load a page, keeps them for minutes, and adds a socket.
"""

import sys
from contextlib import suppress
from typing import Any

from granian.constants import HTTPModes
from granian.http import HTTP1Settings

if sys.platform != "win32":
    import resource

_WANTED_FILES = (65_536, 10_240)
"""The limits to try, in order. The second is the highest that macOS allows."""
_FEW_FILES = 8192
_RESERVED_FILES = 64
"""Files kept free for the database, the pool and Python itself."""
_WAITING_CONNECTIONS = 4096
_SILENT_MILLISECONDS = 5000


def raise_file_limit() -> None:
    """Any process may raise its limit of open files, usually 1,024, up to the hard limit."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in _WANTED_FILES:
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            with suppress(ValueError, OSError):
                if 0 <= soft < allowed:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
                return


def has_few_files() -> bool:
    """Whether idle connections must be closed to leave room for a crowd."""
    return _file_limit() < _FEW_FILES


def server_options() -> dict[str, Any]:
    """Granian's options. With few files, connections that send no request must be closed.

    Browsers open such connections in advance, and Granian times them out only without HTTP/2.
    """
    # Further connections wait, so that files never run out.
    most = (_file_limit() - _RESERVED_FILES) // (8 if has_few_files() else 2)
    options: dict[str, Any] = {"backpressure": most, "backlog": _WAITING_CONNECTIONS}
    if has_few_files():
        impatient = HTTP1Settings(header_read_timeout=_SILENT_MILLISECONDS)
        options |= {"http": HTTPModes.http1, "http1_settings": impatient}
    return options


def _file_limit() -> int:
    if sys.platform == "win32":  # sockets do not count as files there
        return _WANTED_FILES[0]
    soft = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return _WANTED_FILES[0] if soft == resource.RLIM_INFINITY else soft
