"""What is counted of each run, and when enough have been played."""

from collections import Counter
from math import sqrt
from statistics import NormalDist

from ..engine.combatants import GAUGES, PARTY, Combatant
from ..engine.events import Log, Noted
from ..engine.fight import Fight

Tally = Counter[tuple[str, str | int]]
"""Whole numbers only, so that the order in which runs are added up changes nothing."""
CHECK_EVERY = 50
"""Precision is checked at these counts alone, so that a seed stops at the same run anywhere."""
RUNS_RANKED = 200
"""The first runs, among which the typical one and the bad one are picked."""
_Z = NormalDist().inv_cdf(0.975)
_RESERVES = ("vecu", "espoir", "singularite")


def count(tally: Tally, start: Fight, end: Fight, log: Log, run: int, rounds: int) -> None:
    winner, heroes_out, before = end.winner or "nobody", 0, start.combatants
    tally["winner", winner] += 1
    tally["rounds", rounds] += 1
    news = [event.news for event in log if type(event) is Noted]
    tally["cost", "fiel"] += news.count("fiel_up") + news.count("menace")
    tally["cost", "menace"] += end.menace - start.menace
    ours: list[Combatant] = []
    theirs: list[Combatant] = []
    for name, each in end.combatants.items():
        if each.side in PARTY:
            ours.append(each)
            was = before[name]
            for key in _RESERVES:
                tally["cost", key] += max(getattr(was, key) - getattr(each, key), 0)
            tally["cost", "trauma"] += each.trauma - was.trauma
            if each.scars is not was.scars:
                scars = sum(getattr(each.scars, key) - getattr(was.scars, key) for key in GAUGES)
                tally["cost", "scars"] += scars
                tally["scarred", name] += scars > 0
            tally["out", name] += (out := each.out)
            tally["eight_wounds", name] += each.wounds >= end.rules.crippled_at
            heroes_out += out and each.side == "hero"
        elif each.side == "enemy":
            theirs.append(each)
            tally["cost", "routed"] += each.withdrawn != before[name].withdrawn
    tally["heroes_out", heroes_out] += 1
    tally["out_in_wins", heroes_out] += winner == "heroes"
    lead = _strength_left(ours) - _strength_left(theirs)
    tally["lead", "sum"] += lead
    tally["lead", "squares"] += lead * lead
    if run < RUNS_RANKED:
        tally["rank", run] = lead + 1000 * (1 + (winner == "heroes"))


def runs_in(tally: Tally) -> int:
    return tally["winner", "heroes"] + tally["winner", "enemies"] + tally["winner", "nobody"]


def is_precise(tally: Tally, precision: float | None) -> bool:
    runs = runs_in(tally)
    if precision is None or not runs or runs % CHECK_EVERY:
        return False
    wins = tally["winner", "heroes"]
    low, high = wilson(wins, runs)
    return max(wins / runs - low, high - wins / runs) <= precision


def runs_likely(tally: Tally, precision: float) -> int:
    """About how many it will take to get that precise, and always more than were played."""
    runs = runs_in(tally)
    share = (tally["winner", "heroes"] + 2) / (runs + 4)
    needed = max(round(share * (1 - share) * (_Z / precision) ** 2), runs)
    return (needed // CHECK_EVERY + 1) * CHECK_EVERY


def wilson(wins: int, runs: int) -> tuple[float, float]:
    """Unlike the normal interval, it stays honest when nearly every run ends the same way."""
    if not runs:
        return (0.0, 1.0)
    centre = (wins + _Z**2 / 2) / (runs + _Z**2)
    half = _Z * sqrt(wins * (runs - wins) / runs + _Z**2 / 4) / (runs + _Z**2)
    return (centre - half if wins else 0.0, centre + half if wins < runs else 1.0)


def _strength_left(side: list[Combatant]) -> int:
    """In percent of the wounds that the side could bear."""
    left = most = 0
    for each in side:
        if each.arrives != "later":
            most += each.max_wounds
            left += each.max_wounds - each.wounds if each.is_standing() else 0
    return 100 * left // (most or 1)
