"""This checkout's tactics against another revision's, on this engine.

Run as `python -m benchmarks.tournament --against REV`. Each seed is played twice, with the sides
swapped, so equal tactics score exactly 50% however unfair the fight. A draw is half a win.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev

from benchmarks.contenders import OURS, Contender, encounters, fights, tactics_of
from noc_combat.engine.combatants import PARTY, Character
from noc_combat.engine.encounter import Encounter
from noc_combat.files.examples import EXAMPLES

_Z95 = 1.96
_POINTS = {"heroes": 1.0, "enemies": 0.0}


def mirrors(encounter: Encounter) -> Iterator[Encounter]:
    """Its party against a copy of itself, then its enemies; all on stage, on open ground."""
    for sides in (PARTY, ("enemy",)):
        plain = {"hidden": False, "cover": 0, "group": "", "arrives": 0}
        twins = [
            replace(Character.of(each), name=f"{each.name} {side}", side=side, **plain)
            for side in ("hero", "enemy")
            for each in encounter.combatants
            if each.side in sides
        ]
        yield replace(encounter, combatants=twins, map=False, walls=())


def match(
    encounter: Encounter, theirs: Contender, tactic: str, runs: int, seed: int
) -> list[float]:
    """Our share of the two fights of each seed."""
    new, old = OURS.chooser(tactic), theirs.chooser(tactic)
    home, away = (fights(encounter, *sides, runs, seed) for sides in ((new, old), (old, new)))
    return [
        (_POINTS.get(first.winner, 0.5) + 1 - _POINTS.get(second.winner, 0.5)) / 2
        for first, second in zip(home, away, strict=True)
    ]


def print_share(name: str, shares: list[float]) -> float:
    """Returns the top of the 95% interval."""
    mean, half = fmean(shares), _Z95 * stdev(shares) / sqrt(len(shares))
    print(f"  {name}: {mean:.1%} ± {100 * half:.1f}", flush=True)
    return mean + half


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", required=True, help="a git revision, or a checkout's folder")
    parser.add_argument("--runs", type=int, default=300, help="seeds for each line-up, 2 or more")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--tactic", choices=("cautious", "balanced", "reckless"), default="balanced"
    )
    options = parser.parse_args()
    if options.runs < 2:
        parser.error("--runs must be 2 or more, to give an interval")
    tried, everything = encounters(), []
    line_ups = {name: [each] for name, each in tried.items()}
    line_ups |= {f"{name}, mirrors": list(mirrors(tried[name])) for name in EXAMPLES}
    print(f"Share of the wins against {options.against}, {options.tactic}, with its 95% interval")
    with tactics_of(options.against) as theirs:
        for name, group in line_ups.items():
            if not all(map(theirs.can_play, group)):
                print(f"  {name}: not played, since those tactics know no walls")
                continue
            shares = []
            for each in group:
                # Line-ups don't share their dice, so that their shares can be pooled.
                seed = options.seed + len(everything) + len(shares)
                shares += match(each, theirs, options.tactic, options.runs, seed)
            print_share(name, shares)
            everything += shares
    sys.exit(print_share(f"all {2 * len(everything):,} fights", everything) < 0.5)


if __name__ == "__main__":
    main()
