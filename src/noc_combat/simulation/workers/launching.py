"""Starts and ends worker processes. It loads none of the engine, so they can start before that.

They are plain subprocesses, not `multiprocessing` ones: they start the same way on every
system, never import the caller's script again, and bring no resource tracker that outlives them.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

from . import WORKER_FLAG

Worker: TypeAlias = "subprocess.Popen[bytes]"
_ahead: list[Worker] = []


def cores() -> int:
    """Those that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def head_start(jobs: int | None) -> Iterator[None]:
    """For a command: the workers load while it does. Those that it never asks for end with it."""
    count = min(jobs or cores(), cores())
    try:
        with suppress(OSError):  # The pool will try again, and report it.
            _ahead.extend(_spawn(background=False) for _ in range(count if count > 1 else 0))
        yield
    finally:
        while _ahead:
            (unused := _ahead.pop()).kill()
            bury(unused)


def launch(background: bool) -> Worker:
    return _ahead.pop() if _ahead and not background else _spawn(background)


def bury(worker: Worker) -> None:
    """Closes the pipes of one that was killed, and waits for its end."""
    with suppress(OSError), worker:
        pass


def _spawn(background: bool) -> Worker:
    # In a process group of its own, a worker doesn't get the terminal's Ctrl-C.
    apart: dict[str, Any]
    if sys.platform == "win32":
        priority = subprocess.IDLE_PRIORITY_CLASS if background else 0
        apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | priority}
    else:
        apart = {"process_group": 0}
    # The app is no interpreter, and has a flag for this.
    words = [WORKER_FLAG] if hasattr(sys, "frozen") else ["-P", "-m", f"{__package__}.process"]
    return subprocess.Popen(
        [sys.executable, *words, *["--background"] * background],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        **apart,
    )
