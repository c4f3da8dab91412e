"""Who plays the runs: this process, or a pool of others."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from ...engine.fight import Fight
from ..run_player import RunPlayer, collector_paused
from ..settings import Settings
from ..tally import Tally, is_precise
from .launching import cores
from .pool import REPORT_SECONDS, WorkerPool

Play = Callable[[Fight, Settings, range], Iterator[Tally]]
"""Gives what has been played several times a second, and last of all the whole."""


@contextmanager
def players(settings: Settings, background: bool) -> Iterator[Play]:
    jobs = min(settings.jobs or cores(), settings.runs)
    if jobs == 1 and not background:
        yield _play_here
    else:
        with WorkerPool(jobs, background) as pool:
            yield pool.play


def _play_here(start: Fight, settings: Settings, runs: range) -> Iterator[Tally]:
    tally, unfinished = Tally(), True
    rounds = RunPlayer(start, settings).play(runs, tally)
    while unfinished:
        due, unfinished = monotonic() + REPORT_SECONDS, False
        with collector_paused():
            for _ in rounds:
                if settings.precision and is_precise(tally, settings.precision):
                    break
                if unfinished := monotonic() >= due:
                    break
        yield tally
