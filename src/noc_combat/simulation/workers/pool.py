"""Shares runs among worker processes."""

import pickle
from collections.abc import Iterator
from threading import Condition, Thread
from time import monotonic
from typing import IO, Self

from ...engine.fight import Fight
from ...engine.refusal import Refusal
from ..settings import Settings
from ..tally import CHECK_EVERY, Tally, is_precise
from .launching import Worker, bury, launch

REPORT_SECONDS = 0.2
_BATCH_SECONDS = 0.05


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
        self._workers: list[Worker] = []
        self._threads: list[Thread] = []

    def __enter__(self) -> Self:
        try:
            for _ in range(self._size):
                self._workers.append(worker := launch(self._background))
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
            bury(worker)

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
