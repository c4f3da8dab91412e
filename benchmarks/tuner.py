"""The tuner on encounters that it was not developed on: its error on a fresh seed, and its time.

Run as `python -m benchmarks.tuner`. With `--against`, each search is held against three of that
revision's default simulations of the quai example, timed before and after the searches.
"""

import argparse
import json
import sys
from contextlib import nullcontext
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.side_by_side import HERE, checked_out
from benchmarks.timed_command import QUAI, Timed, noc

GOALS = {"abattoir": 0.6, "barrage": 0.7, "depot": 0.5, "emeute": 0.8, "tramway": 0.7}
"""Set with the encounters, before either was played. Never fit the tuner to them."""
MOST_ERROR = 0.05
SIMULATIONS = 3
_FOLDER = Path(__file__).with_name("encounters")


def fresh_rate(proposal: dict, runs: int, seed: int) -> float:
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "tuned.json").write_text(json.dumps(proposal["encounter"]))
        return noc(HERE, "simulate", path, "--runs", runs, "--seed", seed).output["heroes_win"]


def search(name: str, runs: int, seed: int) -> tuple[Timed, list[float]]:
    """The command, and how far each of its proposals falls from the goal on a fresh seed."""
    win = GOALS[name]
    tuned = noc(HERE, "tune", _FOLDER / f"{name}.yaml", "--win", win, "--seed", seed)
    proposals = tuned.output["proposals"]
    rates = [fresh_rate(each, runs, seed + 1) for each in proposals]
    print(
        f"  {name}, for {win:.0%}: {tuned.wall:.1f} s, {tuned.processor:.1f} s of processor time"
        + ", goal NOT REACHED" * (not tuned.output["reached"])
    )
    for each, rate in zip(proposals, rates, strict=True):
        stated = f"{len(each['changes'])} changed, {each['heroes_win']:.1%} stated"
        print(f"    {stated}, {rate:.1%} on a fresh seed", flush=True)
    return tuned, [abs(rate - win) for rate in rates]


def print_times(searches: list[Timed], defaults: list[Timed], other: str) -> bool:
    """True if the longest search is short enough."""
    wall, processor = fmean(d.wall for d in defaults), fmean(d.processor for d in defaults)
    print(f"  A default run of {other}: {wall:.1f} s, {processor:.1f} s of processor time")
    ratios = [each.wall / wall for each in searches]
    met = max(ratios) <= SIMULATIONS
    print(
        f"  a search takes {min(ratios):.1f} to {max(ratios):.1f} of those"
        f" (target {SIMULATIONS}): {'met' if met else 'MISSED'}"
    )
    print(f"  at most {max(each.processor for each in searches) / processor:.1f} in processor time")
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="OTHER", help="a git revision, or a checkout's folder")
    parser.add_argument("--only", choices=GOALS, action="append", help="that encounter alone")
    parser.add_argument("--runs", type=int, default=2000, help="of a proposal, on the fresh seed")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print("The tuner, on two processes")
    with checked_out(options.against) if options.against else nullcontext() as other:
        defaults = [noc(other, "simulate", QUAI)] if other else []
        found = [search(name, options.runs, options.seed) for name in options.only or GOALS]
        defaults += [noc(other, "simulate", QUAI)] if other else []
    errors = [error for _, each in found for error in each]
    met = max(errors) <= MOST_ERROR
    print(
        f"  {len(errors)} proposals, off by {100 * fmean(errors):.1f} points on average and"
        f" {100 * max(errors):.1f} at most (target {100 * MOST_ERROR:.0f}):"
        f" {'met' if met else 'MISSED'}"
    )
    if other:
        met &= print_times([tuned for tuned, _ in found], defaults, options.against)
    sys.exit(not met)


if __name__ == "__main__":
    main()
