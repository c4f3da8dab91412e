"""Stopping once the win rate is known well enough."""

from collections import defaultdict
from dataclasses import replace
from math import comb

import pytest

from noc_combat import Encounter, Settings, simulate
from noc_combat.simulation.run import progress
from noc_combat.simulation.run_player import RunPlayer
from noc_combat.simulation.starting_fight import stage
from noc_combat.simulation.tally import CHECK_EVERY, Tally, is_precise, wilson
from noc_combat.simulation.workers.pool import Job
from tests.seated import enemy, hero

BRAWL = Encounter(combatants=[hero("A", max_wounds=2), enemy("B", max_wounds=2)])


def tally_of(wins, runs):
    return Tally({("winner", "heroes"): wins, ("winner", "enemies"): runs - wins})


def coverage(rate, precision=0.025):
    """Exactly: the chance of each count of wins, at each check, among runs not yet stopped."""
    n = CHECK_EVERY
    step = [comb(n, k) * rate**k * (1 - rate) ** (n - k) for k in range(n + 1)]
    step = [(wins, chance) for wins, chance in enumerate(step) if chance > 1e-9]
    going, runs, covered = {0: 1.0}, 0, 0.0
    while going:
        after, runs = defaultdict(float), runs + CHECK_EVERY
        for wins, chance in going.items():
            for more, other in step:
                after[wins + more] += chance * other
        going = {}
        for wins, chance in after.items():
            if is_precise(tally_of(wins, runs), precision):
                low, high = wilson(wins, runs)
                covered += chance * (low <= rate <= high)
            elif chance > 1e-9:
                going[wins] = chance
    return covered


def test_the_interval_covers_the_true_rate_despite_the_early_stop():
    found = [coverage(rate) for rate in (0.01, 0.055, 0.1, 0.2, 0.35, 0.5, 0.7, 0.85, 0.97)]
    assert min(found) > 0.935 and max(found) < 0.98
    assert sum(found) / len(found) == pytest.approx(0.95, abs=0.005)


def test_it_stops_at_the_first_check_that_is_precise_on_any_number_of_processes():
    settings = Settings(seed=5, jobs=1, precision=0.06)
    report = simulate(BRAWL, settings)
    assert report.done and report.runs % CHECK_EVERY == 0 and report.runs < settings.runs
    assert max(abs(bound - report.heroes_win) for bound in report.ci95) <= 0.06
    earlier = simulate(BRAWL, Settings(report.runs - CHECK_EVERY, seed=5, jobs=1))
    assert max(abs(bound - earlier.heroes_win) for bound in earlier.ci95) > 0.06
    assert simulate(BRAWL, replace(settings, jobs=3)) == report


def test_runs_is_still_the_most():
    *_, last = progress(BRAWL, Settings(150, jobs=1, precision=0.001))
    assert (last.runs, last.done) == (150, True)


def test_batches_that_end_out_of_order_are_added_in_theirs():
    job = Job(None, Settings(precision=0.025), range(10_000))
    batches = [job.take(35) for _ in range(7)]
    assert [each.stop for each in batches] == [35, 50, 85, 100, 135, 150, 185]
    for batch in reversed(batches):
        job.add(batch, tally_of(len(batch), len(batch)))
    assert (job.done, job.tally["winner", "heroes"]) == (True, 150)


def test_what_is_kept_does_not_grow_with_the_runs():
    player, tally, sizes = RunPlayer(stage(BRAWL, 2)[0], Settings(max_rounds=2)), Tally(), []
    for runs in (range(400), range(400, 1200)):
        list(player.play(runs, tally))
        sizes.append(len(tally))
    assert sizes[0] == sizes[1]
