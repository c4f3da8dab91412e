"""Progress, cancellation, and the worker processes' lives."""

import os
import subprocess
import sys
from collections import Counter
from contextlib import closing
from dataclasses import replace

import psutil
import pytest

from noc_combat.engine.encounter import numbered
from noc_combat.engine.fight import Fight
from noc_combat.engine.refusal import Refusal
from noc_combat.files.examples import example
from noc_combat.simulation.run import Settings, progress, simulate
from noc_combat.simulation.run_player import RunPlayer
from noc_combat.simulation.workers import launching
from tests.processes import children_with

ENDLESS = Settings(runs=10_000_000, jobs=2)
SCRIPT = """
from noc_combat.files.examples import example
from noc_combat.simulation.run import Settings, progress

for report in progress(example("quai"), Settings(10_000_000, jobs=2)):
    if report.runs:
        print("playing", flush=True)
"""


def workers(parent=None):
    return children_with("noc_combat.simulation.workers.process", parent)


def until_started(reports):
    return next(report for report in reports if report.runs)


def test_the_estimate_is_refined_until_it_is_cancelled():
    with closing(progress(example("quai"), ENDLESS)) as reports:
        first = until_started(reports)
        later = next(report for report in reports if report.runs > 2 * first.runs)
        crew = workers()
    assert not later.done
    assert len(crew) == 2
    assert not any(worker.is_running() for worker in crew)


def test_background_plays_elsewhere_at_low_priority(monkeypatch):
    fight, few = Fight.start(example("quai")), Settings(20, jobs=1)
    expected = simulate(fight, few)
    monkeypatch.setattr(Fight, "step", None)
    assert list(progress(fight, few, background=True))[-1] == expected
    with closing(progress(fight, replace(ENDLESS, jobs=1), background=True)) as reports:
        until_started(reports)
        assert [worker.nice() for worker in workers()] == [
            getattr(psutil, "IDLE_PRIORITY_CLASS", 19)
        ]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_huge_fight_reports_and_cancels(jobs):
    quai = example("quai")
    ally = replace(quai.combatants[1], side="ally")  # The Fiel would fell so many heroes at once.
    crowd = [*numbered(ally, 250), *numbered(quai.combatants[4], 250)]
    settings = replace(ENDLESS, jobs=jobs, heroes="random", enemies="random", max_rounds=1000)
    with closing(progress(replace(quai, combatants=crowd), settings)) as reports:
        assert [next(reports).verdict for _ in range(3)] == ["pending"] * 3
    assert not workers()


def test_a_crowd_gives_control_back_within_a_round():
    quai = example("quai")
    crowd = [*numbered(quai.combatants[1], 20), *numbered(quai.combatants[4], 20)]
    player = RunPlayer(Fight.start(replace(quai, combatants=crowd)), Settings(max_rounds=1))
    assert len(list(player.play(range(1), Counter()))) > len(crowd)


def test_a_worker_that_dies_is_reported():
    reports = progress(example("quai"), ENDLESS)
    until_started(reports)
    workers().pop().kill()
    with pytest.raises(Refusal, match="simulation_failed"):
        list(reports)
    assert not workers()


def test_a_worker_that_cannot_start_is_reported(two_cores, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", os.fspath(tmp_path / "missing"))
    with launching.head_start(2), pytest.raises(Refusal, match="simulation_failed"):
        simulate(example("quai"), ENDLESS)


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr(launching, "cores", lambda: 2)


@pytest.mark.parametrize("jobs", [2, 3])
def test_workers_with_a_head_start_are_those_that_play(two_cores, jobs):
    with launching.head_start(jobs):
        early = psutil.Process().children()
        with closing(progress(example("quai"), replace(ENDLESS, jobs=jobs))) as reports:
            until_started(reports)
            crew = workers()
    assert (len(crew), len(crew.intersection(early))) == (jobs, 2)
    assert not workers()


@pytest.mark.parametrize(("jobs", "started"), [(None, 2), (1, 0)])
def test_a_head_start_that_serves_nothing_leaves_no_worker(two_cores, jobs, started):
    before = set(psutil.Process().children())
    with launching.head_start(jobs):
        early = set(psutil.Process().children()) - before
    assert [each.is_running() for each in early] == [False] * started


def test_workers_die_with_a_killed_parent(tmp_path):
    """The script has no `__main__` guard either: workers must not run it again."""
    (script := tmp_path / "script.py").write_text(SCRIPT, encoding="utf-8")
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, script], stdout=pipe, stderr=pipe) as parent:
        parent.stdout.readline()
        crew = workers(parent.pid)
        parent.kill()
        # The workers share that standard error: it only closes once they are all gone.
        _, errors = parent.communicate(timeout=60)
    assert (len(crew), errors) == (2, b"")


def test_tactics_that_start_afresh_play_the_same_runs(monkeypatch):
    settings = Settings(40, jobs=1)
    remembering = simulate(example("quai"), settings)
    monkeypatch.setattr("noc_combat.simulation.run_player._MOST_RUNS_REMEMBERED", 3)
    assert simulate(example("quai"), settings) == remembering
