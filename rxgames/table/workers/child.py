"""What runs in a process that another has started: the pool's loop, and ending with the parent.

Every process of the pool imports this, so it imports only the standard library.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

Job = Callable[[], Any]

_pipe: Connection


class Answer(NamedTuple):
    value: Any
    raised: bool


def end_with_parent() -> None:
    """Make this process end when its parent does, even if the parent is killed."""
    if parent := multiprocessing.parent_process():

        def wait() -> None:
            parent.join()
            os._exit(1)

        threading.Thread(target=wait, daemon=True).start()


def serve(pipe: Connection, niceness: int, cores: Sequence[int]) -> None:
    """Call each job that arrives, and send its Answer."""
    global _pipe
    _pipe = pipe
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the worker ends its processes itself
    end_with_parent()
    _give_way(niceness, cores)
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_answer(pipe.recv()))


def tell_progress(share: float) -> None:
    _pipe.send(share)


def _give_way(niceness: int, cores: Sequence[int]) -> None:
    """Let the worker get the CPU first, and Linux kill this process first if memory runs out."""
    if sys.platform != "win32":
        os.nice(niceness)
    if sys.platform == "linux":
        with suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")
        with suppress(OSError):
            if cores:
                os.sched_setaffinity(0, cores)


def _answer(job: Job) -> Answer:
    try:
        return Answer(job(), raised=False)
    except Exception as error:
        error.add_note(f"In the pool:\n{traceback.format_exc()}")
        return Answer(error.with_traceback(None), raised=True)
