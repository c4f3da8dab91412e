"""Plays a fight many times, and tells how it tends to end."""

from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from math import inf
from typing import NamedTuple

from ..engine.encounter import Encounter
from ..engine.events import Event, Log
from ..engine.fight import Fight
from .report import Report, report
from .run_player import RunPlayer
from .settings import Settings
from .starting_fight import stage, typical_enemy, what_if
from .workers.players import Play, players

__all__ = ["Settings", "progress", "simulate", "story", "typical_enemy", "what_if"]

_DEFAULTS = Settings()


def simulate(fight: Fight | Encounter, settings: Settings = _DEFAULTS) -> Report:
    """Play the fight to its end `settings.runs` times, from where it stands, leaving it as it is.

    Raises `Refusal` if it has ended, or if a side has nobody left standing.
    """
    with closing(progress(fight, settings)) as reports:
        return deque(reports, maxlen=1)[0]


def progress(
    fight: Fight | Encounter, settings: Settings = _DEFAULTS, *, background: bool = False
) -> Generator[Report, None, None]:
    """Like `simulate`, with a report several times a second; the last one is `done`.

    The fight is copied, or refused, at once; the work starts with the first `next`, and closing
    the generator cancels it. With `background`, only processes of low priority play.
    """
    start, placed = stage(fight, settings.start_distance)
    return _reports(start, settings, placed, background)


def _reports(
    start: Fight, settings: Settings, placed: bool, background: bool
) -> Generator[Report, None, None]:
    with players(settings, background) as play:
        yield from reports_by(play, start, settings, placed)


def reports_by(play: Play, start: Fight, settings: Settings, placed: bool) -> Iterator[Report]:
    """Those of `progress`, for a fight that is staged and players that are already there."""
    for tally in play(start, settings, range(settings.runs)):
        if (latest := report(start, settings, placed, tally)).done:
            break
        yield latest
    yield latest


class Replayed(NamedTuple):
    events: list[Event]
    end: Fight
    whole: bool


def story(fight: Fight | Encounter, settings: Settings, run: int) -> list[Event]:
    """All that happens in one of a simulation's runs, such as its report's `typical_run`."""
    return replay(fight, settings, run).events


def replay(
    fight: Fight | Encounter, settings: Settings, run: int, most_events: float = inf
) -> Replayed:
    """That run's story and how it ends. It is broken off soon after `most_events`."""
    start, log = stage(fight, settings.start_distance)[0], Log()
    end = start.copy()
    whole = all(len(log) < most_events for _ in RunPlayer(start, settings).play_one(run, end, log))
    return Replayed(log, end, whole)
