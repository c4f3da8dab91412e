"""The Fiel gauge as chances: one for each level, then one for "it has overflowed"."""

from collections.abc import Sequence

from ..engine.combatants import Side
from ..engine.fiel import drop_of
from ..engine.limits import FIEL_GAUGE
from . import pools
from .forecast import Forecast

Gauge = list[float]
LEVELS = range(FIEL_GAUGE + 1)


def at(level: int) -> Gauge:
    return [float(each == level) for each in LEVELS]


def level_after(level: int, side: Side, ones: int) -> int:
    """A gauge that has overflowed stays at `FIEL_GAUGE`, whatever comes next."""
    if level == FIEL_GAUGE:
        return level
    return min(max(level + drop_of(side) * ones, 0), FIEL_GAUGE)


def fed(gauge: Gauge, side: Side, test: Forecast) -> Gauge:
    """The gauge once that test's 1s have fallen."""
    after = [0.0] * len(gauge)
    for level, weight in enumerate(gauge):
        if weight:
            for ones, chance in enumerate(pools.ones(test.pool), test.ones):
                after[level_after(level, side, ones)] += weight * chance
    return after


def overflow_by_level(tests: Sequence[tuple[Side, Forecast]]) -> list[float]:
    """For each level that the gauge may start from, the chance that these tests overflow it."""
    risks = at(FIEL_GAUGE)
    moves: dict[tuple[Side, pools.Pool, int], list[Gauge]] = {}
    for side, test in reversed(tests):
        if (key := (side, test.pool, test.ones)) not in moves:
            moves[key] = [fed(at(level), side, test) for level in LEVELS]
        risks = [pools.dot(gauge, risks) for gauge in moves[key]]
    return risks
