"""How soon `noc simulate quai.yaml --precision 0.025` gives its verdict, on two processes.

Run as `python -m benchmarks.verdict`. With `--against`, it takes turns with that revision's
default run. Each time is the whole command's, and each pair has another seed.
"""

import argparse
import sys
from contextlib import nullcontext
from statistics import median

from benchmarks.side_by_side import HERE, checked_out
from benchmarks.timed_command import QUAI, Timed, noc
from noc_combat.simulation.settings import USUAL_PRECISION

TARGET = 4


def print_times(name: str, commands: list[Timed]) -> None:
    walls = [each.wall for each in commands]
    print(
        f"  {name}: {median(each.output['runs'] for each in commands):,.0f} runs,"
        f" {median(walls):.2f} s ({min(walls):.2f} to {max(walls):.2f}),"
        f" {median(each.processor for each in commands):.2f} s of processor time"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="OTHER", help="a git revision, or a checkout's folder")
    parser.add_argument("--times", type=int, default=3, help="how many of each command")
    options = parser.parse_args()
    if options.times < 1:
        parser.error("--times must be 1 or more")
    ours, theirs = [], []
    with checked_out(options.against) if options.against else nullcontext() as other:
        for checkout in filter(None, (HERE, other)):
            noc(checkout, "simulate", QUAI, "--runs", 10)  # Compiles its bytecode.
        for seed in range(options.times):
            words = ("simulate", QUAI, "--seed", seed)
            ours.append(noc(HERE, *words, "--precision", USUAL_PRECISION))
            if other:
                theirs.append(noc(other, *words))
    print(f"A verdict on the quai example, median of {options.times}")
    print_times(f"--precision {USUAL_PRECISION}", ours)
    if theirs:
        print_times(f"the default run of {options.against}", theirs)
        pairs = list(zip(ours, theirs, strict=True))
        sooner = median(old.wall / new.wall for new, old in pairs)
        cheaper = median(old.processor / new.processor for new, old in pairs)
        met = "met" if sooner >= TARGET else "MISSED"
        print(f"  {sooner:.1f} times sooner (target {TARGET}): {met}")
        print(f"  {cheaper:.1f} times less processor time")
        sys.exit(sooner < TARGET)


if __name__ == "__main__":
    main()
