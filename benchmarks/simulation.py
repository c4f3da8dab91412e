"""Fights a second on the quai example with two processes, and memory from 5,000 runs to 50,000.

Run as `python -m benchmarks.simulation`. The time includes starting the workers.
With `--against`, it compares this checkout with another on the examples of both instead.
"""

import argparse
import cProfile
import pstats
from contextlib import suppress
from random import Random
from time import perf_counter, process_time

import psutil

from benchmarks.side_by_side import checked_out, compare
from noc_combat.engine.fight import Fight
from noc_combat.files.examples import EXAMPLES, example
from noc_combat.simulation.run import Settings, progress, simulate
from noc_combat.tactics.choosing import choose

JOBS = 2
FLAT = 1.1
"""Memory is flat if ten times the runs take less than this many times the memory."""


def measure(runs: int) -> tuple[float, float]:
    """Fights a second, and the peak resident megabytes of this process and its workers."""
    me, peak, quai = psutil.Process(), 0, example("quai")
    began = perf_counter()
    for _ in progress(quai, Settings(runs, jobs=JOBS)):
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(each.memory_info().rss for each in (me, *me.children(True))))
    return runs / (perf_counter() - began), peak / 1e6


def engine_alone(fights: int = 100) -> tuple[float, float]:
    """Commands a fight, and the CPU seconds that the engine takes to play them once chosen."""
    start, commands, spent = Fight.start(example("quai")), 0, 0.0
    for seed in range(fights):
        fight, random, script = start.copy(), Random(seed), []
        while not fight.winner:
            script.append(choose(fight, fight.decisions()[0], "balanced", random))
            fight.step(script[-1], [])
        began = process_time()
        fight, log = start.copy(), []
        for command in script:
            fight.step(command, log)
        spent += process_time() - began
        commands += len(script)
    return commands / fights, spent / fights


def print_profile() -> None:
    commands, spent = engine_alone()
    print(f"The engine alone: {commands:.0f} commands and {spent * 1000:.2f} ms a fight")
    quai = example("quai")
    with cProfile.Profile() as profile:
        simulate(quai, Settings(2000, jobs=1))
    pstats.Stats(profile).strip_dirs().sort_stats("tottime").print_stats(25)


def print_comparison(other: str, runs: int) -> None:
    with checked_out(other) as checkout:
        print(f"Fights a second of processor time, {runs:,} runs, balanced against balanced")
        for name in EXAMPLES:
            if (checkout / f"src/noc_combat/examples/{name}.yaml").exists():
                ours, theirs = compare(checkout, name, runs)
                speeds = f"{ours:,.0f} here, {theirs:,.0f} there, {ours / theirs - 1:+.1%}"
                print(f"  {name}: {speeds}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5000, help="alone, then ten times as many")
    parser.add_argument("--profile", action="store_true", help="print where the time goes instead")
    parser.add_argument("--against", metavar="OTHER", help="a git revision, or a checkout's folder")
    options = parser.parse_args()
    if options.against:
        print_comparison(options.against, options.runs)
        return
    if options.profile:
        print_profile()
        return
    print(f"The quai example, balanced against balanced, {JOBS} processes")
    results = []
    for runs in (options.runs, 10 * options.runs):
        results.append(measure(runs))
        print(
            "  {:,} runs: {:,.0f} fights a second, {:.0f} MB".format(runs, *results[-1]), flush=True
        )
    (_, small), (_, large) = results
    flat = "met" if large < small * FLAT else "MISSED"
    print(f"  memory {large / small - 1:+.1%} (target flat, under {FLAT - 1:+.0%}): {flat}")


if __name__ == "__main__":
    main()
