"""A full odds table with cold caches, beside the same table in icepool.

Run as `python -m benchmarks.odds`. The table is 0 to 7 dice, without and with Vécu, against a
dodge with 3 dice. Both sides give every column to within 1e-9, which is checked.
"""

import argparse
import cProfile
import pstats
from collections.abc import Callable
from operator import attrgetter
from statistics import median
from time import perf_counter

import icepool

from noc_combat.engine.armoury import WEAPONS
from noc_combat.engine.combatants import Character
from noc_combat.engine.encounter import Encounter
from noc_combat.engine.fight import Fight
from noc_combat.odds import pools
from noc_combat.odds.attack import attack_odds

TARGET = 20
REPEATS = 21
DEPTH = 9
"""The fewest extra dice in a row that keep icepool within 1e-9."""
COMBAT, MOVEMENT, CONSTITUTION, REQUIRED, DAMAGE, WOUNDS_LEFT, FIEL = 2, 1, 1, 2, 3, 5, 3

Table = list[tuple[float, ...]]
_COLUMNS = attrgetter("dice", "vecu", "hit", "mean_wounds", "put_out", "fiel_risk", "overflow")
_FIGHT = Fight.prepare(
    Encounter(
        conditions=1,
        fiel=FIEL,
        combatants=[
            Character("A", "hero", action=7, combat=COMBAT, weapons=[WEAPONS["Revolver"]]),
            Character(
                "B",
                "enemy",
                3,
                movement=MOVEMENT,
                constitution=CONSTITUTION,
                max_wounds=WOUNDS_LEFT,
            ),
        ],
    )
)


def ours() -> Table:
    for cached in (pools.successes, pools.ones, pools.successes_by_ones):
        cached.cache_clear()
    asked = {"weapon": "Revolver", "distance": 8, "reaction": "dodge", "reaction_dice": 3}
    return [_COLUMNS(row) for row in attack_odds(_FIGHT, "A", "B", **asked)]


def with_icepool() -> Table:
    """icepool keeps its sums on each die, so new dice are cold ones."""
    again = icepool.Again
    successes = icepool.Die([0] * 7 + [1, 1, 1 + again], again_depth=DEPTH)
    ones = icepool.Die([1] + [0] * 8 + [again], again_depth=DEPTH)
    dodge = (3 @ successes + MOVEMENT).clip(0, None)
    rows = []
    for count in range(8):
        lead, drops = count @ successes - dodge, count @ ones
        risks = drops.probability(">=", 1), drops.probability(">=", 5 - FIEL)
        for vecu in (False, True):
            margin = lead + (COMBAT + vecu - REQUIRED)
            wounds = margin.map(lambda m: max(DAMAGE + m - CONSTITUTION, 2) if m >= 0 else 0)
            hit, out = margin.probability(">=", 0), wounds.probability(">=", WOUNDS_LEFT)
            rows.append((count, vecu, *map(float, (hit, wounds.mean(), out, *risks))))
    return rows


def seconds(table: Callable[[], Table]) -> float:
    began = perf_counter()
    table()
    return perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--profile", action="store_true", help="also print where the time goes")
    options = parser.parse_args()
    rows = zip(ours(), with_icepool(), strict=True)
    gap = max(abs(a - b) for one, other in rows for a, b in zip(one, other, strict=True))
    if gap > 1e-9:
        raise SystemExit(f"The two tables differ by {gap:.1e}.")
    pairs = [(seconds(ours), seconds(with_icepool)) for _ in range(REPEATS)]
    mine, theirs = map(median, zip(*pairs, strict=True))
    ratio = theirs / mine
    print(f"Odds table of 16 rows, caches cold, median of {REPEATS}; largest gap {gap:.0e}")
    print(
        f"  noc-combat {mine * 1000:.2f} ms, icepool {icepool.__version__} {theirs * 1000:.2f} ms"
    )
    print(f"  {ratio:.1f} times faster (target {TARGET}: {'met' if ratio >= TARGET else 'MISSED'})")
    if options.profile:
        with cProfile.Profile() as profile:
            for _ in range(REPEATS):
                ours()
        pstats.Stats(profile).strip_dirs().sort_stats("tottime").print_stats(15)


if __name__ == "__main__":
    main()
