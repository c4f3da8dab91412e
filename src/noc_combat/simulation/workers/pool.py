"""Shares runs among worker processes.

They are plain subprocesses, not `multiprocessing` ones: they start the same way on every
system, never import the caller's script again, and bring no resource tracker that outlives them.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from threading import Condition, Thread
from time import monotonic
from typing import IO, Any, Self

from ...engine.fight import Fight
from ...engine.refusal import Refusal
from ..settings import Settings
from ..tally import CHECK_EVERY, Tally, is_precise
from . import WORKER_FLAG

REPORT_SECONDS = 0.2
_BATCH_SECONDS = 0.05


def cores() -> int:
    """Those that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Job:
    """Some runs of one fight. Batches may end in any order, but are added up in theirs."""

    def __init__(self, start: Fight, settings: Settings, runs: range) -> None:
        self.brief = pickle.dumps((start, settings))
        self.tally = Tally()
        self.done = not runs
        self._precision, self._last = settings.precision, runs.stop
        self._handed_out = self._added = runs.start
        self._early: dict[int, tuple[int, Tally]] = {}

    def take(self, size: int) -> range:
        """The next batch, which never spans a count at which precision is checked."""
        first = self._handed_out
        check = (first // CHECK_EVERY + 1) * CHECK_EVERY if self._precision else self._last
        self._handed_out = first if self.done else min(first + size, check, self._last)
        return range(first, self._handed_out)

    def add(self, batch: range, tally: Tally) -> None:
        self._early[batch.start] = (batch.stop, tally)
        while not self.done and self._added in self._early:
            self._added, next_in_order = self._early.pop(self._added)
            self.tally.update(next_in_order)
            self.done = self._added == self._last or is_precise(self.tally, self._precision)


class WorkerPool:
    """A context manager: the workers start on entry, and are gone on exit."""

    def __init__(self, size: int, background: bool) -> None:
        self._size, self._background = size, background
        self._job: Job | None = None
        self._closed = self._failed = False
        self._changed = Condition()
        self._workers: list[subprocess.Popen[bytes]] = []
        self._threads: list[Thread] = []

    def __enter__(self) -> Self:
        try:
            for _ in range(self._size):
                self._workers.append(worker := _spawn(self._background))
                thread = Thread(target=self._feed, args=(worker.stdin, worker.stdout), daemon=True)
                thread.start()
                self._threads.append(thread)
        except BaseException as error:
            self.__exit__()
            if isinstance(error, OSError | RuntimeError):
                raise Refusal("simulation_failed") from error
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for worker in self._workers:
            worker.kill()
        for thread in self._threads:
            thread.join()
        for worker in self._workers:
            # Leaving this block closes the pipes and waits for the process.
            with suppress(OSError), worker:
                pass

    def play(self, start: Fight, settings: Settings, runs: range) -> Iterator[Tally]:
        """What has been played, several times a second; the last is all. One fight at a time."""
        with self._changed:
            self._job = job = Job(start, settings, runs)
            self._changed.notify_all()
        done = False
        while not done:
            with self._changed:
                self._changed.wait_for(lambda: job.done or self._failed, REPORT_SECONDS)
                if self._failed and not job.done:
                    raise Refusal("simulation_failed")
                done, tally = job.done, job.tally.copy()
            yield tally

    def _feed(self, orders: IO[bytes], answers: IO[bytes]) -> None:
        """Keep one worker busy, with batches sized to take about `_BATCH_SECONDS`."""
        size, briefed = 1, None
        try:
            while work := self._next(size):
                (job, batch), began = work, monotonic()
                orders.write(b"" if job is briefed else job.brief)
                pickle.dump(batch, orders)
                orders.flush()
                briefed, tally = job, pickle.load(answers)
                with self._changed:
                    job.add(batch, tally)
                    self._changed.notify_all()
                pace = _BATCH_SECONDS / max(monotonic() - began, 1e-3)
                size = max(int(min(len(batch) * pace, size * 4)), 1)
        except (OSError, EOFError, pickle.UnpicklingError):
            with self._changed:
                self._failed = True
                self._changed.notify_all()

    def _next(self, size: int) -> tuple[Job, range] | None:
        with self._changed:
            while not self._closed:
                if self._job and (batch := self._job.take(size)):
                    return self._job, batch
                self._changed.wait()
        return None


def _spawn(background: bool) -> "subprocess.Popen[bytes]":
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
